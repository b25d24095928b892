// A recursive segment tree needs up to 4 N nodes, and this one has 2 N.
#include <iostream>

long long tree[400005];

void assign(int node, int low, int high, int place, int value) {
    if (low == high) {
        tree[node] = value;
        return;
    }
    int middle = (low + high) / 2;
    if (place <= middle) assign(2 * node, low, middle, place, value);
    else assign(2 * node + 1, middle + 1, high, place, value);
    tree[node] = tree[2 * node] + tree[2 * node + 1];
}

long long sum(int node, int low, int high, int l, int r) {
    if (r < low || high < l) return 0;
    if (l <= low && high <= r) return tree[node];
    int middle = (low + high) / 2;
    return sum(2 * node, low, middle, l, r) + sum(2 * node + 1, middle + 1, high, l, r);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int n, queries;
    std::cin >> n >> queries;
    for (int i = 1, value; i <= n && std::cin >> value; i++) assign(1, 1, n, i, value);
    for (int kind, a, b; std::cin >> kind >> a >> b;) {
        if (kind == 1) assign(1, 1, n, a, b);
        else std::cout << sum(1, 1, n, a, b) << '\n';
    }
}
