//! # Polygon Game
//!
//! - url: <https://www.acmicpc.net/problem/13034>
//! - time: 2 s
//! - memory: 512 MB
//!
//! A segment uses up two corners, and no later segment may cross it, so the corners on its two
//! sides become separate games. By the Sprague-Grundy theorem a game acts as a Nim heap whose size
//! is the least value that no move reaches (the mex), and separate games combine by xor:
//! g(n) = mex { g(i) xor g(n - 2 - i) }. The first player wins where g(N) is not 0.
//!
//! So a move takes two stones from a heap, and leaves no heap, one or two. That is the octal game
//! 0.07, Dawson's Kayles. Its values repeat, and the `octal` block proves it by a finite check.
//!
//! Cost: O(K^2) for the K values that the proof reads (under 200), whatever N is.
//! `make run` also shows the value, the period and a winning first segment.

use io::Io;
use octal::Octal;

fn main() {
    let mut io = Io::new();
    let corners: u64 = io.read();
    assert!((3..=10u64.pow(18)).contains(&corners), "N must be from 3 to 10^18, not {corners}");
    let game = Octal::new("0.07", 1000);
    #[cfg(LOCAL)]
    explain(&game, corners);
    let winner = if game.value(corners) != 0 { 1 } else { 2 };
    io.int(winner, b'\n');
}

#[cfg(LOCAL)]
fn explain(game: &Octal, corners: u64) {
    let value = game.value(corners);
    eprintln!("The Grundy value is g({corners}) = {value}.");
    if let Some(octal::Period { start, length }) = game.period() {
        eprintln!("Proved by the Guy-Smith condition: g(n + {length}) = g(n) for n >= {start}.");
    }
    if value == 0 {
        eprintln!("No segment leaves a value of 0, so the second player wins.");
        return;
    }
    // Some move reaches 0, as the mex is not 0. The period puts one among the first few.
    let rest = corners - 2;
    let mut left = 0;
    while game.value(left) != game.value(rest - left) {
        left += 1;
    }
    let right = rest - left;
    let each = game.value(left);
    eprintln!("The first player wins by joining corners 1 and {}.", left + 2);
    eprintln!("That leaves g({left}) xor g({right}) = {each} xor {each} = 0.");
}

// BEGIN fast I/O 2956931299
#[cfg_attr(any(), rustfmt::skip)]
mod io {
#![allow(unused)]
//! Fast input and output, flushed before any wait for input and on drop.
//!
//! ```
//! let mut io = io::Io::with(Box::new(&b"7 -8"[..]), Box::new(std::io::sink()));
//! assert_eq!(io.vec::<i64>(2), [7, -8]);
//! ```
//!
//! Cost: O(1) a byte, in 1 MB plus a token.
//!
//! Why it is right: each short cut is exact, or leaves the token to `str::parse`.

use std::io::{BufWriter, Read, Write};
use std::{any::type_name, fmt::Display, ops::Range, str::from_utf8};

const CAPACITY: usize = 1 << 18;
const WINDOW: usize = 64; // bytes in a mask, and kept before a token
const GROUP: u64 = 100_000_000;
const ZEROS: u64 = 0x3030_3030_3030_3030;

pub struct Io {
    source: Box<dyn Read>,
    input: Vec<u8>,
    next: usize,
    end: usize,
    window: usize,
    mask: u64, // a bit for each unread blank from `window` on
    masks: Vec<u64>,
    sink: BufWriter<Box<dyn Write>>,
    output: Box<[u8; CAPACITY]>, // integers on their way to `sink`
    filled: usize,
    fours: Box<[u32; 10_000]>, // each index's digits, one a byte
}

impl Io {
    pub fn new() -> Self {
        Self::with(Box::new(std::io::stdin()), Box::new(std::io::stdout()))
    }

    pub fn with(source: Box<dyn Read>, sink: Box<dyn Write>) -> Self {
        let mut fours = Box::new([0; 10_000]);
        for index in 0..10_000 {
            fours[index] = (fours[index / 10] >> 8) | ((index as u32 % 10) << 24);
        }
        let mut input = vec![0; 2 * CAPACITY];
        input[WINDOW - 1] = b'\n';
        let next = WINDOW;
        let end = WINDOW;
        let window = WINDOW;
        let sink = BufWriter::with_capacity(1 << 16, sink);
        let output = vec![0; CAPACITY].try_into().unwrap();
        let masks = Vec::new();
        Self { source, input, next, end, window, mask: 0, masks, sink, output, filled: 0, fours }
    }

    /// Any `Token`, or a tuple or array of them.
    #[inline(always)]
    #[track_caller]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    #[track_caller]
    pub fn vec<T: Readable>(&mut self, count: usize) -> Vec<T> {
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.read());
        }
        values
    }

    /// The rest of this line or, if `read` left only blanks, the next.
    #[track_caller]
    pub fn line(&mut self) -> String {
        let mut line = Vec::new();
        let mut is_skipping = self.input[self.next - 1] != b'\n';
        while line.last() != Some(&b'\n') {
            let piece = self.piece().expect("expected a line, but the input ended");
            if is_skipping && piece.is_empty() && line.is_empty() {
                is_skipping = self.input[piece.end] != b'\n';
            } else {
                line.extend(&self.input[piece.start..self.next]);
            }
        }
        from_utf8(&line).expect("the line is not UTF-8").trim_end_matches(['\r', '\n']).into()
    }

    pub fn at_end(&mut self) -> bool {
        while self.input[self.next..self.end].iter().all(u8::is_ascii_whitespace) {
            if !self.refill() {
                return true;
            }
        }
        false
    }

    /// Faster than `write!`.
    #[inline(always)]
    pub fn int<T: TryInto<i128> + Display + Copy>(&mut self, value: T, after: u8) {
        let wide = value.try_into().unwrap_or(i128::MAX);
        let Ok(size) = u64::try_from(wide.unsigned_abs()) else {
            return write!(self, "{value}{}", after as char);
        };
        while self.filled > CAPACITY - 32 {
            self.flush();
        }
        let start = self.filled;
        let text = &mut self.output[start..][..32];
        text[0] = b'-';
        let mut length = (wide < 0) as usize;
        let mut put = |group: u64, is_first: bool| {
            let four = |index| self.fours[index as usize] as u64;
            let digits = four(group / 10_000) | (four(group % 10_000) << 32);
            let zeros = if is_first { (digits | (1 << 56)).trailing_zeros() / 8 } else { 0 };
            text[length..][..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
            length += 8 - zeros as usize;
        };
        if size < GROUP {
            put(size, true);
        } else if size < GROUP * GROUP {
            put(size / GROUP, true);
            put(size % GROUP, false);
        } else {
            put(size / GROUP / GROUP, true);
            put(size / GROUP % GROUP, false);
            put(size % GROUP, false);
        }
        text[length] = after;
        self.filled = start + length + 1;
    }

    pub fn join(&mut self, values: impl IntoIterator<Item = impl Display>, separator: &str) {
        for (index, value) in values.into_iter().enumerate() {
            write!(self, "{}{value}", if index == 0 { "" } else { separator });
        }
        writeln!(self);
    }

    /// Makes `write!(io, ...)` work.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.pass_on().expect("cannot write");
        self.sink.write_fmt(text).expect("cannot write");
    }

    pub fn flush(&mut self) {
        self.pass_on().expect("cannot write");
        self.sink.flush().expect("cannot write");
    }

    fn pass_on(&mut self) -> std::io::Result<()> {
        self.sink.write_all(&self.output[..std::mem::take(&mut self.filled)])
    }

    /// Takes the next blank, and gives the token before it, if any.
    #[inline]
    fn piece(&mut self) -> Option<Range<usize>> {
        while self.mask == 0 {
            if self.masks.is_empty() {
                self.refill();
            }
            self.mask = self.masks.pop()?;
            self.window += WINDOW;
        }
        let piece = self.next..self.window + self.mask.trailing_zeros() as usize;
        self.mask &= self.mask - 1;
        self.next = piece.end + 1;
        Some(piece)
    }

    /// What is unread is all blanks, or part of a token.
    fn refill(&mut self) -> bool {
        self.flush();
        self.input.copy_within(self.next - WINDOW..self.end, 0);
        let kept = WINDOW + self.end - self.next;
        let last = self.input[kept - 1];
        self.input.resize(self.input.len().max(kept + CAPACITY + WINDOW), 0);
        let mut count = self.source.read(&mut self.input[kept..][..CAPACITY]).expect("cannot read");
        if count == 0 && last != b'\n' {
            self.input[kept] = b'\n';
            count = 1;
        }
        self.next = WINDOW;
        self.end = kept + count;
        self.input[self.end..][..WINDOW].fill(0);
        let start = if last.is_ascii_whitespace() { WINDOW } else { kept };
        self.masks = masks(&self.input[start..self.end + WINDOW - 1]);
        self.mask = 0;
        self.window = start - WINDOW;
        count > 0
    }
}

impl Drop for Io {
    fn drop(&mut self) {
        let _ = self.pass_on();
    }
}

/// A mask for each window, last first.
fn masks(text: &[u8]) -> Vec<u64> {
    let mut masks = vec![0; text.len() / WINDOW];
    let mut last = 0;
    for (mask, window) in masks.iter_mut().rev().zip(text.chunks_exact(WINDOW)) {
        // In a long token, a quick look will do.
        if last == 0 && window.iter().fold(true, |all, &byte| all & (byte > 32)) {
            continue;
        }
        let mut flags = [0; WINDOW];
        for (flag, &byte) in flags.iter_mut().zip(window) {
            // Whitespace, in a form that vectorises.
            *flag = ((byte == 32) | ((byte > 8) & (byte < 14) & (byte != 11))) as u8;
        }
        for at in 0..8 {
            // Gathers eight flags in the top byte.
            *mask |= word(&flags, at).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * at);
        }
        last = *mask;
    }
    masks
}

pub trait Readable {
    #[track_caller]
    fn read(io: &mut Io) -> Self;
}

impl<T: Token> Readable for T {
    #[inline(always)]
    fn read(io: &mut Io) -> T {
        while let Some(Range { start, end }) = io.piece() {
            if start < end {
                let text = &io.input[..end];
                let Some(value) = integer(text, start).or_else(|| T::PARSE(&text[start..])) else {
                    panic!("expected {}, got `{}`", type_name::<T>(), text[start..].escape_ascii())
                };
                return value;
            }
        }
        panic!("expected {}, but the input ended", type_name::<T>())
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    fn read(io: &mut Io) -> Self {
        io.vec(N).try_into().ok().unwrap()
    }
}

macro_rules! tuples {
    ($($($T:ident)*),*) => {$(impl<$($T: Readable),*> Readable for ($($T,)*) {
        #[inline(always)]
        fn read(io: &mut Io) -> Self {
            ($($T::read(io),)*)
        }
    })*};
}
tuples!(A, A B, A B C, A B C D, A B C D E, A B C D E F);

pub trait Token: Sized {
    const PARSE: fn(&[u8]) -> Option<Self>;
    /// A short cut for a kind of integer.
    const FIT: fn(i128) -> Option<Self> = |_| None;
}

macro_rules! tokens {
    ($($T:ty),*: $parse:expr, $fit:expr) => {$(impl Token for $T {
        const PARSE: fn(&[u8]) -> Option<Self> = $parse;
        const FIT: fn(i128) -> Option<Self> = $fit;
    })*};
    ($T:ty: $parse:expr) => { tokens!($T: $parse, |_| None); };
}
tokens!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, isize: parsed, |n| n.try_into().ok());
tokens!(i128: parsed, Some);
tokens!(f32: |token| parsed(token).filter(|x: &f32| x.is_finite()));
tokens!(f64: |token| decimal(token).or_else(|| parsed(token)).filter(|x| x.is_finite()));
tokens!(char: |token| if let [0..=127] = token { Some(token[0] as char) } else { parsed(token) });
tokens!(String: |token| Some(from_utf8(token).ok()?.into()));
tokens!(Vec<u8>: |token| Some(token.into()));
tokens!(Vec<char>: |token| Some(from_utf8(token).ok()?.chars().collect()));

fn parsed<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    from_utf8(token).ok()?.parse().ok()
}

/// With at most 15 digits, only the division rounds.
fn decimal(token: &[u8]) -> Option<f64> {
    if !(3..16).contains(&token.len()) {
        return None;
    }
    let is_negative = token[0] == b'-';
    let mut size = 0;
    let mut scale = 0_i64;
    for &byte in &token[is_negative as usize..] {
        if byte == b'.' && scale == 0 {
            scale = 1;
        } else {
            size = size * 10 + (byte as char).to_digit(10)? as i64;
            scale *= 10;
        }
    }
    let sign = if is_negative { -1 } else { 1 };
    Some(size as f64 / (sign * scale.max(1)) as f64)
}

/// The token at `start`, if T is a kind of integer.
#[inline(always)]
fn integer<T: Token>(text: &[u8], start: usize) -> Option<T> {
    T::FIT(1)?;
    let is_negative = T::FIT(-1).is_some() & (text[start] == b'-');
    let count = text.len() - start - is_negative as usize;
    let tail = &text[text.len() - 24..];
    let size = match count {
        1..=8 => group(tail, 2, count)?,
        9..=16 => group(tail, 1, count - 8)? * GROUP + group(tail, 2, 8)?,
        17..=19 => {
            let high = group(tail, 0, count - 16)? * GROUP + group(tail, 1, 8)?;
            high * GROUP + group(tail, 2, 8)?
        }
        _ => return None,
    };
    let size = i64::try_from(size).ok()?;
    T::FIT(if is_negative { -size } else { size }.into())
}

/// The last `count` digits of a word. Each product joins neighbours.
#[inline]
fn group(tail: &[u8], at: usize, count: usize) -> Option<u64> {
    let digits = (word(tail, at) ^ ZEROS) & (u64::MAX << (64 - 8 * count));
    if (digits | digits.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 != 0 {
        return None;
    }
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}

#[inline]
fn word(bytes: &[u8], at: usize) -> u64 {
    u64::from_le_bytes(bytes[8 * at..][..8].try_into().unwrap())
}
}
// END fast I/O

// BEGIN block octal 3126883451
#[cfg_attr(any(), rustfmt::skip)]
mod octal {
#![allow(unused)]
//! Grundy values of a take-and-break game, with a proved period. Digit k after the code's point
//! says what taking k stones from a heap may leave: add 1 for no heap, 2 for one, and 4 for two.
//!
//! ```
//! // Kayles: take one stone or two, from anywhere in a row.
//! let game = octal::Octal::new("0.77", 1000);
//! assert_eq!(game.period(), Some(octal::Period { start: 71, length: 12 }));
//! assert_eq!(game.value(5), 4);
//! assert_eq!(game.value(1_000_000_000_000_000_000), 1);
//! // Nobody knows a period of this game.
//! assert_eq!(octal::Octal::new("0.6", 1000).period(), None);
//! ```
//!
//! Cost: O(t K^2) for a code of t digits, where K is the bound or, if less, about the number of
//! values that the proof reads. Then O(1) a heap.
//!
//! Why it is right: g(n) is the least number that no move reaches, and two heaps combine by xor.
//! A finite check proves a period p (Guy and Smith). Say that a move takes at most t stones, and
//! g(n + p) = g(n) for every n with s <= n < 2s + p + t, where s >= 1. Take the next n. A move from
//! n + p leaves at least 2s + 2p stones, so its larger heap has at least s + p. Cutting p from that
//! heap keeps its value, and gives a move from n. Likewise the larger heap of a move from n has at
//! least s stones, and can grow by p. The same values are reached, so g(n + p) = g(n) again, and
//! induction carries on for ever.

/// Every heap of at least `start` stones has the value of the heap with `length` more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Period {
    pub start: usize,
    pub length: usize,
}

pub struct Octal {
    /// By the number of stones taken, from 0.
    digits: Vec<u8>,
    values: Vec<usize>,
    period: Option<Period>,
}

const LEAVES_NONE: u8 = 1;
const LEAVES_ONE: u8 = 2;
const LEAVES_TWO: u8 = 4;

#[allow(dead_code)]
impl Octal {
    /// Works out heaps of up to `bound` stones, and stops early once they prove a period.
    /// A code that starts with `4.` also lets a heap be split without taking a stone.
    pub fn new(code: &str, bound: usize) -> Self {
        let mut game = Self { digits: parse_code(code), values: Vec::new(), period: None };
        for heap in 0..=bound {
            game.values.push(game.next_value());
            if heap.is_power_of_two() || heap == bound {
                game.period = game.prove_period();
            }
            if game.period.is_some() {
                break;
            }
        }
        game
    }

    /// The shortest period, from its earliest start. `None` if the bound was too low to prove one.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    /// It is 0 exactly when the player to move loses. A heap past the bound needs a proved period.
    pub fn value(&self, heap: u64) -> usize {
        let largest = self.values.len() - 1;
        if heap <= largest as u64 {
            return self.values[heap as usize];
        }
        let Some(Period { start, length }) = self.period else {
            panic!("octal: no period is proved by heaps up to {largest}, so {heap} is out of reach")
        };
        let offset = (heap - start as u64) % length as u64;
        self.values[start + offset as usize]
    }

    fn next_value(&self) -> usize {
        let heap = self.values.len();
        let largest = self.values.iter().max().unwrap_or(&0);
        // An xor of values stays below the next power of two.
        let mut reached = vec![false; (largest + 1).next_power_of_two()];
        for (taken, digit) in self.digits.iter().enumerate().take(heap + 1) {
            let rest = heap - taken;
            let unsplit = if rest == 0 { LEAVES_NONE } else { LEAVES_ONE };
            if digit & unsplit != 0 {
                reached[self.values[rest]] = true;
            }
            if digit & LEAVES_TWO != 0 {
                for left in 1..=rest / 2 {
                    reached[self.values[left] ^ self.values[rest - left]] = true;
                }
            }
        }
        reached.iter().take_while(|&&is_reached| is_reached).count()
    }

    /// The header's condition, which reads 2s + 2p + t values.
    fn prove_period(&self) -> Option<Period> {
        let count = self.values.len();
        let most_taken = self.digits.iter().rposition(|&digit| digit != 0).unwrap_or(0);
        for length in 1..count / 2 {
            let mut start = count - length;
            while start > 0 && self.values[start - 1] == self.values[start - 1 + length] {
                start -= 1;
            }
            if 2 * start.max(1) + 2 * length + most_taken <= count {
                return Some(Period { start, length });
            }
        }
        None
    }
}

fn parse_code(code: &str) -> Vec<u8> {
    let (mut digits, fraction) = match code.split_once('.') {
        Some(("" | "0", fraction)) => (vec![0], fraction),
        Some(("4", fraction)) => (vec![LEAVES_TWO], fraction),
        _ => panic!("octal: a code starts with `0.` or `4.`, and `{code}` does not"),
    };
    for letter in fraction.chars() {
        match letter.to_digit(8) {
            Some(digit) => digits.push(digit as u8),
            None => panic!("octal: `{letter}` in the code `{code}` is not a digit from 0 to 7"),
        }
    }
    digits
}
}
// END block octal
