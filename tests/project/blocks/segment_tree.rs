//! The segment tree, against a slice. It joins strings, which shows any mistake in order.

use crate::refusal::assert_refused;
use crate::segment_tree::SegmentTree;
use crate::support::Random;
use std::ops::Bound;

fn word(random: &mut Random) -> String {
    random.pick(&["", "a", "b", "cd", "efg"]).to_string()
}

#[test]
fn agrees_with_a_slice() {
    let mut random = Random(1);
    for length in 1..40 {
        let mut values: Vec<String> = (0..length).map(|_| word(&mut random)).collect();
        let mut tree = SegmentTree::new(values.clone(), String::new(), |a, b| a + &b);
        for _ in 0..200 {
            let index = random.below(length);
            assert_eq!(tree.get(index), values[index]);
            values[index] = word(&mut random);
            tree.set(index, values[index].clone());
            let end = random.below(length + 1);
            let start = random.below(end + 1);
            let text = values[start..end].concat();
            assert_eq!(tree.fold(start..end), text);

            let begins = |part: &String| text.starts_with(part);
            let last = (start..=length).rfind(|&end| begins(&values[start..end].concat()));
            assert_eq!(Some(tree.max_right(start, begins)), last);
            let ends = |part: &String| text.ends_with(part);
            let first = (0..=end).find(|&start| ends(&values[start..end].concat()));
            assert_eq!(Some(tree.min_left(end, ends)), first);
        }
    }
}

#[test]
fn no_values() {
    let tree = SegmentTree::new(Vec::new(), 0, i32::max);
    assert_eq!(tree.fold(..), 0);
    assert_eq!([tree.max_right(0, |_| true), tree.min_left(0, |_| true)], [0, 0]);
}

#[test]
fn every_kind_of_range_on_the_largest_values() {
    let tree = SegmentTree::new(vec![i64::MIN, 7, i64::MAX], i64::MAX, i64::min);
    assert_eq!([tree.fold(..), tree.fold(1..), tree.fold(2..=2)], [i64::MIN, 7, i64::MAX]);
    assert_eq!(tree.fold((Bound::Excluded(0), Bound::Unbounded)), 7);
}

#[test]
fn a_search_takes_logarithmically_many_steps() {
    let tree = SegmentTree::new(vec![1; 1_000_000], 0, |a, b| a + b);
    let calls = std::cell::Cell::new(0);
    let holds = |&sum: &i32| {
        calls.set(calls.get() + 1);
        sum <= 777_777
    };
    assert_eq!(tree.max_right(1, holds), 777_778);
    assert_eq!(tree.min_left(999_999, holds), 222_222);
    assert!(calls.get() <= 2 * 3 * 20, "{} calls", calls.get());
}

#[test]
fn broken_constraints() {
    let mut tree = SegmentTree::new(vec![1, 2, 3], 0, i32::max);
    let start = 2;
    assert_refused("index 3 is outside 0..3", || tree.set(3, 1));
    assert_refused("index 3 is outside 0..3", || tree.get(3));
    assert_refused("0..4 is not a range in 0..3", || tree.fold(..4));
    assert_refused("2..1 is not a range", || tree.fold(start..1));
    assert_refused("is not a range", || tree.max_right(4, |_| true));
    assert_refused("is not a range", || tree.min_left(4, |_| true));
    assert_refused("empty range", || tree.max_right(0, |_| false));
    assert_refused("empty range", || tree.min_left(0, |_| false));
}
