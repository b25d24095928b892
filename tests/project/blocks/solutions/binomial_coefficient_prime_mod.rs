//! # Binomial Coefficient (Prime Mod)
//!
//! - url: <https://judge.yosupo.jp/problem/binomial_coefficient_prime_mod>
//! - time: 10 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/binomial.rs"]
mod binomial;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/modint.rs"]
mod modint;

type Mint = modint::ModInt<{ modint::RUN_TIME }>;

fn main() {
    let mut io = io::Io::new();
    let (queries, modulus): (usize, u32) = io.read();
    modint::set_modulus(modulus);
    let table = binomial::Binomial::<Mint>::up_to(modulus.min(10_000_000) as usize - 1);
    for _ in 0..queries {
        let (n, k) = io.read();
        io.print(table.choose(n, k));
    }
}
