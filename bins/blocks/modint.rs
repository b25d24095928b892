//! Integers modulo any `u32`, with operators, `io.read` and `io.print`. For a modulus from the
//! input, call `set_modulus` and use `ModInt<{ modint::RUN_TIME }>`.
//!
//! ```
//! type Mint = modint::ModInt<998_244_353>;
//! let half = Mint::new(1) / 2;
//! assert_eq!((half * 6 - 4).to_string(), "998244352");
//! ```
//!
//! Cost: O(1); `pow`, `inverse` and `/` are logarithmic.
//!
//! Why it is right: a value stays below the modulus, so a product fits `u64`. At run time,
//! multiplying by 2^64 / modulus gives a quotient at most one too small (Barrett).

use crate::io::{Io, Printable, Token};
use std::borrow::Borrow;
use std::fmt;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

pub const RUN_TIME: u32 = 0;
static MODULUS: AtomicU32 = AtomicU32::new(0);
static RECIPROCAL: AtomicU64 = AtomicU64::new(0);

/// For every thread. Values made under an earlier modulus lose their meaning.
#[track_caller]
pub fn set_modulus(modulus: u32) {
    assert!(modulus > 0, "the modulus must be positive");
    MODULUS.store(modulus, Relaxed);
    RECIPROCAL.store(u64::MAX / u64::from(modulus), Relaxed);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ModInt<const M: u32>(u32);

impl<const M: u32> ModInt<M> {
    #[track_caller]
    pub fn new(value: impl Into<Self>) -> Self {
        Self::check_modulus();
        value.into()
    }

    pub fn modulus() -> u32 {
        match M {
            RUN_TIME => MODULUS.load(Relaxed),
            _ => M,
        }
    }

    pub fn value(self) -> u32 {
        self.0
    }

    #[track_caller]
    pub fn pow(mut self, mut exponent: u64) -> Self {
        let mut power = Self::new(1);
        while exponent > 0 {
            if exponent & 1 == 1 {
                power *= self;
            }
            self *= self;
            exponent >>= 1;
        }
        power
    }

    #[track_caller]
    pub fn inverse(self) -> Self {
        // Euclid, on pairs (self * x, x).
        let mut older = (Self::modulus(), 0_i64);
        let mut newer = (self.0, 1);
        while newer.0 > 0 {
            let next = (older.0 % newer.0, older.1 - i64::from(older.0 / newer.0) * newer.1);
            older = newer;
            newer = next;
        }
        assert!(older.0 == 1, "{self} has no inverse modulo {}", Self::modulus());
        Self::new(older.1)
    }

    #[track_caller]
    fn check_modulus() {
        assert!(Self::modulus() > 0, "call modint::set_modulus first");
    }

    fn reduce(wide: u64) -> Self {
        let modulus = u64::from(Self::modulus());
        if M != RUN_TIME {
            return Self((wide % modulus) as u32);
        }
        let quotient = (u128::from(wide) * u128::from(RECIPROCAL.load(Relaxed))) >> 64;
        Self::reduce_once(wide - quotient as u64 * modulus)
    }

    /// For a number below twice the modulus.
    fn reduce_once(wide: u64) -> Self {
        Self(wide.min(wide.wrapping_sub(Self::modulus().into())) as u32)
    }
}

macro_rules! from_integers {
    ($($integer:ty)*) => {$(
        impl<const M: u32> From<$integer> for ModInt<M> {
            #[track_caller]
            fn from(value: $integer) -> Self {
                Self::check_modulus();
                match u64::try_from(value) {
                    Ok(wide) => Self::reduce(wide),
                    _ => Self((value as i128).rem_euclid(Self::modulus().into()) as u32),
                }
            }
        }
    )*};
}
from_integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);

macro_rules! operator {
    ($Op:ident $op:ident $Assign:ident $assign:ident |$a:ident, $b:ident| $result:expr) => {
        impl<const M: u32, T: Into<Self>> $Op<T> for ModInt<M> {
            type Output = Self;
            #[track_caller]
            fn $op(self, other: T) -> Self {
                let $a = u64::from(self.0);
                let $b = u64::from(Self::new(other).0);
                $result
            }
        }
        impl<const M: u32, T: Into<Self>> $Assign<T> for ModInt<M> {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                *self = self.$op(other);
            }
        }
    };
}
operator!(Add add AddAssign add_assign |a, b| Self::reduce_once(a + b));
operator!(Sub sub SubAssign sub_assign |a, b| Self::reduce_once(a + Self::modulus() as u64 - b));
operator!(Mul mul MulAssign mul_assign |a, b| Self::reduce(a * b));
operator!(Div div DivAssign div_assign |a, b| Self(b as u32).inverse().mul(a));

impl<const M: u32> Neg for ModInt<M> {
    type Output = Self;
    fn neg(self) -> Self {
        Self(0) - self
    }
}

impl<const M: u32, T: Borrow<Self>> Sum<T> for ModInt<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self(0), |sum, term| sum + *term.borrow())
    }
}

impl<const M: u32, T: Borrow<Self>> Product<T> for ModInt<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::new(1), |product, factor| product * *factor.borrow())
    }
}

impl<const M: u32> fmt::Display for ModInt<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<const M: u32> Token for ModInt<M> {
    const PARSE: fn(&[u8]) -> Option<Self> = |token| i128::PARSE(token).map(Self::new);
    const FIT: fn(i128) -> Option<Self> = |wide| u64::FIT(wide).map(Self::new);
}

impl<const M: u32> Printable for ModInt<M> {
    fn print_to(&self, io: &mut Io) {
        self.0.print_to(io);
    }
}
