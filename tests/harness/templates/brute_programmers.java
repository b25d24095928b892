import java.util.*;

class Solution {
    // Give it the solution's parameters and result. Follow the rules slowly, and share no idea with it.
    public int solution(int[] numbers) {
        throw new UnsupportedOperationException("the brute force is not written yet");
    }
}
