//! Point Set Range Composite, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use ac_library::{ModInt998244353 as Mint, Monoid, Segtree};

type Line = (Mint, Mint);

struct Composite;

impl Monoid for Composite {
    type S = Line;
    fn identity() -> Line {
        line((1, 0))
    }
    fn binary_operation(&(a, b): &Line, &(c, d): &Line) -> Line {
        (a * c, b * c + d)
    }
}

fn line((slope, offset): (u32, u32)) -> Line {
    (Mint::raw(slope), Mint::raw(offset))
}

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let lines: Vec<Line> = (0..length).map(|_| line(io.read())).collect();
    let mut tree = Segtree::<Composite>::from(lines);
    for _ in 0..queries {
        if io.read::<u8>() == 0 {
            tree.set(io.read(), line(io.read()));
        } else {
            let (start, end, x): (usize, usize, u32) = io.read();
            let (slope, offset) = tree.prod(start..end);
            io.print((slope * x + offset).val());
        }
    }
}
