class Solution {
    public int equalPairs(int[] nums) {
        int pairs = 0;
        for (int second = 0; second < nums.length; second++) {
            for (int first = 0; first < second; first++) {
                if (nums[first] == nums[second]) pairs++;
            }
        }
        return pairs;
    }
}
