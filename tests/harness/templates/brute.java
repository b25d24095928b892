// Reads and prints as the solution does. Follow the rules slowly, and share no idea with it.
import java.util.*;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        long n = input.nextLong();
        System.out.println(n);
        throw new UnsupportedOperationException("the brute force is not written yet");
    }
}
