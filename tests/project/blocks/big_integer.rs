//! Big integers, against `i128`, and against their remainders modulo a prime.

use crate::big_integer::BigInt;
use crate::io::Io;
use crate::refusal::assert_refused;
use crate::support::Random;

/// Made of limbs that carry, borrow and mislead an estimate.
fn digits(random: &mut Random, most_limbs: usize) -> String {
    let mut text = format!("{}{}", random.pick(&["", "-"]), random.pick(&[0, 1, 9, 77]));
    for _ in 0..random.below(most_limbs + 1) {
        let any = random.below(1_000_000_000);
        text += &format!("{:09}", random.pick(&[0, 0, 1, 999_999_999, 999_999_999, any]));
    }
    text
}

#[test]
fn agrees_with_i128() {
    let mut random = Random(1);
    for _ in 0..10_000 {
        let texts = [digits(&mut random, 4), digits(&mut random, 4)];
        let [a, b] = texts.clone().map(|text| text.parse::<i128>().unwrap());
        let [x, y] = texts.map(|text| text.parse::<BigInt>().unwrap());
        assert_eq!(format!("{x} {x:+045}"), format!("{a} {a:+045}"));
        assert_eq!((x.cmp(&y), x == y, x < y), (a.cmp(&b), a == b, a < b));
        assert_eq!(-x.clone(), BigInt::from(-a));
        assert_eq!(&x + &y, BigInt::from(a + b));
        assert_eq!(&x - b, BigInt::from(a - b));
        if let Some(product) = a.checked_mul(b) {
            assert_eq!(&x * &y, BigInt::from(product));
        }
        if b != 0 {
            assert_eq!((&x / &y, x % y), (BigInt::from(a / b), BigInt::from(a % b)));
        }
    }
}

const PRIME: i128 = (1 << 61) - 1;

fn residue(number: &BigInt) -> i128 {
    let text = number.to_string();
    let digits = text.chars().filter_map(|letter| letter.to_digit(10));
    let size = digits.fold(0, |high, digit| (high * 10 + i128::from(digit)) % PRIME);
    (if text.starts_with('-') { -size } else { size }).rem_euclid(PRIME)
}

#[test]
fn long_numbers_keep_their_remainders_and_divide_back() {
    let mut random = Random(2);
    let size = |number: &BigInt| number.clone().max(-number.clone());
    for _ in 0..3000 {
        let [a, b, c] = [12, 8, 8].map(|limbs| digits(&mut random, limbs).parse().unwrap());
        let mut total = size(&a);
        total *= size(&b);
        assert_eq!(residue(&total), residue(&size(&a)) * residue(&size(&b)) % PRIME);
        assert_eq!(residue(&(&a + &c)), (residue(&a) + residue(&c)) % PRIME);
        for rest in [size(&c), size(&b) - 1, 0.into()] {
            if rest >= 0.into() && rest < size(&b) {
                assert_eq!((&total + &rest).div_rem(&size(&b)), (size(&a), rest));
            }
        }
    }
}

#[test]
fn powers_agree_with_multiplying() {
    for base in [-1_000_000_007, -1, 0, 2, 10] {
        let mut power = BigInt::from(1);
        for exponent in 0..70 {
            assert_eq!(BigInt::from(base).pow(exponent), power);
            power *= base;
        }
    }
}

#[test]
fn only_an_integer_is_read() {
    let mut io = Io::with(Box::new(&b"+007 -0"[..]), Box::new(std::io::sink()));
    assert_eq!(io.read::<(BigInt, BigInt)>(), (7.into(), 0.into()));
    for text in ["", "-", "--1", "1-", "1.0", "1e9", " 1", "٣"] {
        assert!(text.parse::<BigInt>().is_err(), "{text}");
    }
}

#[test]
fn broken_constraints() {
    assert_refused("division by zero", || BigInt::from(1) / 0);
    assert_refused("division by zero", || &BigInt::from(1) % 0);
}
