// States what format.txt cannot. It reads one input, and accepts it with exit status 0.
#include <algorithm>
#include <iostream>
#include <vector>

using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> values(n);
    for (auto& value : values) cin >> value;
    if (*max_element(values.begin(), values.end()) <= 0) {
        cerr << "some value is positive\n";
        return 1;
    }
    cerr << "the validator is not written yet\n";
    return 1;
}
