//! The Fenwick tree, against sums of a slice.

use crate::fenwick::Fenwick;
use crate::modint;
use crate::refusal::assert_refused;
use crate::support::Random;
use std::ops::Bound;

#[test]
fn agrees_with_a_slice() {
    let mut random = Random(1);
    for length in 1..70 {
        let mut values: Vec<i64> = (0..length).map(|_| random.between(-99, 99)).collect();
        let mut sums = Fenwick::from(values.clone());
        for _ in 0..200 {
            let index = random.below(length);
            let amount = random.between(-1 << 50, 1 << 50);
            values[index] += amount;
            sums.add(index, amount);
            let end = random.below(length + 1);
            let start = random.below(end + 1);
            assert_eq!(sums.sum(start..end), values[start..end].iter().sum());
        }
    }
}

#[test]
fn every_kind_of_range() {
    let sums = Fenwick::from(vec![1, 10, 100]);
    assert_eq!([sums.sum(..), sums.sum(1..), sums.sum(..2), sums.sum(1..=1)], [111, 110, 11, 10]);
    assert_eq!(sums.sum((Bound::Excluded(1), Bound::Unbounded)), 100);
    assert_eq!(Fenwick::<u8>::new(0).sum(..), 0);
}

#[test]
fn the_largest_values_and_modints() {
    assert_eq!(Fenwick::from(vec![1, u64::MAX - 2, 1]).sum(1..), u64::MAX - 1);
    let mut sums = Fenwick::new(3);
    sums.add(0, modint::ModInt::<7>::new(5));
    sums.add(2, modint::ModInt::new(4));
    assert_eq!([sums.sum(..).value(), sums.sum(1..).value()], [2, 4]);
}

#[test]
fn broken_constraints() {
    let mut sums = Fenwick::new(3);
    let start = 2;
    assert_refused("index 3 is outside 0..3", || sums.add(3, 1));
    assert_refused("0..4 is not a range in 0..3", || sums.sum(..=3));
    assert_refused("2..1 is not a range", || sums.sum(start..1));
    assert_refused("is not a range", || sums.sum(..=usize::MAX));
}
