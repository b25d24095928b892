//! Many A + B with the standard library alone.

use std::io::{read_to_string, stdin, stdout, BufWriter, Write};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut next = || tokens.next().unwrap().parse::<u64>().unwrap();
    let mut output = BufWriter::new(stdout().lock());
    for _ in 0..next() {
        writeln!(output, "{}", next() + next()).unwrap();
    }
}
