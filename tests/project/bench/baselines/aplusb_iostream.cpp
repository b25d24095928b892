// Many A + B with iostream, unsynced and untied.

#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int count;
    std::cin >> count;
    for (long long left, right; count-- && std::cin >> left >> right;) std::cout << left + right << '\n';
}
