//! # Ordered Set
//!
//! - url: <https://judge.yosupo.jp/problem/ordered_set>
//! - time: 10 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/ordered_set.rs"]
mod ordered_set;

fn main() {
    let mut io = io::Io::new();
    let (count, queries): (usize, usize) = io.read();
    let mut set = ordered_set::OrderedSet::from_iter(io.vec::<i32>(count));
    for _ in 0..queries {
        let (kind, x): (u8, i32) = io.read();
        match kind {
            0 => _ = set.insert(x),
            1 => _ = set.remove(&x),
            2 => io.print(set.nth(x as usize - 1).unwrap_or(&-1)),
            3 => io.print(set.rank(&(x + 1))),
            4 => io.print(set.at_most(&x).unwrap_or(&-1)),
            _ => io.print(set.at_least(&x).unwrap_or(&-1)),
        }
    }
}
