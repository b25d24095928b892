//! `platforms pruned|plain SIDE` solves every pair of starts on a full board, in one process.

#![allow(dead_code)]

#[path = "../../problems/programmers_92345/brute.rs"]
mod plain;
#[path = "../../../bins/programmers_92345.rs"]
mod pruned;

use plain::{Board, Cell};

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let side: usize = arguments[2].parse().unwrap();
    let mut board = Board::default();
    let mut cells = Vec::new();
    for (row, platforms) in board.iter_mut().enumerate().take(side) {
        platforms[..side].fill(true);
        cells.extend((0..side).map(|column| (row, column)));
    }
    let list = |(row, column): Cell| vec![row as i32, column as i32];
    let mut answers = String::new();
    for &first in &cells {
        for &second in &cells {
            let answer = if arguments[1] == "plain" {
                plain::play(&mut board, first, second).1
            } else {
                pruned::solution(vec![vec![1; side]; side], list(first), list(second))
            };
            answers += &format!("{answer}\n");
        }
    }
    print!("{answers}");
}
