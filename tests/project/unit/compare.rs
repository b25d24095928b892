//! The streaming comparison, against models that hold both texts whole.

use crate::run::scratch::Scratch;
use crate::support::Random;
use crate::text::compare::{first_mismatch, Rule};

fn accepts(answer: &str, output: &str, rule: Rule, any_case: bool) -> bool {
    let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
    std::fs::write(scratch.file("answer"), answer).unwrap();
    std::fs::write(scratch.file("output"), output).unwrap();
    let mismatch = first_mismatch(&scratch.file("answer"), &scratch.file("output"), rule, any_case);
    mismatch.unwrap().is_none()
}

fn model(answer: &str, output: &str, rule: Rule) -> bool {
    let lines = |text: &str| -> Vec<String> {
        text.trim_end().split('\n').map(|line| line.trim_end().to_owned()).collect()
    };
    let expected: Vec<&str> = answer.split_whitespace().collect();
    let got: Vec<&str> = output.split_whitespace().collect();
    let is_close = |(expected, got): (&&str, &&str)| {
        let is_real = expected.contains('.') || got.contains('.');
        match (expected.parse::<f64>(), got.parse::<f64>(), rule) {
            _ if expected == got => true,
            (Ok(expected), Ok(got), Rule::Absolute(most)) => {
                is_real && (expected - got).abs() <= most
            }
            (Ok(expected), Ok(got), Rule::Float(most)) => {
                is_real && (expected - got).abs() <= most * expected.abs().max(1.0)
            }
            _ => false,
        }
    };
    match rule {
        Rule::Exact => answer == output,
        Rule::Lines => lines(answer) == lines(output),
        Rule::Tokens => expected == got,
        _ => expected.len() == got.len() && expected.iter().zip(&got).all(is_close),
    }
}

#[test]
fn every_rule_agrees_with_its_model() {
    const PIECES: [&str; 10] = ["1", "2", "0", ".", "a", "A", " ", " ", "\n", "\t"];
    let mut random = Random(5);
    let mut counts = [0; 2];
    for _ in 0..3000 {
        let mut pieces: Vec<&str> = (0..random.below(8)).map(|_| random.pick(&PIECES)).collect();
        let answer = pieces.concat();
        pieces.push("");
        let at = random.below(pieces.len());
        match random.below(3) {
            0 => pieces[at] = random.pick(&PIECES),
            1 => pieces[at] = "",
            _ => pieces.insert(at, random.pick(&PIECES)),
        }
        let output = pieces.concat();
        let rules =
            [Rule::Exact, Rule::Lines, Rule::Tokens, Rule::Float(0.137), Rule::Absolute(0.137)];
        let rule = random.pick(&rules);
        let expected = model(&answer, &output, rule);
        assert_eq!(
            accepts(&answer, &output, rule, false),
            expected,
            "{answer:?} {output:?} {rule:?}"
        );
        let in_any_case = model(&answer.to_lowercase(), &output.to_lowercase(), rule);
        assert_eq!(
            accepts(&answer, &output, rule, true),
            in_any_case,
            "{answer:?} {output:?} {rule:?}"
        );
        counts[usize::from(expected)] += 1;
    }
    assert!(counts[0] > 500 && counts[1] > 500, "{counts:?}");
}

#[test]
fn an_absolute_error_does_not_grow_with_the_answer() {
    assert!(accepts("100000.0", "100050.0", Rule::Float(1e-3), false));
    assert!(!accepts("100000.0", "100050.0", Rule::Absolute(1e-3), false));
    assert!(accepts("100000.0", "100000.001", Rule::Absolute(1e-3), false));
    assert!(!accepts("100000.0", "100000.0011", Rule::Absolute(1e-3), false));
}

#[test]
fn a_byte_order_mark_in_the_output_is_a_difference() {
    for rule in [Rule::Lines, Rule::Tokens, Rule::Float(1e-6)] {
        assert!(!accepts("7\n", "\u{feff}7\n", rule, false));
    }
}
