//! # Z Algorithm
//!
//! - url: <https://judge.yosupo.jp/problem/zalgorithm>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/rolling_hash.rs"]
mod rolling_hash;

fn main() {
    let mut io = io::Io::new();
    let text: Vec<u8> = io.read();
    let hashes = rolling_hash::Hashes::new(&text);
    let lengths = (0..text.len()).map(|start| hashes.common_prefix(0, &hashes, start));
    io.print(Vec::from_iter(lengths));
}
