// Reads and prints as the solution does. Follow the rules slowly, and share no idea with it.
#include <iostream>
#include <stdexcept>

using namespace std;

int main() {
    long long n;
    cin >> n;
    cout << n << '\n';
    throw runtime_error("the brute force is not written yet");
}
