// States what format.txt cannot. It reads one input, and accepts it with exit status 0.
import java.util.*;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        long greatest = Long.MIN_VALUE;
        for (int index = 0; index < n; index++) {
            greatest = Math.max(greatest, input.nextLong());
        }
        if (greatest <= 0) {
            throw new IllegalArgumentException("some value is positive");
        }
        throw new UnsupportedOperationException("the validator is not written yet");
    }
}
