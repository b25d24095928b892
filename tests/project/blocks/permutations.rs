//! Orders and choices, against filtering all the numbers of so many digits.

use crate::permutations::{combinations, next_permutation, of, product, submasks, subsets};
use crate::support::Random;

/// Every list of that length with items below the base, in lexicographic order.
fn all_lists(base: usize, length: usize) -> impl Iterator<Item = Vec<usize>> {
    let places = 0..length as u32;
    let digits = move |number| places.clone().rev().map(move |p| number / base.pow(p) % base);
    (0..base.pow(length as u32)).map(move |number| digits(number).collect())
}

fn sorted(mut list: Vec<usize>) -> Vec<usize> {
    list.sort();
    list
}

#[test]
fn orders_with_repeats() {
    let mut random = Random(1);
    for _ in 0..60 {
        let items = Vec::from_iter((0..random.below(6)).map(|_| random.below(4)));
        let is_order = |list: &Vec<usize>| sorted(list.clone()) == sorted(items.clone());
        let expected = Vec::from_iter(all_lists(4, items.len()).filter(is_order));
        assert_eq!(Vec::from_iter(of(&items)), expected);
        let mut last = expected[expected.len() - 1].clone();
        assert!(!next_permutation(&mut last));
        assert_eq!(last, expected[0]);
    }
}

#[test]
fn choices_of_positions() {
    let mut random = Random(2);
    for length in 0..6 {
        let items = Vec::from_iter((0..length).map(|_| random.below(5)));
        let mut every = Vec::new();
        for count in 0..=length + 1 {
            let rising = all_lists(length, count).filter(|at| at.windows(2).all(|w| w[0] < w[1]));
            let taken = rising.map(|at| Vec::from_iter(at.iter().map(|&index| items[index])));
            let expected = Vec::from_iter(taken);
            assert_eq!(Vec::from_iter(combinations(&items, count)), expected);
            every.extend(expected);
        }
        assert_eq!(Vec::from_iter(subsets(&items)), every);
    }
}

#[test]
fn products_of_lists_of_any_length() {
    let mut random = Random(3);
    for _ in 0..100 {
        let lists =
            Vec::from_iter((0..random.below(5)).map(|_| Vec::from_iter(0..random.below(4))));
        let fits = |row: &Vec<usize>| row.iter().zip(&lists).all(|(x, list)| list.contains(x));
        let expected = Vec::from_iter(all_lists(3, lists.len()).filter(fits));
        assert_eq!(Vec::from_iter(product(&lists)), expected);
    }
}

#[test]
fn every_submask() {
    for mask in 0..300 {
        assert!(submasks(mask).eq((0..=mask).rev().filter(|submask| submask & !mask == 0)));
    }
}
