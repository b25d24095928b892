//! A board and two starts on platforms. At `max` the board is full.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let (rows, columns) = (random.length(1, 5, 5), random.length(1, 5, 5));
    let cells: &[u8] = if random.is_max() { &[1] } else { &[0, 1, 1, 1] };
    let mut board = random.list(rows, |random| random.list(columns, |random| random.choice(cells)));
    let starts = [(); 2].map(|()| [random.int(0, rows - 1), random.int(0, columns - 1)]);
    starts.iter().for_each(|&[row, column]| board[row][column] = 1);
    println!("{board:?}\n{:?}\n{:?}", starts[0], starts[1]);
}
