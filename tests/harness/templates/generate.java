// `generate SEED SIZE` prints one valid input. SIZE is from 1 to 100, or `max` for the statement's limits.
// A failure shrinks only by a smaller SIZE, unless there is a format.txt too: see docs/formats.md.
import java.util.*;

public class Main {
    public static void main(String[] arguments) {
        SplittableRandom random = new SplittableRandom(Long.parseLong(arguments[0]));
        String size = arguments[1];

        int n = size.equals("max") ? 200_000 : 1 + random.nextInt(Integer.parseInt(size));
        StringJoiner values = new StringJoiner(" ");
        for (int i = 0; i < n; i++) {
            values.add(Integer.toString(1 + random.nextInt(1_000_000_000)));
        }
        System.out.println(n + "\n" + values);
        throw new UnsupportedOperationException("the generator is not written yet");
    }
}
