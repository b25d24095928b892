//! Spreads each colony cell by cell, and plays every game on the whole dish.

#[path = "../../harness/kit/mod.rs"]
mod kit;
#[path = "../../../bins/blocks/minimax.rs"]
mod minimax;

type Dish = Vec<Vec<u8>>;

fn main() {
    let mut input = kit::Reader::stdin();
    for case in 1..=input.read::<u32>() {
        let (rows, _columns): (usize, usize) = input.read();
        let dish: Dish = input.vec(rows);
        let mut game = minimax::Minimax::new(safe_moves);
        let winning = safe_moves(&dish).iter().filter(|next| !game.wins(next)).count();
        println!("Case #{case}: {winning}");
    }
}

fn safe_moves(dish: &Dish) -> Vec<Dish> {
    let mut moves = Vec::new();
    for (row, cells) in dish.iter().enumerate() {
        for (column, &cell) in cells.iter().enumerate() {
            if cell == b'.' {
                moves.extend(spread(dish, (row, column), (0, 1)));
                moves.extend(spread(dish, (row, column), (1, 0)));
            }
        }
    }
    moves
}

/// The dish after a colony spreads both ways, or none if it reaches a radioactive cell.
fn spread(dish: &Dish, start: (usize, usize), (down, right): (isize, isize)) -> Option<Dish> {
    let mut next = dish.clone();
    for sign in [1, -1] {
        let (mut row, mut column) = start;
        while let Some(&cell) = dish.get(row).and_then(|cells| cells.get(column)) {
            match cell {
                b'#' => return None,
                b'.' => next[row][column] = b'o',
                _ => break,
            }
            row = row.wrapping_add_signed(sign * down);
            column = column.wrapping_add_signed(sign * right);
        }
    }
    Some(next)
}
