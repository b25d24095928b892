//! The nim product of 64-bit numbers. In a coin-turning game played on rows and columns at once, a
//! coin's Grundy value is the nim product of its values in the two games of one line.
//!
//! ```
//! assert_eq!(nimber::product(2, 2), 3);
//! assert_eq!(nimber::product(3141, 5926), 14994);
//! assert_eq!(nimber::product(5, 6 ^ 8), nimber::product(5, 6) ^ nimber::product(5, 8));
//! ```
//!
//! Cost: 2^16 steps and 256 KB for tables on the first call, then 9 products of 16 bits a call.
//!
//! Why it is right: with xor as + and the nim product as *, the numbers below F = 2^(2^k) form a
//! field (Conway). For a below F, a * F is a plain shift, and F * F = F + F/2. So split each factor
//! into halves: (a1 F + a0) (b1 F + b0) = (a1 b1 + a1 b0 + a0 b1) F + a0 b0 + a1 b1 (F/2).
//! The bracket is (a0 + a1) (b0 + b1) + a0 b0, which saves a product, as in Karatsuba's method.
//! Halving stops at 16 bits. In a finite field the nonzero elements are the powers of one
//! generator, so a product there is a sum of logarithms: three lookups. Products distribute over
//! xor, so a product by a constant such as F/2 is one small lookup a byte.

use std::sync::OnceLock;

/// The number of nonzero 16-bit values.
const ORDER: usize = (1 << 16) - 1;
/// The least value whose powers reach all of them; `Tables::new` checks that they do.
const GENERATOR: u64 = 258;

#[allow(dead_code)]
#[inline]
pub fn product(left: u64, right: u64) -> u64 {
    static TABLES: OnceLock<Box<Tables>> = OnceLock::new();
    let tables = TABLES.get_or_init(Tables::new);
    from_halves(
        left,
        right,
        32,
        #[inline(always)]
        |left, right| tables.product_32(left, right),
        |highs| tables.half_of_2_to_32.times(highs),
    )
}

/// Tables much larger than these fall out of the cache, and cost more than they save.
struct Tables {
    logarithm: [u16; ORDER + 1],
    power: [u16; ORDER + 1],
    half_of_2_to_16: Constant<2>,
    half_of_2_to_32: Constant<4>,
}

impl Tables {
    fn new() -> Box<Self> {
        let mut tables = Box::new(Self {
            logarithm: [0; ORDER + 1],
            // Two logarithms can add up to ORDER itself, whose power stays 1.
            power: [1; ORDER + 1],
            half_of_2_to_16: Constant::new(1 << 15),
            half_of_2_to_32: Constant::new(1 << 31),
        });
        let generator = Constant::<2>::new(GENERATOR);
        let mut value = 1;
        for exponent in 1..ORDER {
            value = generator.times(value);
            assert!(value != 1, "nimber: {GENERATOR} is not a generator");
            tables.logarithm[value as usize] = exponent as u16;
            tables.power[exponent] = value as u16;
        }
        tables
    }

    #[inline(always)]
    fn product_32(&self, left: u64, right: u64) -> u64 {
        let product = |left, right| self.product_16(left as u16, right as u16);
        from_halves(left, right, 16, product, |highs| self.half_of_2_to_16.times(highs))
    }

    fn product_16(&self, left: u16, right: u16) -> u64 {
        if left == 0 || right == 0 {
            return 0;
        }
        let left_logarithm = self.logarithm[usize::from(left)];
        let right_logarithm = self.logarithm[usize::from(right)];
        // 2^16 is 1 modulo ORDER, so the carry comes round.
        let (sum, carry) = left_logarithm.overflowing_add(right_logarithm);
        u64::from(self.power[usize::from(sum + u16::from(carry))])
    }
}

/// A factor's product with every byte, at every place in a number of `BYTES` bytes.
struct Constant<const BYTES: usize>([[u32; 256]; BYTES]);

impl<const BYTES: usize> Constant<BYTES> {
    fn new(factor: u64) -> Self {
        let mut places = [[0; 256]; BYTES];
        for (place, products) in places.iter_mut().enumerate() {
            for (byte, product) in products.iter_mut().enumerate() {
                *product = by_halving((byte as u64) << (8 * place), factor, 32) as u32;
            }
        }
        Self(places)
    }

    fn times(&self, value: u64) -> u64 {
        let mut product = 0;
        for (products, byte) in self.0.iter().zip(value.to_le_bytes()) {
            product ^= products[usize::from(byte)];
        }
        u64::from(product)
    }
}

/// The header's formula for F = 2^half, given products below F: of any two, and by F/2.
#[inline(always)]
fn from_halves(
    left: u64,
    right: u64,
    half: u32,
    product: impl Fn(u64, u64) -> u64,
    times_half: impl Fn(u64) -> u64,
) -> u64 {
    let split = |value: u64| (value >> half, value & ((1 << half) - 1));
    let (left_high, left_low) = split(left);
    let (right_high, right_low) = split(right);
    let lows = product(left_low, right_low);
    let highs = product(left_high, right_high);
    let bracket = product(left_low ^ left_high, right_low ^ right_high) ^ lows;
    (bracket << half) ^ lows ^ times_half(highs)
}

/// The slow way, down to single bits, from which the tables are made.
fn by_halving(left: u64, right: u64, bits: u32) -> u64 {
    if left.min(right) < 2 {
        return left * right;
    }
    let half = bits / 2;
    let product = |left, right| by_halving(left, right, half);
    from_halves(left, right, half, product, |highs| product(highs, 1 << (half - 1)))
}
