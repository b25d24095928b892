//! Modular integers, against `i128`.

use crate::io;
use crate::modint;
use crate::modint::{ModInt, RUN_TIME};
use crate::refusal::assert_refused;
use crate::support::Random;

type Mint = ModInt<998_244_353>;

fn compare_with_wide_integers<const M: u32>(modulus: u32) {
    let mut random = Random(1);
    let wide = i128::from(modulus);
    let same = |value: ModInt<M>, expected: i128| {
        assert_eq!(i128::from(value.value()), expected.rem_euclid(wide), "modulo {modulus}");
    };
    let mut draw = || {
        let any = random.between(i64::MIN, i64::MAX);
        random.pick(&[any, any, any >> 32, 0, 1, -1, modulus.into(), i64::MIN, i64::MAX])
    };
    assert_eq!(ModInt::<M>::modulus(), modulus);
    for _ in 0..2000 {
        let [a, b] = [draw(), draw()].map(i128::from);
        let [x, y] = [a, b].map(ModInt::<M>::new);
        same(x + y, a + b);
        same(x - y, a - b);
        same(x * y, a * b);
        same(-x, -a);
        same(x * b as i64, a * b);
        same(ModInt::new(a as u64), (a as u64).into());
        same([x, y, x].into_iter().sum(), a + b + a);
        let exponent = b.rem_euclid(20) as u64;
        same(x.pow(exponent), (0..exponent).fold(1, |power, _| power * a % wide));
        if is_coprime(b.abs(), wide) {
            same(x / y * y, a);
        }
    }
}

fn is_coprime(a: i128, b: i128) -> bool {
    match b {
        0 => a == 1,
        _ => is_coprime(b, a % b),
    }
}

#[test]
fn a_fixed_modulus() {
    compare_with_wide_integers::<1>(1);
    compare_with_wide_integers::<12>(12);
    compare_with_wide_integers::<998_244_353>(998_244_353);
    compare_with_wide_integers::<{ u32::MAX }>(u32::MAX);
}

/// One test, because the modulus is shared by all threads.
#[test]
fn a_modulus_set_at_run_time() {
    assert_refused("set_modulus first", || ModInt::<RUN_TIME>::new(1));
    assert_refused("must be positive", || modint::set_modulus(0));
    for modulus in [1, 2, 3, 12, 1_000_000_007, 1 << 31, (1 << 31) + 1, u32::MAX - 4, u32::MAX] {
        modint::set_modulus(modulus);
        compare_with_wide_integers::<RUN_TIME>(modulus);
    }
    assert_eq!(std::thread::spawn(ModInt::<RUN_TIME>::modulus).join().unwrap(), u32::MAX);
    super::binomial::a_run_time_modulus_just_above_the_limit();
    super::convolution::moduli_that_are_tiny_composite_even_or_huge();
}

#[test]
fn assignments_and_large_powers() {
    let mut value = Mint::new(7);
    value += 5;
    value -= Mint::new(2);
    value *= 3_usize;
    value /= 5;
    assert_eq!(value.value(), 6);
    assert_eq!(value.pow(998_244_352 << 30).value(), 1);
}

#[test]
fn text() {
    assert_eq!(format!("{:>3} {}", Mint::new(7), Mint::new(-1)), "  7 998244352");
    let input = "5 998244354 -1 99824435300000000000000000003 ".repeat(9) + "x";
    let mut io = io::Io::with(Box::new(std::io::Cursor::new(input)), Box::new(std::io::sink()));
    assert_eq!(io.vec::<Mint>(36), [5, 1, 998_244_352, 3].map(Mint::new).repeat(9));
    assert_refused("`x`", || io.read::<Mint>());
}

#[test]
fn broken_constraints() {
    let mut value = ModInt::<12>::new(8);
    assert_refused("8 has no inverse modulo 12", || value.inverse());
    assert_refused("0 has no inverse", || Mint::new(1) / 0);
    assert_refused("3 has no inverse", || value /= 3);
}

#[test]
fn sums_and_products_take_values_and_references() {
    let values = [3, 4, 5].map(ModInt::<7>::new);
    assert_eq!(values.iter().sum::<ModInt<7>>().value(), 12 % 7);
    assert_eq!(values.into_iter().sum::<ModInt<7>>().value(), 12 % 7);
    assert_eq!(values.iter().product::<ModInt<7>>().value(), 60 % 7);
    assert_eq!(values.into_iter().product::<ModInt<7>>().value(), 60 % 7);
    assert_eq!(values[..0].iter().product::<ModInt<7>>().value(), 1);
}
