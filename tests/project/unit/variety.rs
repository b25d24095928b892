//! The shapes that seeds give, from the kit and from a format; and inputs near a literal or a case.

use crate::format::kit::draws::Source;
use crate::format::kit::variety::GraphKind;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::source::lexer::Syntax;
use crate::source::literals::SourceLiterals;
use std::collections::{BTreeSet, HashSet};

type Shape<T> = (&'static str, fn(&T) -> bool);

fn generator(seed: u64, size: Option<usize>, literals: &str) -> Generator {
    let mut random = Generator::with_source(seed, size, Source::Seed);
    random.variety.literals.set(literals);
    random
}

fn by_format(text: &str, seeds: u64, size: Option<usize>, literals: &str) -> Vec<String> {
    let format = Format::parse("format.txt", text, false).unwrap();
    let input = |seed| format.generate(&mut generator(seed, size, literals)).unwrap().unwrap().text;
    (1..=seeds).map(input).collect()
}

fn numbers(inputs: Vec<String>) -> Vec<Vec<i64>> {
    let numbers = |input: String| input.split_whitespace().flat_map(str::parse).collect();
    inputs.into_iter().map(numbers).collect()
}

fn assert_each_occurs<T>(shapes: &[Shape<T>], inputs: &[T]) {
    for (name, has_shape) in shapes {
        assert!(inputs.iter().any(has_shape), "none is {name}");
    }
}

fn different(values: &[i64]) -> usize {
    values.iter().collect::<BTreeSet<_>>().len()
}

fn is_prime(value: i64) -> bool {
    (2..).take_while(|divisor| divisor * divisor <= value).all(|divisor| value % divisor != 0)
}

#[test]
fn lists_have_every_shape_from_the_kit_and_from_a_format() {
    let shapes: [Shape<Vec<i64>>; 9] = [
        ("rising", |list| list.windows(2).all(|pair| pair[0] < pair[1])),
        ("falling", |list| list.windows(2).all(|pair| pair[0] > pair[1])),
        ("all equal", |list| different(list) == 1 && (99..999_999_000).contains(&list[0])),
        ("alternating", |list| different(list) == 2 && list[2..] == list[..list.len() - 2]),
        ("a palindrome", |list| different(list) == 15 && list.iter().eq(list.iter().rev())),
        ("one large among tiny", |list| {
            list.iter().filter(|&&value| value > 9).eq([&1_000_000_000])
        }),
        ("large primes", |list| list.iter().all(|&value| value > 10_000 && is_prime(value))),
        ("a large square", |list| list.contains(&(31622 * 31622))),
        ("below a power of two", |list| list.contains(&((1 << 29) - 1))),
    ];
    let text = "A_1 ... A_30\n\n1 <= A_i <= 10^9";
    assert_each_occurs(&shapes, &numbers(by_format(text, 1000, Some(100), "")));
    let by_kit =
        |seed| generator(seed, Some(100), "").list(30, |random| random.int(1, 1_000_000_000));
    assert_each_occurs(&shapes, &(1..=1000).map(by_kit).collect::<Vec<_>>());
}

#[test]
fn the_first_seeds_at_the_limits_have_the_classic_worst_cases() {
    let shapes: [Shape<Vec<i64>>; 3] = [
        ("all as wide as can be", |ends| ends.chunks(2).all(|pair| pair[1] - pair[0] >= 997)),
        ("all narrow", |ends| ends.chunks(2).all(|pair| pair[0] == pair[1])),
        ("a chain", |ends| {
            ends.chunks(2).zip(1..).all(|(pair, at)| pair == [at, 1000.min(at + 1)])
        }),
    ];
    let text = "repeat 1000:\n  l r\n\n1 <= l <= r <= 1000";
    assert_each_occurs(&shapes, &numbers(by_format(text, 7, None, "")));

    let shapes: [Shape<String>; 3] = [
        ("one letter", |text| text.trim() == "a".repeat(3000)),
        ("one letter but for the last", |text| text.trim() == "a".repeat(2999) + "z"),
        ("two letters", |text| text.contains("abba") && !text.contains('c')),
    ];
    assert_each_occurs(&shapes, &by_format("S\n\n|S| = 3000\nS: letters a-z", 7, None, ""));
}

/// A search gets through about 200 inputs at the limits.
#[test]
fn a_string_at_the_limits_often_alternates() {
    let alternates = |input: &&String| {
        let letters = input.trim().as_bytes();
        letters[0] != letters[1] && letters[2..] == letters[..letters.len() - 2]
    };
    let inputs = by_format("S\n\n|S| = 200\nS: letters a-z", 1000, None, "");
    let count = inputs.iter().filter(alternates).count();
    assert!(count >= 20, "only {count} of 1000");
}

#[test]
fn a_value_or_a_string_may_come_from_an_earlier_one() {
    let shapes: [Shape<Vec<i64>>; 2] = [
        ("the sum", |list| different(list) == 6 && list[..5].iter().sum::<i64>() == list[5]),
        ("an element", |list| different(list) == 5 && list[..4].contains(&list[5]) && list[5] > 99),
    ];
    let text = "A_1 ... A_5\nK\n\n1 <= A_i <= 10^9\n1 <= K <= 10^10";
    assert_each_occurs(&shapes, &numbers(by_format(text, 1000, Some(100), "")));

    let has_piece = |input: &String| {
        let (text, pattern) = input.trim().split_once(' ').unwrap();
        pattern.chars().collect::<HashSet<_>>().len() > 8 && text[1..].contains(pattern)
    };
    let inputs = by_format("S T\n\n|S| = 60\n|T| = 20\nS, T: letters a-z", 1000, Some(100), "");
    assert!(inputs.iter().any(has_piece));
}

#[test]
fn a_large_alphabet_is_often_cut_to_two_letters() {
    let is_in_two_letters = |input: &&String| {
        let has_both = |word: &str| word.contains('a') && word.contains('b');
        let mut words = input.split_whitespace();
        words.all(|word| has_both(word) && word.trim_matches(['a', 'b']).is_empty())
    };
    let inputs = by_format("S T\n\n|S| = 60\n|T| = 20\nS, T: letters a-z", 1000, Some(100), "");
    let count = inputs.iter().filter(is_in_two_letters).count();
    assert!(count >= 80, "only {count} of 1000");

    let mazes = by_format("S\n\n|S| = 60\nS: letters .#L", 1000, Some(100), "");
    let count = mazes.iter().filter(|maze| maze.contains('L')).count();
    assert!(count >= 600, "only {count} of 1000 have the last letter of a small alphabet");
}

#[test]
fn a_graph_may_be_deep_and_is_always_simple() {
    for kind in [GraphKind::Simple, GraphKind::Connected, GraphKind::Directed, GraphKind::Acyclic] {
        for (seed, vertices, count) in (1..200).map(|seed| (seed, 9, 8 + seed as usize % 29)) {
            let edges = generator(seed, Some(100), "").variety.edges(kind, vertices, count);
            let mut seen = HashSet::new();
            for (from, to) in edges {
                assert!(from != to && from.min(to) >= 1 && from.max(to) <= vertices);
                assert!(seen.insert((from, to)));
                assert!(kind == GraphKind::Directed || !seen.contains(&(to, from)));
            }
            assert_eq!(seen.len(), count);
        }
    }
    let text = "repeat 3000:\n  u v\n\nu v: DAG on 1000";
    let has_long_path = |ends: &Vec<i64>| {
        let edges: HashSet<&[i64]> = ends.chunks(2).collect();
        (1..1000).all(|from| edges.contains(&[from, from + 1][..]))
    };
    assert!(numbers(by_format(text, 7, None, "")).iter().any(has_long_path));
}

#[test]
fn a_literal_gives_values_counts_and_strings() {
    let shapes: [Shape<Vec<i64>>; 3] = [
        ("the literal", |list| list[1..].contains(&447)),
        ("two that add up to it", |list| list[1..].windows(2).any(|pair| pair[0] + pair[1] == 447)),
        ("twice as long", |list| list[0] == 894),
    ];
    let text = "N\nA_1 ... A_N\n\n1 <= N <= 1000\n1 <= A_i <= 10^9";
    assert_each_occurs(&shapes, &numbers(by_format(text, 100, Some(10_000), "447")));
    let strings = by_format("S\n\n|S| = 12\nS: letters a-z", 50, Some(100), "YES dream eraser");
    assert!(strings.iter().any(|text| text.starts_with("dreameraser")));
}

#[test]
fn literals_are_found_in_each_language() {
    let found = |source, syntax| {
        let mut literals = SourceLiterals::default();
        literals.add(source, syntax);
        format!("{:?} {:?}", literals.numbers, literals.words)
    };
    let rust =
        "// 77\nconst M: u64 = 1_000_000_007u64; let b = 1 << 20; s == \"dream\"; 3; \"{a} b\"";
    assert_eq!(found(rust, Some(Syntax::Rust)), "[1000000007, 1048576, 20] [\"dream\"]");
    let cpp = "int m = 1e9 + 7, k = 0x3f, n = 200'000LL; double e = 1e30; /* 55 */";
    assert_eq!(found(cpp, Some(Syntax::Cpp)), "[1000000007, 63, 200000] []");
    let python = "m = n // 2 + 10**9 + 7  # don't use 99\nif s == 'erase': pass";
    assert_eq!(found(python, None), "[1000000007] [\"erase\"]");
    let with_copy =
        "// BEGIN block dsu 1\nmod dsu { const A: u8 = 64; }\n// END block dsu\nconst B: u8 = 65;";
    assert_eq!(found(with_copy, Some(Syntax::Rust)), "[65] []");
}
