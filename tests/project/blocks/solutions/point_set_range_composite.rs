//! # Point Set Range Composite
//!
//! - url: <https://judge.yosupo.jp/problem/point_set_range_composite>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/modint.rs"]
mod modint;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/segment_tree.rs"]
mod segment_tree;

type Mint = modint::ModInt<998_244_353>;
/// A slope and an offset.
type Line = (Mint, Mint);

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let then = |(a, b): Line, (c, d): Line| (a * c, b * c + d);
    let identity = (Mint::new(1), Mint::new(0));
    let mut tree = segment_tree::SegmentTree::new(io.vec(length), identity, then);
    for _ in 0..queries {
        if io.read::<u8>() == 0 {
            tree.set(io.read(), io.read());
        } else {
            let (start, end, x): (usize, usize, Mint) = io.read();
            let (slope, offset) = tree.fold(start..end);
            io.print(slope * x + offset);
        }
    }
}
