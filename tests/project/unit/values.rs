//! `compare: values`.

use crate::support::Random;
use crate::text::values::{difference, Leniency, Order};
use std::sync::atomic::{AtomicUsize, Ordering};

const STRICT: Leniency = Leniency { order: Order::Fixed, any_case: false };
const ANY_ORDER: Leniency = Leniency { order: Order::AnyOuter, any_case: false };

fn judge(answer: &str, output: &str, leniency: Leniency) -> Result<Option<String>, String> {
    static CALLS: AtomicUsize = AtomicUsize::new(0);
    let call = CALLS.fetch_add(1, Ordering::Relaxed);
    let stem = std::env::temp_dir().join(format!("unit-values-{}-{call}", std::process::id()));
    let answer_path = stem.with_extension("answer");
    let output_path = stem.with_extension("output");
    std::fs::write(&answer_path, answer).unwrap();
    std::fs::write(&output_path, output).unwrap();
    let outcome = difference(&answer_path, &output_path, leniency);
    std::fs::remove_file(answer_path).unwrap();
    std::fs::remove_file(output_path).unwrap();
    outcome
}

fn accepts(answer: &str, output: &str, leniency: Leniency) -> bool {
    judge(answer, output, leniency).unwrap().is_none()
}

fn reason(answer: &str, output: &str, leniency: Leniency) -> String {
    judge(answer, output, leniency).unwrap().unwrap()
}

#[test]
fn equal_values_are_accepted() {
    for (answer, output) in [
        ("[[1, 2], []]\r\n", "[[1,2],[]]"),
        ("94", "94.0"),
        ("94.0", "94"),
        ("94", "93.99999999"),
        ("0", "-0.0"),
        ("0.50000", "0.50001"),
        ("1000000000.0", "1000000100.5"),
        ("1000000.3", "1000000"),
        ("1.5e300", "1.500001e300"),
        ("10000000000000000000000", "1e22"),
        ("1e999", "10.0e998"),
        ("['한', True]", r#"["\ud55c",true]"#),
        ("1 2", "1\n2\n"),
    ] {
        assert!(accepts(answer, output, STRICT), "{answer} {output}");
    }
}

#[test]
fn other_values_are_not() {
    for (answer, output) in [
        ("0.5", "0.50002"),
        ("1000000", "1000001"),
        ("1000000", "1000001.0"),
        ("1000000", "1000000.5"),
        ("1000000.0", "1000001"),
        ("9007199254740993", "9007199254740992"),
        ("9007199254740993", "9007199254740992.0"),
        ("9007199254740992.0", "9007199254740993"),
        ("9007199254740994", "9007199254740993.5"),
        ("1e999", "5"),
        ("1e999", "2e999"),
        ("1", "true"),
        ("1", "\"1\""),
        ("\"1\"", "\"1.0\""),
        ("\"a b\"", "\"a  b\""),
        ("\"a\"", "\"A\""),
        ("[]", "null"),
        ("[1,2]", "[2,1]"),
        ("0.0", "NaN"),
        ("5", "x = 5"),
    ] {
        assert!(!accepts(answer, output, STRICT), "{answer} {output}");
    }
    assert!(!accepts(&"9".repeat(400), &("9".repeat(399) + "8"), STRICT));
}

#[test]
fn the_reason_names_the_first_place_that_differs() {
    for (answer, output, expected) in [
        ("3", "4", "expected 3, got 4"),
        ("[[],[1],[3,5]]", "[[],[1],[4,6]]", "at [2][0]: expected 3, got 4"),
        ("[1,2]", "[1]", "at [1]: expected 2, got the end of the list"),
        ("[1]", "[1,[2]]", "at [1]: expected the end of the list, got a list"),
        ("3", "", "expected 3, got nothing"),
        ("3", "3 3", "value 2: expected nothing, got 3"),
        ("1 [2]", "1 [3]", "value 2 at [0]: expected 2, got 3"),
        ("[1]", "[1", "at [1]: line 1 of the output: the text ends before the list's `]`"),
    ] {
        assert_eq!(reason(answer, output, STRICT), expected);
    }
    let long = |last| format!("'{}{last}'", "가".repeat(500));
    let shared = "가".repeat(10);
    let expected = format!("expected ...{shared}a\", got ...{shared}b\"");
    assert_eq!(reason(&long('a'), &long('b'), STRICT), expected);
}

#[test]
fn a_broken_answer_is_an_error_whatever_the_output() {
    for leniency in [STRICT, ANY_ORDER] {
        for output in ["[1, 2, x]", "[9]", "?", ""] {
            let error = judge("[1, 2, x]", output, leniency).unwrap_err();
            assert!(error.starts_with("at [2]: line 1 of the answer"), "{error}");
        }
    }
}

#[test]
fn any_case_frees_the_case_of_strings() {
    let any_case = Leniency { any_case: true, ..STRICT };
    assert!(accepts("['Yes', 'É']", "['YES', 'é']", any_case));
    assert!(!accepts("'Yes'", "'Yet'", any_case));
    assert!(!accepts("'True'", "true", any_case));
    assert!(accepts("['a', 'B']", "['b', 'A']", Leniency { any_case: true, ..ANY_ORDER }));
}

#[test]
fn any_order_frees_only_the_outer_list() {
    assert!(accepts("[[1,2],[3],4,4]", "[4,[3],4.0,[1,2]]", ANY_ORDER));
    assert!(accepts("[[1.000001,5],[1.000002,3]]", "[[1.000001,3],[1.000002,5]]", ANY_ORDER));
    assert!(accepts("7", "7", ANY_ORDER));
    assert!(!accepts("[1,1,2]", "[1,2,2]", ANY_ORDER));
    assert!(!accepts("[1]", "[1] 2", ANY_ORDER));
    assert_eq!(
        reason("[[3],[1,2]]", "[[2,1],[3]]", ANY_ORDER),
        "in any order, the output lacks the answer's [1,2] at [1] (items: expected 2, got 2)"
    );
    assert_eq!(
        reason("[1]", "['a',1]", ANY_ORDER),
        "in any order, the answer lacks the output's \"a\" at [0] (items: expected 1, got 2)"
    );
    assert!(reason("[1]", &format!("{:?}", vec![1; 200_000]), ANY_ORDER).contains("far longer"));
}

#[test]
fn a_long_list_with_many_copies_is_decided() {
    let answer: Vec<f64> = (0..40_000).map(|index| f64::from(index % 2) + 0.5).collect();
    let mut output = answer.clone();
    output.reverse();
    assert!(accepts(&format!("{answer:?}"), &format!("{output:?}"), ANY_ORDER));
    output[0] = 0.5;
    assert!(!accepts(&format!("{answer:?}"), &format!("{output:?}"), ANY_ORDER));
}

/// In steps of 4e-6, so that two steps apart is close and three is not.
type Point = [i64; 2];

fn some_order_fits(answer: &[Point], output: &[Point]) -> bool {
    let Some((first, rest)) = answer.split_first() else { return output.is_empty() };
    (0..output.len()).any(|index| {
        let mut others = output.to_vec();
        let taken = others.remove(index);
        let is_close = (0..2).all(|axis| (first[axis] - taken[axis]).abs() <= 2);
        is_close && some_order_fits(rest, &others)
    })
}

#[test]
fn any_order_agrees_with_trying_every_order() {
    let written = |points: &[Point]| {
        let scaled = |point: &Point| point.map(|steps| steps as f64 * 4e-6);
        format!("{:?}", points.iter().map(scaled).collect::<Vec<_>>())
    };
    let mut random = Random(4);
    let mut accepted = 0;
    for _ in 0..1500 {
        let length = random.below(7);
        let mut points = || -> Vec<Point> {
            (0..length).map(|_| [random.between(-3, 2), random.between(0, 5)]).collect()
        };
        let answer = points();
        let output = points();
        let expected = some_order_fits(&answer, &output);
        let found = accepts(&written(&answer), &written(&output), ANY_ORDER);
        assert_eq!(found, expected, "{answer:?} {output:?}");
        accepted += usize::from(expected);
    }
    assert!((300..1200).contains(&accepted));
}

/// Nested lists of digits, as they were drawn and with every list shuffled.
fn nested_and_shuffled(random: &mut Random, depth: usize) -> (String, String) {
    if depth == 0 {
        let digit = random.below(3).to_string();
        return (digit.clone(), digit);
    }
    let mut drawn = Vec::new();
    let mut shuffled = Vec::new();
    for count in 0..random.below(4) {
        let (item, shuffled_item) = nested_and_shuffled(random, depth - 1);
        drawn.push(item);
        shuffled.insert(random.below(count + 1), shuffled_item);
    }
    (format!("[{}]", drawn.join(",")), format!("[{}]", shuffled.join(",")))
}

#[test]
fn any_order_at_any_depth_frees_every_list_and_nothing_else() {
    let deep = Leniency { order: Order::AnyAtAnyDepth, any_case: false };
    let mut random = Random(9);
    for _ in 0..300 {
        let (answer, output) = nested_and_shuffled(&mut random, 3);
        assert!(accepts(&answer, &output, deep), "{answer} {output}");
        let changed = output.replacen('1', "2", 1);
        assert_eq!(accepts(&answer, &changed, deep), changed == output, "{answer} {changed}");
    }
    assert!(!accepts("[[1,2],[3]]", "[[2,1],[3]]", ANY_ORDER));
    assert!(!accepts("[[1,2],[3]]", "[[1],[2,3]]", deep));
    assert!(!accepts("[[1,1,2]]", "[[1,2,2]]", deep));
    assert!(accepts(r#"[["[","]"]]"#, r#"[["]","["]]"#, deep));
    assert!(accepts("[[1.0,2.0]]", "[[2.000001,0.999999]]", deep));
}
