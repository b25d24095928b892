//! # Disappearing Platforms
//!
//! - url: <https://school.programmers.co.kr/learn/courses/30/lessons/92345>
//! - time: 10 s
//! - memory: 256 MB
//!
//! The last mover wins, so the number of moves left is odd exactly when the player to move wins.
//! Each move leads to a smaller board whose best play for both is, by induction, already fixed. So
//! the mover picks the shortest odd continuation or, with none, the longest even one.
//!
//! A clock that ticks down once a move puts that order on one scale: a stuck player scores minus
//! the clock, the other plus. The game is then zero-sum, and alpha-beta prunes it.
//!
//! Cost: O(3^platforms) at worst, and far less with pruning.
//! `programmers_92345.rs` has the proof in full, and draws the best play under `make run`.

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <vector>

using namespace std;

// One bit a cell. Rows are six bits apart, so a sideways shift cannot wrap to another row.
using Cells = unsigned;
constexpr int STRIDE = 6;
constexpr Cells CENTRE = 0b001110'001110'001110'000000;
// More than the longest game, so that every win scores above zero.
constexpr int CLOCK = 26;

Cells neighbours(Cells cells) {
    return (cells << 1) | (cells >> 1) | (cells << STRIDE) | (cells >> STRIDE);
}

// Those of the cells that are preferred or, if none is, all of them.
Cells prefer(Cells cells, Cells preferred) {
    return (cells & preferred) != 0 ? cells & preferred : cells;
}

// The mover's score: exact between alpha and beta, and beyond them only a bound.
int score(Cells platforms, Cells mover, Cells other, int clock, int alpha, int beta) {
    platforms &= ~mover;
    Cells moves = neighbours(mover) & platforms;
    Cells replies = neighbours(other) & platforms;
    if (moves == 0) return -clock;
    if (mover == other || replies == 0) return clock - 1;

    // From here a loss takes at least two moves, and a win at least three.
    alpha = max(alpha, 2 - clock);
    beta = min(beta, clock - 3);
    if (alpha >= beta) return alpha;

    // Good moves first make cuts early. Those tend to be near the opponent, and then central.
    Cells two_away = neighbours(replies) & platforms;
    Cells near = replies | two_away;
    Cells fairly_near = near | neighbours(two_away);
    // Stepping onto the opponent loses in two, which alpha already allows for.
    Cells untried = moves & ~other;
    while (untried != 0 && alpha < beta) {
        Cells best = prefer(untried, near);
        best = prefer(best, fairly_near);
        best = prefer(best, CENTRE);
        Cells step = best & -best;  // The lowest bit.
        untried ^= step;
        alpha = max(alpha, -score(platforms, other, step, clock - 1, -beta, -alpha));
    }
    return alpha;
}

// A board outside the statement's limits would not fit the bits, and get a wrong answer.
void require(bool holds, const char* message) {
    if (!holds) throw invalid_argument(message);
}

Cells cell_at(size_t row, size_t column) { return Cells{1} << (row * STRIDE + column); }

Cells platforms_of(const vector<vector<int>>& board) {
    require(1 <= board.size() && board.size() <= 5, "the board must have 1 to 5 rows");
    Cells platforms = 0;
    for (size_t row = 0; row < board.size(); row++) {
        size_t columns = board[row].size();
        require(1 <= columns && columns <= 5, "the board must have 1 to 5 columns");
        require(columns == board[0].size(), "the board is ragged");
        for (size_t column = 0; column < columns; column++) {
            int cell = board[row][column];
            require(cell == 0 || cell == 1, "a cell must be 0 or 1");
            if (cell == 1) platforms |= cell_at(row, column);
        }
    }
    return platforms;
}

Cells start_at(const vector<vector<int>>& board, const vector<int>& location) {
    require(location.size() == 2, "a start must be [row, column]");
    size_t row = location[0];
    size_t column = location[1];
    bool is_inside = row < board.size() && column < board[0].size();
    require(is_inside && board[row][column] == 1, "a start is not on a platform");
    return cell_at(row, column);
}

int solution(vector<vector<int>> board, vector<int> aloc, vector<int> bloc) {
    Cells platforms = platforms_of(board);
    Cells first = start_at(board, aloc);
    Cells second = start_at(board, bloc);
    return CLOCK - abs(score(platforms, first, second, CLOCK, -CLOCK, CLOCK));
}
