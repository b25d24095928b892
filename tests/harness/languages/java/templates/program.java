import java.io.*;
import java.util.*;

public class Main {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    static StringTokenizer tokens = new StringTokenizer("");

    public static void main(String[] args) throws IOException {
        // If the input starts with the number of tests, change the 1 to Integer.parseInt(next()).
        int tests = 1;
        for (int test = 0; test < tests; test++) {
            solve();
        }
        out.flush();
    }

    static void solve() throws IOException {
        int n = Integer.parseInt(next());
        out.println(n);
    }

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(in.readLine());
        return tokens.nextToken();
    }
}
