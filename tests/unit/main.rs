//! Seeded property tests of the I/O block, against `str::parse` and `format!`.

include!("../harness/templates/io.rs");

use io::{Io, Token};
use std::cell::RefCell;
use std::fmt::{Debug, Display};
use std::io::{Read, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::rc::Rc;
use std::str::FromStr;

const BUFFER: usize = 1 << 16;

/// Marsaglia's xorshift.
struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.next() as usize % options.len()]
    }

    /// Of any length, and often beside a power of two or of ten.
    fn magnitude(&mut self) -> u128 {
        let wide = ((u128::from(self.next()) << 64) | u128::from(self.next())) >> (self.next() % 128);
        let edges = [1 << self.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]), 10u128.pow(self.next() as u32 % 39), 0];
        let near_edge = self.pick(&edges).wrapping_add(self.pick(&[0, 1, u128::MAX]));
        self.pick(&[wide, near_edge])
    }

    /// Mostly an integer, and sometimes nearly one.
    fn token(&mut self) -> String {
        let start = self.pick(&["", "", "", "", "-", "-", "+", "000", "-0", "--"]);
        let mut token = format!("{start}{}", self.magnitude());
        if self.next() % 8 == 0 {
            token.insert(self.next() as usize % (token.len() + 1), self.pick(&['/', ':', '.', '-', 'e', '\0', 'é']));
        }
        token
    }
}

/// Hands out at most `piece` bytes a read, as a pipe may.
struct Trickle {
    bytes: std::io::Cursor<Vec<u8>>,
    piece: usize,
}

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let length = buffer.len().min(self.piece);
        self.bytes.read(&mut buffer[..length])
    }
}

/// Reads back what was written to it, like an interactor that echoes.
#[derive(Clone, Default)]
struct Echo(Rc<RefCell<Vec<u8>>>);

impl Write for Echo {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

impl Read for Echo {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let waiting = self.0.take();
        assert!(!waiting.is_empty(), "this read would block for ever");
        (&waiting[..]).read(buffer)
    }
}

fn reading(text: &str, piece: usize) -> Io {
    Io::with(Box::new(Trickle { bytes: std::io::Cursor::new(text.into()), piece }), Box::new(std::io::sink()))
}

/// The value, or the message that the program stops with.
fn attempt<T>(action: impl FnOnce() -> T) -> Result<T, String> {
    let message = |panic: Box<dyn std::any::Any + Send>| match panic.downcast::<String>() {
        Ok(message) => *message,
        Err(panic) => panic.downcast_ref::<&str>().unwrap().to_string(),
    };
    catch_unwind(AssertUnwindSafe(action)).map_err(message)
}

fn reads_as_parse_does<T: Token + FromStr + PartialEq + Debug>() {
    let mut random = Random(0x1234_5678);
    let tokens: Vec<String> = (0..5000).map(|_| random.token()).collect();
    let text: String = tokens.iter().flat_map(|token| [random.pick(&[" ", "\n", "\r\n", " \t\n\n"]), token]).collect();
    assert!(text.len() > BUFFER);
    for piece in [7, usize::MAX] {
        let mut io = reading(&text, piece);
        for token in &tokens {
            let result = attempt(|| io.read::<T>());
            assert_eq!(result.as_ref().ok(), token.parse::<T>().ok().as_ref(), "{token}");
            assert!(result
                .err()
                .map_or(true, |message| message.contains(&token.as_bytes().escape_ascii().to_string())));
        }
        assert!(io.at_end());
    }
}

fn writes_as_format_does<T: TryFrom<i128> + TryFrom<u128> + TryInto<i128> + Display + Copy>() {
    let (mut random, echo, mut expected) = (Random(99), Echo::default(), String::new());
    let mut io = Io::with(Box::new(std::io::empty()), Box::new(echo.clone()));
    for _ in 0..20_000 {
        let size = random.magnitude();
        for value in [T::try_from(size).ok(), T::try_from((size as i128).wrapping_neg()).ok()].into_iter().flatten() {
            io.int(value, b' ');
            writeln!(io, "{value:>5}");
            expected += &format!("{value} {value:>5}\n");
        }
    }
    drop(io);
    assert!(!expected.is_empty() && echo.0.take() == expected.as_bytes());
}

macro_rules! integer_tests {
    ($($type:ident)*) => {$(
        #[test]
        fn $type() {
            reads_as_parse_does::<$type>();
            writes_as_format_does::<$type>();
        }
    )*};
}
integer_tests!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

#[test]
fn a_token_may_straddle_the_buffers_edge_anywhere() {
    for token in ["-9223372036854775808", "18446744073709551615", "7", &i128::MIN.to_string()] {
        for before in 0..=token.len() + 30 {
            let mut io = reading(&format!("{}{token}\r\n5{}", " ".repeat(BUFFER - before), " ".repeat(40)), usize::MAX);
            assert_eq!((io.read::<i128>(), io.read::<u8>()), (token.parse().unwrap(), 5));
        }
    }
}

#[test]
fn floats_read_as_parse_does_but_must_be_finite() {
    let mut random = Random(7);
    let values: Vec<f64> = (0..2000).map(|_| f64::from_bits(random.next())).filter(|value| value.is_finite()).collect();
    let mut io = reading(&values.iter().fold(String::new(), |text, value| text + &format!("{value} {value:e}\n")), 999);
    values.iter().for_each(|&value| assert_eq!([io.read::<f64>(), io.read()], [value; 2]));
    for token in ["nan", "inf", "1e999", "1,5"] {
        assert_eq!(attempt(|| reading(token, 9).read::<f64>()), Err(format!("expected f64, got `{token}`")));
    }
}

#[test]
fn words_may_be_longer_than_the_buffer() {
    let long = "예".repeat(BUFFER);
    let mut io = reading(&format!("x {long}\r\n007 ab"), usize::MAX);
    assert_eq!((io.read(), io.read(), io.read(), io.read()), ('x', long, "007".to_string(), b"ab".to_vec()));
}

#[test]
fn lines_follow_tokens_and_keep_their_spaces() {
    for piece in [1, usize::MAX] {
        let mut io = reading("2 \r\n  a b \r\n\r\n3 the rest of it\n4\n\n  the last line, with no end", piece);
        assert_eq!((io.read(), io.line(), io.line()), (2, "  a b ".into(), "".into()));
        assert_eq!((io.read(), io.line()), (3, "the rest of it".into()));
        assert_eq!((io.read(), io.at_end(), io.line()), (4, false, "".into()));
        assert_eq!((io.at_end(), io.line(), io.at_end()), (false, "  the last line, with no end".into(), true));
    }
}

#[test]
fn input_that_ends_early_stops_the_program() {
    let mut io = reading(&format!("1{}", "\n".repeat(3 * BUFFER)), usize::MAX);
    assert_eq!((io.read(), io.at_end()), (1, true));
    assert_eq!(attempt(|| io.read::<i32>()), Err("expected i32, but the input ended".into()));
    assert_eq!(attempt(|| io.line()), Err("expected a line, but the input ended".into()));
}

#[test]
fn output_is_flushed_before_a_read_and_no_read_looks_ahead() {
    let echo = Echo::default();
    let mut io = Io::with(Box::new(echo.clone()), Box::new(echo));
    for round in 0..100 {
        io.int(round, b'\n');
        assert_eq!(io.read::<i32>(), round);
        writeln!(io, "line {round}");
        assert_eq!(io.line(), format!("line {round}"));
    }
}
