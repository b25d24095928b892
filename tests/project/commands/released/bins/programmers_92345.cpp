//! # Disappearing Platforms
//!
//! - url: <https://school.programmers.co.kr/learn/courses/30/lessons/92345>
//! - time: 10 s
//! - memory: 256 MB
//!
//! The last mover wins, so the number of moves left is odd exactly when the player to move wins.
//! Each move leads to a smaller board whose best play for both is, by induction, already fixed. So the
//! mover picks the shortest odd continuation or, with none, the longest even one.
//!
//! A clock that ticks down once a move puts that order on one scale: a stuck player scores minus the
//! clock, the other plus. The game is then zero-sum, and alpha-beta prunes it.
//!
//! Cost: O(3^platforms) at worst. `programmers_92345.rs` has the proof in full, and orders its moves.

#include <algorithm>
#include <cstdlib>
#include <vector>

using namespace std;

// One bit a cell. Rows are six bits apart, so a sideways shift cannot wrap to another row.
using Cells = unsigned;
constexpr int STRIDE = 6;
// More than the longest game, so that every win scores above zero.
constexpr int CLOCK = 26;

// The mover's score: exact between alpha and beta, and beyond them only a bound.
int score(Cells platforms, Cells mover, Cells other, int clock, int alpha, int beta) {
    if (!(platforms & mover)) return -clock;
    Cells moves = (mover << 1 | mover >> 1 | mover << STRIDE | mover >> STRIDE) & platforms;
    if (!moves) return -clock;
    for (; moves && alpha < beta; moves &= moves - 1) {
        alpha = max(alpha, -score(platforms ^ mover, other, moves & -moves, clock - 1, -beta, -alpha));
    }
    return alpha;
}

Cells cell(int row, int column) { return Cells{1} << (row * STRIDE + column); }

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc) {
    Cells platforms = 0;
    for (size_t row = 0; row < board.size(); row++) {
        for (size_t column = 0; column < board[row].size(); column++) {
            if (board[row][column]) platforms |= cell(row, column);
        }
    }
    return CLOCK - abs(score(platforms, cell(aloc[0], aloc[1]), cell(bloc[0], bloc[1]), CLOCK, -CLOCK, CLOCK));
}

#ifdef LOCAL
#include <cctype>
#include <iostream>
#include <string>

void require(bool holds, const string& message) {
    if (holds) return;
    cerr << message << '\n';
    exit(1);
}

// The next character that is not a separator, left unread.
int peek() {
    while (isspace(cin.peek()) || cin.peek() == ',') cin.get();
    return cin.peek();
}

bool take(char wanted) { return peek() == wanted && cin.get(); }

vector<int> read_list() {
    require(take('['), "expected `[`");
    vector<int> list;
    while (!take(']')) require(bool(cin >> list.emplace_back()), "expected a number or `]`");
    return list;
}

int main() {
    require(take('['), "the board must start with `[`");
    vector<vector<int>> board;
    while (!take(']')) board.push_back(read_list());
    vector<int> aloc = read_list(), bloc = read_list();
    // A row of the statement's table ends in its result.
    if (int result; isdigit(peek())) cin >> result;
    require(peek() == EOF, "unexpected text after the arguments");

    require(1 <= board.size() && board.size() <= 5, "the board must have 1 to 5 rows");
    for (const auto& row : board) {
        require(1 <= row.size() && row.size() <= 5, "the board must have 1 to 5 columns");
        require(row.size() == board[0].size(), "the board is ragged");
        for (int value : row) require(value == 0 || value == 1, "a cell must be 0 or 1");
    }
    for (const auto& start : {aloc, bloc}) {
        require(start.size() == 2, "a start must be [row, column]");
        size_t row = start[0], column = start[1];
        require(row < board.size() && column < board[0].size() && board[row][column], "a start is not on a platform");
    }
    cout << solution(board, aloc, bloc) << '\n';
}
#endif
