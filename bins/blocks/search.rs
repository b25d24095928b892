//! Binary search on the answer or in a sorted list, coordinate compression and square roots.
//!
//! ```
//! assert_eq!(search::first_true(0..=1000, |x| x * x >= 50), Some(8));
//! assert_eq!(search::last_true(0..1000, |x| x * x < 0), None);
//! assert!((search::boundary(0.0, 2.0, |x| x * x >= 2.0) - 1.414_213_56).abs() < 1e-8);
//! assert_eq!(search::lower_bound(&[1, 3, 3, 7], &3), 1);
//! assert_eq!(search::compress(&[50, 7, 50]), (vec![1, 0, 1], vec![7, 50]));
//! assert_eq!(search::isqrt(99), 9);
//! ```
//!
//! Cost: O(log n) tests a search, and 100 for `boundary`; O(n log n) to compress.
//!
//! Why it is right: the test changes only once along the range, so its result at the middle rules
//! out one half. The ends are kept as `i128`, so that no step overflows the caller's type.

use std::ops::{Bound, RangeBounds};

/// Any built-in integer, up to `i128::MAX`.
pub trait Integer: Copy + TryInto<i128> + TryFrom<i128> {}
impl<T: Copy + TryInto<i128> + TryFrom<i128>> Integer for T {}

/// For a test that is false and then true along the range. `None` if it is never true.
#[track_caller]
pub fn first_true<T: Integer>(
    range: impl RangeBounds<T>,
    mut test: impl FnMut(T) -> bool,
) -> Option<T> {
    let (_, first) = split(range, &mut test);
    first
}

/// For a test that is true and then false along the range. `None` if it is never true.
#[track_caller]
pub fn last_true<T: Integer>(
    range: impl RangeBounds<T>,
    mut test: impl FnMut(T) -> bool,
) -> Option<T> {
    let (last, _) = split(range, |value| !test(value));
    last
}

/// Where a test on real numbers turns from false to true.
#[track_caller]
pub fn boundary(mut low: f64, mut high: f64, mut test: impl FnMut(f64) -> bool) -> f64 {
    assert!(low <= high && (high - low).is_finite(), "cannot search from {low} to {high}");
    for _ in 0..100 {
        let middle = low + (high - low) / 2.0;
        if test(middle) {
            high = middle;
        } else {
            low = middle;
        }
    }
    high
}

/// How many items are less than the value.
pub fn lower_bound<T: Ord>(sorted: &[T], value: &T) -> usize {
    sorted.partition_point(|item| item < value)
}

/// How many items are less than the value, or equal to it.
pub fn upper_bound<T: Ord>(sorted: &[T], value: &T) -> usize {
    sorted.partition_point(|item| item <= value)
}

/// Each value's rank, and the distinct values in order: `distinct[ranks[i]] == values[i]`.
pub fn compress<T: Ord + Clone>(values: &[T]) -> (Vec<usize>, Vec<T>) {
    let mut distinct = values.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let ranks = values.iter().map(|value| lower_bound(&distinct, value)).collect();
    (ranks, distinct)
}

/// The square root, rounded down.
#[track_caller]
pub fn isqrt<T: Integer>(value: T) -> T {
    let wide = widen(value);
    assert!(wide >= 0, "{wide} has no square root");
    let square = wide as u128;
    // A float's root is close, but above 2^52 not always right.
    let mut root = (square as f64).sqrt() as u128;
    while root * root > square {
        root -= 1;
    }
    while (root + 1) * (root + 1) <= square {
        root += 1;
    }
    narrow(root as i128)
}

/// The last value that fails the test, and the first that passes it.
#[track_caller]
fn split<T: Integer>(
    range: impl RangeBounds<T>,
    mut test: impl FnMut(T) -> bool,
) -> (Option<T>, Option<T>) {
    let (mut low, mut high) = match (range.start_bound(), range.end_bound()) {
        (Bound::Included(&low), Bound::Included(&high)) => (widen(low), widen(high)),
        (Bound::Included(&low), Bound::Excluded(&end)) => {
            if widen(low) >= widen(end) {
                return (None, None);
            }
            (widen(low), widen(end) - 1)
        }
        _ => panic!("the range must be low..end or low..=high"),
    };
    let mut last_failing = None;
    let mut first_passing = None;
    while low <= high {
        let middle = low + (high.abs_diff(low) / 2) as i128;
        let value = narrow(middle);
        // A step past an end of the range could overflow.
        if test(value) {
            first_passing = Some(value);
            if middle == low {
                break;
            }
            high = middle - 1;
        } else {
            last_failing = Some(value);
            if middle == high {
                break;
            }
            low = middle + 1;
        }
    }
    (last_failing, first_passing)
}

#[track_caller]
fn widen(value: impl Integer) -> i128 {
    value.try_into().ok().expect("the number does not fit i128")
}

fn narrow<T: Integer>(wide: i128) -> T {
    T::try_from(wide).ok().expect("it lies between two values of the type")
}
