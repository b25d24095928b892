//! `fast_hash block|plain` solves Associative Array, with either hash.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/fast_hash.rs"]
mod fast_hash;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use std::collections::HashMap;
use std::hash::BuildHasher;

fn main() {
    if std::env::args().any(|word| word == "block") {
        answer(fast_hash::Map::default());
    } else {
        answer(HashMap::new());
    }
}

fn answer(mut values: HashMap<u64, u64, impl BuildHasher>) {
    let mut io = io::Io::new();
    for _ in 0..io.read() {
        let (kind, key): (u8, u64) = io.read();
        if kind == 0 {
            values.insert(key, io.read());
        } else {
            io.print(values.get(&key).unwrap_or(&0));
        }
    }
}
