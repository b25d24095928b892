//! `platforms pruned|plain SIDE` solves every pair of starts on a full board, in one process.

#![allow(dead_code)]

#[path = "../problems/programmers_92345/brute.rs"]
mod plain;
#[path = "../../bins/programmers_92345.rs"]
mod pruned;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let side: usize = arguments[2].parse().unwrap();
    let cells = || (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let list = |(row, column)| vec![row as i32, column as i32];
    let mut board = std::array::from_fn(|row| std::array::from_fn(|column| row < side && column < side));
    let answers = cells().flat_map(|first| cells().map(move |second| (first, second))).map(|(first, second)| {
        if arguments[1] == "plain" {
            plain::play(&mut board, first, second).1
        } else {
            pruned::solution(vec![vec![1; side]; side], list(first), list(second))
        }
    });
    println!("{:?}", answers.collect::<Vec<_>>());
}
