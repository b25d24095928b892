//! The order in which inputs are tried, and the guess at a period.

use crate::format::kit::recording::Draw;
use crate::stress::period::{guess, Period};
use crate::stress::ranks::{Frontier, Ranks};
use crate::stress::shrink::deadlines_by_size;
use std::time::Duration;

#[test]
fn the_least_period_is_found_with_its_start() {
    assert_eq!(guess(b"xyabcabcabcab"), Some(Period { start: 2, length: 3 }));
    assert_eq!(guess(b"aaaaaa"), Some(Period { start: 0, length: 1 }));
    assert_eq!(guess(b"abcdefghijkkkk"), None);
    assert_eq!(guess(b"abcdefgabcdef"), None);
}

#[test]
fn a_length_and_its_letters_come_once_each_and_in_order() {
    // A word of one to three letters, each `a` or `b`.
    let generate = |ranks: &Ranks| {
        let rank = |at| ranks.iter().find(|pair| pair.0 == at).map_or(0, |pair| pair.1 as usize);
        let length = 1 + rank(0);
        let word: String = (1..=length).map(|at| ['a', 'b'][rank(at)]).collect();
        let mut draws = vec![Draw { value: 0, low: 0, high: 1, is_count: false }; 1 + length];
        draws[0].high = 2;
        (word, draws)
    };
    let mut frontier = Frontier::default();
    let mut words = Vec::new();
    let mut next = Some(Ranks::new());
    while let Some(ranks) = next {
        let (word, draws) = generate(&ranks);
        words.push(word);
        frontier.add_children(&ranks, &draws);
        next = frontier.pop();
    }
    assert_eq!(words.join(" "), "a b aa ab ba aaa bb aab aba baa abb bab bba bbb");
}

#[test]
fn small_sizes_leave_time_for_the_large_ones() {
    let second = Duration::from_secs(1);
    let deadlines = deadlines_by_size(4, 10 * second);
    assert_eq!(deadlines, [(1, second), (2, 2 * second), (3, 3 * second), (4, 4 * second)]);
    assert_eq!(deadlines_by_size(100, 10 * second).last(), Some(&(100, 10 * second)));
}
