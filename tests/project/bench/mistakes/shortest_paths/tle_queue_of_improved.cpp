// Bellman-Ford with a queue (SPFA) is quick on random graphs, and quadratic on some others.
#include <iostream>
#include <queue>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    std::vector<std::vector<std::pair<int, int>>> next(n + 1);
    for (int u, v, w; std::cin >> u >> v >> w;) {
        next[u].push_back({v, w});
        next[v].push_back({u, w});
    }
    std::vector<long long> distance(n + 1, 1LL << 60);
    std::vector<char> is_queued(n + 1);
    std::queue<int> queue;
    distance[1] = 0;
    for (queue.push(1); !queue.empty(); queue.pop()) {
        int u = queue.front();
        is_queued[u] = false;
        for (auto [v, w] : next[u]) {
            if (distance[u] + w >= distance[v]) continue;
            distance[v] = distance[u] + w;
            if (!is_queued[v]) queue.push(v);
            is_queued[v] = true;
        }
    }
    for (int v = 1; v <= n; v++) std::cout << distance[v] << '\n';
}
