//! # groups
//!
//! - url: <https://example.org/groups>
//! - time: 2 s
//! - memory: 256 MB

use io::Io;

fn main() {
    let mut io = Io::new();
    solve(&mut io);
}

fn solve(io: &mut Io) {
    // The number of groups that the edges make, and the product of their sizes modulo 7.
    input!(io, n: usize, m: usize, edges: [(Usize1, Usize1); m]);
    let mut sets = dsu::Dsu::new(n);
    for (from, to) in edges {
        sets.merge(from, to);
    }
    let groups = sets.groups();
    let mut product = modint::ModInt::<7>::new(1);
    for group in &groups {
        product *= modint::ModInt::new(group.len() as i64);
    }
    writeln!(io, "{} {product}", groups.len());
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

// BEGIN block input 728013238
#[cfg_attr(any(), rustfmt::skip)]
mod input {
#![allow(unused)]
//! `input!(io, ...)` declares variables and reads them, in proconio's notation.
//!
//! ```
//! let text = b"3  10 20 30  1 2  2 3  abc";
//! let mut io = io::Io::with(Box::new(&text[..]), Box::new(std::io::sink()));
//! input!(io, n: usize, weights: [i64; n], edges: [(Usize1, Usize1); n - 1], name: Chars);
//! assert_eq!(weights, [10, 20, 30]);
//! assert_eq!(edges, [(0, 1), (1, 2)]);
//! assert_eq!(name, ['a', 'b', 'c']);
//! ```
//!
//! Cost: that of the `io.read` calls that it stands for.
//!
//! Why it is right: each item becomes one `let`, in order, so a length may use any earlier name.

use crate::io::Token;

#[macro_export]
macro_rules! input {
    ($name:ident: $($rest:tt)*) => {
        compile_error!("name the Io first: input!(io, n: usize)")
    };
    ($io:expr $(,)?) => {};
    ($io:expr, mut $name:ident: $($rest:tt)+) => {
        $crate::input!(@let $io, mut $name, $($rest)+)
    };
    ($io:expr, $pattern:tt: $($rest:tt)+) => {
        $crate::input!(@let $io, $pattern, $($rest)+)
    };

    // A kind that was matched as `ty` cannot be looked into, so `tt` is always tried first.
    (@let $io:expr, $pattern:pat, $kind:tt $(, $($rest:tt)*)?) => {
        let $pattern = $crate::input!(@read $io, $kind);
        $crate::input!($io, $($($rest)*)?);
    };
    (@let $io:expr, $pattern:pat, $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@let $io, $pattern, $kind, $($($rest)*)?)
    };

    (@read $io:expr, [$kind:tt; $length:expr]) => {
        (0..$length).map(|_| $crate::input!(@read $io, $kind)).collect::<Vec<_>>()
    };
    (@read $io:expr, [$kind:tt]) => {
        $crate::input!(@read $io, [$kind; $io.read::<usize>()])
    };
    (@read $io:expr, [$kind:ty $(; $length:expr)?]) => {
        $crate::input!(@read $io, [$kind $(; $length)?])
    };
    (@read $io:expr, ($($kinds:tt)*)) => { $crate::input!(@tuple $io, [] $($kinds)*) };
    (@read $io:expr, Usize1) => { $io.read::<$crate::input::Usize1>().0 };
    (@read $io:expr, Isize1) => { $io.read::<$crate::input::Isize1>().0 };
    (@read $io:expr, Chars) => { $io.read::<Vec<char>>() };
    (@read $io:expr, Bytes) => { $io.read::<Vec<u8>>() };
    (@read $io:expr, $kind:ty) => { $io.read::<$kind>() };

    // The brackets collect a tuple's members, one at a time.
    (@tuple $io:expr, [$($member:tt)*]) => {
        ($($crate::input!(@read $io, $member),)*)
    };
    (@tuple $io:expr, [$($member:tt)*] $kind:tt $(, $($rest:tt)*)?) => {
        $crate::input!(@tuple $io, [$($member)* $kind] $($($rest)*)?)
    };
    (@tuple $io:expr, [$($member:tt)*] $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@tuple $io, [$($member)* $kind] $($($rest)*)?)
    };
}

/// One less than the number read, which must not be 0.
pub struct Usize1(pub usize);

impl Token for Usize1 {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| Self::FIT(usize::PARSE(token)? as i128);
    const FIT: fn(i128) -> Option<Self> = |wide| usize::FIT(wide)?.checked_sub(1).map(Self);
}

/// One less than the number read.
pub struct Isize1(pub isize);

impl Token for Isize1 {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| Self::FIT(isize::PARSE(token)? as i128);
    const FIT: fn(i128) -> Option<Self> = |wide| isize::FIT(wide)?.checked_sub(1).map(Self);
}
}
// END block input

// BEGIN block dsu 4156423902
#[cfg_attr(any(), rustfmt::skip)]
mod dsu {
#![allow(unused)]
//! Disjoint sets of the items `0..count`: merge two, and ask whether two items share one.
//!
//! ```
//! let mut sets = dsu::Dsu::new(4);
//! assert!(sets.merge(0, 2));
//! assert!(sets.same(2, 0));
//! assert_eq!(sets.size(2), 2);
//! assert_eq!(sets.groups(), [vec![0, 2], vec![1], vec![3]]);
//! ```
//!
//! Cost: amortised O(inverse Ackermann) a call; `groups` is O(n log n).
//!
//! Why it is right: each set is a tree, named by its root, and pointing an item at an ancestor
//! keeps that root. The smaller tree goes under the larger, so an item sinks only when its set
//! doubles.

#[derive(Clone)]
pub struct Dsu {
    /// An item's parent or, at a root, the set's size negated.
    links: Vec<i32>,
    set_count: usize,
}

impl Dsu {
    #[track_caller]
    pub fn new(count: usize) -> Self {
        assert!(count < 1 << 31, "{count} items are too many");
        Self { links: vec![-1; count], set_count: count }
    }

    /// Whether the two were apart before.
    #[track_caller]
    pub fn merge(&mut self, first: usize, second: usize) -> bool {
        let mut larger = self.leader(first);
        let mut smaller = self.leader(second);
        if larger == smaller {
            return false;
        }
        if -self.links[larger] < -self.links[smaller] {
            std::mem::swap(&mut larger, &mut smaller);
        }
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.set_count -= 1;
        true
    }

    #[track_caller]
    pub fn same(&mut self, first: usize, second: usize) -> bool {
        self.leader(first) == self.leader(second)
    }

    /// The item that stands for the set, until its next merge.
    #[track_caller]
    pub fn leader(&mut self, item: usize) -> usize {
        assert!(item < self.links.len(), "item {item} is outside 0..{}", self.links.len());
        let mut current = item;
        while self.links[current] >= 0 {
            let parent = self.links[current] as usize;
            let grandparent = self.links[parent];
            if grandparent < 0 {
                return parent;
            }
            self.links[current] = grandparent;
            current = grandparent as usize;
        }
        current
    }

    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let leader = self.leader(item);
        -self.links[leader] as usize
    }

    pub fn set_count(&self) -> usize {
        self.set_count
    }

    /// Every set in ascending order, the sets by their first items.
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.links.len()];
        for item in 0..self.links.len() {
            groups[self.leader(item)].push(item);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable_by_key(|group| group[0]);
        groups
    }
}
}
// END block dsu

// BEGIN block modint 232477701
#[cfg_attr(any(), rustfmt::skip)]
mod modint {
#![allow(unused)]
//! Integers modulo any `u32`, with operators, `Display` and `io.read`. For a modulus from the
//! input, call `set_modulus` and use `ModInt<{ modint::RUN_TIME }>`.
//!
//! ```
//! type Mint = modint::ModInt<998_244_353>;
//! let half = Mint::new(1) / 2;
//! assert_eq!((half * 6 - 4).to_string(), "998244352");
//! ```
//!
//! Cost: O(1); `pow`, `inverse` and `/` are logarithmic.
//!
//! Why it is right: a value stays below the modulus, so a product fits `u64`. At run time,
//! multiplying by 2^64 / modulus gives a quotient at most one too small (Barrett).

use std::fmt;
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

pub const RUN_TIME: u32 = 0;
static MODULUS: AtomicU32 = AtomicU32::new(0);
static RECIPROCAL: AtomicU64 = AtomicU64::new(0);

/// For every thread. Values made under an earlier modulus lose their meaning.
#[track_caller]
pub fn set_modulus(modulus: u32) {
    assert!(modulus > 0, "the modulus must be positive");
    MODULUS.store(modulus, Relaxed);
    RECIPROCAL.store(u64::MAX / u64::from(modulus), Relaxed);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const M: u32>(u32);

impl<const M: u32> ModInt<M> {
    #[track_caller]
    pub fn new(value: impl Into<Self>) -> Self {
        Self::check_modulus();
        value.into()
    }

    pub fn modulus() -> u32 {
        match M {
            RUN_TIME => MODULUS.load(Relaxed),
            _ => M,
        }
    }

    pub fn value(self) -> u32 {
        self.0
    }

    #[track_caller]
    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::new(1);
        while exponent > 0 {
            if exponent & 1 == 1 {
                power *= self;
            }
            self *= self;
            exponent >>= 1;
        }
        power
    }

    #[track_caller]
    pub fn inverse(self) -> Self {
        // Euclid, on pairs (self * x, x).
        let mut older = (Self::modulus(), 0_i64);
        let mut newer = (self.0, 1);
        while newer.0 > 0 {
            let next = (older.0 % newer.0, older.1 - i64::from(older.0 / newer.0) * newer.1);
            older = newer;
            newer = next;
        }
        assert!(older.0 == 1, "{self} has no inverse modulo {}", Self::modulus());
        Self::new(older.1)
    }

    #[track_caller]
    fn check_modulus() {
        assert!(Self::modulus() > 0, "call modint::set_modulus first");
    }

    fn reduce(wide: u64) -> Self {
        let modulus = u64::from(Self::modulus());
        if M != RUN_TIME {
            return Self((wide % modulus) as u32);
        }
        let quotient = (u128::from(wide) * u128::from(RECIPROCAL.load(Relaxed))) >> 64;
        Self::reduce_once(wide - quotient as u64 * modulus)
    }

    /// For a number below twice the modulus.
    fn reduce_once(wide: u64) -> Self {
        Self(wide.min(wide.wrapping_sub(Self::modulus().into())) as u32)
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl<const M: u32> From<$integer> for ModInt<M> {
            #[track_caller]
            fn from(value: $integer) -> Self {
                Self::check_modulus();
                match u64::try_from(value) {
                    Ok(wide) => Self::reduce(wide),
                    _ => Self((value as i128).rem_euclid(Self::modulus().into()) as u32),
                }
            }
        }
    )*};
}
from_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

macro_rules! operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $result:expr) => {
        impl<const M: u32, T: Into<Self>> $Op<T> for ModInt<M> {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let $a = u64::from(self.0);
                let $b = u64::from(Self::new(other).0);
                $result
            }
        }
        impl<const M: u32, T: Into<Self>> $Assign<T> for ModInt<M> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}
operator!(Add add AddAssign add_assign |a, b| Self::reduce_once(a + b));
operator!(Sub sub SubAssign sub_assign |a, b| Self::reduce_once(a + Self::modulus() as u64 - b));
operator!(Mul mul MulAssign mul_assign |a, b| Self::reduce(a * b));
operator!(Div div DivAssign div_assign |a, b| Self(b as u32).inverse().mul(a));

impl<const M: u32> Neg for ModInt<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Self(0) - self
    }
}

impl<const M: u32> std::iter::Sum for ModInt<M> {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self(0), Add::add)
    }
}

impl<const M: u32> fmt::Display for ModInt<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<const M: u32> crate::io::Token for ModInt<M> {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| i128::PARSE(token).map(Self::new);
    const FIT: fn(i128) -> Option<Self> = |wide| u64::FIT(wide).map(Self::new);
}
}
// END block modint
