//! `shapes_block SHAPE` handles one shape of input with the I/O block.
//!
//! Each function does the same work as its namesake in `baselines/shapes_std.rs`.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use io::Io;
use std::hint::black_box;

fn main() {
    let shape = std::env::args().nth(1).expect("expected a shape");
    let mut io = Io::new();
    let count = io.read();
    match shape.as_str() {
        "sums" => sums(&mut io, count),
        "signed" => signed(&mut io, count),
        "formatted" => formatted(&mut io, count),
        "verdicts" => verdicts(&mut io, count),
        "list" => list(&mut io, count),
        "words" => words(&mut io, count),
        "commands" => commands(&mut io, count),
        "floats" => floats(&mut io, count),
        _ => panic!("there is no shape {shape}"),
    }
}

fn sums(io: &mut Io, count: usize) {
    for _ in 0..count {
        let (left, right): (u64, u64) = io.read();
        io.print(left + right);
    }
}

fn signed(io: &mut Io, count: usize) {
    for _ in 0..count {
        let value: i64 = io.read();
        io.print(value);
    }
}

fn formatted(io: &mut Io, count: usize) {
    for _ in 0..count {
        let value: i64 = io.read();
        writeln!(io, "{value}");
    }
}

fn verdicts(io: &mut Io, count: usize) {
    for _ in 0..count {
        let value: i64 = io.read();
        writeln!(io, "{}", if value % 2 == 0 { "YES" } else { "NO" });
    }
}

fn list(io: &mut Io, count: usize) {
    let values = io.vec::<i64>(count);
    io.print(&values);
}

fn words(io: &mut Io, count: usize) {
    let mut total = 0;
    for _ in 0..count {
        // Without the black box, the compiler may skip making the string.
        let word: String = black_box(io.read());
        total += word.len() * usize::from(word.as_bytes()[0]);
    }
    io.print(total);
}

fn commands(io: &mut Io, count: usize) {
    let mut total = 0;
    for _ in 0..count {
        let (letter, amount): (char, u64) = io.read();
        total += u64::from(letter) * amount;
    }
    io.print(total);
}

fn floats(io: &mut Io, count: usize) {
    let mut total = 0u64;
    for _ in 0..count {
        total = total.wrapping_add(io.read::<f64>().to_bits());
    }
    io.print(total);
}
