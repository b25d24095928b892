//! # Unionfind
//!
//! - url: <https://judge.yosupo.jp/problem/unionfind>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/dsu.rs"]
mod dsu;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (count, queries): (usize, usize) = io.read();
    let mut sets = dsu::Dsu::new(count);
    for _ in 0..queries {
        let (kind, first, second): (u8, usize, usize) = io.read();
        if kind == 0 {
            sets.merge(first, second);
        } else {
            io.print(u8::from(sets.same(first, second)));
        }
    }
}
