//! Signed integers of any size, with operators, `parse`, `io.read` and `io.print`. As with `i64`,
//! `/` rounds towards zero, and `%` has the sign of its left side.
//!
//! ```
//! let large = big_integer::BigInt::from(2).pow(100) - 1;
//! assert_eq!(large.to_string(), "1267650600228229401496703205375");
//! assert_eq!(&large * &large * -1 % 1000, "-625".parse().unwrap());
//! ```
//!
//! Cost: O(n) to read, print, add or compare; O(n m / 81) for `*`, `/` and `%` of n and m digits.
//!
//! Why it is right: these are the school methods, in base 10^9. A limb of a quotient is estimated
//! from the divisor's top three limbs, rounded up. That is at most one too small, and is corrected.

use crate::io::{Io, Printable, Token};
use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::ops::{
    Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Rem, RemAssign, Sub, SubAssign,
};

const BASE: i64 = 1_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct BigInt {
    /// Never for 0.
    is_negative: bool,
    /// The lowest first. The last is not 0.
    limbs: Vec<i64>,
}

impl BigInt {
    fn new(is_negative: bool, mut limbs: Vec<i64>) -> Self {
        limbs.truncate(trimmed(&limbs).len());
        Self { is_negative: is_negative && !limbs.is_empty(), limbs }
    }

    pub fn pow(&self, exponent: u32) -> Self {
        if exponent == 0 {
            return Self::from(1);
        }
        let root = self.pow(exponent / 2);
        let square = &root * &root;
        match exponent % 2 {
            0 => square,
            _ => square * self,
        }
    }

    /// The quotient and the remainder.
    #[track_caller]
    pub fn div_rem(&self, other: &Self) -> (Self, Self) {
        let divisor = &other.limbs;
        assert!(!divisor.is_empty(), "division by zero");
        let ignored = divisor.len().saturating_sub(3);
        let rounded_up = value(&divisor[ignored..]) + i128::from(ignored > 0);
        let mut rest = self.limbs.clone();
        rest.push(0);
        let mut quotient = vec![0; rest.len().saturating_sub(divisor.len())];
        for (place, limb) in quotient.iter_mut().enumerate().rev() {
            let window = &mut rest[place..=place + divisor.len()];
            *limb = (value(&window[ignored..]) / rounded_up) as i64;
            add_multiple(window, divisor, -*limb);
            if compare(trimmed(window), divisor).is_ge() {
                add_multiple(window, divisor, -1);
                *limb += 1;
            }
        }
        let is_negative = self.is_negative != other.is_negative;
        (Self::new(is_negative, quotient), Self::new(self.is_negative, rest))
    }
}

fn sum(mut larger: BigInt, mut smaller: BigInt) -> BigInt {
    if compare(&larger.limbs, &smaller.limbs).is_lt() {
        std::mem::swap(&mut larger, &mut smaller);
    }
    let sign = if larger.is_negative == smaller.is_negative { 1 } else { -1 };
    larger.limbs.push(0);
    add_multiple(&mut larger.limbs, &smaller.limbs, sign);
    BigInt::new(larger.is_negative, larger.limbs)
}

fn product(first: BigInt, second: BigInt) -> BigInt {
    let mut limbs = vec![0; first.limbs.len() + second.limbs.len()];
    for (place, &limb) in second.limbs.iter().enumerate() {
        add_multiple(&mut limbs[place..], &first.limbs, limb);
    }
    BigInt::new(first.is_negative != second.is_negative, limbs)
}

/// The result must fit the limbs, and not be negative.
fn add_multiple(limbs: &mut [i64], other: &[i64], times: i64) {
    let mut carry = 0;
    let mut place = 0;
    while place < other.len() || carry != 0 {
        let total = limbs[place] + times * other.get(place).unwrap_or(&0) + carry;
        limbs[place] = total.rem_euclid(BASE);
        carry = total.div_euclid(BASE);
        place += 1;
    }
}

fn compare(first: &[i64], second: &[i64]) -> Ordering {
    first.len().cmp(&second.len()).then_with(|| first.iter().rev().cmp(second.iter().rev()))
}

fn trimmed(limbs: &[i64]) -> &[i64] {
    match limbs.iter().rposition(|&limb| limb != 0) {
        Some(top) => &limbs[..=top],
        None => &[],
    }
}

/// Of up to four limbs.
fn value(limbs: &[i64]) -> i128 {
    limbs.iter().rfold(0, |high, &limb| high * i128::from(BASE) + i128::from(limb))
}

macro_rules! operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $result:expr) => {
        impl<T: Into<BigInt>> $Op<T> for BigInt {
            type Output = BigInt;
            #[track_caller]
            fn $op(self, other: T) -> BigInt {
                let $a = self;
                let $b: BigInt = other.into();
                $result
            }
        }
        impl<T: Into<BigInt>> $Op<T> for &BigInt {
            type Output = BigInt;
            #[track_caller]
            fn $op(self, other: T) -> BigInt {
                self.clone().$op(other)
            }
        }
        impl<T: Into<BigInt>> $Assign<T> for BigInt {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = std::mem::take(self).$op(other);
            }
        }
    };
}
operator!(Add add AddAssign add_assign |a, b| sum(a, b));
operator!(Sub sub SubAssign sub_assign |a, b| sum(a, -b));
operator!(Mul mul MulAssign mul_assign |a, b| product(a, b));
operator!(Div div DivAssign div_assign |a, b| a.div_rem(&b).0);
operator!(Rem rem RemAssign rem_assign |a, b| a.div_rem(&b).1);

impl Neg for BigInt {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(!self.is_negative, self.limbs)
    }
}

impl Ord for BigInt {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.is_negative, other.is_negative) {
            (false, false) => compare(&self.limbs, &other.limbs),
            (true, true) => compare(&other.limbs, &self.limbs),
            _ => other.is_negative.cmp(&self.is_negative),
        }
    }
}

impl PartialOrd for BigInt {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl From<&BigInt> for BigInt {
    fn from(other: &BigInt) -> Self {
        other.clone()
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl From<$integer> for BigInt {
            fn from(value: $integer) -> Self {
                value.to_string().parse().unwrap()
            }
        }
    )*};
}
from_integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

impl std::str::FromStr for BigInt {
    type Err = &'static str;
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes();
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err("not an integer");
        }
        let append = |limb, digit: &u8| limb * 10 + i64::from(digit - b'0');
        let limbs = digits.rchunks(9).map(|chunk| chunk.iter().fold(0, append)).collect();
        Ok(Self::new(text.starts_with('-'), limbs))
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut limbs = self.limbs.iter().rev();
        let mut digits = limbs.next().unwrap_or(&0).to_string();
        for limb in limbs {
            write!(digits, "{limb:09}")?;
        }
        formatter.pad_integral(!self.is_negative, "", &digits)
    }
}

impl Token for BigInt {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| std::str::from_utf8(token).ok()?.parse().ok();
}

impl Printable for BigInt {
    fn print_to(&self, io: &mut Io) {
        write!(io, "{self}");
    }
}
