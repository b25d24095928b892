//! # Convolution
//!
//! - url: <https://judge.yosupo.jp/problem/convolution_mod>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/convolution.rs"]
mod convolution;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/modint.rs"]
mod modint;

type Mint = modint::ModInt<998_244_353>;

fn main() {
    let mut io = io::Io::new();
    let (first_length, second_length) = io.read();
    let first = io.vec::<Mint>(first_length);
    let second = io.vec::<Mint>(second_length);
    io.print(convolution::modular(&first, &second));
}
