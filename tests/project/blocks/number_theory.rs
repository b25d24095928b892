//! Number theory, against trying every value.

use crate::number_theory::{chinese_remainder, extended_gcd, floor_sum, gcd, inverse, power};
use crate::refusal::assert_refused;
use crate::support::Random;

#[test]
fn small_values_agree_with_a_search() {
    assert_eq!(gcd(0, 0), 0);
    for modulus in 1..40_i64 {
        for value in -50..50 {
            let common = (1..=modulus).rfind(|d| value % d == 0 && modulus % d == 0).unwrap();
            assert_eq!([gcd(value, modulus), gcd(-modulus, value)], [common, common]);
            let undoing = (0..modulus).find(|x| (value * x - 1) % modulus == 0);
            assert_eq!(inverse(value, modulus), undoing);
            let mut product = 1 % modulus;
            for exponent in 0..10 {
                assert_eq!(power(value, exponent, modulus), product);
                product = (product * value).rem_euclid(modulus);
            }
        }
    }
}

#[test]
fn the_largest_values() {
    let mut random = Random(1);
    for _ in 0..5000 {
        let any = random.between(1, i64::MAX);
        let modulus = random.pick(&[any, i64::MAX]);
        let any = random.between(i64::MIN, i64::MAX);
        let value = random.pick(&[any, any, 1, -1, i64::MIN, i64::MAX]);
        let (divisor, factor) = extended_gcd(value, modulus);
        assert_eq!([value % divisor, modulus % divisor], [0, 0]);
        let product = i128::from(value) * i128::from(factor);
        assert_eq!((product - i128::from(divisor)) % i128::from(modulus), 0);
        assert_eq!(gcd(value, modulus), divisor);
    }
    let prime = i64::MAX - 24;
    assert_eq!(power(i64::MIN, prime as u64 - 1, prime), 1);
    // These moduli multiply to 2^63 - 1.
    let congruences = [(-1, 153_092_023), (-1, 60_247_241_209)];
    assert_eq!(chinese_remainder(&congruences), Some((i64::MAX - 1, i64::MAX)));
}

#[test]
fn chinese_remainders_agree_with_a_search() {
    let mut random = Random(2);
    for _ in 0..3000 {
        let congruences: Vec<_> = (0..random.below(4))
            .map(|_| (random.between(-20, 20), random.between(1, 12)))
            .collect();
        let fits = |x: &i64| congruences.iter().all(|(rest, modulus)| (x - rest) % modulus == 0);
        let mut solutions = (0..3000).filter(fits);
        let expected = solutions.next().map(|first| (first, solutions.next().unwrap() - first));
        assert_eq!(chinese_remainder(&congruences), expected, "{congruences:?}");
    }
}

#[test]
fn floor_sums_agree_with_adding_up() {
    let mut random = Random(3);
    for _ in 0..20_000 {
        let size = random.pick(&[3, 50, 1 << 32, i64::MAX]);
        let count = random.between(0, 40);
        let divisor = random.between(1, size.min(u32::MAX.into()));
        let slope = random.between(-size - 1, size);
        let offset = random.between(-size - 1, size);
        let term = |i: i64| i128::from(slope) * i128::from(i) + i128::from(offset);
        let expected: i128 = (0..count).map(|i| term(i).div_euclid(divisor.into())).sum();
        assert_eq!(floor_sum(count, divisor, slope, offset), expected);
    }
}

#[test]
fn the_longest_floor_sums() {
    // For coprime a and m, the sum over a whole period is (a - 1)(m - 1) / 2, plus the offset.
    let period = i64::from(u32::MAX);
    for slope in [1, 2, period - 1, i64::MIN] {
        let expected = (i128::from(slope) - 1) * i128::from(period - 1) / 2;
        assert_eq!(floor_sum(period, period, slope, period - 1), expected + i128::from(period - 1));
    }
}

#[test]
fn broken_constraints() {
    assert_refused("does not fit", || gcd(i64::MIN, 0));
    assert_refused("modulus 0 must be positive", || power(1, 1, 0));
    assert_refused("modulus -3 must be positive", || inverse(1, -3));
    assert_refused("modulus 0 must be positive", || chinese_remainder(&[(1, 0)]));
    assert_refused("does not fit", || chinese_remainder(&[(0, i64::MAX), (0, 2)]));
    assert_refused("count -1", || floor_sum(-1, 1, 1, 1));
    assert_refused("divisor 0", || floor_sum(1, 0, 1, 1));
}
