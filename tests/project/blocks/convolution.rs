//! Convolution, against long multiplication.

use crate::convolution;
use crate::modint;
use crate::modint::{ModInt, RUN_TIME};
use crate::refusal::assert_refused;
use crate::support::Random;

fn long_multiplication(a: &[i64], b: &[i64]) -> Vec<i128> {
    let mut product = Vec::new();
    for (i, &first) in a.iter().enumerate() {
        for (j, &second) in b.iter().enumerate() {
            product.resize(product.len().max(i + j + 1), 0);
            product[i + j] += i128::from(first) * i128::from(second);
        }
    }
    product
}

/// Short, or around a power of two; with many terms at the ends of their range.
fn terms(random: &mut Random, low: i64, high: i64) -> Vec<i64> {
    let length = random.pick(&[0, 1, 1, 2, 3, 4, 5, 8, 9, 16, 17, 31, 64, 65, 200]);
    let term = |_| {
        let any = random.between(low, high);
        random.pick(&[low, high, any])
    };
    (0..length).map(term).collect()
}

fn compare_modulo<const M: u32>() {
    let mut random = Random(1);
    let modulus = ModInt::<M>::modulus();
    let reduce = |terms: &[i64]| Vec::from_iter(terms.iter().map(|&term| ModInt::<M>::new(term)));
    for _ in 0..150 {
        let a = terms(&mut random, 0, i64::from(modulus) - 1);
        let b = terms(&mut random, 0, i64::from(modulus) - 1);
        let expected: Vec<_> = long_multiplication(&a, &b).into_iter().map(ModInt::new).collect();
        assert_eq!(convolution::modular(&reduce(&a), &reduce(&b)), expected, "modulo {modulus}");
    }
}

#[test]
fn a_fixed_modulus() {
    compare_modulo::<998_244_353>();
    compare_modulo::<1_000_000_007>();
}

/// `modint.rs` calls this.
pub fn moduli_that_are_tiny_composite_even_or_huge() {
    let huge = [2_147_483_137, (1 << 31) - 1, (1 << 31) + 1, (3 << 30) + 1, u32::MAX];
    for modulus in [1, 2, 3, 9, 17, 65, 17 * 97, 257, 1 << 20].into_iter().chain(huge) {
        modint::set_modulus(modulus);
        compare_modulo::<RUN_TIME>();
    }
}

#[test]
fn exact_results() {
    let mut random = Random(2);
    for _ in 0..300 {
        let a = terms(&mut random, i64::MIN, i64::MAX);
        let b = terms(&mut random, -1 << 20, 1 << 20);
        assert_eq!(convolution::exact(&a, &b), long_multiplication(&a, &b));
    }
    let [a, b] = [[i64::MIN, i64::MAX], [(1 << 28) - 1, 0]];
    assert_eq!(convolution::exact(&a, &b[..1]), long_multiplication(&a, &b[..1]));
}

#[test]
fn long_runs_of_the_largest_value() {
    let length = 1 << 17;
    let minus_ones = vec![ModInt::<998_244_353>::new(-1); length];
    let triangle = (1..=length).chain((1..length).rev()).map(ModInt::new);
    assert!(convolution::modular(&minus_ones, &minus_ones).into_iter().eq(triangle));
}

#[test]
fn broken_constraints() {
    assert_refused("too large", || convolution::exact(&[i64::MIN], &[1 << 28]));
    assert_refused("longer than 2^25", || convolution::exact(&vec![0; 1 << 25], &[0, 0]));
}
