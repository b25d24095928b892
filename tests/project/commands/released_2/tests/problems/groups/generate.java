import java.util.Random;

public class Generate {
    public static void main(String[] words) {
        Random random = new Random(Long.parseLong(words[0]));
        int n = 1 + random.nextInt(9);
        int m = random.nextInt(9);
        System.out.println(n + " " + m);
        for (int edge = 0; edge < m; edge++) {
            System.out.println((1 + random.nextInt(n)) + " " + (1 + random.nextInt(n)));
        }
    }
}
