// A matrix of N by N does not fit in memory.
import java.io.*;

public class Main {
    static final StreamTokenizer tokens = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int read() throws IOException {
        tokens.nextToken();
        return (int) tokens.nval;
    }

    static void visit(boolean[][] joined, boolean[] seen, int u) {
        seen[u] = true;
        for (int v = 0; v < seen.length; v++) {
            if (joined[u][v] && !seen[v]) visit(joined, seen, v);
        }
    }

    public static void main(String[] arguments) throws IOException {
        int n = read(), m = read(), count = 0;
        boolean[][] joined = new boolean[n][n];
        for (int i = 0; i < m; i++) {
            int u = read() - 1, v = read() - 1;
            joined[u][v] = joined[v][u] = true;
        }
        boolean[] seen = new boolean[n];
        for (int v = 0; v < n; v++) {
            if (!seen[v]) {
                count++;
                visit(joined, seen, v);
            }
        }
        System.out.println(count);
    }
}
