//! # unstarted
//!
//! - time: 3 s

fn main() {
    let mut io = io::Io::new();
    let n: usize = io.read();
    io.print(n);
}

// BEGIN fast I/O 1753764184
#[cfg_attr(any(), rustfmt::skip)]
mod io {
#![allow(unused)]
//! Fast input and output, flushed before any wait for input and on drop.
//!
//! ```
//! let mut io = io::Io::with(Box::new(&b"2 7 -8"[..]), Box::new(std::io::sink()));
//! let count: usize = io.read();
//! let values = io.vec::<i64>(count);
//! assert_eq!(values, [7, -8]);
//! io.print(("values:", &values));
//! ```
//!
//! Cost: O(1) a byte, in 1 MB plus a token.
//!
//! Why it is right: each short cut is exact, or leaves the work to `str::parse` or `Display`.

use std::any::type_name;
use std::fmt::{self, Display};
use std::io::{Read, Write};
use std::ops::Range;
use std::str::from_utf8;

/// The most bytes in one read, and in the output's buffer.
const CAPACITY: usize = 1 << 18;
/// The bytes that one mask describes.
const WINDOW: usize = 64;
/// Numbers are converted in groups of eight digits, each digit in one byte of a `u64`.
const GROUP: u64 = 100_000_000;
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const ASCII_ZEROS: u64 = b'0' as u64 * EACH_BYTE;

pub struct Io {
    input: Input,
    output: Output,
}

impl Io {
    pub fn new() -> Self {
        Self::with(Box::new(std::io::stdin()), Box::new(std::io::stdout()))
    }

    pub fn with(source: Box<dyn Read>, sink: Box<dyn Write>) -> Self {
        Self { input: Input::new(source), output: Output::new(sink) }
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
        let mut is_skipping = self.input.bytes[self.input.next - 1] != b'\n';
        while line.last() != Some(&b'\n') {
            let piece = self.piece().expect("expected a line, but the input ended");
            if is_skipping && piece.is_empty() && line.is_empty() {
                is_skipping = self.input.bytes[piece.end] != b'\n';
            } else {
                line.extend(&self.input.bytes[piece.start..=piece.end]);
            }
        }
        from_utf8(&line).expect("the line is not UTF-8").trim_end_matches(['\r', '\n']).into()
    }

    pub fn at_end(&mut self) -> bool {
        while self.input.unread().iter().all(u8::is_ascii_whitespace) {
            if !self.refill() {
                return true;
            }
        }
        false
    }

    /// Writes a line: a number, a string, or a tuple or list with spaces between its items.
    #[inline(always)]
    pub fn print(&mut self, value: impl Printable) {
        value.print_to(self);
        self.output.bytes(b"\n");
    }

    #[inline(always)]
    pub fn int<T: TryInto<i128> + Display + Copy>(&mut self, value: T, after: u8) {
        self.output.integer(value);
        self.output.bytes(&[after]);
    }

    pub fn join(&mut self, values: impl IntoIterator<Item = impl Display>, separator: &str) {
        let mut before = "";
        for value in values {
            self.output.bytes(before.as_bytes());
            write!(self, "{value}");
            before = separator;
        }
        writeln!(self);
    }

    /// Makes `write!(io, ...)` work.
    #[inline(always)]
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        match text.as_str() {
            Some(plain) => self.output.bytes(plain.as_bytes()),
            None => fmt::write(&mut self.output, text).expect("cannot format"),
        }
    }

    pub fn flush(&mut self) {
        self.output.flush().expect("cannot write");
    }

    /// Takes the next blank, and gives the place of the text before it, which may be empty.
    #[inline]
    fn piece(&mut self) -> Option<Range<usize>> {
        while self.input.mask == 0 {
            if self.input.later_masks.is_empty() {
                self.refill();
            }
            self.input.mask = self.input.later_masks.pop()?;
            self.input.window += WINDOW;
        }
        let input = &mut self.input;
        let blank = input.window + input.mask.trailing_zeros() as usize;
        let piece = input.next..blank;
        input.mask &= input.mask - 1;
        input.next = blank + 1;
        Some(piece)
    }

    #[cold]
    fn refill(&mut self) -> bool {
        self.flush();
        self.input.refill()
    }
}

// Reading

struct Input {
    source: Box<dyn Read>,
    /// `next..end` is unread. There is a window's margin on each side, for loads of whole words.
    bytes: Vec<u8>,
    next: usize,
    end: usize,
    /// Bit i of `mask` is set if `bytes[window + i]` is an unread blank.
    window: usize,
    mask: u64,
    /// Those of the windows that follow, last first.
    later_masks: Vec<u64>,
}

impl Input {
    fn new(source: Box<dyn Read>) -> Self {
        let mut bytes = vec![0; 2 * CAPACITY];
        // As if a line had just ended.
        bytes[WINDOW - 1] = b'\n';
        Self { source, bytes, next: WINDOW, end: WINDOW, window: 0, mask: 0, later_masks: vec![] }
    }

    fn unread(&self) -> &[u8] {
        &self.bytes[self.next..self.end]
    }

    /// Whether more came. What is still unread must be all blanks, or the start of one token.
    fn refill(&mut self) -> bool {
        self.bytes.copy_within(self.next - WINDOW..self.end, 0);
        let kept_end = WINDOW + self.end - self.next;
        self.next = WINDOW;
        self.end = kept_end + self.read_at(kept_end);
        self.bytes[self.end..][..WINDOW].fill(0);

        let has_kept_blanks = self.bytes[kept_end - 1].is_ascii_whitespace();
        let start = if has_kept_blanks { self.next } else { kept_end };
        self.later_masks = blank_masks(&self.bytes[start..self.end + WINDOW - 1]);
        self.window = start - WINDOW;
        self.mask = 0;
        self.end > kept_end
    }

    /// Reads once, and gives the count of bytes. A missing last newline is supplied.
    fn read_at(&mut self, start: usize) -> usize {
        let needed = start + CAPACITY + WINDOW;
        self.bytes.resize(needed.max(self.bytes.len()), 0);
        let count = self.source.read(&mut self.bytes[start..][..CAPACITY]).expect("cannot read");
        if count == 0 && self.bytes[start - 1] != b'\n' {
            self.bytes[start] = b'\n';
            return 1;
        }
        count
    }
}

/// A mask for each window, last first. The loops have no branches, so that they vectorise.
fn blank_masks(text: &[u8]) -> Vec<u64> {
    // Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut masks = vec![0; text.len() / WINDOW];
    let mut is_in_long_token = true;
    for (mask, window) in masks.iter_mut().rev().zip(text.chunks_exact(WINDOW)) {
        if is_in_long_token && window.iter().fold(true, |all, &byte| all & (byte > b' ')) {
            continue;
        }
        let mut flags = [0; WINDOW];
        for (flag, &byte) in flags.iter_mut().zip(window) {
            // From tab to CR, without the vertical tab.
            let is_control_blank = (byte > 8) & (byte < 14) & (byte != 11);
            *flag = u8::from((byte == b' ') | is_control_blank);
        }
        for index in 0..8 {
            let bits = word(&flags, index).wrapping_mul(GATHER) >> 56;
            *mask |= bits << (8 * index);
        }
        is_in_long_token = *mask == 0;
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
                let text = &io.input.bytes[..end];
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

pub trait Token: Sized {
    const PARSE: fn(&[u8]) -> Option<Self>;
    /// A short cut for a kind of integer.
    const FIT: fn(i128) -> Option<Self> = |_| None;
}

macro_rules! token {
    ($T:ty: $parse:expr) => {
        impl Token for $T {
            const PARSE: fn(&[u8]) -> Option<Self> = $parse;
        }
    };
}
token!(f32: |token| parsed(token).filter(|x: &f32| x.is_finite()));
token!(f64: |token| decimal(token).or_else(|| parsed(token)).filter(|x| x.is_finite()));
token!(char: |token| if let [0..=127] = token { Some(token[0] as char) } else { parsed(token) });
token!(String: string);
token!(Vec<u8>: |token| Some(token.into()));
token!(Vec<char>: |token| Some(from_utf8(token).ok()?.chars().collect()));

fn parsed<T: std::str::FromStr>(token: &[u8]) -> Option<T> {
    from_utf8(token).ok()?.parse().ok()
}

#[inline]
fn string(token: &[u8]) -> Option<String> {
    // UTF-8 is checked 16 bytes at once, but a shorter rest only byte by byte.
    let mut padded = Vec::with_capacity(token.len() + 16);
    padded.extend_from_slice(token);
    padded.extend_from_slice(&[0; 16]);
    padded.truncate((token.len() + 15) / 16 * 16);
    let mut text = String::from_utf8(padded).ok()?;
    text.truncate(token.len());
    Some(text)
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

/// The token `text[start..]`, if T is a kind of integer and the token is a plain `i64`.
#[inline(always)]
fn integer<T: Token>(text: &[u8], start: usize) -> Option<T> {
    T::FIT(1)?;
    let is_negative = T::FIT(-1).is_some() & (text[start] == b'-');
    let digit_count = text.len() - start - is_negative as usize;
    let last_words = &text[text.len() - 24..];
    let high = word(last_words, 0);
    let middle = word(last_words, 1);
    let low = word(last_words, 2);
    let size = match digit_count {
        1..=8 => last_digits(low, digit_count)?,
        9..=16 => last_digits(middle, digit_count - 8)? * GROUP + last_digits(low, 8)?,
        17..=19 => {
            let upper = last_digits(high, digit_count - 16)? * GROUP + last_digits(middle, 8)?;
            upper * GROUP + last_digits(low, 8)?
        }
        _ => return None,
    };
    let size = i64::try_from(size).ok()?;
    T::FIT(if is_negative { -size } else { size }.into())
}

/// The number in the last `count` of eight letters, if all those are digits.
#[inline]
fn last_digits(letters: u64, count: usize) -> Option<u64> {
    // Quicker than shifting by `count`.
    const LAST_BYTES: [u8; 16] = (u128::MAX << 64).to_le_bytes();
    let digits = (letters ^ ASCII_ZEROS) & word(&LAST_BYTES[count..], 0);
    // Adding 118 takes any byte over 9 to 128 or more.
    let raised = digits.wrapping_add(118 * EACH_BYTE);
    if (digits | raised) & (128 * EACH_BYTE) != 0 {
        return None;
    }
    // Each product joins neighbours.
    let pairs = (digits.wrapping_mul((10 << 8) + 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul((100 << 16) + 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some(fours.wrapping_mul((10_000 << 32) + 1) >> 32)
}

#[inline]
fn word(bytes: &[u8], index: usize) -> u64 {
    u64::from_le_bytes(bytes[8 * index..][..8].try_into().unwrap())
}

// Writing

struct Output {
    sink: Box<dyn Write>,
    /// `..filled` has not been sent yet.
    buffer: Box<[u8; CAPACITY]>,
    filled: usize,
    /// The four digits of each index, one a byte, the first one lowest.
    digits: Box<[u32; 10_000]>,
}

impl Output {
    fn new(sink: Box<dyn Write>) -> Self {
        let mut digits = Box::new([0; 10_000]);
        for number in 0..10_000 {
            let first_three = digits[number / 10] >> 8;
            digits[number] = first_three | ((number as u32 % 10) << 24);
        }
        let buffer = vec![0; CAPACITY].try_into().unwrap();
        Self { sink, buffer, filled: 0, digits }
    }

    #[inline(always)]
    fn bytes(&mut self, text: &[u8]) {
        let end = self.filled + text.len();
        let Some(place) = self.buffer.get_mut(self.filled..end) else {
            return self.send_with(text);
        };
        place.copy_from_slice(text);
        self.filled = end;
    }

    #[inline(always)]
    fn integer(&mut self, value: impl TryInto<i128> + Display + Copy) {
        // A sign and three groups.
        const ROOM: usize = 25;
        let wide = value.try_into().unwrap_or(i128::MAX);
        let Ok(size) = u64::try_from(wide.unsigned_abs()) else {
            return self.bytes(value.to_string().as_bytes());
        };
        while self.filled > CAPACITY - ROOM {
            self.send_with(b"");
        }
        let start = self.filled;
        let text = &mut self.buffer[start..][..ROOM];
        // The digits overwrite a sign that is not needed.
        text[0] = b'-';
        let mut length = usize::from(wide < 0);
        let mut put = |group: u64, is_first: bool| {
            let first_half = u64::from(self.digits[(group / 10_000) as usize]);
            let second_half = u64::from(self.digits[(group % 10_000) as usize]);
            let digits = first_half | (second_half << 32);
            // The last digit is never a leading zero.
            let zeros = if is_first { (digits | (1 << 56)).trailing_zeros() / 8 } else { 0 };
            let letters = (digits | ASCII_ZEROS) >> (8 * zeros);
            text[length..][..8].copy_from_slice(&letters.to_le_bytes());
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
        self.filled = start + length;
    }

    /// Sends the buffer, and then the text that did not fit.
    #[cold]
    fn send_with(&mut self, text: &[u8]) {
        self.flush().expect("cannot write");
        self.sink.write_all(text).expect("cannot write");
    }

    fn flush(&mut self) -> std::io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..filled])?;
        self.sink.flush()
    }
}

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        match *text.as_bytes() {
            // A space or a newline, without a call to `memcpy`.
            [byte] => self.bytes(&[byte]),
            _ => self.bytes(text.as_bytes()),
        }
        Ok(())
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let _ = self.flush();
    }
}

pub trait Printable {
    /// Writes the value, with no space or newline around it.
    fn print_to(&self, io: &mut Io);

    /// An empty list gets no space beside it.
    fn prints_nothing(&self) -> bool {
        false
    }
}

/// Writes one item of a list or tuple.
#[inline(always)]
fn print_item(io: &mut Io, item: &impl Printable, is_first: &mut bool) {
    if item.prints_nothing() {
        return;
    }
    if !*is_first {
        io.output.bytes(b" ");
    }
    item.print_to(io);
    *is_first = false;
}

macro_rules! printable {
    ($($T:ty),*: |$value:ident, $io:ident| $print:expr) => {$(
        impl Printable for $T {
            #[inline(always)]
            fn print_to(&self, $io: &mut Io) {
                let $value = self;
                $print
            }
        }
    )*};
}
printable!(f32, f64: |value, io| write!(io, "{value}"));
printable!(char: |letter, io| letter.encode_utf8(&mut [0; 4]).print_to(io));
printable!(str, String: |text, io| io.output.bytes(text.as_bytes()));

macro_rules! integers {
    ($($T:ty),*) => {$(
        impl Token for $T {
            const PARSE: fn(&[u8]) -> Option<Self> = parsed;
            const FIT: fn(i128) -> Option<Self> = |wide| wide.try_into().ok();
        }
        printable!($T: |value, io| io.output.integer(*value));
    )*};
}
integers!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);

impl<T: Printable + ?Sized> Printable for &T {
    #[inline(always)]
    fn print_to(&self, io: &mut Io) {
        T::print_to(self, io);
    }

    fn prints_nothing(&self) -> bool {
        T::prints_nothing(self)
    }
}

macro_rules! lists {
    ($($List:ty $(where $N:ident)?),*) => {$(
        impl<T: Printable $(, const $N: usize)?> Printable for $List {
            fn print_to(&self, io: &mut Io) {
                let mut is_first = true;
                for item in self.iter() {
                    print_item(io, item, &mut is_first);
                }
            }

            fn prints_nothing(&self) -> bool {
                self.iter().all(T::prints_nothing)
            }
        }
    )*};
}
lists!([T], &mut [T], Vec<T>, &mut Vec<T>, [T; N] where N);

macro_rules! tuple {
    ($($T:ident $index:tt),*) => {
        impl<$($T: Readable),*> Readable for ($($T,)*) {
            #[inline(always)]
            fn read(io: &mut Io) -> Self {
                ($($T::read(io),)*)
            }
        }
        impl<$($T: Printable),*> Printable for ($($T,)*) {
            fn print_to(&self, io: &mut Io) {
                let mut is_first = true;
                $(print_item(io, &self.$index, &mut is_first);)*
            }

            fn prints_nothing(&self) -> bool {
                $(self.$index.prints_nothing())&&*
            }
        }
    };
}
tuple!(A 0);
tuple!(A 0, B 1);
tuple!(A 0, B 1, C 2);
tuple!(A 0, B 1, C 2, D 3);
tuple!(A 0, B 1, C 2, D 3, E 4);
tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
}
// END fast I/O
