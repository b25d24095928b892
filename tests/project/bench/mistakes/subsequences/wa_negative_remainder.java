// A difference of remainders may be negative, and `%` leaves it so.
import java.io.*;

public class Main {
    public static void main(String[] arguments) throws IOException {
        String text = new BufferedReader(new InputStreamReader(System.in)).readLine();
        long[] before = new long[128];
        long count = 1;
        for (char letter : text.toCharArray()) {
            long next = (2 * count - before[letter]) % 1_000_000_007;
            before[letter] = count;
            count = next;
        }
        System.out.println(count);
    }
}
