//! A board and two starts on platforms. At `max` the board is full.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let rows = random.length(1, 5, 5);
    let columns = random.length(1, 5, 5);
    let cells: &[u8] = if random.is_max() { &[1] } else { &[0, 1, 1, 1] };
    let mut board = random.list(rows, |random| random.list(columns, |random| random.choice(cells)));
    let first = [random.int(0, rows - 1), random.int(0, columns - 1)];
    let second = [random.int(0, rows - 1), random.int(0, columns - 1)];
    for [row, column] in [first, second] {
        board[row][column] = 1;
    }
    println!("{board:?}\n{first:?}\n{second:?}");
}
