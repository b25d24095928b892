//! Multiplies polynomials: term k of the result is the sum of `a[i] * b[k - i]`.
//!
//! ```
//! let a = [1, 2].map(modint::ModInt::<998_244_353>::new);
//! assert_eq!(convolution::modular(&a, &a)[1].value(), 4);
//! assert_eq!(convolution::exact(&[1, -2], &[3, 4]), [3, -2, -8]);
//! ```
//!
//! Cost: O(n log n); thrice that for `exact`, or a modulus without 998244353's roots of unity.
//!
//! Why it is right: a polynomial modulo x^2h - r^2 is known by its remainders modulo x^h - r and
//! x^h + r: low + r high and low - r high. Splitting x^n - 1 all the way leaves numbers; multiply
//! those and undo the splits. An exact term is known by its remainders modulo three primes.

use crate::modint::ModInt;

/// Primes with roots of unity of order 2^25.
const P: u32 = (15 << 27) + 1;
const Q: u32 = (27 << 26) + 1;
const R: u32 = (63 << 25) + 1;
const PQR: i128 = P as i128 * Q as i128 * R as i128;

#[track_caller]
pub fn modular<const M: u32>(a: &[ModInt<M>], b: &[ModInt<M>]) -> Vec<ModInt<M>> {
    if let Some(product) = by_transform(a, b) {
        return product;
    }
    let a: Vec<i64> = a.iter().map(|term| term.value().into()).collect();
    let b: Vec<i64> = b.iter().map(|term| term.value().into()).collect();
    exact(&a, &b).into_iter().map(ModInt::new).collect()
}

/// The largest terms of each, times the shorter length, must be below 2^91.
#[track_caller]
pub fn exact(a: &[i64], b: &[i64]) -> Vec<i128> {
    let shorter_length = a.len().min(b.len()) as i128;
    let bound = (largest(a) * largest(b)).saturating_mul(shorter_length);
    assert!(bound < 1 << 91, "the terms are too large");
    assert!(a.len() + b.len() <= (1 << 25) + 1, "the result is longer than 2^25");
    let by_p = shares::<P>(a, b);
    let by_q = shares::<Q>(a, b);
    let by_r = shares::<R>(a, b);
    let nearest_zero = |sum: i128| (sum + PQR / 2) % PQR - PQR / 2;
    (0..by_p.len()).map(|k| nearest_zero(by_p[k] + by_q[k] + by_r[k])).collect()
}

fn largest(terms: &[i64]) -> i128 {
    terms.iter().map(|&term| i128::from(term).abs()).max().unwrap_or(0)
}

/// Terms that are right modulo M, and 0 modulo the other two primes.
fn shares<const M: u32>(a: &[i64], b: &[i64]) -> Vec<i128> {
    let other_primes = PQR / i128::from(M);
    let unit = other_primes * i128::from(ModInt::<M>::new(other_primes).inverse().value());
    let a: Vec<_> = a.iter().copied().map(ModInt::<M>::new).collect();
    let b: Vec<_> = b.iter().copied().map(ModInt::<M>::new).collect();
    let product = by_transform(&a, &b).expect("the prime has the roots");
    product.iter().map(|term| unit * i128::from(term.value())).collect()
}

/// `None` if the modulus lacks the roots.
fn by_transform<const M: u32>(a: &[ModInt<M>], b: &[ModInt<M>]) -> Option<Vec<ModInt<M>>> {
    if a.is_empty() || b.is_empty() {
        return Some(Vec::new());
    }
    let length = a.len() + b.len() - 1;
    let size = length.next_power_of_two().max(2);
    let root = root_of_unity::<M>(size)?;
    let modulus = ModInt::<M>::modulus();
    let ring = Montgomery { modulus, inverse: modulus.wrapping_pow(u32::MAX) };

    let roots = roots_by_block(root, size);
    let mut product = ring.split_fully(a, &roots);
    let factors = ring.split_fully(b, &roots);
    // Makes up for two divisions by 2^32 here, and a doubling at each join.
    let scale = (ModInt::<M>::new(2).pow(64) / size).value();
    for (value, factor) in product.iter_mut().zip(factors) {
        *value = ring.multiply(ring.multiply(*value, factor), scale);
    }
    let inverse_roots = roots_by_block(root.inverse(), size);
    for level in 0..size.ilog2() {
        ring.level::<JOIN>(&mut product, 1 << level, &inverse_roots);
    }
    Some(product[..length].iter().copied().map(ModInt::new).collect())
}

/// A number whose power `order / 2` is -1.
fn root_of_unity<const M: u32>(order: usize) -> Option<ModInt<M>> {
    let modulus = ModInt::<M>::modulus();
    if modulus >= 1 << 31 || modulus as usize % order != 1 {
        return None;
    }
    let exponent = u64::from(modulus) / order as u64;
    let mut candidates = (2..50).map(|base| ModInt::<M>::new(base).pow(exponent));
    candidates.find(|root| root.pow(order as u64 / 2).value() == modulus - 1)
}

/// Block i of any level splits by `root` to the power of i with its bits reversed; times 2^32.
fn roots_by_block<const M: u32>(root: ModInt<M>, size: usize) -> Vec<u32> {
    let mut roots = vec![ModInt::new(1_u64 << 32)];
    while roots.len() < size / 2 {
        let step = root.pow((size / 4 / roots.len()) as u64);
        for block in 0..roots.len() {
            roots.push(step * roots[block]);
        }
    }
    roots.into_iter().map(ModInt::value).collect()
}

const SPLIT: bool = true;
const JOIN: bool = false;

/// No division and no branch, so that the compiler can use vector instructions.
#[derive(Clone, Copy)]
struct Montgomery {
    modulus: u32,
    /// Of the modulus, modulo 2^32.
    inverse: u32,
}

impl Montgomery {
    fn split_fully<const M: u32>(self, terms: &[ModInt<M>], roots: &[u32]) -> Vec<u32> {
        let mut values: Vec<u32> = terms.iter().map(|term| term.value()).collect();
        values.resize(2 * roots.len(), 0);
        for level in (0..values.len().ilog2()).rev() {
            self.level::<SPLIT>(&mut values, 1 << level, roots);
        }
        values
    }

    /// Short blocks get code of their own, in which their length is a constant.
    fn level<const WAY: bool>(self, values: &mut [u32], half: usize, roots: &[u32]) {
        match half {
            1 => self.blocks::<WAY>(values, 1, roots),
            2 => self.blocks::<WAY>(values, 2, roots),
            4 => self.blocks::<WAY>(values, 4, roots),
            _ => self.blocks::<WAY>(values, half, roots),
        }
    }

    #[inline(always)]
    fn blocks<const WAY: bool>(self, values: &mut [u32], half: usize, roots: &[u32]) {
        for (block, &root) in values.chunks_exact_mut(2 * half).zip(roots) {
            // Without this, a needless test for overlap keeps long blocks off the vector loop.
            let block = if half > 4 { std::hint::black_box(block) } else { block };
            let (lows, highs) = block.split_at_mut(half);
            for (low, high) in lows.iter_mut().zip(highs) {
                if WAY == SPLIT {
                    let turned = self.multiply(*high, root);
                    *high = self.subtract(*low, turned);
                    *low = self.add(*low, turned);
                } else {
                    let difference = self.subtract(*low, *high);
                    *low = self.add(*low, *high);
                    *high = self.multiply(difference, root);
                }
            }
        }
    }

    fn add(self, a: u32, b: u32) -> u32 {
        self.subtract(a, self.modulus - b)
    }

    fn subtract(self, a: u32, b: u32) -> u32 {
        let difference = a.wrapping_sub(b);
        let borrow = (difference as i32 >> 31) as u32;
        difference.wrapping_add(self.modulus & borrow)
    }

    /// a b / 2^32: take away the multiple of the modulus that has the same low half.
    fn multiply(self, a: u32, b: u32) -> u32 {
        let product = u64::from(a) * u64::from(b);
        let times = a.wrapping_mul(b.wrapping_mul(self.inverse));
        let multiple = u64::from(times) * u64::from(self.modulus);
        self.subtract((product >> 32) as u32, (multiple >> 32) as u32)
    }
}
