//! Seeded property tests of the I/O block, against `str::parse` and `format!`.

use crate::big_integer::BigInt;
use crate::geometry::Point;
use crate::io::{Io, Printable, Token};
use crate::modint::ModInt;
use crate::support::{attempt, Random};
use std::cell::{Cell, RefCell};
use std::fmt::{Debug, Display};
use std::io::{Cursor, Read, Write};
use std::rc::Rc;
use std::str::FromStr;

/// The size of the block's buffers.
const BUFFER: usize = 1 << 18;
const WHOLE: usize = usize::MAX;

/// Hands out at most `piece` bytes a read, as a pipe may.
struct Trickle {
    bytes: Cursor<Vec<u8>>,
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

fn reading(text: impl AsRef<[u8]>, piece: usize) -> Io {
    let bytes = Cursor::new(text.as_ref().to_vec());
    Io::with(Box::new(Trickle { bytes, piece }), Box::new(std::io::sink()))
}

fn written(action: impl FnOnce(&mut Io)) -> String {
    let echo = Echo::default();
    action(&mut Io::with(Box::new(std::io::empty()), Box::new(echo.clone())));
    String::from_utf8(echo.0.take()).unwrap()
}

/// Of any length, and often beside a power of two or of ten.
fn magnitude(random: &mut Random) -> u128 {
    if random.below(2) == 0 {
        let wide = (u128::from(random.next()) << 64) | u128::from(random.next());
        return wide >> random.below(128);
    }
    let power_of_two = 1 << random.pick(&[7, 8, 15, 16, 31, 32, 63, 64, 127]);
    let power_of_ten = 10u128.pow(random.below(39) as u32);
    let edge = random.pick(&[power_of_two, power_of_ten, 0]);
    edge.wrapping_add_signed(random.pick(&[-1, 0, 1]))
}

fn sometimes_spoil(random: &mut Random, token: &mut String) {
    if random.below(8) == 0 {
        let stray = random.pick(&['/', ':', '.', '-', 'e', '\0', '\x0b', 'é', '°']);
        token.insert(random.below(token.len() + 1), stray);
    }
}

fn nearly_an_integer(random: &mut Random) -> String {
    let start = random.pick(&["", "", "", "", "-", "-", "+", "000", "-0", "--"]);
    let mut token = format!("{start}{}", magnitude(random));
    sometimes_spoil(random, &mut token);
    token
}

/// Its length is on either side of the short cut's limit, and either part may be missing.
fn nearly_a_decimal(random: &mut Random) -> String {
    let mut digits = String::new();
    let alphabet: &[u8] = random.pick(&[b"0123456789", b"0123456789", b"0", b"09", b"89"]);
    for _ in 0..random.below(20) {
        digits.push(random.pick(alphabet).into());
    }
    digits.insert(random.below(digits.len() + 1), '.');
    let mut token = format!("{}{digits}", random.pick(&["", "", "", "-", "-", "+"]));
    sometimes_spoil(random, &mut token);
    token
}

fn spaced(random: &mut Random, tokens: &[String]) -> String {
    let mut text = String::new();
    for token in tokens {
        text += random.pick(&[" ", "\n", "\r\n", " \t\x0c\n\n"]);
        text += token;
    }
    text
}

fn refusal<T>(token: &str) -> String {
    format!("expected {}, got `{}`", std::any::type_name::<T>(), token.as_bytes().escape_ascii())
}

fn reads_as_parse_does<T: Token + FromStr + PartialEq + Debug>() {
    let mut random = Random(0x1234_5678);
    let tokens: Vec<String> = (0..5000).map(|_| nearly_an_integer(&mut random)).collect();
    let text = spaced(&mut random, &tokens);
    for piece in [7, WHOLE] {
        let mut io = reading(&text, piece);
        for token in &tokens {
            let expected = token.parse::<T>().map_err(|_| refusal::<T>(token));
            assert_eq!(attempt(|| io.read::<T>()), expected);
        }
        assert!(io.at_end());
    }
}

fn writes_as_format_does<T: TryFrom<i128> + TryFrom<u128> + TryInto<i128> + Display + Copy>() {
    let mut random = Random(99);
    let mut values: Vec<T> = Vec::new();
    for _ in 0..20_000 {
        let size = magnitude(&mut random);
        values.extend(T::try_from(size).ok());
        values.extend(T::try_from((size as i128).wrapping_neg()).ok());
    }
    assert!(values.len() > 1000);
    let mut expected = String::new();
    let text = written(|io| {
        for &value in &values {
            io.int(value, b' ');
            expected += &format!("{value} ");
            if random.below(4) == 0 {
                writeln!(io, "{value:>5}");
                expected += &format!("{value:>5}\n");
            }
        }
    });
    assert!(text == expected);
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

/// What the short cut made of a token, if anything.
struct Quick(Option<i128>);

impl Token for Quick {
    const PARSE: fn(&[u8]) -> Option<Self> = |_| Some(Self(None));
    const FIT: fn(i128) -> Option<Self> = |wide| Some(Self(Some(wide)));
}

#[test]
fn only_a_digit_passes_for_one_at_any_place() {
    for length in 1..=26 {
        let mut tokens = Vec::new();
        for place in 0..length {
            for byte in (0..=255u8).filter(|byte| !byte.is_ascii_whitespace()) {
                let mut token = vec![b'0'; length];
                token[place] = byte;
                tokens.push(token);
            }
        }
        let mut io = reading(tokens.join(&b' '), WHOLE);
        for token in &tokens {
            let Quick(value) = io.read();
            let parsed = String::from_utf8_lossy(token).parse().ok();
            assert!(value.is_none() || value == parsed);
            let is_plain = token.iter().all(u8::is_ascii_digit) && length <= 19;
            assert!(value.is_some() || !is_plain);
        }
    }
}

#[test]
fn a_token_may_straddle_the_buffers_edge_anywhere() {
    for token in ["-9223372036854775808", "18446744073709551615", "7", &i128::MIN.to_string()] {
        for before in 0..=token.len() + 3 {
            let mut io = reading(format!("{}{token}\r\n5", " ".repeat(BUFFER - before)), WHOLE);
            assert_eq!(io.read::<(i128, u8)>(), (token.parse().unwrap(), 5));
        }
    }
}

#[test]
fn decimals_equal_parse_bit_for_bit() {
    let mut random = Random(7);
    let mut tokens: Vec<String> = (0..40_000).map(|_| nearly_a_decimal(&mut random)).collect();
    for _ in 0..2000 {
        let value = f64::from_bits(random.next());
        tokens.extend([format!("{value}"), format!("{value:e}")]);
    }
    let text = spaced(&mut random, &tokens);
    let mut doubles = reading(&text, 999);
    let mut singles = reading(&text, WHOLE);
    for token in &tokens {
        let double = token.parse().ok().filter(|value: &f64| value.is_finite());
        let read = attempt(|| doubles.read::<f64>()).ok();
        assert_eq!(read.map(f64::to_bits), double.map(f64::to_bits), "{token}");
        let single = token.parse().ok().filter(|value: &f32| value.is_finite());
        let read = attempt(|| singles.read::<f32>()).ok();
        assert_eq!(read.map(f32::to_bits), single.map(f32::to_bits), "{token}");
    }
}

#[test]
fn a_float_must_be_a_finite_number() {
    for token in ["nan", "inf", "1e999", "1,5", ".", "-", "-.", "1.-5", "1.2.3"] {
        assert_eq!(attempt(|| reading(token, 9).read::<f64>()), Err(refusal::<f64>(token)));
    }
}

#[test]
fn a_char_is_a_whole_token() {
    assert_eq!(reading("x 예 7", 1).read::<[char; 3]>(), ['x', '예', '7']);
    assert_eq!(attempt(|| reading("xy", WHOLE).read::<char>()), Err(refusal::<char>("xy")));
}

#[test]
fn only_bytes_need_not_be_utf8() {
    let mut io = reading(b"\xe9 \xe9 \xe9 \xe9 \xe9", WHOLE);
    assert_eq!(io.read::<Vec<u8>>(), [0xe9]);
    assert!(attempt(|| io.read::<char>()).unwrap_err().ends_with("got `\\xe9`"));
    assert!(attempt(|| io.read::<String>()).unwrap_err().ends_with("got `\\xe9`"));
    assert!(attempt(|| io.read::<Vec<char>>()).unwrap_err().ends_with("got `\\xe9`"));
    assert!(attempt(|| io.line()).unwrap_err().starts_with("the line is not UTF-8"));
}

#[test]
fn words_and_lines_may_be_longer_than_the_buffer() {
    let long = "예".repeat(BUFFER);
    for piece in [4096, WHOLE] {
        let mut io = reading(format!("{long}\r\n007 ab\n{long} {long}"), piece);
        assert!(io.read::<String>() == long);
        assert_eq!(io.read::<String>(), "007");
        assert_eq!(io.read::<Vec<u8>>(), b"ab");
        assert!(io.line() == format!("{long} {long}"));
    }
}

#[test]
fn tuples_arrays_and_vectors_are_read_in_order() {
    let mut io = reading("1 -2 x 4.5 ab 가나  1 2 3  1 a 2 b  #. .#  1 2 3 4", WHOLE);
    let six: (usize, i64, char, f64, String, Vec<char>) = io.read();
    assert_eq!(six, (1, -2, 'x', 4.5, "ab".into(), vec!['가', '나']));
    assert_eq!(io.read::<[u8; 3]>(), [1, 2, 3]);
    assert_eq!(io.vec::<(u8, char)>(2), [(1, 'a'), (2, 'b')]);
    assert_eq!(io.vec::<u8>(0), []);
    assert_eq!(io.vec::<Vec<u8>>(2), [b"#.", b".#"]);
    assert_eq!(io.read::<[[u8; 2]; 2]>(), [[1, 2], [3, 4]]);
}

#[test]
fn an_unnamed_integer_type_is_i32() {
    let mut io = reading("2147483648", WHOLE);
    let result = attempt(|| (0..io.read()).count());
    assert_eq!(result, Err(refusal::<i32>("2147483648")));
}

#[derive(Debug, PartialEq)]
struct Answer(bool);

impl Token for Answer {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| match token {
        b"yes" => Some(Self(true)),
        b"no" => Some(Self(false)),
        _ => None,
    };
}

#[test]
fn a_type_that_can_parse_can_be_read() {
    let mut io = reading("yes 1 no 2 maybe", WHOLE);
    assert_eq!(io.vec::<(Answer, u8)>(2), [(Answer(true), 1), (Answer(false), 2)]);
    assert_eq!(attempt(|| io.read::<Answer>()), Err(refusal::<Answer>("maybe")));
}

#[test]
fn lines_follow_tokens_and_keep_their_spaces() {
    let text = "2 \r\n  a b \r\n\r\n3  the rest of it\n4\n\n  the last line, with no end";
    for piece in [1, WHOLE] {
        let mut io = reading(text, piece);
        assert_eq!(io.read::<u8>(), 2);
        assert_eq!([io.line(), io.line()], ["  a b ", ""]);
        assert_eq!(io.read::<u8>(), 3);
        assert_eq!(io.line(), "the rest of it");
        assert_eq!(io.read::<u8>(), 4);
        assert!(!io.at_end());
        assert_eq!(io.line(), "");
        assert!(!io.at_end());
        assert_eq!(io.line(), "  the last line, with no end");
        assert!(io.at_end());
    }
}

/// The documented rules, applied to a text that is all there.
struct Model<'a> {
    rest: &'a str,
    is_mid_line: bool,
}

impl Model<'_> {
    fn token(&mut self) -> Option<String> {
        let token = self.rest.split_ascii_whitespace().next()?;
        self.rest = &self.rest.trim_start()[token.len()..];
        self.is_mid_line = true;
        Some(token.into())
    }

    fn line(&mut self) -> Option<String> {
        let mut line = self.rest.split_inclusive('\n').next()?;
        self.rest = &self.rest[line.len()..];
        if std::mem::take(&mut self.is_mid_line) {
            line = line.trim_start();
            if line.is_empty() {
                return self.line();
            }
        }
        Some(line.trim_end_matches(['\r', '\n']).into())
    }
}

#[test]
fn any_mix_of_calls_follows_the_rules() {
    let mut random = Random(5);
    let long = "w".repeat(70);
    for _ in 0..500 {
        let mut text = String::new();
        for _ in 0..random.below(80) {
            text += random.pick(&["a", "12", &long, " ", " ", "\t", "\n", "\r\n"]);
        }
        let mut io = reading(&text, random.pick(&[1, 5, 64, 65, WHOLE]));
        let mut model = Model { rest: &text, is_mid_line: false };
        loop {
            if random.below(2) == 0 {
                assert_eq!(io.at_end(), model.rest.trim().is_empty(), "{text:?}");
            }
            let (got, expected) = match random.below(3) {
                0 => (attempt(|| io.line()), model.line()),
                _ => (attempt(|| io.read()), model.token()),
            };
            assert_eq!(got.ok(), expected, "{text:?}");
            if expected.is_none() {
                break;
            }
        }
    }
}

#[test]
fn input_that_ends_early_stops_the_program() {
    let mut io = reading(format!("1{}", "\n".repeat(3 * BUFFER)), WHOLE);
    assert_eq!(io.read::<u8>(), 1);
    assert!(io.at_end());
    assert_eq!(attempt(|| io.read::<i32>()), Err("expected i32, but the input ended".into()));
    assert_eq!(attempt(|| io.line()), Err("expected a line, but the input ended".into()));
}

thread_local! {
    static BLAMED: Cell<(bool, u32)> = const { Cell::new((false, 0)) };
}

#[test]
fn a_panic_names_the_callers_line() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        let place = panic.location().unwrap();
        BLAMED.with(|blamed| blamed.set((place.file() == file!(), place.line())));
        usual_hook(panic);
    }));
    let check = |has_failed: bool, line: u32| {
        assert!(has_failed);
        assert_eq!(BLAMED.with(Cell::get), (true, line));
    };
    check(attempt(|| reading("x", WHOLE).read::<u8>()).is_err(), line!());
    check(attempt(|| reading("", WHOLE).read::<u8>()).is_err(), line!());
    check(attempt(|| reading("1 x", WHOLE).read::<(u8, u8)>()).is_err(), line!());
    check(attempt(|| reading("1 x", WHOLE).read::<[u8; 2]>()).is_err(), line!());
    check(attempt(|| reading("1 x", WHOLE).vec::<f64>(2)).is_err(), line!());
    check(attempt(|| reading("", WHOLE).line()).is_err(), line!());
}

#[test]
fn output_is_flushed_before_a_read_and_no_read_looks_ahead() {
    let echo = Echo::default();
    let mut io = Io::with(Box::new(echo.clone()), Box::new(echo));
    for round in 0..100 {
        io.int(round, b'\n');
        assert_eq!(io.read::<i32>(), round);
        writeln!(io, "line {round}");
        assert!(!io.at_end());
        assert_eq!(io.line(), format!("line {round}"));
        write!(io, "{} 0.5 ", "w".repeat(round as usize + 1));
        assert_eq!(io.read::<(String, f64)>().1, 0.5);
        writeln!(io);
    }
}

#[test]
fn output_is_sent_as_it_grows() {
    let echo = Echo::default();
    let mut io = Io::with(Box::new(std::io::empty()), Box::new(echo.clone()));
    let mut expected = String::new();
    for value in -200_000..200_000i64 {
        io.int(value * value * value, b' ');
        expected += &format!("{} ", value * value * value);
    }
    assert!(expected.len() - echo.0.borrow().len() < 2 * BUFFER);
    write!(io, "{expected}");
    assert!(2 * expected.len() - echo.0.borrow().len() < 2 * BUFFER);
    io.flush();
    assert!(echo.0.take() == expected.repeat(2).as_bytes());
}

#[test]
fn join_writes_one_line() {
    let values = vec![1, -2, 3];
    let text = written(|io| {
        io.join(&values, " ");
        io.join(&values[..1], " ");
        io.join(&values[..0], " ");
        io.join(values.iter().map(|value| value * 2), ", ");
        io.join("a가".chars(), "");
        io.join(["", "x"], "\n");
    });
    assert_eq!(text, "1 -2 3\n1\n\n2, -4, 6\na가\n\nx\n");
}

#[test]
fn print_writes_a_line_with_spaces_between_the_items() {
    let mut values = vec![1, -2, 3];
    let text = written(|io| {
        io.print(-1);
        io.print("YES");
        io.print((0.5, 2.0_f32, 1e-7, '가', String::from("a b"), u128::MAX));
        io.print(&values);
        io.print(&values[1..]);
        io.print(&mut values);
        io.print([(1, 'a'), (2, 'b')]);
        io.print(vec![vec![1_u8, 2], vec![3]]);
    });
    let tuple = format!("0.5 2 0.0000001 가 a b {}", u128::MAX);
    let expected = ["-1", "YES", &tuple, "1 -2 3", "-2 3", "1 -2 3", "1 a 2 b", "1 2 3"];
    assert_eq!(text, expected.join("\n") + "\n");
}

#[test]
fn an_empty_list_leaves_no_stray_space() {
    let none: &[u8] = &[];
    let text = written(|io| {
        io.print(none);
        io.print((0, none));
        io.print((none, 1, [none, none], (none, none), 2));
    });
    assert_eq!(text, "\n0\n1 2\n");
}

struct Fraction(u32, u32);

impl Printable for Fraction {
    fn print_to(&self, io: &mut Io) {
        write!(io, "{}/{}", self.0, self.1);
    }
}

#[test]
fn print_takes_the_blocks_types_and_the_users() {
    let text = written(|io| {
        io.print([Fraction(1, 2), Fraction(3, 4)]);
        io.print((ModInt::<7>::new(-1), BigInt::from(-10).pow(21), Point::new(3, -4)));
    });
    assert_eq!(text, "1/2 3/4\n6 -1000000000000000000000 3 -4\n");
}

#[test]
fn any_mix_of_writes_keeps_its_order_across_the_buffers_edge() {
    let mut random = Random(8);
    let mut expected = String::new();
    let text = written(|io| {
        for _ in 0..100_000 {
            let number = random.next() as i64 >> random.below(64);
            let length = if random.below(20_000) == 0 { BUFFER + 1 } else { random.below(5) };
            let word = "w".repeat(length);
            match random.below(4) {
                0 => io.print((number, &word)),
                1 => writeln!(io, "{number} {word}"),
                2 => io.join([number.to_string(), word.clone()], " "),
                _ => {
                    io.int(number, b' ');
                    io.print(&word);
                }
            }
            expected += &format!("{number} {word}\n");
        }
    });
    assert!(text == expected);
}
