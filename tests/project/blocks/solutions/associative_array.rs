//! # Associative Array
//!
//! - url: <https://judge.yosupo.jp/problem/associative_array>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/fast_hash.rs"]
mod fast_hash;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let mut values = fast_hash::Map::<u64, u64>::default();
    for _ in 0..io.read() {
        let (kind, key): (u8, u64) = io.read();
        if kind == 0 {
            values.insert(key, io.read());
        } else {
            io.print(values.get(&key).unwrap_or(&0));
        }
    }
}
