//! Primes, against trial division and published pseudoprimes.

use crate::primes::{factors, is_prime, Sieve};
use crate::refusal::assert_refused;
use crate::support::Random;

fn trial_division(mut number: u64) -> Vec<u64> {
    let mut factors = Vec::new();
    let mut divisor = 2;
    while divisor * divisor <= number {
        if number % divisor == 0 {
            factors.push(divisor);
            number /= divisor;
        } else {
            divisor += 1;
        }
    }
    if number > 1 {
        factors.push(number);
    }
    factors
}

#[test]
fn small_numbers_agree_with_trial_division() {
    let sieve = Sieve::up_to(50_000);
    assert!(!is_prime(0) && !sieve.is_prime(0));
    for number in 1..=50_000 {
        let expected = trial_division(number as u64);
        assert_eq!(factors(number as u64), expected);
        assert_eq!(is_prime(number as u64), expected.len() == 1);
        assert_eq!(sieve.is_prime(number), expected.len() == 1);
        assert!(sieve.factors(number).into_iter().map(|prime| prime as u64).eq(expected));
    }
}

#[test]
fn a_sieve_includes_its_limit() {
    for limit in 0..130 {
        let expected = (0..=limit).filter(|&number| trial_division(number as u64).len() == 1);
        assert_eq!(Sieve::up_to(limit).primes(), Vec::from_iter(expected));
    }
    assert_eq!(Sieve::up_to(1_000_000).primes().len(), 78_498);
}

#[test]
fn products_of_random_numbers() {
    let mut random = Random(1);
    for round in 0..600 {
        let count = 2 + round % 4;
        let mut parts: Vec<u64> = (0..count).map(|_| random.next() >> (64 - 64 / count)).collect();
        parts[0] = random.pick(&parts);
        parts.retain(|&part| part > 0);
        let mut expected: Vec<u64> = parts.iter().flat_map(|&part| trial_division(part)).collect();
        expected.sort();
        assert_eq!(factors(parts.iter().product()), expected);
    }
}

#[test]
fn powers_of_primes() {
    for &prime in Sieve::up_to(3000).primes() {
        let prime = prime as u64;
        for exponent in 1..=u64::MAX.ilog(prime) {
            assert_eq!(factors(prime.pow(exponent)), vec![prime; exponent as usize]);
        }
    }
}

#[test]
fn strong_pseudoprimes_and_the_largest_values() {
    // Each is the least composite that passes for some number of the first primes.
    let composites: [&[u64]; 6] = [
        &[151, 751, 28_351],
        &[6763, 10_627, 29_947],
        &[1303, 16_927, 157_543],
        &[10_670_053, 32_010_157],
        &[149_491, 747_451, 34_233_211],
        &[829, 1657],
    ];
    for primes in composites {
        assert_eq!(factors(primes.iter().product()), primes);
    }
    assert_eq!(factors(u64::MAX), [3, 5, 17, 257, 641, 65_537, 6_700_417]);
    assert_eq!(factors(4_294_967_291 * 4_294_967_291), [4_294_967_291; 2]);
    assert_eq!(factors(4_294_967_279 * 4_294_967_291), [4_294_967_279, 4_294_967_291]);
    assert_eq!((0..=u64::MAX).rfind(|&number| is_prime(number)), Some(u64::MAX - 58));
}

#[test]
fn broken_constraints() {
    let sieve = Sieve::up_to(10);
    assert_refused("0 has no factorisation", || factors(0));
    assert_refused("0 has no factorisation", || sieve.factors(0));
    assert_refused("11 is above the sieve's limit, 10", || sieve.factors(11));
    assert_refused("11 is above", || sieve.is_prime(11));
    assert_refused("too large", || Sieve::up_to(usize::MAX));
}
