//! # Static RMQ
//!
//! - url: <https://judge.yosupo.jp/problem/staticrmq>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/segment_tree.rs"]
mod segment_tree;

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let tree = segment_tree::SegmentTree::new(io.vec(length), u32::MAX, u32::min);
    for _ in 0..queries {
        let (start, end): (usize, usize) = io.read();
        io.print(tree.fold(start..end));
    }
}
