//! # Twice
//!
//! - url: <https://example.org/twice>
//! - time: 1 s
//! - memory: 64 MB

use io::Io;

fn main() {
    let mut io = Io::new();
    solve(&mut io);
}

fn solve(io: &mut Io) {
    // io.read() gives any integer, float, char, String, Vec<u8> or Vec<char>, or a tuple of them.
    // io.vec::<i64>(n) gives n of any; also io.line() and io.at_end().
    let n: usize = io.read();
    // io.join(&values, " ") writes a list; io.int(value, b' ') is the fastest for many integers.
    writeln!(io, "{n}");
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
