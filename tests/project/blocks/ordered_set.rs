//! Ordered sets, against walking through a `BTreeSet`.

use crate::ordered_set::OrderedSet;
use crate::support::Random;
use std::collections::BTreeSet;

#[test]
fn agrees_with_a_tree_as_it_grows_and_empties() {
    let mut random = Random(1);
    for most in [1, 10, 60, 400] {
        let mut set = OrderedSet::new();
        let mut model = BTreeSet::new();
        for tenths_inserted in [9, 0, 5, 0] {
            for _ in 0..6 * most {
                let x = random.between(0, most);
                if random.below(10) < tenths_inserted {
                    assert_eq!(set.insert(x), model.insert(x));
                } else {
                    assert_eq!(set.remove(&x), model.remove(&x));
                }
                assert_same(&set, &model, random.between(-1, most + 1));
            }
            assert!(set.iter().eq(&model));
        }
    }
}

fn assert_same(set: &OrderedSet<i64>, model: &BTreeSet<i64>, x: i64) {
    assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
    assert_eq!(set.contains(&x), model.contains(&x));
    assert_eq!(set.rank(&x), model.range(..x).count());
    assert_eq!(set.at_most(&x), model.range(..=x).next_back());
    assert_eq!(set.at_least(&x), model.range(x..).next());
    let rank = x.unsigned_abs() as usize;
    assert_eq!(set.nth(rank), model.iter().nth(rank));
}

#[test]
fn values_that_come_in_order() {
    for set in [OrderedSet::from_iter(0..100_000), OrderedSet::from_iter((0..100_000).rev())] {
        for value in (0..100_000).step_by(997) {
            assert_eq!((set.rank(&value), set.nth(value)), (value, Some(&value)));
        }
    }
}
