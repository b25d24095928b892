//! # Disappearing Platforms
//!
//! - url: <https://school.programmers.co.kr/learn/courses/30/lessons/92345>
//! - time: 10 s
//! - memory: 256 MB
//!
//! Let L be the number of moves left when both play their best. The players alternate and the one
//! who cannot move loses, so the last mover wins:
//! **L is odd exactly when the player to move wins.**
//!
//! L is the shortest odd continuation or, with none, the longest even one. By induction on the
//! platforms left: with no move, L = 0, a loss. Otherwise each move hands over a smaller board
//! whose L' is already best play *for both*, so it fixes the outcome: 1 + L' moves, won if that is
//! odd. The mover only picks among fixed outcomes, and wants a win, the sooner the better, or else
//! the latest loss. The opponent's wishes need no second rule: they are inside L'.
//!
//! To prune, put that order on one scale. A clock ticks down once a move, and a player who is stuck
//! scores minus the clock, the other plus. What one gains the other loses, so alpha-beta applies.
//!
//! Cost: O(3^platforms) at worst, and far less with pruning.
//! `make run` also draws the best play, with what each other move would have led to.
//! Programmers takes no Rust: paste `programmers_92345.cpp`.

use io::Io;

fn main() {
    let mut io = Io::new();
    let mut text = String::new();
    while !io.at_end() {
        text += &io.read::<String>();
        text += " ";
    }
    let (board, aloc, bloc) = parse_arguments(&text);
    #[cfg(LOCAL)]
    explain::best_play(&board, &aloc, &bloc);
    io.int(solution(board, aloc, bloc), b'\n');
}

/// One bit a cell. Rows are six bits apart, so a sideways shift cannot wrap to another row.
type Cells = u32;
const STRIDE: usize = 6;
const CENTRE: Cells = 0b001110_001110_001110_000000;
/// More than the longest game, so that every win scores above zero.
const CLOCK: i32 = 26;

pub fn solution(board: Vec<Vec<i32>>, aloc: Vec<i32>, bloc: Vec<i32>) -> i32 {
    moves_left(platforms_of(&board), start_at(&board, &aloc), start_at(&board, &bloc))
}

/// The header's L, for players who both stand on platforms.
fn moves_left(platforms: Cells, mover: Cells, other: Cells) -> i32 {
    CLOCK - score(platforms, mover, other, CLOCK, -CLOCK, CLOCK).abs()
}

/// The mover's score: exact between `alpha` and `beta`, and beyond them only a bound.
fn score(platforms: Cells, mover: Cells, other: Cells, clock: i32, alpha: i32, beta: i32) -> i32 {
    let platforms = platforms & !mover;
    let moves = neighbours(mover) & platforms;
    let replies = neighbours(other) & platforms;
    if moves == 0 {
        return -clock;
    }
    if mover == other || replies == 0 {
        return clock - 1;
    }
    // From here a loss takes at least two moves, and a win at least three.
    let mut alpha = alpha.max(2 - clock);
    let beta = beta.min(clock - 3);
    if alpha >= beta {
        return alpha;
    }
    // Good moves first make cuts early. Those tend to be near the opponent, and then central.
    let two_away = neighbours(replies) & platforms;
    let near = replies | two_away;
    let fairly_near = near | neighbours(two_away);
    // Stepping onto the opponent loses in two, which alpha already allows for.
    let mut untried = moves & !other;
    while untried != 0 && alpha < beta {
        let step = pick(untried, [near, fairly_near, CENTRE]);
        untried ^= step;
        alpha = alpha.max(-score(platforms, other, step, clock - 1, -beta, -alpha));
    }
    alpha
}

/// One of `cells`, narrowed down by each preference that some of them meet.
fn pick(mut cells: Cells, preferences: [Cells; 3]) -> Cells {
    for preferred in preferences {
        if cells & preferred != 0 {
            cells &= preferred;
        }
    }
    // The lowest bit.
    cells & cells.wrapping_neg()
}

fn neighbours(cells: Cells) -> Cells {
    (cells << 1) | (cells >> 1) | (cells << STRIDE) | (cells >> STRIDE)
}

fn cell_at(row: usize, column: usize) -> Cells {
    1 << (row * STRIDE + column)
}

fn platforms_of(board: &[Vec<i32>]) -> Cells {
    assert!((1..=5).contains(&board.len()), "the board must have 1 to 5 rows");
    let mut platforms = 0;
    for (row, cells) in board.iter().enumerate() {
        assert!((1..=5).contains(&cells.len()), "the board must have 1 to 5 columns");
        assert!(
            cells.len() == board[0].len(),
            "the board is ragged: row {row} differs in length from row 0"
        );
        for (column, &cell) in cells.iter().enumerate() {
            assert!(cell == 0 || cell == 1, "a cell must be 0 or 1, not {cell}");
            if cell == 1 {
                platforms |= cell_at(row, column);
            }
        }
    }
    platforms
}

fn start_at(board: &[Vec<i32>], location: &[i32]) -> Cells {
    let &[row, column] = location else {
        panic!("a start must be [row, column], not {location:?}")
    };
    let cell = board.get(row as usize).and_then(|cells| cells.get(column as usize));
    assert!(cell == Some(&1), "the start {location:?} is not on a platform");
    cell_at(row as usize, column as usize)
}

/// The three literals. A number may follow: a row of the statement's table ends in its result.
fn parse_arguments(text: &str) -> (Vec<Vec<i32>>, Vec<i32>, Vec<i32>) {
    let spaced = text.replace('[', " [ ").replace(']', " ] ").replace(',', " ");
    let tokens: Vec<&str> = spaced.split_whitespace().collect();
    let mut rest = tokens.strip_prefix(&["["]).expect("the board must start with `[`");
    let mut board = Vec::new();
    while rest.first() != Some(&"]") {
        board.push(parse_list(&mut rest));
    }
    rest = &rest[1..];
    let aloc = parse_list(&mut rest);
    let bloc = parse_list(&mut rest);
    let is_result = rest.len() == 1 && rest[0].parse::<u32>().is_ok();
    assert!(rest.is_empty() || is_result, "unexpected `{}` after the arguments", rest[0]);
    (board, aloc, bloc)
}

/// Takes one `[ ... ]` of numbers off the front of `rest`.
fn parse_list(rest: &mut &[&str]) -> Vec<i32> {
    let first = rest.first().unwrap_or(&"the end");
    assert!(*first == "[", "expected `[`, got `{first}`");
    let end = rest.iter().position(|&token| token == "]").expect("a `]` is missing");
    let mut list = Vec::new();
    for token in &rest[1..end] {
        let Ok(number) = token.parse() else { panic!("expected a number, got `{token}`") };
        list.push(number);
    }
    *rest = &rest[end + 1..];
    list
}

#[cfg(LOCAL)]
mod explain {
    use super::{cell_at, moves_left, platforms_of, start_at, Cells, STRIDE};

    const NAMES: [char; 2] = ['A', 'B'];

    #[derive(Clone, Copy)]
    struct Game {
        platforms: Cells,
        players: [Cells; 2],
        moves_made: usize,
    }

    pub fn best_play(board: &[Vec<i32>], aloc: &[i32], bloc: &[i32]) {
        let platforms = platforms_of(board);
        let players = [start_at(board, aloc), start_at(board, bloc)];
        let mut game = Game { platforms, players, moves_made: 0 };
        let length = game.length();
        eprintln!("# is a platform, . a gap, and * both players. A length counts the whole game.");
        while game.moves_made < length {
            eprintln!("\nMove {}, by {}:", game.moves_made + 1, NAMES[game.turn()]);
            game.draw(board.len(), board[0].len());
            game = weigh_moves(game, length);
        }
        let reason = if game.has_fallen() { "has fallen" } else { "cannot move" };
        eprintln!("\n{} {reason}: {}", NAMES[game.turn()], outcome(length));
        game.draw(board.len(), board[0].len());
    }

    /// Lists every move, and plays the first that keeps the game at its best length.
    fn weigh_moves(game: Game, best_length: usize) -> Game {
        let mut played = None;
        for (direction, next) in game.moves() {
            let length = next.length();
            let mut mark = ' ';
            if length == best_length && played.is_none() {
                played = Some(next);
                mark = '>';
            }
            eprintln!("  {mark} {direction:<5}  {}", outcome(length));
        }
        played.expect("the best length is that of some move")
    }

    fn outcome(length: usize) -> String {
        let winner = if length % 2 == 1 { 'A' } else { 'B' };
        format!("{winner} wins, length {length}")
    }

    impl Game {
        fn turn(self) -> usize {
            self.moves_made % 2
        }

        fn has_fallen(self) -> bool {
            self.platforms & self.players[self.turn()] == 0
        }

        /// The moves made so far, and those that best play adds.
        fn length(self) -> usize {
            if self.has_fallen() {
                return self.moves_made;
            }
            let mover = self.players[self.turn()];
            let other = self.players[1 - self.turn()];
            self.moves_made + moves_left(self.platforms, mover, other) as usize
        }

        fn moves(self) -> Vec<(&'static str, Game)> {
            let from = self.players[self.turn()];
            let steps = [
                ("up", from >> STRIDE),
                ("down", from << STRIDE),
                ("left", from >> 1),
                ("right", from << 1),
            ];
            let mut moves = Vec::new();
            for (direction, to) in steps {
                if self.platforms & to != 0 {
                    let mut next = self;
                    next.platforms &= !from;
                    next.players[self.turn()] = to;
                    next.moves_made += 1;
                    moves.push((direction, next));
                }
            }
            moves
        }

        fn draw(self, rows: usize, columns: usize) {
            for row in 0..rows {
                let symbols: Vec<&str> =
                    (0..columns).map(|column| self.symbol(cell_at(row, column))).collect();
                eprintln!("    {}", symbols.join(" "));
            }
        }

        fn symbol(self, cell: Cells) -> &'static str {
            if self.platforms & cell == 0 {
                return ".";
            }
            match self.players.map(|player| player == cell) {
                [true, true] => "*",
                [true, false] => "A",
                [false, true] => "B",
                [false, false] => "#",
            }
        }
    }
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
