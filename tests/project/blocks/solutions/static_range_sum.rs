//! # Static Range Sum
//!
//! - url: <https://judge.yosupo.jp/problem/static_range_sum>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/prefix_sums.rs"]
mod prefix_sums;

fn main() {
    let mut io = io::Io::new();
    let (count, queries): (usize, usize) = io.read();
    let sums = prefix_sums::Sums::new(&io.vec::<u64>(count));
    for _ in 0..queries {
        let (start, end): (usize, usize) = io.read();
        io.print(sums.sum(start..end));
    }
}
