//! The shrinker's edits, on recordings written out here.

use crate::stress::edits::{lowerings, removals};
use crate::stress::recording::Recording;
use crate::support::Random;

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
    let edits = removals(recording, 0, || draws_freed);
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
