//! Range Affine Range Sum, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use ac_library::{LazySegtree, MapMonoid, ModInt998244353 as Mint, Monoid};

type Pair = (Mint, Mint);

struct Sum;

impl Monoid for Sum {
    type S = Pair;
    fn identity() -> Pair {
        pair((0, 0))
    }
    fn binary_operation(left: &Pair, right: &Pair) -> Pair {
        (left.0 + right.0, left.1 + right.1)
    }
}

struct Affine;

impl MapMonoid for Affine {
    type M = Sum;
    type F = Pair;
    fn identity_map() -> Pair {
        pair((1, 0))
    }
    fn mapping(&(slope, offset): &Pair, &(sum, length): &Pair) -> Pair {
        (slope * sum + offset * length, length)
    }
    fn composition(newer: &Pair, older: &Pair) -> Pair {
        (newer.0 * older.0, newer.0 * older.1 + newer.1)
    }
}

fn pair((first, second): (u32, u32)) -> Pair {
    (Mint::raw(first), Mint::raw(second))
}

fn main() {
    let mut io = io::Io::new();
    let (length, queries): (usize, usize) = io.read();
    let values: Vec<Pair> = (0..length).map(|_| pair((io.read(), 1))).collect();
    let mut tree = LazySegtree::<Affine>::from(values);
    for _ in 0..queries {
        let (kind, start, end): (u8, usize, usize) = io.read();
        if kind == 0 {
            tree.apply_range(start..end, pair(io.read()));
        } else {
            io.print(tree.prod(start..end).0.val());
        }
    }
}
