//! Binomial Coefficient (Prime Mod), with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use ac_library::ModInt;

fn main() {
    let mut io = io::Io::new();
    let (queries, modulus): (usize, u32) = io.read();
    ModInt::set_modulus(modulus);
    let size = modulus.min(10_000_000) as usize;
    let mut factorials = vec![ModInt::new(1); size];
    for n in 1..size {
        factorials[n] = factorials[n - 1] * ModInt::raw(n as u32);
    }
    let mut inverses = vec![factorials[size - 1].inv(); size];
    for n in (1..size).rev() {
        inverses[n - 1] = inverses[n] * ModInt::raw(n as u32);
    }
    for _ in 0..queries {
        let (n, k): (usize, usize) = io.read();
        if k > n {
            io.print(0);
        } else {
            io.print((factorials[n] * inverses[k] * inverses[n - k]).val());
        }
    }
}
