//! What is told of sub-tests from text alone: the shapes of an input, and an answer's labels.

use crate::subtests::labels::Labels;
use crate::subtests::{lines, shapes};
use crate::support::Random;

/// A line of numbers that are small enough to be taken for lengths.
fn numbers(random: &mut Random, count: usize) -> String {
    let words: Vec<String> = (0..count).map(|_| random.below(5).to_string()).collect();
    words.join(" ") + "\n"
}

fn rows(random: &mut Random, count: usize) -> String {
    (0..count).map(|_| numbers(random, 2)).collect()
}

/// One sub-test, in one of the layouts that statements have.
fn subtest(layout: usize, random: &mut Random) -> String {
    let n = 1 + random.below(4);
    let m = random.below(4);
    match layout {
        0 => format!("{n}\n{}", numbers(random, n)),
        1 => format!("{n} {m}\n{}", rows(random, m)),
        2 => format!("{n}\n{}{}", numbers(random, n), rows(random, n - 1)),
        3 => format!("{n} {m}\n{}", rows(random, n - 1 + m)),
        4 => format!("name\n{n}\n{}{m}\n{}", rows(random, n), rows(random, m)),
        5 => format!("{n}\n{}", rows(random, 2 * n)),
        6 => format!("\n{n}\n{}", rows(random, n)),
        7 => format!("{n}\n{}\n", rows(random, n)),
        8 => format!("{m}\n{}", numbers(random, m)),
        _ => format!("{}END\n", rows(random, m)),
    }
}

#[test]
fn the_true_split_is_among_those_found() {
    let mut random = Random(22);
    for round in 0..500 {
        let count = 2 + random.below(6);
        let mut body = String::new();
        let mut split = vec![0];
        for _ in 0..count {
            body += &subtest(round % 10, &mut random);
            split.push(body.len());
        }
        let found = shapes::find(&body, count);
        assert!(found.contains(&split), "{body}");
        for other in found {
            assert_eq!((other.len(), other[0], other[count]), (count + 1, 0, body.len()));
            assert!(other.windows(2).all(|pair| pair[0] < pair[1]), "{body}");
        }
    }
}

#[test]
fn an_input_that_no_shape_uses_up_has_no_split() {
    assert!(shapes::find("9\na\nb\n9\nc\n", 2).is_empty());
}

#[test]
fn labels_are_counted_from_one_again() {
    for form in ["Case #N: 7\n", "Scenario N:\n1\n2\n\n", "#N 7\n", "N. 7\n", "Test N\n7\n"] {
        let part = |number: usize| form.replace('N', &number.to_string());
        let answer: String = (1..=12).map(part).collect();
        let labels = Labels::find(&answer, 12).expect(form);
        assert_eq!(labels.renumber(&answer[labels.starts[10]..]), part(1) + &part(2));
        assert!(Labels::find(&answer, 11).is_none());
    }
}

#[test]
fn answers_that_only_count_upward_have_no_labels() {
    for answer in ["1\n2\n", "-1\n-2\n", "1.5\n2.5\n", "1 7\n2 7\n", "Bob 1\nBob 1\n"] {
        assert!(Labels::find(answer, 2).is_none(), "{answer}");
    }
}

#[test]
fn a_text_is_cut_only_where_a_line_ends() {
    assert_eq!(lines::strip_start("1 2\n\n3\n", "1\n2"), Some("3\n"));
    assert_eq!(lines::strip_start("1 2\n3\n", "1\n"), None);
    assert!(lines::contains("1\n2 \n\n3\n", "2\n3"));
    assert!(!lines::contains("12\n3\n", "2\n3"));
}
