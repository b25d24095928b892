//! # Every call
//!
//! - url: <https://example.org/every_call>
//! - time: 1500 ms
//! - memory: 64 MB
//! - compare: float 1e-6
//! - checked: yes
//!
//! Cost:
//! - time: O(n)

use io::Io;

fn next<T: io::Token>(io: &mut Io) -> T {
    io.read()
}

fn main() {
    let mut io = Io::with(Box::new(std::io::stdin()), Box::new(std::io::stdout()));
    let n: usize = next(&mut io);
    let values: Vec<i64> = (0..n).map(|_| io.read()).collect();
    let (wide, narrow, real, single): (u128, i8, f64, f32) = (io.read(), io.read(), io.read(), io.read());
    let (letter, word, bytes): (char, String, Vec<u8>) = (io.read(), io.read(), io.read());
    let line = io.line();
    io.int(values.iter().sum::<i64>(), b' ');
    io.int(wide, b' ');
    io.int(narrow, b'\n');
    write!(io, "{} ", real / 2.0 + f64::from(single));
    let has_ended = io.at_end();
    writeln!(io, "{letter}{word} {} {} {has_ended}", bytes.len(), line.len());
    io.flush();
    drop(Io::new());
}

// BEGIN fast I/O 3921588897
#[allow(dead_code, clippy::useless_conversion)]
mod io {
    use std::{io::BufWriter, io::Read, io::Write, str::from_utf8};

    const CAPACITY: usize = 1 << 16;
    const POWERS: [u64; 9] = [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

    /// Buffered input and output. Output is flushed before waiting for input, and on drop.
    pub struct Io {
        source: Box<dyn Read>,
        sink: BufWriter<Box<dyn Write>>,
        input: Vec<u8>,
        groups: Vec<[u8; 4]>, // the texts "0000" to "9999"
        next: usize,
        end: usize,
        mid_line: bool,
    }

    impl Io {
        pub fn new() -> Self {
            Self::with(Box::new(std::io::stdin()), Box::new(std::io::stdout()))
        }

        pub fn with(source: Box<dyn Read>, sink: Box<dyn Write>) -> Self {
            let digit = |number: u16| b'0' + (number % 10) as u8;
            let groups = (0..10_000).map(|n| [digit(n / 1000), digit(n / 100), digit(n / 10), digit(n)]).collect();
            let sink = BufWriter::with_capacity(CAPACITY, sink);
            Self { source, sink, input: vec![0; CAPACITY], groups, next: 0, end: 0, mid_line: false }
        }

        /// The next token as any integer, float, `char`, `String` or `Vec<u8>`. Panics if it is not one.
        #[inline(always)]
        #[track_caller]
        pub fn read<T: Token>(&mut self) -> T {
            while self.next < self.end && self.input[self.next].is_ascii_whitespace() {
                self.next += 1;
            }
            let Some(value) = self.quick_integer() else { return self.any_token() };
            value
        }

        /// What `read` left of the current line or, if that is blank, the next line; without its line end.
        #[track_caller]
        pub fn line(&mut self) -> String {
            if std::mem::take(&mut self.mid_line) {
                self.take_while(|&byte| byte != b'\n' && byte.is_ascii_whitespace());
                self.next += usize::from(self.next < self.end && self.input[self.next] == b'\n');
            }
            let line = self.take_while(|&byte| byte != b'\n');
            assert!(self.next < self.end || !line.is_empty(), "expected a line, but the input ended");
            self.next += usize::from(self.next < self.end);
            String::from_utf8(line).expect("the line is not UTF-8").trim_end_matches('\r').into()
        }

        /// Whether only whitespace is left. It consumes nothing.
        pub fn at_end(&mut self) -> bool {
            self.input[self.next..self.end].iter().all(u8::is_ascii_whitespace) && (!self.refill() || self.at_end())
        }

        /// Writes an integer and then the byte `after`, faster than `write!` does.
        #[inline(always)]
        pub fn int<T: TryInto<i128> + std::fmt::Display + Copy>(&mut self, value: T, after: u8) {
            let wide = value.try_into().unwrap_or(i128::MAX);
            let Ok(size) = u64::try_from(wide.unsigned_abs()) else { return write!(self, "{value}{}", after as char) };
            let (mut text, high, low) = ([after; 25], size / POWERS[8], size % POWERS[8]);
            let groups = [high / POWERS[8], high % POWERS[8] / 10_000, high % 10_000, low / 10_000, low % 10_000];
            (0..5).for_each(|i| text[4 * i + 4..][..4].copy_from_slice(&self.groups[groups[i] as usize]));
            let start = 23 - (size | 1).ilog10() as usize - usize::from(wide < 0);
            text[if wide < 0 { start } else { 0 }] = b'-';
            self.sink.write_all(&text[start..25]).expect("cannot write");
        }

        /// Makes `write!(io, ...)` and `writeln!(io, ...)` work, with nothing to unwrap.
        pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
            self.sink.write_fmt(text).expect("cannot write");
        }

        pub fn flush(&mut self) {
            self.sink.flush().expect("cannot write");
        }

        /// Takes eight digits at a time. Leaves whatever it is not sure of to `any_token`.
        #[inline(always)]
        fn quick_integer<T: Token>(&mut self) -> Option<T> {
            let text = self.input[..self.end].get(self.next..self.next + 25)?;
            let negative = T::FIT(-1).is_some() && text[0] == b'-';
            let (mut size, mut at) = (0, usize::from(negative));
            for round in 0..3 {
                let word = u64::from_le_bytes(text[at..at + 8].try_into().ok()?) ^ 0x3030_3030_3030_3030;
                let non_digits = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
                if non_digits == 0 {
                    (size, at) = (append(size, word, 8)?, at + 8);
                    continue;
                }
                let count = non_digits.trailing_zeros() as usize / 8;
                let (size, after) = (append(size, word << 8 << (56 - 8 * count), count)? as i128, text[at + count]);
                let value = T::FIT(if negative { -size } else { size });
                let value = value.filter(|_| round + count > 0 && after.is_ascii_whitespace())?;
                (self.next, self.mid_line) = (self.next + at + count + 1, after != b'\n');
                return Some(value);
            }
            None
        }

        #[track_caller]
        fn any_token<T: Token>(&mut self) -> T {
            self.take_while(u8::is_ascii_whitespace);
            let (token, wanted) = (self.take_while(|byte| !byte.is_ascii_whitespace()), std::any::type_name::<T>());
            assert!(!token.is_empty(), "expected {wanted}, but the input ended");
            self.mid_line = true;
            let Some(value) = T::PARSE(&token) else { panic!("expected {wanted}, got `{}`", token.escape_ascii()) };
            value
        }

        fn take_while(&mut self, keep: impl Fn(&u8) -> bool) -> Vec<u8> {
            let mut taken = Vec::new();
            loop {
                let length = self.input[self.next..self.end].iter().take_while(|byte| keep(byte)).count();
                taken.extend_from_slice(&self.input[self.next..][..length]);
                self.next += length;
                if self.next < self.end || !self.refill() {
                    return taken;
                }
            }
        }

        fn refill(&mut self) -> bool {
            self.flush();
            self.input.copy_within(self.next..self.end, 0);
            // Only `at_end` leaves bytes here, all blank; a whole buffer of them is dropped.
            (self.next, self.end) = (0, (self.end - self.next) % CAPACITY);
            let count = self.source.read(&mut self.input[self.end..]).expect("cannot read");
            self.end += count;
            count > 0
        }
    }

    /// Appends to `size` the `count` digits held in the high bytes of `word`.
    fn append(size: u64, word: u64, count: usize) -> Option<u64> {
        let pairs = (word.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
        size.checked_mul(POWERS[count])?.checked_add(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
    }

    pub trait Token: Sized {
        const PARSE: fn(&[u8]) -> Option<Self>;
        const FIT: fn(i128) -> Option<Self>;
    }
    macro_rules! tokens {
        ($($type:ty),* => $fit:expr, $parse:expr) => {$(impl Token for $type {
            const FIT: fn(i128) -> Option<Self> = $fit;
            const PARSE: fn(&[u8]) -> Option<Self> = $parse;
        })*};
    }
    tokens!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize =>
        |wide| wide.try_into().ok(), |token| from_utf8(token).ok()?.parse().ok());
    tokens!(f32, f64 => |_| None, |token| from_utf8(token).ok()?.parse().ok().filter(|x: &Self| x.is_finite()));
    tokens!(char, String => |_| None, |token| from_utf8(token).ok()?.parse().ok());
    tokens!(Vec<u8> => |_| None, |token| Some(token.to_vec()));
}
// END fast I/O
