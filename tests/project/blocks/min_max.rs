//! `chmin!`, `chmax!` and `Float`, against the standard `min`, `max` and `total_cmp`.

use crate::min_max::Float;
use crate::refusal::assert_refused;
use crate::support::Random;
use crate::{chmax, chmin};
use std::collections::BinaryHeap;

#[test]
fn a_place_may_be_updated_from_its_own_list() {
    let mut random = Random(1);
    let mut values = Vec::from_iter((0..5).map(|_| random.between(-9, 9)));
    for _ in 0..2000 {
        let to = random.below(5);
        let from = random.below(5);
        let change = random.between(-3, 3);
        let mut expected = values.clone();
        let before = values[to];
        let has_changed = if random.below(2) == 0 {
            expected[to] = before.min(values[from] + change);
            chmin!(values[to], values[from] + change)
        } else {
            expected[to] = before.max(values[from] + change);
            chmax!(values[to], values[from] + change)
        };
        assert_eq!(values, expected);
        assert_eq!(has_changed, values[to] != before);
    }
}

#[test]
fn each_side_is_worked_out_once() {
    let mut calls = 0;
    let mut next = || {
        calls += 1;
        calls
    };
    let mut values = [0; 3];
    assert!(chmax!(values[next()], next()));
    assert_eq!((values, calls), ([0, 0, 1], 2));
}

#[test]
fn floats_sort_in_a_heap() {
    let mut random = Random(2);
    let mut values = Vec::from_iter((0..2000).map(|_| f64::from_bits(random.next())));
    values.retain(|value| !value.is_nan());
    values.extend([f64::INFINITY, f64::NEG_INFINITY, 0.0]);
    let heap: BinaryHeap<_> = values.iter().copied().map(Float).collect();
    values.sort_by(f64::total_cmp);
    assert_eq!(Vec::from_iter(heap.into_sorted_vec().iter().map(|float| float.0)), values);
    assert!(Float(0.0).cmp(&Float(-0.0)).is_eq());
}

#[test]
fn broken_constraints() {
    assert_refused("NaN", || Float(f64::NAN).cmp(&Float(1.0)));
}
