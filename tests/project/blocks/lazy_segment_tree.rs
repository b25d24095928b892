//! The lazy segment tree, against a slice. Neither its values nor its updates commute.

use crate::lazy_segment_tree::LazyTree;
use crate::refusal::assert_refused;
use crate::support::Random;
use std::ops::Bound;

/// What each of four letters becomes.
type Cipher = [usize; 4];

fn encode(cipher: Cipher, text: Vec<usize>) -> Vec<usize> {
    text.into_iter().map(|letter| cipher[letter]).collect()
}

fn range_in(length: usize, random: &mut Random) -> (usize, usize) {
    let end = random.below(length + 1);
    (random.below(end + 1), end)
}

#[test]
fn agrees_with_a_slice() {
    let mut random = Random(1);
    for length in 1..40 {
        let mut letters: Vec<usize> = (0..length).map(|_| random.below(4)).collect();
        let mut tree = LazyTree::new(
            letters.iter().map(|&letter| vec![letter]).collect(),
            Vec::new(),
            |a, b| [a, b].concat(),
            encode,
            |newer: Cipher, older: Cipher| older.map(|letter| newer[letter]),
        );
        for _ in 0..600 {
            let (start, end) = range_in(length, &mut random);
            let index = random.below(length);
            let room = random.below(length);
            let text = letters[start..end].to_vec();
            match random.below(9) {
                0 => assert_eq!(tree.fold(index..=index), [letters[index]]),
                1 => assert_eq!(tree.fold(start..end), text),
                2 => {
                    let found = tree.max_right(start, |part| {
                        part.len() <= room && letters[start..].starts_with(part)
                    });
                    assert_eq!(found, length.min(start + room));
                }
                3 => {
                    let holds = |part: &Vec<usize>| text.ends_with(part);
                    assert_eq!(tree.min_left(end, holds), start);
                }
                4 => {
                    letters[index] = random.below(4);
                    tree.set(index, vec![letters[index]]);
                }
                _ => {
                    let cipher = random.pick(&[[1, 2, 3, 0], [1, 0, 2, 3], [0, 3, 2, 1]]);
                    letters[start..end].copy_from_slice(&encode(cipher, text));
                    tree.update(start..end, cipher);
                }
            }
        }
    }
}

#[test]
fn no_values() {
    let mut tree = LazyTree::new(Vec::new(), 0, i32::max, i32::max, i32::max);
    tree.update(.., 5);
    assert_eq!(tree.fold(..), 0);
    assert_eq!([tree.max_right(0, |_| true), tree.min_left(0, |_| true)], [0, 0]);
}

#[test]
fn an_update_never_overflows_the_identity() {
    let add = |a: i64, b: i64| a + b;
    let mut tree = LazyTree::new(vec![0; 1_000_000], i64::MAX, i64::min, add, add);
    tree.update(.., 1);
    tree.update(1.., i64::MAX - 2);
    assert_eq!([tree.fold(..=0), tree.fold(999_999..)], [1, i64::MAX - 1]);
    assert_eq!(tree.fold((Bound::Excluded(0), Bound::Unbounded)), i64::MAX - 1);
    assert_eq!(tree.min_left(1_000_000, |&least| least > 1), 1);
}

#[test]
fn broken_constraints() {
    let mut tree = LazyTree::new(vec![1, 2, 3], 0, i32::max, i32::max, i32::max);
    let start = 2;
    assert_refused("3..4 is not a range in 0..3", || tree.set(3, 1));
    assert_refused("0..4 is not a range in 0..3", || tree.update(..4, 1));
    assert_refused("2..1 is not a range", || tree.fold(start..1));
    assert_refused("is not a range", || tree.max_right(4, |_| true));
    assert_refused("is not a range", || tree.min_left(4, |_| true));
    assert_refused("empty range", || tree.min_left(0, |_| false));
}
