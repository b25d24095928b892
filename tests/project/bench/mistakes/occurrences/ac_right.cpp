// The prefix function of the pattern, a separator and the text.
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    std::string text, pattern;
    std::cin >> text >> pattern;
    std::string joined = pattern + '#' + text;
    std::vector<std::size_t> border(joined.size());
    int count = 0;
    for (std::size_t i = 1; i < joined.size(); i++) {
        std::size_t length = border[i - 1];
        while (length > 0 && joined[i] != joined[length]) length = border[length - 1];
        border[i] = length + (joined[i] == joined[length]);
        count += border[i] == pattern.size();
    }
    std::cout << count << '\n';
}
