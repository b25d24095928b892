//! Searches, against looking at every value.

use crate::refusal::assert_refused;
use crate::search::{boundary, compress, first_true, isqrt, last_true, lower_bound, upper_bound};
use crate::support::Random;

#[test]
fn agrees_with_a_scan_up_to_the_ends_of_the_type() {
    let mut random = Random(1);
    let mut draw = || {
        let any = random.next() as i8;
        random.pick(&[i8::MIN, i8::MAX, 0, any, any, any])
    };
    for _ in 0..5000 {
        let [low, high, edge] = [draw(), draw(), draw()];
        let is_high = |x: i8| {
            assert!(low <= x && x <= high);
            x >= edge
        };
        assert_eq!(first_true(low..=high, is_high), (low..=high).find(|&x| x >= edge));
        assert_eq!(first_true(low..high, is_high), (low..high).find(|&x| x >= edge));
        assert_eq!(last_true(low..=high, |x| x < edge), (low..=high).rfind(|&x| x < edge));
        assert_eq!(last_true(low..high, |x| x <= edge), (low..high).rfind(|&x| x <= edge));
    }
}

#[test]
fn the_widest_ranges_do_not_overflow() {
    for edge in [i128::MIN, -1, 0, i128::MAX] {
        assert_eq!(first_true(i128::MIN..=i128::MAX, |x| x >= edge), Some(edge));
        assert_eq!(last_true(i128::MIN..=i128::MAX, |x| x <= edge), Some(edge));
    }
    assert_eq!(first_true(i128::MIN..i128::MIN, |_| true), None);
    assert_eq!(last_true(0..=u64::MAX, |_| true), Some(u64::MAX));
}

#[test]
fn a_real_boundary_is_found_to_the_last_digits() {
    let mut random = Random(2);
    for _ in 0..200 {
        let cube = random.between(-1_000_000, 1_000_000) as f64;
        assert!((boundary(-1e18, 1e18, |x| x * x * x >= cube) - cube.cbrt()).abs() < 1e-9);
    }
}

#[test]
fn bounds_and_ranks_agree_with_counting() {
    let mut random = Random(3);
    for length in 0..60 {
        let mut values = Vec::from_iter((0..length).map(|_| random.between(-9, 9)));
        let (ranks, distinct) = compress(&values);
        assert_eq!(distinct, Vec::from_iter((-9..=9).filter(|x| values.contains(x))));
        assert_eq!(Vec::from_iter(ranks.iter().map(|&rank| distinct[rank])), values);
        values.sort();
        for x in -10..=10 {
            assert_eq!(lower_bound(&values, &x), values.iter().filter(|&&v| v < x).count());
            assert_eq!(upper_bound(&values, &x), values.iter().filter(|&&v| v <= x).count());
        }
    }
}

#[test]
fn roots_are_exact_beside_every_size_of_square() {
    let mut random = Random(4);
    for _ in 0..5000 {
        let root = 1 + i128::from(random.next() >> (1 + random.below(63)));
        let square = root * root;
        assert_eq!([square - 1, square, square + 2 * root].map(isqrt), [root - 1, root, root]);
    }
    assert_eq!(isqrt(u64::MAX), u64::from(u32::MAX));
    let root = isqrt(i128::MAX);
    assert!(root.checked_pow(2).is_some() && (root + 1).checked_pow(2).is_none());
}

#[test]
fn broken_constraints() {
    assert_refused("low..end or low..=high", || first_true(0.., |x: i32| x > 3));
    assert_refused("does not fit i128", || last_true(0..=u128::MAX, |_| true));
    assert_refused("-1 has no square root", || isqrt(-1));
    assert_refused("from 1 to 0", || boundary(1.0, 0.0, |_| true));
    assert_refused("from 0 to inf", || boundary(0.0, f64::INFINITY, |_| true));
}
