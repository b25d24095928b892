//! # Sum of Floor of Linear
//!
//! - url: <https://judge.yosupo.jp/problem/sum_of_floor_of_linear>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/number_theory.rs"]
mod number_theory;

fn main() {
    let mut io = io::Io::new();
    for _ in 0..io.read::<usize>() {
        let (count, divisor, slope, offset) = io.read();
        io.print(number_theory::floor_sum(count, divisor, slope, offset));
    }
}
