#include <iostream>
#include <string>
#include <vector>

int main() {
    int n;
    std::string word;
    std::cin >> n >> word;
    std::vector<long long> values(n);
    for (auto& value : values) std::cin >> value;
    long long best = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if ((i == j + 1 || j == i + 1) && values[i] - values[j] > best) best = values[i] - values[j];
    std::cout << best << "\n";
}
