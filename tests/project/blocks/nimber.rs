//! `nimber` against the definition, Conway's rules for single bits, and the laws of a field.

use crate::nimber::product;
use crate::support::Random;

#[test]
fn small_products_are_the_mex_of_the_definition() {
    let mut table = [[0; 70]; 70];
    for left in 0..70 {
        for right in 0..70 {
            let mut reached = [false; 257];
            for row in &table[..left] {
                for less in 0..right {
                    reached[row[right] ^ table[left][less] ^ row[less]] = true;
                }
            }
            table[left][right] = reached.iter().position(|&is_reached| !is_reached).unwrap();
            assert_eq!(product(left as u64, right as u64), table[left][right] as u64);
        }
    }
}

#[test]
fn the_judges_samples() {
    let fives: Vec<u64> = (0..=8).map(|right| product(5, right)).collect();
    assert_eq!(fives, [0, 5, 10, 15, 2, 7, 8, 13, 3]);
    assert_eq!(product(3141, 5926), 14994);
    assert_eq!(product(u64::MAX, u64::MAX), 11290409524105353207);
}

/// With the laws below, these rules fix every product.
#[test]
fn fermat_powers_follow_conways_rules() {
    let mut random = Random(4);
    for bits in [1, 2, 4, 8, 16, 32] {
        let power = 1 << bits;
        assert_eq!(product(power, power), power / 2 * 3);
        for _ in 0..100 {
            let smaller = random.next() % power;
            assert_eq!(product(power, smaller), power * smaller);
        }
    }
}

#[test]
fn the_laws_of_a_field_hold_at_every_width() {
    let mut random = Random(5);
    // Masks clear whole quarters, as 0 has no logarithm.
    let masks = [u64::MAX, u64::MAX, 0xffff, 0xffff_ffff, 0xffff_0000_ffff_0000, 0xffff << 32];
    for _ in 0..20_000 {
        let [first, second, third] = [(); 3].map(|()| random.next() & random.pick(&masks));
        let both = product(first, second);
        assert_eq!(both, product(second, first));
        assert_eq!(product(both, third), product(first, product(second, third)));
        assert_eq!(product(first, second ^ third), both ^ product(first, third));
    }
}

/// This reads every entry of the tables, and the last product adds logarithms that cancel.
#[test]
fn every_16_bit_value_has_an_inverse() {
    for value in 1..1 << 16 {
        let mut square = value;
        let mut inverse = 1;
        for _ in 1..16 {
            square = product(square, square);
            inverse = product(inverse, square);
        }
        assert_eq!(product(value, inverse), 1, "{value}");
    }
}
