//! # Point Add Range Sum
//!
//! - url: <https://judge.yosupo.jp/problem/point_add_range_sum>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/fenwick.rs"]
mod fenwick;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let mut sums = fenwick::Fenwick::from(io.vec::<u64>(length));
    for _ in 0..queries {
        if io.read::<u8>() == 0 {
            sums.add(io.read(), io.read::<u64>());
        } else {
            let (start, end): (usize, usize) = io.read();
            io.print(sums.sum(start..end));
        }
    }
}
