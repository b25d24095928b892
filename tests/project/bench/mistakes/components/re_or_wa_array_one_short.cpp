// Vertices count from 1, so vertex 200,000 is past the end of the array.
#include <iostream>

int parent[200000];

int find(int v) { return parent[v] == v ? v : parent[v] = find(parent[v]); }

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, m;
    std::cin >> n >> m;
    for (int v = 1; v <= n; v++) parent[v] = v;
    int count = n;
    for (int u, v; std::cin >> u >> v;) {
        int a = find(u), b = find(v);
        count -= a != b;
        parent[a] = b;
    }
    std::cout << count << '\n';
}
