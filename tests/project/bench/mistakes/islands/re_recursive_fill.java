//! - stack: 8 MB

// One large island takes the recursion past the judge's stack.
import java.io.*;

public class Main {
    static char[][] grid;

    static int fill(int r, int c) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[r].length || grid[r][c] != '#') return 0;
        grid[r][c] = '.';
        return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        grid = new char[Integer.parseInt(input.readLine().split(" ")[0])][];
        for (int r = 0; r < grid.length; r++) grid[r] = input.readLine().toCharArray();
        int count = 0;
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[r].length; c++) {
                if (fill(r, c) > 0) count++;
            }
        }
        System.out.println(count);
    }
}
