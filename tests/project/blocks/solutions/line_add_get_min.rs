//! # Line Add Get Min
//!
//! - url: <https://judge.yosupo.jp/problem/line_add_get_min>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/line_container.rs"]
mod line_container;

fn main() {
    let mut io = io::Io::new();
    let (count, queries): (usize, usize) = io.read();
    let mut lines = line_container::Lines::new();
    for _ in 0..count {
        lines.add(io.read(), io.read());
    }
    for _ in 0..queries {
        let (kind, first): (u8, i64) = io.read();
        if kind == 0 {
            lines.add(first, io.read());
        } else {
            io.print(lines.min_at(first).unwrap());
        }
    }
}
