//! `copy_only BYTES` reads all of its input and writes that many bytes: the least that any solution must do.

use std::io::{stdin, stdout, Read, Write};

fn main() {
    let mut left: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut buffer = vec![0; 1 << 16];
    while stdin().read(&mut buffer).unwrap() > 0 {}
    buffer.fill(b'\n');
    while left > 0 {
        left -= stdout().write(&buffer[..left.min(buffer.len())]).unwrap();
    }
}
