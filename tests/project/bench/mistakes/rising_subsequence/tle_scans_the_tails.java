// A linear search of the tails is quick on random data, and quadratic on rising data.
import java.io.*;

public class Main {
    static final StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        tokens.nextToken();
        return (int) tokens.nval;
    }

    public static void main(String[] arguments) throws IOException {
        int n = read(), length = 0;
        int[] tails = new int[n];
        for (int i = 0; i < n; i++) {
            int value = read(), place = 0;
            while (place < length && tails[place] < value) place++;
            tails[place] = value;
            length = Math.max(length, place + 1);
        }
        System.out.println(length);
    }
}
