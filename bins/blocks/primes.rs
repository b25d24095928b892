//! A sieve for many small numbers, and a primality test and factoring for any `u64`.
//!
//! ```
//! let sieve = primes::Sieve::up_to(12);
//! assert_eq!(sieve.primes(), [2, 3, 5, 7, 11]);
//! assert_eq!(sieve.factors(12), [2, 2, 3]);
//! assert!(primes::is_prime((1 << 61) - 1));
//! assert_eq!(primes::factors((1 << 32) + 1), [641, 6_700_417]);
//! ```
//!
//! Cost: the sieve O(limit), and O(log n) to factor with it; `is_prime` O(log n); `factors` about
//! n^(1/4) multiplications.
//!
//! Why it is right: the sieve marks each composite once, from its smallest prime. Modulo a prime,
//! 1 has no square roots but 1 and -1, and no composite below 2^64 passes that test for all of the
//! first twelve primes (Miller-Rabin). A walk modulo n repeats modulo a factor p after about
//! sqrt(p) steps, and then a difference shares p with n (Pollard's rho).

const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

pub struct Sieve {
    smallest_factors: Vec<u32>,
    primes: Vec<usize>,
}

impl Sieve {
    /// The limit is included.
    #[track_caller]
    pub fn up_to(limit: usize) -> Self {
        assert!(limit < u32::MAX as usize, "the limit {limit} is too large");
        let mut smallest_factors = vec![0; limit + 1];
        let mut primes = Vec::new();
        for number in 2..=limit {
            if smallest_factors[number] == 0 {
                smallest_factors[number] = number as u32;
                primes.push(number);
            }
            let largest = (limit / number).min(smallest_factors[number] as usize);
            for &prime in primes.iter().take_while(|&&prime| prime <= largest) {
                smallest_factors[prime * number] = prime as u32;
            }
        }
        Self { smallest_factors, primes }
    }

    pub fn primes(&self) -> &[usize] {
        &self.primes
    }

    #[track_caller]
    pub fn is_prime(&self, number: usize) -> bool {
        number >= 2 && self.smallest_factor(number) == number
    }

    /// Ascending, with repeats.
    #[track_caller]
    pub fn factors(&self, mut number: usize) -> Vec<usize> {
        assert!(number > 0, "0 has no factorisation");
        let mut factors = Vec::new();
        while number > 1 {
            let prime = self.smallest_factor(number);
            factors.push(prime);
            number /= prime;
        }
        factors
    }

    #[track_caller]
    fn smallest_factor(&self, number: usize) -> usize {
        let limit = self.smallest_factors.len() - 1;
        assert!(number <= limit, "{number} is above the sieve's limit, {limit}");
        self.smallest_factors[number] as usize
    }
}

pub fn is_prime(number: u64) -> bool {
    if let Some(prime) = small_factor(number) {
        return number == prime;
    }
    number > 1 && SMALL_PRIMES.iter().all(|&base| seems_prime(number, base))
}

/// Ascending, with repeats.
#[track_caller]
pub fn factors(number: u64) -> Vec<u64> {
    assert!(number > 0, "0 has no factorisation");
    let mut primes = Vec::new();
    let mut parts = vec![number];
    while let Some(part) = parts.pop() {
        if is_prime(part) {
            primes.push(part);
        } else if part > 1 {
            let divisor = small_factor(part).unwrap_or_else(|| proper_divisor(part));
            parts.extend([divisor, part / divisor]);
        }
    }
    primes.sort_unstable();
    primes
}

fn small_factor(number: u64) -> Option<u64> {
    SMALL_PRIMES.into_iter().find(|prime| number % prime == 0)
}

fn seems_prime(number: u64, base: u64) -> bool {
    // Raises the base to number - 1, bit by bit, and watches each squaring.
    let mut power = 1;
    for bit in (0..=number.ilog2()).rev() {
        let square = multiply(power, power, number);
        if square == 1 && power != 1 && power != number - 1 {
            return false;
        }
        power = square;
        if ((number - 1) >> bit) & 1 == 1 {
            power = multiply(power, base, number);
        }
    }
    power == 1
}

fn proper_divisor(composite: u64) -> u64 {
    let mut shift = 1;
    loop {
        if let Some(divisor) = walk(composite, shift) {
            return divisor;
        }
        shift += 1;
    }
}

/// Walks x -> x^2 + shift, and compares with the place at the last power of two (Brent).
fn walk(composite: u64, shift: u64) -> Option<u64> {
    let mut place = 2;
    let mut anchor = place;
    let mut product = 1;
    let mut steps = 0_u64;
    loop {
        steps += 1;
        place = ((u128::from(place).pow(2) + u128::from(shift)) % u128::from(composite)) as u64;
        let next = multiply(product, place.abs_diff(anchor), composite);
        // A gcd is slow, so one serves many differences. A product of 0 would lose the factor.
        if next == 0 || steps & 127 == 0 {
            let divisor = gcd(product, composite);
            if divisor > 1 {
                return Some(divisor);
            }
            if next == 0 {
                return None;
            }
        }
        product = next;
        if steps.is_power_of_two() {
            anchor = place;
        }
    }
}

fn multiply(a: u64, b: u64, modulus: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64
}

fn gcd(a: u64, b: u64) -> u64 {
    match b {
        0 => a,
        _ => gcd(b, a % b),
    }
}
