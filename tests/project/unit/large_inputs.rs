//! How large a format's inputs get: on the ladders, and at the limits.

use crate::format::generate::counts::FULL_SIZE;
use crate::format::generate::reach::Reach;
use crate::format::generate::Generated;
use crate::format::kit::draws::Source;
use crate::format::kit::Generator;
use crate::format::Format;
use std::collections::BTreeSet;

const TWO_LISTS: &str =
    "N Q\nA_1 ... A_N\nB_1 ... B_Q\n\n1 <= N <= 900\n1 <= Q <= 700\n1 <= A_i, B_i <= 9";

fn parse(text: &str) -> Format {
    Format::parse("format.txt", text, false).unwrap()
}

/// It fits the format.
fn generate(format: &Format, seed: u64, size: Option<usize>) -> Generated {
    let generated = format.generate(&mut Generator::with_source(seed, size, Source::Seed));
    let generated = generated.unwrap().unwrap();
    format.read(&generated.text).unwrap();
    generated
}

fn first_lines(text: &str, seeds: u64, size: Option<usize>) -> Vec<Vec<i64>> {
    let format = parse(text);
    let mut lines = Vec::new();
    for seed in 1..=seeds {
        let input = generate(&format, seed, size).text;
        let first_line = input.lines().next().unwrap();
        lines.push(first_line.split(' ').map(|token| token.parse().unwrap()).collect());
    }
    lines
}

#[test]
fn distinct_pairs_fill_all_the_room_that_there_is() {
    let pairs = "N M\nu_1 v_1\n:\nu_M v_M\n\n2 <= N <= 100\n1 <= u_i < v_i <= N\nu v: distinct\n";
    for most in ["N(N-1)/2", "10^5"] {
        let text = format!("{pairs}1 <= M <= {most}");
        assert_eq!(first_lines(&text, 7, None), vec![vec![100, 4950]; 7], "{most}");
    }
}

#[test]
fn a_list_that_runs_out_of_values_is_as_long_as_it_can_be() {
    for property in ["increasing", "distinct"] {
        let text = format!("N\nA_1 ... A_N\n\n1 <= N <= 5000\n1 <= A_i <= 1000\nA: {property}");
        assert_eq!(first_lines(&text, 7, None), vec![vec![1000]; 7], "{property}");
        assert_eq!(generate(&parse(&text), 1, None).reach.obstacle, None);
    }
}

/// In quadratic time, this would take hours.
#[test]
fn distinct_values_with_no_room_to_spare_take_linear_time() {
    let text = "N\nA_1 ... A_N\n\n1 <= A_i <= N <= 10^5\nA: distinct";
    assert_eq!(first_lines(text, 1, None), [[100_000]]);
}

#[test]
fn a_value_below_a_later_count_is_also_least_and_half() {
    let lines = first_lines("K N\nA_1 ... A_N\n\n1 <= K <= N <= 600\nA = 1", 7, None);
    for wanted in [[1, 600], [300, 600], [600, 600]] {
        assert!(lines.contains(&wanted.into()), "{lines:?}");
    }
}

#[test]
fn a_repeat_reaches_the_rounds_that_it_states() {
    let rounds = |head| {
        let format = parse(&format!("{head}\n  x\n\n1 <= x <= 9"));
        (generate(&format, 1, None).text.lines().count(), format.unbounded_repeat())
    };
    assert_eq!(rounds("repeat up to 800:"), (800, None));
    assert!(matches!(rounds("repeat:"), (1..=10, Some(1))));
}

#[test]
fn at_the_limits_one_count_is_full_while_another_is_tiny() {
    let lines = first_lines(TWO_LISTS, 60, None);
    assert_eq!(lines[..7], vec![vec![900, 700]; 7]);
    assert!(lines.iter().any(|line| line[0] == 900 && line[1] <= 10));
    assert!(lines.iter().any(|line| line[0] <= 10 && line[1] == 700));
    assert!(lines.iter().any(|line| line[0] == 899));
    assert!(lines.iter().all(|line| line[0] >= 450 || line[1] >= 350));
}

#[test]
fn each_count_has_a_ladder_on_which_it_grows_alone() {
    let mut kinds = BTreeSet::new();
    for (seed, line) in (1..).zip(first_lines(TWO_LISTS, 60, Some(2000))) {
        assert!(line[0] <= 200 && line[1] <= 200, "{line:?}");
        if line[0] > 10 || line[1] > 10 {
            kinds.insert((seed % 3, line[0] > 10, line[1] > 10));
        }
    }
    kinds.retain(|&(ladder, first, second)| ladder > 0 || (first && second));
    assert_eq!(kinds, [(0, true, true), (1, true, false), (2, false, true)].into());
}

#[test]
fn the_first_rung_already_has_a_hundred_small_tests() {
    let text = "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T, N <= 900\n1 <= A_i <= 9";
    let lines = first_lines(text, 60, Some(140));
    assert_eq!(lines.iter().map(|line| line[0]).max(), Some(140));
}

#[test]
fn small_holds_at_every_size_but_max() {
    let text = format!("{TWO_LISTS}\nsmall: N <= 20");
    assert_eq!(first_lines(&text, 7, Some(FULL_SIZE)), vec![vec![20, 700]; 7]);
    assert!(first_lines(&text, 30, Some(5000)).iter().all(|line| line[0] <= 20));
}

#[test]
fn only_a_count_above_ten_that_small_does_not_name_is_unusual() {
    let format = parse(
        "N\nS\nQ\nB_1 ... B_Q\n\n1 <= N, Q <= 99\n|S| = N\nS: letters a\nB = 1\nsmall: N <= 20",
    );
    let unusual = |letters: usize, values: usize| {
        let input = format!("{letters} {} {values} {}", "a".repeat(letters), "1 ".repeat(values));
        format.named(&format.reach_of(&input).unwrap().unusual)
    };
    assert_eq!(unusual(20, 10), []);
    assert_eq!(unusual(20, 11), [("Q".into(), 11)]);
}

#[test]
fn the_line_that_keeps_a_count_small_is_named() {
    let text = "N\nA_1 ... A_N\n\n1 <= N <= 4000\n1 <= A_i <= 50\nA_i >= i";
    let format = parse(text);
    let reach = generate(&format, 1, None).reach;
    assert_eq!(reach.obstacle, Some(6));
    assert!(format.shortfall(&reach).unwrap().ends_with(" of 4000"));
    let again = Reach::parse(&reach.to_string()).unwrap();
    assert_eq!((again.largest, again.unusual), (reach.largest, reach.unusual));
    assert_eq!(again.obstacle, Some(6));
}

#[test]
fn tests_with_no_limit_on_their_sum_still_reach_each_limit() {
    let text = "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T <= 10^4\n1 <= N <= 5000\nA = 1";
    assert!(generate(&parse(text), 1, None).text.starts_with("1\n5000\n"));
}
