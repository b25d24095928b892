//! The plain minimax, with the winner and the length kept apart. `make bench` races against it.

#[path = "../../harness/kit/mod.rs"]
mod kit;

pub type Board = [[bool; 5]; 5];
pub type Cell = (usize, usize);

fn main() {
    let (mut board, first, second) = read_arguments();
    let (_, moves) = play(&mut board, first, second);
    println!("{moves}");
}

/// Tries every line of play. Gives whether the mover wins, and in how many moves the game ends.
pub fn play(board: &mut Board, (row, column): Cell, other: Cell) -> (bool, i32) {
    if !board[row][column] {
        return (false, 0);
    }
    let mut wins = false;
    let mut quickest_win = i32::MAX;
    let mut slowest_loss = 0;
    board[row][column] = false;
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let step = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if step.0 < 5 && step.1 < 5 && board[step.0][step.1] {
            let (other_wins, moves) = play(board, other, step);
            if other_wins {
                slowest_loss = slowest_loss.max(moves + 1);
            } else {
                wins = true;
                quickest_win = quickest_win.min(moves + 1);
            }
        }
    }
    board[row][column] = true;
    (wins, if wins { quickest_win } else { slowest_loss })
}

fn read_arguments() -> (Board, Cell, Cell) {
    let mut input = kit::Reader::stdin();
    let rows: Vec<Vec<u8>> = input.literal();
    let mut board = Board::default();
    for (row, cells) in rows.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            board[row][column] = cell == 1;
        }
    }
    (board, input.literal(), input.literal())
}
