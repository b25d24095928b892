//! Reading stored arguments, and the kit's writing of them.

#[path = "../../harness/languages/rs/literal.rs"]
mod kit;

use crate::support::Random;
use crate::text::literal::normalize;
use kit::literal;
use std::io::{BufReader, Write};

fn read(source: impl AsRef<[u8]>) -> Result<String, String> {
    let mut sink = Vec::new();
    let count = normalize(source.as_ref(), &mut sink)?;
    let text = String::from_utf8(sink).unwrap();
    assert_eq!(count, text.lines().count());
    Ok(text)
}

#[test]
fn values_may_be_separated_in_any_way() {
    for source in [
        "[[1, 1], [1, 0]]\n[1, 0]\n5\n",
        "[[1,1],[1,0]]\r\n[1,0]\r\n5",
        "[[1, 1], [1, 0]]\t[1, 0]\t5",
        "[[1 1][1 0]][1 0]5",
        ",[,[+1,,01,],\n[1,\x0b-0\x0c]],,[001,\u{a0}+0], 5,",
        "board = [[1,1],[1,0]], a_1=[1,0]\nk\u{a0}=\n5",
    ] {
        assert_eq!(read(source).unwrap(), "[[1,1],[1,0]]\n[1,0]\n5\n", "{source}");
    }
    assert_eq!(read(" \n").unwrap(), "");
}

#[test]
fn tokens_get_the_spelling_of_json() {
    for (source, json) in [
        ("[True False None true false null]", "[true,false,null,true,false,null]"),
        ("[.5 -.5 1. +01.50 -0.0 1E+5 2.5e-07]", "[0.5,-0.5,1.0,1.50,-0.0,1e+5,2.5e-07]"),
        ("-00340282366920938463463374607431768211457", "-340282366920938463463374607431768211457"),
        (r#"'it\'s "so"'"#, r#""it's \"so\"""#),
        (r#""\/\b\f\n\r\t\\\u0041\u001F""#, r#""/\u0008\u000c\n\r\t\\A\u001f""#),
        (r#""\ud55c글 \ud83d\ude00""#, "\"한글 😀\""),
        ("\"a\t[,] = \u{a0}\"", "\"a\\t[,] = \u{a0}\""),
        ("[[],[[]],'']", "[[],[[]],\"\"]"),
    ] {
        assert_eq!(read(source).unwrap(), format!("{json}\n"));
    }
}

#[test]
fn errors_name_the_argument_the_place_and_the_line() {
    for (source, start) in [
        ("1\n[[1],\n[2, x]]", "argument 2 at [1][1], line 3: `x` is no value"),
        ("abc\n\n1", "argument 1, line 1: `abc` is no value"),
        ("[1, 2", "argument 1 at [2], line 1: the text ends before"),
        ("[1]]", "argument 2, line 1: this `]` closes no list"),
        ("\"ab\r\n\"", "argument 1, line 1: the string \"ab is not closed"),
        ("a = 1, b =", "argument 2, line 1: `b =` has no value"),
        ("a = b = 1", "argument 1, line 1: `b` is no value"),
        ("[a = 1]", "argument 1 at [0], line 1: `a` is no value"),
        ("{1, 2}", "argument 1, line 1: `{` starts no value"),
        ("“a”", "argument 1, line 1: `“` starts no value"),
    ] {
        let error = read(source).unwrap_err();
        assert!(error.starts_with(start), "{error}");
    }
}

#[test]
fn near_literals_are_refused() {
    let numbers = ["-", ".", "1e", "e5", "1.2.3", "--1", "1-2", "0x1f", "1_000", "NaN", "inf"];
    let strings = [r#""\x41""#, r#""\u12""#, r#""\ud83d""#, r#""\ude00""#, r#""\"#, "'a\""];
    for source in numbers.iter().chain(&strings) {
        assert!(read(source).is_err(), "{source}");
    }
    for source in [&b"\"\xc7\xd1\""[..], b"\xff", b"\x80", b"\"\xed\x95"] {
        assert!(read(source).unwrap_err().ends_with("not UTF-8"));
    }
    assert!(read("x".repeat(10_000)).unwrap_err().len() < 200);
}

#[test]
fn nesting_ends_at_100() {
    let nested = |depth| "[".repeat(depth) + &"]".repeat(depth) + "\n";
    assert_eq!(read(nested(100)).unwrap(), nested(100));
    for depth in [101, 1_000_000] {
        let error = read(nested(depth)).unwrap_err();
        assert!(error.ends_with("nested more than 100 deep") && error.len() < 200, "{error}");
    }
}

#[test]
fn a_failed_write_is_an_error() {
    for length in [10, 100_000] {
        let mut room = [0; 4];
        let error = normalize("1 ".repeat(length).as_bytes(), &mut room[..]).unwrap_err();
        assert!(error.starts_with("cannot write"), "{error}");
    }
}

/// One value, as JSON and as someone might type it.
fn random_value(random: &mut Random, depth: usize) -> (String, String) {
    const SPELLINGS: [(&str, &str); 7] = [
        ("7", "+07"),
        ("-120", "-120"),
        ("0.25", ".25"),
        ("null", "None"),
        ("true", "true"),
        (r#""한, ]""#, r#"'\ud55c, ]'"#),
        (r#""😀\"""#, r#"'😀"'"#),
    ];
    if depth == 0 || random.below(3) == 0 {
        let (json, typed) = random.pick(&SPELLINGS);
        return (json.into(), typed.into());
    }
    let mut items = Vec::new();
    let mut typed = String::from("[");
    for _ in 0..random.below(4) {
        let item = random_value(random, depth - 1);
        items.push(item.0);
        typed += &item.1;
        typed += random.pick(&[",", ", ", " ", "\t", "\r\n", ",,", "\u{a0}"]);
    }
    (format!("[{}]", items.join(",")), typed + "]")
}

#[test]
fn any_spelling_gives_the_same_json_wherever_the_buffer_ends() {
    let mut random = Random(1);
    for _ in 0..2000 {
        let mut expected = String::new();
        let mut source = Vec::new();
        for _ in 0..random.below(4) {
            let (json, typed) = random_value(&mut random, 4);
            expected += &(json + "\n");
            writeln!(source, "{}{typed}", random.pick(&["", "name = "])).unwrap();
        }
        let mut sink = Vec::new();
        normalize(BufReader::with_capacity(1 + random.below(9), &source[..]), &mut sink).unwrap();
        assert_eq!(String::from_utf8(sink).unwrap(), expected);
    }
}

#[test]
fn what_is_read_from_any_text_reads_again_unchanged() {
    let pieces = ["[", "]", "\"", "'", "\\", "u", "0", "1", "-", ".", "e", " ", "\n", "=", "한"];
    let mut random = Random(2);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let source: String = (0..random.below(8)).map(|_| random.pick(&pieces)).collect();
        if let Ok(json) = read(&source) {
            assert_eq!(read(&json).unwrap(), json, "{source}");
            accepted += 1;
        }
    }
    assert!(accepted > 2000);
}

#[test]
fn the_kit_writes_each_type() {
    assert_eq!(literal(&(i64::MIN, 7usize, true)), "[-9223372036854775808,7,true]");
    assert_eq!(literal(&[94.0, 0.1, 1e300]), "[94.0,0.1,1e300]");
    assert_eq!(literal(&vec![Some(3), None]), "[3,null]");
    assert_eq!(literal(&('"', "한\\\n", String::new())), r#"["\"","한\\\u000a",""]"#);
    assert_eq!(literal(&&[vec![], vec![(1, 'a')]][..]), r#"[[],[[1,"a"]]]"#);
    assert!(read(literal(&f64::NAN)).unwrap_err().contains("`NaN` is no value"));
}

#[test]
fn floats_from_the_kit_are_read_back_exactly() {
    let mut random = Random(3);
    for _ in 0..2000 {
        let value = f64::from_bits(random.next());
        if value.is_finite() {
            assert_eq!(read(literal(&value)).unwrap().trim().parse(), Ok(value));
        }
    }
}
