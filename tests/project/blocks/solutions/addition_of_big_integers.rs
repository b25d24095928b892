//! # Addition of Big Integers
//!
//! - url: <https://judge.yosupo.jp/problem/addition_of_big_integers>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/big_integer.rs"]
mod big_integer;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use big_integer::BigInt;

fn main() {
    let mut io = io::Io::new();
    for _ in 0..io.read() {
        let (left, right): (BigInt, BigInt) = io.read();
        io.print(left + right);
    }
}
