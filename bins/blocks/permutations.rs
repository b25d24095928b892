//! Every order, choice or assignment of some items, one at a time: what a brute force loops over.
//!
//! ```
//! assert_eq!(Vec::from_iter(permutations::of(&[2, 1, 1])), [[1, 1, 2], [1, 2, 1], [2, 1, 1]]);
//! assert_eq!(permutations::combinations(&['a', 'b', 'c'], 2).last(), Some(vec!['b', 'c']));
//! assert_eq!(permutations::subsets(&[1, 2, 3]).count(), 8);
//! assert_eq!(Vec::from_iter(permutations::submasks(0b101)), [0b101, 0b100, 0b001, 0]);
//! assert_eq!(permutations::product(&vec![vec!['+', '-']; 3]).nth(1), Some(vec!['+', '+', '-']));
//! ```
//!
//! Cost: O(n) for each result of n items; O(1) for a submask.
//!
//! Why it is right: each result is the next in lexicographic order. That raises the last place that
//! can be raised by the least amount, and makes all the later places as small as they can be.

use std::iter::successors;

/// Steps to the next order. After the last one it gives false, and leaves the items sorted.
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    let Some(place) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    let larger_count = items[place + 1..].partition_point(|item| *item > items[place]);
    items.swap(place, place + larger_count);
    items[place + 1..].reverse();
    true
}

/// Every distinct order, in lexicographic order.
pub fn of<T: Ord + Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let mut sorted = items.to_vec();
    sorted.sort();
    successors(Some(sorted), |order| {
        let mut next = order.clone();
        next_permutation(&mut next).then_some(next)
    })
}

/// Every choice of `count` positions. The items keep their order.
pub fn combinations<T: Clone>(items: &[T], count: usize) -> impl Iterator<Item = Vec<T>> + '_ {
    let first = if count > items.len() { None } else { Some(Vec::from_iter(0..count)) };
    let choices = successors(first, move |chosen| {
        let place = (0..count).rfind(|&place| chosen[place] < items.len() - count + place)?;
        let mut next = chosen[..place].to_vec();
        next.extend((chosen[place] + 1..).take(count - place));
        Some(next)
    });
    choices.map(|chosen| chosen.iter().map(|&index| items[index].clone()).collect())
}

/// Every choice of positions, the smaller choices first.
pub fn subsets<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> + '_ {
    (0..=items.len()).flat_map(|count| combinations(items, count))
}

/// From the mask itself down to 0.
pub fn submasks(mask: usize) -> impl Iterator<Item = usize> {
    successors(Some(mask), move |submask| Some(submask.checked_sub(1)? & mask))
}

/// Every way to take one item from each list. The last list changes fastest.
pub fn product<T: Clone>(lists: &[Vec<T>]) -> impl Iterator<Item = Vec<T>> + '_ {
    let has_empty_list = lists.iter().any(Vec::is_empty);
    let first = if has_empty_list { None } else { Some(vec![0; lists.len()]) };
    let choices = successors(first, |chosen: &Vec<usize>| {
        let place = (0..lists.len()).rfind(|&place| chosen[place] + 1 < lists[place].len())?;
        let mut next = chosen.clone();
        next[place] += 1;
        next[place + 1..].fill(0);
        Some(next)
    });
    choices
        .map(|chosen| lists.iter().zip(chosen).map(|(list, index)| list[index].clone()).collect())
}
