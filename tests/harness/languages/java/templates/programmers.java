import java.util.*;

class Solution {
    // Give it the statement's parameters and result.
    public int solution(int[] numbers) {
        return numbers.length;
    }
}
