//! The quick hash, against ordered maps, and on keys that defeat weak hashes.

use crate::fast_hash::{Counter, Map, Seed, Set};
use crate::support::Random;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, Hash, Hasher};

#[test]
fn maps_and_sets_agree_with_ordered_ones() {
    let mut random = Random(1);
    let mut map = Map::default();
    let mut model = BTreeMap::new();
    for value in 0..20_000 {
        let key = (random.between(-20, 20), "ab".repeat(random.below(8)));
        match random.below(3) {
            0 => assert_eq!(map.remove(&key), model.remove(&key)),
            _ => assert_eq!(map.insert(key.clone(), value), model.insert(key, value)),
        }
    }
    let set: Set<_> = map.keys().collect();
    assert_eq!(BTreeSet::from_iter(set), BTreeSet::from_iter(model.keys()));
}

#[test]
fn a_counter_agrees_with_counting_in_a_list() {
    let mut random = Random(2);
    let mut list = vec![3, 3, 5];
    let mut counter = Counter::from_iter(list.clone());
    for _ in 0..3000 {
        let item = random.below(8);
        if random.below(3) == 0 {
            let count = random.below(4);
            counter.add_many(item, count);
            list.extend(vec![item; count]);
        } else {
            let place = list.iter().position(|&other| other == item);
            assert_eq!(counter.remove(&item), place.map(|place| list.remove(place)).is_some());
        }
        let count = |item| list.iter().filter(|&&other| other == item).count();
        let expected = BTreeMap::from_iter(list.iter().map(|item| (item, count(*item))));
        assert_eq!(BTreeMap::from_iter(counter.iter()), expected);
        assert_eq!((counter[&item], counter.distinct()), (count(item), expected.len()));
    }
}

fn hash(seed: &Seed, key: impl Hash) -> u64 {
    let mut hasher = seed.build_hasher();
    key.hash(&mut hasher);
    hasher.finish()
}

/// The table uses a hash's lowest bits and its highest. By chance, 4,096 keys fill about 2,590 of
/// 4,096 buckets, give or take 20.
#[track_caller]
fn assert_spread<K: Hash>(key: impl Fn(u64) -> K) {
    let seed = Seed::default();
    let hashes = Vec::from_iter((0..4096).map(|index| hash(&seed, key(index))));
    assert!(BTreeSet::from_iter(hashes.iter().map(|hash| hash % 4096)).len() > 2000);
    assert!(BTreeSet::from_iter(hashes.iter().map(|hash| hash >> 52)).len() > 2000);
}

#[test]
fn patterned_keys_are_spread() {
    for shift in 0..=52 {
        assert_spread(|index| index << shift);
        assert_spread(|index| u128::from(index) << (64 + shift));
    }
    assert_spread(|index| index * 107_897);
    assert_spread(|index| (index, index));
    assert_spread(|index| ((index / 64) as u8, (index % 64) as u8));
    assert_spread(|index| format!("{index:b}"));
    assert_spread(|index| "\0".repeat(index as usize));
}

#[test]
fn each_table_has_its_own_seed() {
    assert_ne!(hash(&Seed::default(), 1), hash(&Seed::default(), 1));
}
