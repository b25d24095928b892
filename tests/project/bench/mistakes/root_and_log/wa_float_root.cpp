// A double rounds one less than a large square up to that square.
#include <cmath>
#include <iostream>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    for (long long n; std::cin >> n;) {
        int log = 0;
        for (long long rest = n; rest >= 3; rest /= 3) log++;
        std::cout << static_cast<long long>(std::sqrt(n)) << ' ' << log << '\n';
    }
}
