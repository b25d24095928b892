// Plays the judge on standard input and output: `interact INPUT RESULT ANSWER`, where INPUT is the case.
// Exit 0 accepts, 1 rejects, and 3 is the judge's fault. docs/helpers.md has Kattis's protocol.
#include <fstream>
#include <iostream>

using namespace std;

const bool WRITTEN = false;

int main(int, char** arguments) {
    if (!WRITTEN) {
        cerr << "the interactor is not written yet\n";
        return 3;
    }
    ifstream input(arguments[1]);
    long long n, reply;
    input >> n;
    cout << n << endl;
    if (!(cin >> reply) || reply != n) {
        cerr << "expected " << n << '\n';
        return 1;
    }
}
