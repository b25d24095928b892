//! # Matrix Product (Mod 2)
//!
//! - url: <https://judge.yosupo.jp/problem/matrix_product_mod_2>
//! - time: 10 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/bitset.rs"]
mod bitset;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use bitset::BitSet;

fn main() {
    let mut io = io::Io::new();
    let (height, inner, width) = io.read();
    let left = read_rows(&mut io, height);
    let right = read_rows(&mut io, inner);
    for row in left {
        let mut sum = BitSet::new(width);
        for index in row.ones() {
            sum ^= &right[index];
        }
        writeln!(io, "{sum}");
    }
}

fn read_rows(io: &mut io::Io, count: usize) -> Vec<BitSet> {
    let bits = |digits: Vec<u8>| digits.into_iter().map(|digit| digit == b'1').collect();
    (0..count).map(|_| bits(io.read())).collect()
}
