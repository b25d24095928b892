//! Plays every game on the whole row.

#[path = "../../harness/kit/mod.rs"]
mod kit;

use std::collections::HashMap;

fn main() {
    let mut input = kit::Reader::stdin();
    let (_, row): (usize, String) = (input.read(), input.read());
    let mut known = HashMap::new();
    let mut winning = moves(row.as_bytes());
    winning.retain(|(_, _, next)| !wins(next, &mut known));
    println!("{}", winning.len());
    winning.iter().for_each(|(from, to, _)| println!("{} {}", from + 1, to + 1));
}

fn moves(row: &[u8]) -> Vec<(usize, usize, Vec<u8>)> {
    let mut moves = Vec::new();
    for from in 0..row.len() {
        for to in [from.wrapping_sub(1), from + 1] {
            if to < row.len() && row[from] != b'.' && row[to] != b'.' && row[from] != row[to] {
                let mut next = row.to_vec();
                (next[from], next[to]) = (b'.', row[from]);
                moves.push((from, to, next));
            }
        }
    }
    moves
}

fn wins(row: &[u8], known: &mut HashMap<Vec<u8>, bool>) -> bool {
    if !known.contains_key(row) {
        let result = moves(row).iter().any(|(_, _, next)| !wins(next, known));
        known.insert(row.to_vec(), result);
    }
    known[row]
}
