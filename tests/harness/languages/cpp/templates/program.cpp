#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

void solve() {
    long long n;
    cin >> n;
    cout << n << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests = 1;
    // If the input starts with the number of tests, take the comment off the next line.
    // cin >> tests;
    for (int test = 0; test < tests; test++) {
        solve();
    }
}
