//! # Double-Ended Priority Queue
//!
//! - url: <https://judge.yosupo.jp/problem/double_ended_priority_queue>
//! - time: 10 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/multiset.rs"]
mod multiset;

fn main() {
    let mut io = io::Io::new();
    let (count, queries): (usize, usize) = io.read();
    let mut values = multiset::Multiset::from_iter(io.vec::<i32>(count));
    for _ in 0..queries {
        match io.read::<u8>() {
            0 => values.insert(io.read()),
            1 => io.print(values.pop_first().unwrap()),
            _ => io.print(values.pop_last().unwrap()),
        }
    }
}
