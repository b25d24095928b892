//! Spreads each colony cell by cell, and plays every game on the whole dish.

#[path = "../../harness/kit/mod.rs"]
mod kit;

use std::collections::HashMap;

type Dish = Vec<Vec<u8>>;

fn main() {
    let mut input = kit::Reader::stdin();
    for game in 1..=input.read::<u32>() {
        let (rows, _): (usize, usize) = (input.read(), input.read());
        let dish: Dish = (0..rows).map(|_| input.read::<String>().into_bytes()).collect();
        let mut known = HashMap::new();
        println!("Case #{game}: {}", safe_moves(&dish).iter().filter(|next| !wins(next, &mut known)).count());
    }
}

fn safe_moves(dish: &Dish) -> Vec<Dish> {
    let cells = (0..dish.len()).flat_map(|row| (0..dish[0].len()).map(move |column| (row, column)));
    let empty = cells.filter(|&(row, column)| dish[row][column] == b'.');
    empty.flat_map(|cell| [spread(dish, cell, (0, 1)), spread(dish, cell, (1, 0))]).flatten().collect()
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
            (row, column) = (row.wrapping_add_signed(sign * down), column.wrapping_add_signed(sign * right));
        }
    }
    Some(next)
}

fn wins(dish: &Dish, known: &mut HashMap<Dish, bool>) -> bool {
    known.get(dish).copied().unwrap_or_else(|| {
        let result = safe_moves(dish).iter().any(|next| !wins(next, known));
        known.insert(dish.clone(), result);
        result
    })
}
