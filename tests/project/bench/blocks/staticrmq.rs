//! Static RMQ, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use ac_library::{Min, Segtree};

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let tree = Segtree::<Min<u32>>::from(io.vec::<u32>(length));
    for _ in 0..queries {
        let (start, end): (usize, usize) = io.read();
        io.print(tree.prod(start..end));
    }
}
