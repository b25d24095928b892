//! Bit sets, against a `Vec<bool>`.

use crate::bitset::BitSet;
use crate::refusal::assert_refused;
use crate::support::Random;

const LENGTHS: [usize; 10] = [0, 1, 5, 63, 64, 65, 127, 128, 129, 300];

fn bools(random: &mut Random, length: usize) -> Vec<bool> {
    let tenths = random.pick(&[0, 1, 5, 10]);
    (0..length).map(|_| random.below(10) < tenths).collect()
}

#[track_caller]
fn assert_holds(bits: BitSet, expected: impl Fn(usize) -> bool, length: usize) {
    let ones = Vec::from_iter((0..length).filter(|&index| expected(index)));
    assert_eq!((bits.len(), bits.is_empty()), (length, length == 0));
    assert_eq!(Vec::from_iter(bits.ones()), ones);
    assert_eq!(bits.count_ones(), ones.len());
    assert!((0..length).all(|index| bits[index] == expected(index)));
    let digits = (0..length).map(|index| if expected(index) { '1' } else { '0' });
    assert_eq!(bits.to_string(), String::from_iter(digits));
    assert_eq!(bits, BitSet::from_iter((0..length).map(expected)));
}

#[test]
fn single_bits() {
    let mut random = Random(1);
    for &length in &LENGTHS[1..] {
        let mut bits = BitSet::new(length);
        let mut model = vec![false; length];
        for _ in 0..500 {
            let index = random.below(length);
            model[index] = random.below(2) == 0;
            bits.set(index, model[index]);
            let index = random.below(length);
            model[index] ^= true;
            bits.flip(index);
        }
        assert_holds(bits, |index| model[index], length);
    }
}

#[test]
fn operators() {
    let mut random = Random(2);
    for length in LENGTHS.repeat(10) {
        let a = bools(&mut random, length);
        let b = bools(&mut random, length);
        let first = BitSet::from_iter(a.clone());
        let second = BitSet::from_iter(b.clone());
        assert_holds(&first & &second, |index| a[index] & b[index], length);
        assert_holds(&first | second.clone(), |index| a[index] | b[index], length);
        assert_holds(first.clone() ^ &second, |index| a[index] ^ b[index], length);
        assert_holds(!&first, |index| !a[index], length);
    }
}

#[test]
fn shifts_by_every_count() {
    let mut random = Random(3);
    for length in LENGTHS.repeat(3) {
        let model = bools(&mut random, length);
        for count in (0..length + 70).chain([usize::MAX / 2]) {
            let mut up = BitSet::from_iter(model.clone());
            let mut down = up.clone();
            up <<= count;
            down >>= count;
            assert_holds(up, |index| index >= count && model[index - count], length);
            assert_holds(down, |index| index + count < length && model[index + count], length);
        }
    }
}

#[test]
fn broken_constraints() {
    assert_refused("bit 3 is outside 0..3", || BitSet::new(3)[3]);
    assert_refused("bit 3 is outside 0..3", || BitSet::new(3).set(3, true));
    assert_refused("bit 3 is outside 0..3", || BitSet::new(3).flip(3));
    assert_refused("the lengths are 3 and 4", || &BitSet::new(3) | BitSet::new(4));
}
