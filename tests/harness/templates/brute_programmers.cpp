#include <stdexcept>
#include <string>
#include <vector>

using namespace std;

// Give it the solution's parameters and result. Follow the rules slowly, and share no idea with it.
int solution([[maybe_unused]] vector<int> numbers) {
    throw runtime_error("the brute force is not written yet");
}
