//! Hashes, against comparing the letters.

use crate::refusal::assert_refused;
use crate::rolling_hash::Hashes;
use crate::support::Random;

#[test]
fn hashes_are_equal_just_where_the_letters_are() {
    let mut random = Random(1);
    for _ in 0..100 {
        // A zero must not be taken for no letter.
        let mut text = || Vec::from_iter((0..12).map(|_| random.pick(&[0, 0, (1_u64 << 61) - 2])));
        let [first, second] = [text(), text()];
        let [ours, theirs] = [Hashes::new(&first), Hashes::new(&second)];
        let mut range = || {
            let start = random.below(13);
            start..start + random.below(13 - start)
        };
        for _ in 0..200 {
            let [here, there] = [range(), range()];
            let pairs = first[here.start..].iter().zip(&second[there.start..]);
            let shared = pairs.take_while(|(a, b)| a == b).count();
            assert_eq!(ours.common_prefix(here.start, &theirs, there.start), shared);
            let hashes = [ours.get(here.clone()), theirs.get(there.clone())];
            let letters = [&first[here], &second[there]];
            assert_eq!(hashes[0] == hashes[1], letters[0] == letters[1]);
            assert_eq!(hashes[0] + hashes[1], Hashes::new(&letters.concat()).get(..));
        }
    }
}

/// These two collide under every odd base modulo 2^64.
#[test]
fn the_halves_of_thue_morse_differ() {
    let text = Vec::from_iter((0..4096_u32).map(|index| index.count_ones() % 2));
    let hashes = Hashes::new(&text);
    assert_ne!(hashes.get(..=2047), hashes.get(2048..));
}

#[test]
fn broken_constraints() {
    let hashes = Hashes::new(b"ab");
    assert_refused("1..3 is not a range in 0..2", || hashes.get(1..3));
    assert_refused("start 3 is past the length 2", || hashes.common_prefix(0, &hashes, 3));
    assert_refused("not below 2^61 - 1", || Hashes::new(&[(1_u64 << 61) - 1]));
}
