// `==` on two Integers compares the objects, which are shared only up to 127.
import java.io.*;
import java.util.Arrays;

public class Main {
    static final StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        tokens.nextToken();
        return (int) tokens.nval;
    }

    public static void main(String[] arguments) throws IOException {
        for (int tests = read(); tests > 0; tests--) {
            Integer[] values = new Integer[read()];
            for (int i = 0; i < values.length; i++) values[i] = read();
            Arrays.sort(values);
            long pairs = 0, run = 0;
            for (int i = 1; i < values.length; i++) {
                run = values[i] == values[i - 1] ? run + 1 : 0;
                pairs += run;
            }
            System.out.println(pairs);
        }
    }
}
