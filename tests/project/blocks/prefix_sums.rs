//! Prefix sums, against adding the values up.

use crate::modint::ModInt;
use crate::prefix_sums::{Sums, Sums2d};
use crate::refusal::assert_refused;
use crate::support::Random;
use std::ops::Range;

fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=length).flat_map(move |start| (start..=length).map(move |end| start..end))
}

#[test]
fn every_range() {
    let mut random = Random(1);
    for length in 0..30 {
        let values = Vec::from_iter((0..length).map(|_| random.between(-99, 99)));
        let sums = Sums::new(&values);
        let modular = Sums::new(&Vec::from_iter(values.iter().map(|&v| ModInt::<7>::new(v))));
        for range in ranges(length) {
            let expected: i64 = values[range.clone()].iter().sum();
            assert_eq!(sums.sum(range.clone()), expected);
            assert_eq!(modular.sum(range), ModInt::new(expected));
        }
        for last in 0..length {
            assert_eq!(sums.sum(..=last), values[..=last].iter().sum());
            assert_eq!(sums.sum(last..), values[last..].iter().sum());
        }
    }
}

/// In a type that just holds the total, so that a step that overflows would panic.
#[test]
fn every_rectangle() {
    let mut random = Random(2);
    for _ in 0..100 {
        let height = 1 + random.below(5);
        let width = random.below(6);
        let row = |_| Vec::from_iter((0..width).map(|_| random.pick(&[0_u8, 9, 10, 10])));
        let rows = Vec::from_iter((0..height).map(row));
        let sums = Sums2d::new(&rows);
        for down in ranges(height) {
            for across in ranges(width) {
                let inside = rows[down.clone()].iter().flat_map(|row| &row[across.clone()]);
                assert_eq!(sums.sum(down.clone(), across.clone()), inside.sum());
            }
        }
    }
}

#[test]
fn broken_constraints() {
    let square = Sums2d::from_fn(2, 2, |_| 1);
    assert_refused("0..3 is not a range in 0..2", || Sums::new(&[1, 2]).sum(..=2));
    assert_refused("3..2 is not a range in 0..2", || square.sum(3.., ..));
    assert_refused("0..3 is not a range in 0..2", || square.sum(.., ..3));
    assert_refused("differ in length", || Sums2d::new(&[vec![1], vec![1, 2]]));
}
