// Start from the judge's code for the solution. Follow the rules slowly, and share no idea with it.
class Solution {
public:
    int solve([[maybe_unused]] vector<int>& nums) {
        throw runtime_error("the brute force is not written yet");
    }
};
