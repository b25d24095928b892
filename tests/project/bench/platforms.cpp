// `platforms pruned|plain SIDE` solves every pair of starts on a full board, in one process.

#include <climits>
#include <cstdio>
#include <string>

#include "../../../bins/programmers_92345.cpp"

struct Cell {
    int row;
    int column;
};

struct Outcome {
    bool wins;
    int moves;
};

constexpr Cell DIRECTIONS[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

// Tries every line of play. Gives whether the mover wins, and in how many moves the game ends.
Outcome play(bool board[5][5], Cell mover, Cell other) {
    if (!board[mover.row][mover.column]) return {false, 0};
    bool wins = false;
    int quickest_win = INT_MAX;
    int slowest_loss = 0;
    board[mover.row][mover.column] = false;
    for (Cell direction : DIRECTIONS) {
        Cell step{mover.row + direction.row, mover.column + direction.column};
        bool is_inside = 0 <= step.row && step.row < 5 && 0 <= step.column && step.column < 5;
        if (!is_inside || !board[step.row][step.column]) continue;
        Outcome reply = play(board, other, step);
        if (reply.wins) {
            slowest_loss = max(slowest_loss, reply.moves + 1);
        } else {
            wins = true;
            quickest_win = min(quickest_win, reply.moves + 1);
        }
    }
    board[mover.row][mover.column] = true;
    return {wins, wins ? quickest_win : slowest_loss};
}

int main(int, char** arguments) {
    bool is_plain = string(arguments[1]) == "plain";
    int side = stoi(arguments[2]);
    bool board[5][5] = {};
    vector<Cell> cells;
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++) {
            board[row][column] = true;
            cells.push_back({row, column});
        }
    }
    vector<vector<int>> full(side, vector<int>(side, 1));
    for (Cell first : cells) {
        for (Cell second : cells) {
            int answer;
            if (is_plain) {
                answer = play(board, first, second).moves;
            } else {
                answer = solution(full, {first.row, first.column}, {second.row, second.column});
            }
            printf("%d\n", answer);
        }
    }
}
