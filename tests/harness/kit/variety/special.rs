//! Numbers that chance would never give: primes, squares, powers, and their neighbours.

use super::chance::Chance;

#[derive(Clone, Copy)]
pub enum Special {
    Prime,
    /// Of two primes near its root, which may be the same one.
    Product,
    Square,
    Cube,
    PowerOfTwo,
    PowerOfTen,
    /// Of another small base.
    Power,
    ManyDivisors,
}
use Special::*;

pub const ALL: [Special; 10] =
    [Prime, Prime, Product, Square, Square, Cube, PowerOfTwo, PowerOfTen, Power, ManyDivisors];
/// Multiplied in this order, they give numbers with very many divisors for their size.
const FACTORS: [i128; 25] =
    [2, 3, 2, 5, 2, 3, 7, 2, 11, 13, 2, 3, 5, 17, 19, 2, 23, 7, 29, 3, 31, 2, 37, 41, 43];

impl Special {
    /// One of this kind, with the sign of `value` and at most about its size.
    pub fn near(self, value: i128, chance: &mut Chance) -> i128 {
        let size = value.abs().max(2);
        let neighbour = chance.pick(&[-1, 0, 0, 1]);
        let special = match self {
            Prime => prime_at_most(size),
            Product => {
                let first = prime_at_most(root(size, 2));
                first * prime_at_most(first - chance.between(0, 1))
            }
            Square => root(size, 2).pow(2) + neighbour,
            Cube => root(size, 3).pow(3) + neighbour,
            PowerOfTwo => power_at_most(size, 2) + neighbour,
            PowerOfTen => power_at_most(size, 10) + neighbour,
            Power => power_at_most(size, chance.pick(&[3, 3, 5, 6, 7, 26])) + neighbour,
            ManyDivisors => many_divisors_at_most(size),
        };
        if value < 0 {
            -special
        } else {
            special
        }
    }
}

/// Rounded down.
pub fn root(value: i128, degree: u32) -> i128 {
    let mut root = (value as f64).powf(1.0 / f64::from(degree)) as i128 + 1;
    while root > 0 && root.pow(degree) > value {
        root -= 1;
    }
    root
}

fn power_at_most(bound: i128, base: i128) -> i128 {
    base.pow(bound.ilog(base))
}

fn prime_at_most(bound: i128) -> i128 {
    (3..=bound).rev().find(|&candidate| seems_prime(candidate as u128)).unwrap_or(2)
}

/// Fermat's test. The few other numbers that pass it are good inputs too.
fn seems_prime(candidate: u128) -> bool {
    let mut power = 1;
    let mut square = 2;
    let mut exponent = candidate - 1;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = power * square % candidate;
        }
        square = square * square % candidate;
        exponent /= 2;
    }
    power == 1
}

fn many_divisors_at_most(bound: i128) -> i128 {
    let mut product = 1;
    for factor in FACTORS {
        if product * factor <= bound {
            product *= factor;
        }
    }
    product
}
