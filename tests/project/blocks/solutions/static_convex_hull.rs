//! # Static Convex Hull
//!
//! - url: <https://judge.yosupo.jp/problem/static_convex_hull>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/geometry.rs"]
mod geometry;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    for _ in 0..io.read() {
        let count = io.read();
        let hull = geometry::convex_hull(&io.vec(count));
        io.print(hull.len());
        for corner in hull {
            io.print(corner);
        }
    }
}
