// Each test clears the lists of all 200,000 vertices, however few it has.
#include <algorithm>
#include <iostream>
#include <vector>

std::vector<int> next[200001];
int best;

int height(int u, int from) {
    int tallest = 0;
    for (int v : next[u]) {
        if (v == from) continue;
        int branch = 1 + height(v, u);
        best = std::max(best, tallest + branch);
        tallest = std::max(tallest, branch);
    }
    return tallest;
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    for (int n; std::cin >> n;) {
        for (auto& list : next) list.clear();
        for (int i = 1, u, v; i < n && std::cin >> u >> v; i++) {
            next[u].push_back(v);
            next[v].push_back(u);
        }
        best = 0;
        height(1, 0);
        std::cout << best << '\n';
    }
}
