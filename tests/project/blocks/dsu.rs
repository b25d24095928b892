//! Disjoint sets, against a label on every item.

use crate::dsu::Dsu;
use crate::refusal::assert_refused;
use crate::support::Random;

#[test]
fn agrees_with_relabelling() {
    let mut random = Random(1);
    for count in 1..60 {
        let mut sets = Dsu::new(count);
        // The smallest item of each item's set.
        let mut labels: Vec<usize> = (0..count).collect();
        for _ in 0..2 * count {
            let first = random.below(count);
            let second = random.below(count);
            let kept = labels[first].min(labels[second]);
            let dropped = labels[first].max(labels[second]);
            assert_eq!(sets.same(first, second), kept == dropped);
            assert_eq!(sets.merge(first, second), kept != dropped);
            for label in labels.iter_mut().filter(|label| **label == dropped) {
                *label = kept;
            }
            let members = |label| Vec::from_iter((0..count).filter(|&item| labels[item] == label));
            let mut groups: Vec<_> = (0..count).map(members).collect();
            assert_eq!(sets.size(first), groups[kept].len());
            assert_eq!(labels[sets.leader(second)], kept);
            groups.retain(|group| !group.is_empty());
            assert_eq!(sets.set_count(), groups.len());
            assert_eq!(sets.clone().groups(), groups);
        }
    }
}

#[test]
fn no_items() {
    assert!(Dsu::new(0).groups().is_empty());
    assert_eq!(Dsu::new(0).set_count(), 0);
}

#[test]
fn a_path_of_a_million() {
    let mut sets = Dsu::new(1_000_000);
    for item in 1..1_000_000 {
        assert!(sets.merge(item, item - 1));
    }
    assert_eq!(sets.size(0), 1_000_000);
}

#[test]
fn broken_constraints() {
    assert_refused("item 3 is outside 0..3", || Dsu::new(3).merge(0, 3));
    assert_refused("item 3 is outside 0..3", || Dsu::new(3).same(3, 0));
    assert_refused("item 0 is outside 0..0", || Dsu::new(0).size(0));
    assert_refused("too many", || Dsu::new(1 << 31));
}
