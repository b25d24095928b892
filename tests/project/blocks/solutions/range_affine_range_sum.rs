//! # Range Affine Range Sum
//!
//! - url: <https://judge.yosupo.jp/problem/range_affine_range_sum>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/lazy_segment_tree.rs"]
mod lazy_segment_tree;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/modint.rs"]
mod modint;

type Mint = modint::ModInt<998_244_353>;
type Pair = (Mint, Mint);

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    // A value is (sum, length), and an update is (slope, offset).
    let mut tree = lazy_segment_tree::LazyTree::new(
        (0..length).map(|_| (io.read(), Mint::new(1))).collect(),
        Pair::default(),
        |left, right| (left.0 + right.0, left.1 + right.1),
        |(slope, offset): Pair, (sum, length)| (slope * sum + offset * length, length),
        |newer, older| (newer.0 * older.0, newer.0 * older.1 + newer.1),
    );
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = io.read();
        if kind == 0 {
            tree.update(start..end, io.read());
        } else {
            io.print(tree.fold(start..end).0);
        }
    }
}
