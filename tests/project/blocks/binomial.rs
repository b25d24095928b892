//! Binomial coefficients, against Pascal's triangle.

use crate::binomial::Binomial;
use crate::modint;
use crate::modint::{ModInt, RUN_TIME};
use crate::refusal::assert_refused;

fn compare_with_pascal<const M: u32>(limit: usize) {
    let table = Binomial::<ModInt<M>>::up_to(limit);
    let modulus = u64::from(ModInt::<M>::modulus());
    let mut row = vec![0; limit + 3];
    row[0] = 1 % modulus;
    for n in 0..=limit {
        let mut falling = 1 % modulus;
        for (k, &expected) in row.iter().enumerate() {
            assert_eq!(u64::from(table.choose(n, k).value()), expected, "{n} choose {k}");
            assert_eq!(u64::from(table.permutations(n, k).value()), falling);
            if k == n {
                assert_eq!(u64::from(table.factorial(n).value()), falling);
                assert_eq!(table.inverse_factorial(n) * falling, ModInt::new(1));
            }
            falling = falling * n.saturating_sub(k) as u64 % modulus;
        }
        for k in (1..row.len()).rev() {
            row[k] = (row[k] + row[k - 1]) % modulus;
        }
    }
}

#[test]
fn a_fixed_modulus() {
    compare_with_pascal::<1>(0);
    compare_with_pascal::<998_244_353>(0);
    compare_with_pascal::<998_244_353>(200);
    compare_with_pascal::<4_294_967_291>(200);
}

/// `modint.rs` calls this.
pub fn a_run_time_modulus_just_above_the_limit() {
    for prime in [2, 3, 5, 101] {
        modint::set_modulus(prime);
        compare_with_pascal::<RUN_TIME>(prime as usize - 1);
    }
}

#[test]
fn wilsons_theorem_at_a_million() {
    let table = Binomial::<ModInt<1_000_003>>::up_to(1_000_002);
    assert_eq!(table.factorial(1_000_002).value(), 1_000_002);
}

#[test]
fn broken_constraints() {
    let table = Binomial::<ModInt<7>>::up_to(5);
    assert_refused("6 is above the table's limit, 5", || table.choose(6, 1));
    assert_refused("6 is above", || table.inverse_factorial(6));
    assert_refused("below the modulus 7", || Binomial::<ModInt<7>>::up_to(7));
    assert_refused("no inverse modulo 10", || Binomial::<ModInt<10>>::up_to(2));
}
