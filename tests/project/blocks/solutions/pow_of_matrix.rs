//! # Pow of Matrix
//!
//! - url: <https://judge.yosupo.jp/problem/pow_of_matrix>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/matrix.rs"]
mod matrix;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/modint.rs"]
mod modint;

fn main() {
    let mut io = io::Io::new();
    let (size, exponent) = io.read();
    let base = matrix::Matrix::<998_244_353>::new((0..size).map(|_| io.vec::<u32>(size)));
    for row in base.pow(exponent).rows() {
        io.print(row);
    }
}
