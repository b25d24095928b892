//! # Factorize
//!
//! - url: <https://judge.yosupo.jp/problem/factorize>
//! - time: 10 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/primes.rs"]
mod primes;

fn main() {
    let mut io = io::Io::new();
    for _ in 0..io.read::<usize>() {
        let factors = primes::factors(io.read());
        io.print((factors.len(), &factors));
    }
}
