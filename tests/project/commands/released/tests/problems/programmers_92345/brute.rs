//! The plain minimax: every line of play, with the winner and the length kept apart.

type Cell = (usize, usize);

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let digits = |text: &str| text.chars().filter_map(|letter| letter.to_digit(10)).map(|d| d as usize).collect();
    let mut lists: Vec<Vec<usize>> = text.split(']').map(digits).collect();
    lists.retain(|list| !list.is_empty());
    let [rows @ .., first, second] = &lists[..] else { panic!("expected a board and two starts") };
    let mut board = [[false; 5]; 5];
    for (row, cells) in rows.iter().enumerate() {
        cells.iter().enumerate().for_each(|(column, &cell)| board[row][column] = cell == 1);
    }
    println!("{}", play(&mut board, (first[0], first[1]), (second[0], second[1])).1);
}

/// Whether the mover wins, and in how many moves the game ends.
pub fn play(board: &mut [[bool; 5]; 5], (row, column): Cell, other: Cell) -> (bool, i32) {
    if !board[row][column] {
        return (false, 0);
    }
    let (mut wins, mut quickest_win, mut slowest_loss) = (false, i32::MAX, 0);
    board[row][column] = false;
    for (down, right) in [(0, 1), (1, 0), (0, -1), (-1, 0)] {
        let step = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if step.0 < 5 && step.1 < 5 && board[step.0][step.1] {
            match play(board, other, step) {
                (true, moves) => slowest_loss = slowest_loss.max(moves + 1),
                (false, moves) => (wins, quickest_win) = (true, quickest_win.min(moves + 1)),
            }
        }
    }
    board[row][column] = true;
    (wins, if wins { quickest_win } else { slowest_loss })
}
