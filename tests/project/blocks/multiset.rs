//! Multisets, against a sorted `Vec`.

use crate::multiset::Multiset;
use crate::support::Random;

#[test]
fn agrees_with_a_sorted_list() {
    let mut random = Random(1);
    for size in 0..40 {
        let mut list = Vec::from_iter((0..size).map(|_| random.between(-6, 6)));
        let mut set = Multiset::from_iter(list.clone());
        for _ in 0..200 {
            list.sort();
            let x = random.between(-7, 7);
            assert_same(&set, &list, x);
            match random.below(10) {
                0 => assert_eq!(set.pop_first(), (!list.is_empty()).then(|| list.remove(0))),
                1 => assert_eq!(set.pop_last(), list.pop()),
                2 => {
                    let before = list.len();
                    list.retain(|&value| value != x);
                    assert_eq!(set.remove_all(&x), before - list.len());
                }
                3 | 4 => {
                    let place = list.iter().position(|&value| value == x);
                    assert_eq!(set.remove(&x), place.map(|place| list.remove(place)).is_some());
                }
                _ => {
                    set.insert(x);
                    list.push(x);
                }
            }
        }
    }
}

fn assert_same(set: &Multiset<i64>, list: &[i64], x: i64) {
    assert!(set.iter().eq(list) && set.iter().rev().eq(list.iter().rev()));
    assert_eq!((set.len(), set.is_empty()), (list.len(), list.is_empty()));
    assert_eq!((set.first(), set.last()), (list.first(), list.last()));
    assert_eq!(set.count(&x), list.iter().filter(|&&value| value == x).count());
    assert_eq!(set.contains(&x), list.contains(&x));
    assert_eq!(set.below(&x), list.iter().rfind(|&&value| value < x));
    assert_eq!(set.at_most(&x), list.iter().rfind(|&&value| value <= x));
    assert_eq!(set.at_least(&x), list.iter().find(|&&value| value >= x));
    assert_eq!(set.above(&x), list.iter().find(|&&value| value > x));
}
