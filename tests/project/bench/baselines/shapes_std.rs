//! `shapes_std SHAPE` handles one shape of input with the standard library alone.

use std::fmt::Debug;
use std::hint::black_box;
use std::io::{read_to_string, stdin, stdout, BufWriter, StdoutLock, Write};
use std::str::{FromStr, SplitAsciiWhitespace};

type Output = BufWriter<StdoutLock<'static>>;

fn main() {
    let shape = std::env::args().nth(1).expect("expected a shape");
    let text = read_to_string(stdin()).unwrap();
    let mut tokens = text.split_ascii_whitespace();
    let mut output = BufWriter::new(stdout().lock());
    let count = read(&mut tokens);
    match shape.as_str() {
        "sums" => sums(tokens, &mut output, count),
        "signed" | "formatted" => signed(tokens, &mut output, count),
        "verdicts" => verdicts(tokens, &mut output, count),
        "list" => list(tokens, &mut output, count),
        "words" => words(tokens, &mut output, count),
        "commands" => commands(tokens, &mut output, count),
        "floats" => floats(tokens, &mut output, count),
        _ => panic!("there is no shape {shape}"),
    }
}

#[inline(always)]
fn read<T: FromStr>(tokens: &mut SplitAsciiWhitespace) -> T
where
    T::Err: Debug,
{
    tokens.next().unwrap().parse().unwrap()
}

fn sums(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    for _ in 0..count {
        let left: u64 = read(&mut tokens);
        let right: u64 = read(&mut tokens);
        writeln!(output, "{}", left + right).unwrap();
    }
}

fn signed(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    for _ in 0..count {
        let value: i64 = read(&mut tokens);
        writeln!(output, "{value}").unwrap();
    }
}

fn verdicts(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    for _ in 0..count {
        let value: i64 = read(&mut tokens);
        writeln!(output, "{}", if value % 2 == 0 { "YES" } else { "NO" }).unwrap();
    }
}

fn list(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    let values: Vec<i64> = (0..count).map(|_| read(&mut tokens)).collect();
    let (last, others) = values.split_last().unwrap();
    for value in others {
        write!(output, "{value} ").unwrap();
    }
    writeln!(output, "{last}").unwrap();
}

fn words(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    let mut total = 0;
    for _ in 0..count {
        // Without the black box, the compiler may skip making the string.
        let word: String = black_box(read(&mut tokens));
        total += word.len() * usize::from(word.as_bytes()[0]);
    }
    writeln!(output, "{total}").unwrap();
}

fn commands(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    let mut total = 0;
    for _ in 0..count {
        let letter: char = read(&mut tokens);
        let amount: u64 = read(&mut tokens);
        total += u64::from(letter) * amount;
    }
    writeln!(output, "{total}").unwrap();
}

fn floats(mut tokens: SplitAsciiWhitespace, output: &mut Output, count: usize) {
    let mut total = 0u64;
    for _ in 0..count {
        total = total.wrapping_add(read::<f64>(&mut tokens).to_bits());
    }
    writeln!(output, "{total}").unwrap();
}
