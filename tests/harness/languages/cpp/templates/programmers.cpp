#include <string>
#include <vector>

using namespace std;

// Give it the statement's parameters and result.
int solution(vector<int> numbers) {
    return numbers.size();
}
