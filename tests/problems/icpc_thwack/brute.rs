//! Plays every game on the whole row.

#[path = "../../harness/kit/mod.rs"]
mod kit;
#[path = "../../../bins/blocks/minimax.rs"]
mod minimax;

type Row = Vec<u8>;

fn main() {
    let mut input = kit::Reader::stdin();
    let (_length, row): (usize, Vec<u8>) = input.read();
    let mut game =
        minimax::Minimax::new(|row| moves(row).into_iter().map(|(_, _, next)| next).collect());
    let mut winning = moves(&row);
    winning.retain(|(_, _, next)| !game.wins(next));
    println!("{}", winning.len());
    for (from, to, _) in winning {
        println!("{} {}", from + 1, to + 1);
    }
}

/// Each move as where from, where to, and the row that it leaves.
fn moves(row: &Row) -> Vec<(usize, usize, Row)> {
    let mut moves = Vec::new();
    for from in 0..row.len() {
        for to in [from.wrapping_sub(1), from + 1] {
            if to < row.len() && row[from] != b'.' && row[to] != b'.' && row[from] != row[to] {
                let mut next = row.clone();
                next[to] = row[from];
                next[from] = b'.';
                moves.push((from, to, next));
            }
        }
    }
    moves
}
