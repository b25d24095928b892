//! # Bacterial Tactics
//!
//! - time: 30 s
//! - memory: 1 GB
//!
//! Google Code Jam 2019, Round 1C.
//!
//! A move that reaches a radioactive cell loses at once, which is no better than having no move, so
//! count it as illegal. A legal move then fills a whole row or column of a rectangle bounded by edges
//! and filled cells. Nothing spreads past a filled line, so the two sides are separate games, and
//! rectangles again. A rectangle's Grundy value is the mex, over its clean lines, of the xor of the sides.
//!
//! A first move wins when that xor is 0, and each cell of its line counts as one way to make it.
//!
//! Cost: O(R^2 C^2) rectangles with R + C lines each, tested by bit mask.

use io::Io;

const SIDE: usize = 15;

fn main() {
    let mut io = Io::new();
    for game in 1..=io.read::<u32>() {
        let size: [usize; 2] = [io.read(), io.read()];
        assert!(size.iter().all(|side| (1..=SIDE).contains(side)), "R and C must be from 1 to {SIDE}");
        let mut dish = Dish { radioactive: [[0; SIDE]; 2], known: vec![None; 1 << 16] };
        for row in 0..size[0] {
            let cells: Vec<u8> = io.read();
            assert!(cells.len() == size[1] && cells.iter().all(|cell| b".#".contains(cell)), "expected C of . or #");
            for column in (0..size[1]).filter(|&column| cells[column] == b'#') {
                dish.radioactive[0][row] |= 1 << column;
                dish.radioactive[1][column] |= 1 << row;
            }
        }
        writeln!(io, "Case #{game}: {}", dish.winning_moves(size));
    }
}

/// The half-open range of rows (axis 0) and of columns (axis 1).
type Rectangle = [(usize, usize); 2];

struct Dish {
    /// By axis and line, a bit for each radioactive cell.
    radioactive: [[u32; SIDE]; 2],
    known: Vec<Option<u32>>,
}

impl Dish {
    fn winning_moves(&mut self, size: [usize; 2]) -> usize {
        let whole = [(0, size[0]), (0, size[1])];
        let winning = lines(whole).filter(|&(axis, line)| self.value_after(whole, axis, line) == Some(0));
        winning.map(|(axis, _)| size[1 - axis]).sum()
    }

    /// The value left by filling one line, if that line is clean.
    fn value_after(&mut self, rectangle: Rectangle, axis: usize, line: usize) -> Option<u32> {
        let (start, end) = rectangle[1 - axis];
        if self.radioactive[axis][line] & ((1 << end) - (1 << start)) != 0 {
            return None;
        }
        let (mut before, mut after) = (rectangle, rectangle);
        (before[axis].1, after[axis].0) = (line, line + 1);
        Some(self.value(before) ^ self.value(after))
    }

    fn value(&mut self, rectangle: Rectangle) -> u32 {
        let [(top, bottom), (left, right)] = rectangle;
        if top == bottom || left == right {
            return 0;
        }
        let key = (top << 12) | (bottom << 8) | (left << 4) | right;
        if let Some(value) = self.known[key] {
            return value;
        }
        let reached = lines(rectangle).filter_map(|(axis, line)| self.value_after(rectangle, axis, line));
        let value = reached.fold(0u64, |set, value| set | (1 << value)).trailing_ones();
        self.known[key] = Some(value);
        value
    }
}

fn lines(rectangle: Rectangle) -> impl Iterator<Item = (usize, usize)> {
    (0..2).flat_map(move |axis| (rectangle[axis].0..rectangle[axis].1).map(move |line| (axis, line)))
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
