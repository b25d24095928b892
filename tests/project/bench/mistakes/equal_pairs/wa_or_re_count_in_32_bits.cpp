// 65,537 equal values make more pairs than an int holds.
#include <iostream>
#include <map>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    for (int n; std::cin >> n;) {
        std::map<int, int> counts;
        int pairs = 0;
        for (int i = 0, value; i < n && std::cin >> value; i++) pairs += counts[value]++;
        std::cout << pairs << '\n';
    }
}
