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
#[path = "../../../../bins/blocks/strings.rs"]
mod strings;

fn main() {
    let mut io = io::Io::new();
    let text: Vec<u8> = io.read();
    io.print(strings::z_function(&text));
}
