//! The generator, against SplitMix64's published values and the counts that chance gives.

use crate::random::Random;
use crate::refusal::assert_refused;
use std::collections::BTreeMap;

#[test]
fn gives_the_published_sequence() {
    let mut random = Random::new(1_234_567);
    let expected =
        [6_457_827_717_110_365_317, 3_203_168_211_198_807_973, 9_817_491_932_198_370_423];
    assert_eq!([random.bits(), random.bits(), random.bits()], expected);
}

/// Each outcome must come 2,000 times, within five standard deviations.
#[track_caller]
fn assert_even<T: Ord>(outcomes: usize, mut draw: impl FnMut(&mut Random) -> T) -> Vec<T> {
    let mut random = Random::new(1);
    let mut counts = BTreeMap::new();
    for _ in 0..2000 * outcomes {
        *counts.entry(draw(&mut random)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), outcomes);
    assert!(counts.values().all(|count| (1775..2225).contains(count)));
    counts.into_keys().collect()
}

#[test]
fn every_outcome_is_equally_likely() {
    assert_eq!(assert_even(5, |random| random.int(-2, 2)), [-2, -1, 0, 1, 2]);
    assert_eq!(assert_even(1, |random| random.int(u64::MAX, u64::MAX)), [u64::MAX]);
    assert_eq!(assert_even(2, |random| random.int(i64::MIN, i64::MAX) < 0), [false, true]);
    // A plain remainder would favour the first third of this range.
    assert_eq!(assert_even(3, |random| random.int(0, (3_u64 << 62) - 1) >> 62), [0, 1, 2]);
    assert_eq!(assert_even(4, |random| (random.float() * 4.0).floor() as i32), [0, 1, 2, 3]);
    assert_eq!(assert_even(3, |random| *random.choice(b"abc")), b"abc");
    assert_even(24, |random| {
        let mut items = [1, 2, 3, 4];
        random.shuffle(&mut items);
        items
    });
}

#[test]
fn unpredictable_ones_differ() {
    assert_ne!(Random::unpredictable().bits(), Random::unpredictable().bits());
}

#[test]
fn broken_constraints() {
    assert_refused("no number from 2 to 1", || Random::new(1).int(2, 1));
    assert_refused("too far apart", || Random::new(1).int(0, 1_i128 << 64));
    assert_refused("nothing to choose", || Random::new(1).choice::<u8>(&[]));
}
