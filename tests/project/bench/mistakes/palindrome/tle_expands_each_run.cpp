// Growing from whole runs is quick on one letter, and still quadratic on `ababab`.
#include <algorithm>
#include <iostream>
#include <string>

int main() {
    std::string text;
    std::cin >> text;
    int n = text.size(), best = 0;
    for (int start = 0, end = 0; start < n; start = end) {
        while (end < n && text[end] == text[start]) end++;
        int left = start, right = end;
        while (left > 0 && right < n && text[left - 1] == text[right]) left--, right++;
        best = std::max(best, right - left);
    }
    std::cout << best << '\n';
}
