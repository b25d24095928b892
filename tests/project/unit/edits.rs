//! The shrinker's edits, on recordings written out here.

use crate::format::kit::draws::Source;
use crate::format::kit::recording::Recording;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::stress::edits::{
    blank_tails, bulk_lowerings, coarse_removals, contractions, lowerings, removals, Edit,
};
use crate::support::Random;

/// As a reach, it leaves no edit out.
const ALL: usize = usize::MAX;

/// A count from 1 to 50, and then a list of the values, each drawn from `low..=high`.
fn counted_list(values: &[i128], low: i128, high: i128) -> Recording {
    let mut text = format!("draw {} 1 50\n", values.len());
    for value in values {
        text += &format!("draw {value} {low} {high}\n");
    }
    let bounds: Vec<String> = (1..=values.len() + 1).map(|bound| bound.to_string()).collect();
    Recording::parse(&format!("{text}list {}\n", bounds.join(" ")))
}

fn removed(recording: &Recording, draws_freed: usize) -> Vec<Vec<i128>> {
    let edits = removals(recording, 0, ALL, || draws_freed);
    edits.iter().map(|edit| edit.apply(recording).unwrap()).collect()
}

#[test]
fn any_one_element_can_go_and_the_count_follows() {
    let mut random = Random(3);
    for _ in 0..200 {
        let length = 2 + random.below(12);
        let values: Vec<i128> = (0..length).map(|_| random.between(-99, 99).into()).collect();
        let results = removed(&counted_list(&values, -99, 99), 0);
        for result in &results {
            assert!(
                result.len() <= length && result[0] as usize == result.len() - 1 && result[0] >= 1
            );
        }
        for gone in 0..length {
            let expected = [&[length as i128 - 1], &values[..gone], &values[gone + 1..]].concat();
            assert!(results.contains(&expected), "{values:?} less {gone}");
        }
    }
}

#[test]
fn positions_follow_their_elements() {
    // Each element points at another. Without the second, the third and fourth move up.
    assert!(removed(&counted_list(&[3, 1, 4, 1], 1, 4), 0).contains(&vec![3, 2, 3, 1]));
}

#[test]
fn a_loop_that_records_no_list_loses_one_round() {
    let recording =
        Recording::parse("draw 2 1 9\ndraw 10 5 99\ndraw 11 5 99\ndraw 20 5 99\ndraw 21 5 99");
    assert_eq!(removed(&recording, 2), [[1, 20, 21], [1, 10, 21], [1, 10, 11]]);
}

#[test]
fn lowering_stays_in_range_and_only_nears_the_simplest_value() {
    let mut random = Random(4);
    for _ in 0..200 {
        let low = random.between(-1000, 1000);
        let high = low + random.between(0, 2000);
        let values: Vec<i128> = (0..4).map(|_| random.between(low, high).into()).collect();
        let recording = counted_list(&values, low.into(), high.into());
        let simplest = i128::from(0.clamp(low, high));
        let results: Vec<Vec<i128>> =
            lowerings(&recording, 1).iter().filter_map(|edit| edit.apply(&recording)).collect();
        for result in &results {
            assert_ne!(result[1..], values);
            for (after, before) in result[1..].iter().zip(&values) {
                assert!((simplest.min(*before)..=simplest.max(*before)).contains(after));
            }
        }
        let alone = [&[4, simplest], &values[1..]].concat();
        assert_eq!(results.contains(&alone), values[0] != simplest);
    }
}

/// What the edits at the first draw make of an input, on one line each.
fn edited(format: &str, input: &str, edits: fn(&Recording, usize) -> Vec<Edit>) -> Vec<String> {
    let format = Format::parse("format.txt", format, false).unwrap();
    let replay = |draws: Vec<i128>| {
        let mut random = Generator::with_source(0, None, Source::Replay(draws));
        random.draws.recording = Some(Recording::default());
        let text = format.generate(&mut random).unwrap().unwrap().text;
        (text.trim().replace('\n', " / "), random.draws.recording.take().unwrap())
    };
    let (_, recording) = replay(format.read(input).unwrap().draws);
    let edits = edits(&recording, 0);
    edits.iter().filter_map(|edit| edit.apply(&recording)).map(|draws| replay(draws).0).collect()
}

#[test]
fn a_format_says_which_lists_a_count_has() {
    let format =
        "N M\nA_1 ... A_N\nB_1 ... B_M\nC_1 ... C_{2N}\n\n1 <= N, M <= 9\n0 <= A, B, C <= 99";
    let results = edited(format, "2 2  10 11  20 21  30 31 32 33", |recording, at| {
        removals(recording, at, ALL, || 0)
    });
    assert_eq!(results[..2], ["1 2 / 11 / 20 21 / 32 33", "1 2 / 10 / 20 21 / 30 31"]);
}

#[test]
fn each_element_of_a_long_list_is_in_a_short_run_that_is_tried_alone() {
    let values: Vec<String> = (1000..1100).map(|value| value.to_string()).collect();
    let input = format!("100 {}", values.join(" "));
    let format = "N\nA_1 ... A_N\n\n1 <= N <= 100\n0 <= A <= 9999";
    let results = edited(format, &input, |recording, at| coarse_removals(recording, at, true));
    for value in &values {
        assert!(results.iter().any(|result| result.starts_with("8 /") && result.contains(value)));
    }
    assert_eq!(results[1], format!("8 / {}", values[8..16].join(" ")));
}

#[test]
fn an_edge_of_a_tree_is_contracted_and_its_end_takes_its_weight_along() {
    let format =
        "N\nw_1 ... w_N\nrepeat N - 1:\n  u v\n\n1 <= N <= 9\n0 <= w <= 99\nu v: tree on N";
    let results = edited(format, "4  10 20 30 40  4 2  2 1  3 2", |recording, at| {
        contractions(recording, at, ALL)
    });
    // Of the two ends, the one with the lesser name stays.
    let by_one_edge =
        ["3 / 10 20 40 / 3 2 / 2 1", "3 / 10 30 40 / 3 1 / 2 1", "3 / 10 20 30 / 2 1 / 3 2"];
    assert_eq!(results[..2], ["2 / 10 40 / 2 1", "2 / 10 30 / 2 1"]);
    assert_eq!(results[2..], by_one_edge);
}

#[test]
fn one_contraction_leaves_only_the_longest_path_from_the_root() {
    let format = "N\nrepeat N - 1:\n  u v\n\n1 <= N <= 9\n0 <= u, v < N\nu v: tree on N";
    // The path is 0 5 7 4 6. Merging gives 5 and 7 the lesser names of their leaves, 2 and 1.
    let tree = "9  1 7  0 5  2 5  5 7  8 3  7 4  0 3  4 6";
    let results = edited(format, tree, |recording, at| contractions(recording, at, 0));
    assert_eq!(results[1], "5 / 0 2 / 2 1 / 1 3 / 3 4");
}

#[test]
fn the_elements_that_stay_take_up_the_sum_of_each_column() {
    let format = "N\nrepeat N:\n  x y\n\n1 <= N <= 9\n-99 <= x, y <= 99";
    let results = edited(format, "3  50 -1  20 -2  70 -4", |recording, at| {
        removals(recording, at, ALL, || 0)
    });
    assert!(results.contains(&"2 / 41 -2 / 99 -5".into()), "{results:?}");
}

#[test]
fn values_that_equal_a_count_or_a_sum_follow_it() {
    let format = "K N S\nA_1 ... A_N\n\n1 <= N <= 9\n1 <= K, S, A <= 99";
    let results =
        edited(format, "3 3 70  10 20 40", |recording, _| removals(recording, 1, ALL, || 0));
    assert!(results.contains(&"2 2 50 / 10 40".into()), "{results:?}");
}

#[test]
fn ranks_keep_the_order_and_the_signs() {
    let format = "N\nA_1 ... A_N\n\n1 <= N <= 9\n-999 <= A <= 999";
    let results = edited(format, "4  70 -9 500 70", |recording, _| bulk_lowerings(recording, ALL));
    assert_eq!(results, ["4 / 1 -1 2 1", "4 / 0 0 0 0"]);
}

#[test]
fn one_edit_makes_every_test_the_simplest() {
    let format = "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T, N, A <= 9";
    let results = edited(format, "2  2 5 6  3 7 8 9", |recording, _| blank_tails(recording, 1));
    assert_eq!(results, ["2 / 1 / 1 / 1 / 1"]);
}

#[test]
fn a_list_that_is_a_thousand_times_as_long_has_only_a_few_times_the_edits() {
    let edits = |length: i128| {
        let values: Vec<i128> = (1000..1000 + length).collect();
        let mut recording = counted_list(&values, 1, 1_000_000);
        recording.draws[0].high = length;
        removals(&recording, 0, 8, || 0).len() + bulk_lowerings(&recording, 8).len()
    };
    assert!(edits(100_000) < 4 * edits(100));
}
