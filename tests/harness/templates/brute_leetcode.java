// Start from the judge's code for the solution. Follow the rules slowly, and share no idea with it.
class Solution {
    public int solve(int[] nums) {
        throw new UnsupportedOperationException("the brute force is not written yet");
    }
}
