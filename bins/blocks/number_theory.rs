//! Greatest common divisors, powers and inverses modulo any `i64`, Chinese remainders, floor sums.
//!
//! ```
//! assert_eq!(number_theory::gcd(12, -18), 6);
//! assert_eq!(number_theory::power(2, 10, 1000), 24);
//! assert_eq!(number_theory::inverse(3, 10), Some(7));
//! assert_eq!(number_theory::chinese_remainder(&[(2, 4), (4, 6)]), Some((10, 12)));
//! assert_eq!(number_theory::floor_sum(4, 10, 6, 3), 3);
//! ```
//!
//! Cost: logarithmic, for each call and each congruence.
//!
//! Why it is right: (a, b) and (b, a mod b) have the same divisors, and each remainder stays a
//! known multiple of a. A congruence is met by stepping through the solutions of those before it.
//! A floor sum counts lattice points under a line; counting by rows instead of by columns swaps
//! slope and divisor, as in Euclid's algorithm.

/// Never negative; `gcd(0, 0)` is 0.
#[track_caller]
pub fn gcd(a: i64, b: i64) -> i64 {
    let mut divisor = a.unsigned_abs();
    let mut remainder = b.unsigned_abs();
    while remainder > 0 {
        (divisor, remainder) = (remainder, divisor % remainder);
    }
    i64::try_from(divisor).expect("the gcd does not fit i64")
}

#[track_caller]
pub fn power(base: i64, mut exponent: u64, modulus: i64) -> i64 {
    let mut square = reduce(base, modulus);
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent & 1 == 1 {
            power = multiply(power, square, modulus);
        }
        square = multiply(square, square, modulus);
        exponent >>= 1;
    }
    power
}

/// The x in `0..modulus` with `value * x = 1`, if the two are coprime.
#[track_caller]
pub fn inverse(value: i64, modulus: i64) -> Option<i64> {
    let (divisor, factor) = extended_gcd(value, modulus);
    (divisor == 1).then_some(factor)
}

/// The gcd, and an x in `0..modulus` for which `value * x` is congruent to it.
#[track_caller]
pub fn extended_gcd(value: i64, modulus: i64) -> (i64, i64) {
    // Pairs (r, x) with r = value * x.
    let mut older = (modulus, 0);
    let mut newer = (reduce(value, modulus), 1);
    while newer.0 > 0 {
        let next = (older.0 % newer.0, older.1 - older.0 / newer.0 * newer.1);
        older = newer;
        newer = next;
    }
    (older.0, reduce(older.1, modulus))
}

/// Merges pairs (remainder, modulus) into one, or gives `None` if they contradict each other.
#[track_caller]
pub fn chinese_remainder(congruences: &[(i64, i64)]) -> Option<(i64, i64)> {
    let mut solution = 0;
    let mut period = 1_i64;
    for &(remainder, modulus) in congruences {
        let gap = reduce(remainder, modulus) - solution;
        let (divisor, factor) = extended_gcd(period, modulus);
        if gap % divisor != 0 {
            return None;
        }
        let growth = modulus / divisor;
        let steps = multiply(gap / divisor, factor, growth);
        let longer = period.checked_mul(growth).expect("the lcm of the moduli does not fit i64");
        solution += steps * period;
        period = longer;
    }
    Some((solution, period))
}

/// The sum of `(slope * i + offset) / divisor`, rounded down, for i in `0..count`.
#[track_caller]
pub fn floor_sum(count: i64, divisor: i64, slope: i64, offset: i64) -> i128 {
    assert!((0..1 << 32).contains(&count), "the count {count} is outside 0..2^32");
    assert!((1..1 << 32).contains(&divisor), "the divisor {divisor} is outside 1..2^32");
    let pairs = i128::from(count) * i128::from(count - 1) / 2;
    let mut whole = pairs * i128::from(slope.div_euclid(divisor));
    whole += i128::from(count) * i128::from(offset.div_euclid(divisor));
    let slope = slope.rem_euclid(divisor) as u32;
    let offset = offset.rem_euclid(divisor) as u32;
    whole + i128::from(points_under(count as u32, divisor as u32, slope, offset))
}

/// A floor sum whose slope and offset are below the divisor. It recurses as deep as Euclid.
fn points_under(count: u32, divisor: u32, slope: u32, offset: u32) -> u64 {
    let top = u64::from(slope) * u64::from(count) + u64::from(offset);
    let rows = top / u64::from(divisor);
    if rows == 0 {
        return 0;
    }
    let rest = (top % u64::from(divisor)) as u32;
    let whole = rows * (rows - 1) / 2 * u64::from(divisor / slope) + rows * u64::from(rest / slope);
    whole + points_under(rows as u32, slope, divisor % slope, rest % slope)
}

#[track_caller]
fn reduce(value: i64, modulus: i64) -> i64 {
    assert!(modulus > 0, "the modulus {modulus} must be positive");
    value.rem_euclid(modulus)
}

fn multiply(a: i64, b: i64, modulus: i64) -> i64 {
    (i128::from(a) * i128::from(b)).rem_euclid(modulus.into()) as i64
}
