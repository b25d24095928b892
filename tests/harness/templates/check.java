// Judges an output when more than one is right: `check INPUT OUTPUT ANSWER`.
// Exit 0 accepts, 1 rejects, and 3 is the judge's fault. docs/helpers.md has Kattis's protocol.
import java.io.*;
import java.util.*;

public class Main {
    static final boolean WRITTEN = false;

    public static void main(String[] arguments) throws IOException {
        if (!WRITTEN) {
            throw new UnsupportedOperationException("the checker is not written yet");
        }
        Scanner input = new Scanner(new File(arguments[0]));
        Scanner output = new Scanner(new File(arguments[1]));
        Scanner answer = new Scanner(new File(arguments[2]));
        long expected = answer.nextLong();
        if (!output.hasNextLong() || output.nextLong() != expected || output.hasNext()) {
            System.err.println("expected only " + expected);
            System.exit(1);
        }
    }
}
