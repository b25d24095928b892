// `generate SEED SIZE` prints one valid input. SIZE is from 1 to 100, or `max` for the statement's limits.
// A failure shrinks only by a smaller SIZE, unless there is a format.txt too: see docs/formats.md.
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>

using namespace std;

int main(int, char** arguments) {
    mt19937_64 random(stoull(arguments[1]));
    string size = arguments[2];
    auto between = [&](long long low, long long high) {
        return uniform_int_distribution<long long>(low, high)(random);
    };

    int n = size == "max" ? 200000 : between(1, stoi(size));
    cout << n << '\n';
    for (int i = 0; i < n; i++) {
        cout << between(1, 1000000000) << (i + 1 < n ? ' ' : '\n');
    }
    throw runtime_error("the generator is not written yet");
}
