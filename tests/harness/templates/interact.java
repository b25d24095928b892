// Plays the judge on standard input and output: `interact INPUT RESULT ANSWER`, where INPUT is the case.
// Exit 0 accepts, 1 rejects, and 3 is the judge's fault. docs/helpers.md has Kattis's protocol.
import java.io.*;
import java.util.*;

public class Main {
    static final boolean WRITTEN = false;

    public static void main(String[] arguments) throws IOException {
        if (!WRITTEN) {
            throw new UnsupportedOperationException("the interactor is not written yet");
        }
        Scanner input = new Scanner(new File(arguments[0]));
        Scanner solution = new Scanner(System.in);
        long n = input.nextLong();
        System.out.println(n);
        if (!solution.hasNextLong() || solution.nextLong() != n) {
            System.err.println("expected " + n);
            System.exit(1);
        }
    }
}
