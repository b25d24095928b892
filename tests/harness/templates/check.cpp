// Judges an output when more than one is right: `check INPUT OUTPUT ANSWER`.
// Exit 0 accepts, 1 rejects, and 3 is the judge's fault. docs/helpers.md has Kattis's protocol.
#include <fstream>
#include <iostream>

using namespace std;

const bool WRITTEN = false;

int main(int, char** arguments) {
    if (!WRITTEN) {
        cerr << "the checker is not written yet\n";
        return 3;
    }
    ifstream input(arguments[1]), output(arguments[2]), answer(arguments[3]);
    long long expected, got;
    answer >> expected;
    if (!(output >> got) || got != expected || !(output >> ws).eof()) {
        cerr << "expected only " << expected << '\n';
        return 1;
    }
}
