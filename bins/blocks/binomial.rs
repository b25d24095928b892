//! Factorials and binomial coefficients as `modint`s, for a prime modulus above the limit.
//!
//! ```
//! type Mint = modint::ModInt<1_000_000_007>;
//! let table = binomial::Binomial::<Mint>::up_to(100);
//! assert_eq!(table.choose(5, 2).value(), 10);
//! assert_eq!(table.choose(2, 5).value(), 0);
//! assert_eq!(table.permutations(5, 2).value(), 20);
//! ```
//!
//! Cost: O(limit) to build, O(1) a call.
//!
//! Why it is right: n choose k is n! / (k! (n - k)!). And 1 / n! is the product of n + 1 to
//! the limit, over limit!, so one inversion serves all.

use crate::modint::ModInt;

pub struct Binomial<T> {
    factorials: Vec<T>,
    inverses: Vec<T>,
}

impl<const M: u32> Binomial<ModInt<M>> {
    /// For every n from 0 to `limit`, which is included.
    #[track_caller]
    pub fn up_to(limit: usize) -> Self {
        let one = ModInt::new(1);
        let modulus = ModInt::<M>::modulus() as usize;
        assert!(limit < modulus, "the limit {limit} must be below the modulus {modulus}");
        let mut factorials = vec![one; limit + 1];
        let mut inverses = vec![one; limit + 1];
        // One loop for both products, so that the processor works on one while the other waits.
        for n in 1..=limit {
            factorials[n] = factorials[n - 1] * n;
            inverses[limit - n] = inverses[limit - n + 1] * (limit - n + 1);
        }
        let scale = factorials[limit].inverse();
        for inverse in &mut inverses {
            *inverse *= scale;
        }
        Self { factorials, inverses }
    }

    #[track_caller]
    pub fn factorial(&self, n: usize) -> ModInt<M> {
        self.check(n);
        self.factorials[n]
    }

    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> ModInt<M> {
        self.check(n);
        self.inverses[n]
    }

    /// The ways to pick k of n; 0 if k is above n.
    #[track_caller]
    pub fn choose(&self, n: usize, k: usize) -> ModInt<M> {
        if k > n {
            return ModInt::default();
        }
        self.permutations(n, k) * self.inverses[k]
    }

    /// The ways to pick k of n in order; 0 if k is above n.
    #[track_caller]
    pub fn permutations(&self, n: usize, k: usize) -> ModInt<M> {
        if k > n {
            return ModInt::default();
        }
        self.factorial(n) * self.inverses[n - k]
    }

    #[track_caller]
    fn check(&self, n: usize) {
        let limit = self.factorials.len() - 1;
        assert!(n <= limit, "{n} is above the table's limit, {limit}");
    }
}
