// A million cells need not be 1000 by 1000.
#include <iostream>

char grid[1005][1005];

void fill(int r, int c) {
    if (grid[r][c] != '#') return;
    grid[r][c] = '.';
    fill(r + 1, c);
    fill(r - 1, c);
    fill(r, c + 1);
    fill(r, c - 1);
}

int main() {
    std::cin.tie(nullptr)->sync_with_stdio(false);
    int height, width, count = 0;
    std::cin >> height >> width;
    for (int r = 1; r <= height; r++) {
        for (int c = 1; c <= width; c++) std::cin >> grid[r][c];
    }
    for (int r = 1; r <= height; r++) {
        for (int c = 1; c <= width; c++) {
            count += grid[r][c] == '#';
            fill(r, c);
        }
    }
    std::cout << count << '\n';
}
