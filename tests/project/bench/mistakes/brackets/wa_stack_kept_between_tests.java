// What one test leaves on the stack is still there in the next.
import java.io.*;
import java.util.ArrayDeque;

public class Main {
    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        ArrayDeque<Character> closers = new ArrayDeque<>();
        for (int tests = Integer.parseInt(input.readLine()); tests > 0; tests--) {
            boolean fits = true;
            for (char bracket : input.readLine().toCharArray()) {
                if (bracket == '(') closers.push(')');
                else if (bracket == '[') closers.push(']');
                else fits &= !closers.isEmpty() && closers.pop() == bracket;
            }
            System.out.println(fits && closers.isEmpty() ? "YES" : "NO");
        }
    }
}
