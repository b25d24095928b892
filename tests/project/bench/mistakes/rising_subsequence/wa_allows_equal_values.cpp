// `upper_bound` lets equal values follow each other.
#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<int> tails;
    for (int value; std::cin >> value;) {
        auto place = std::upper_bound(tails.begin(), tails.end(), value);
        if (place == tails.end()) tails.push_back(value);
        else *place = value;
    }
    std::cout << tails.size() << '\n';
}
