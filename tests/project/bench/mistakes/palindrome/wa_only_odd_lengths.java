// Manacher's algorithm, with no separators between the letters, finds only odd lengths.
import java.io.*;

public class Main {
    public static void main(String[] arguments) throws IOException {
        char[] text = new BufferedReader(new InputStreamReader(System.in)).readLine().toCharArray();
        int[] radius = new int[text.length];
        int centre = 0, end = 0, best = 0;
        for (int i = 0; i < text.length; i++) {
            int reach = i < end ? Math.min(radius[2 * centre - i], end - i) : 1;
            while (reach <= i && i + reach < text.length && text[i - reach] == text[i + reach]) reach++;
            radius[i] = reach;
            if (i + reach > end) {
                centre = i;
                end = i + reach;
            }
            best = Math.max(best, 2 * reach - 1);
        }
        System.out.println(best);
    }
}
