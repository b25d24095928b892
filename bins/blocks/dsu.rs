//! Disjoint sets of the items `0..count`: merge two, and ask whether two items share one.
//!
//! ```
//! let mut sets = dsu::Dsu::new(4);
//! assert!(sets.merge(0, 2));
//! assert!(sets.same(2, 0));
//! assert_eq!(sets.size(2), 2);
//! assert_eq!(sets.groups(), [vec![0, 2], vec![1], vec![3]]);
//! ```
//!
//! Cost: amortised O(inverse Ackermann) a call; `groups` is O(n log n).
//!
//! Why it is right: each set is a tree, named by its root, and pointing an item at an ancestor
//! keeps that root. The smaller tree goes under the larger, so an item sinks only when its set
//! doubles.

#[derive(Clone)]
pub struct Dsu {
    /// An item's parent or, at a root, the set's size negated.
    links: Vec<i32>,
    set_count: usize,
}

impl Dsu {
    #[track_caller]
    pub fn new(count: usize) -> Self {
        assert!(count < 1 << 31, "{count} items are too many");
        Self { links: vec![-1; count], set_count: count }
    }

    /// Whether the two were apart before.
    #[track_caller]
    pub fn merge(&mut self, first: usize, second: usize) -> bool {
        let mut larger = self.leader(first);
        let mut smaller = self.leader(second);
        if larger == smaller {
            return false;
        }
        if -self.links[larger] < -self.links[smaller] {
            std::mem::swap(&mut larger, &mut smaller);
        }
        self.links[larger] += self.links[smaller];
        self.links[smaller] = larger as i32;
        self.set_count -= 1;
        true
    }

    #[track_caller]
    pub fn same(&mut self, first: usize, second: usize) -> bool {
        self.leader(first) == self.leader(second)
    }

    /// The item that stands for the set, until its next merge.
    #[track_caller]
    pub fn leader(&mut self, item: usize) -> usize {
        assert!(item < self.links.len(), "item {item} is outside 0..{}", self.links.len());
        let mut current = item;
        while self.links[current] >= 0 {
            let parent = self.links[current] as usize;
            let grandparent = self.links[parent];
            if grandparent < 0 {
                return parent;
            }
            self.links[current] = grandparent;
            current = grandparent as usize;
        }
        current
    }

    #[track_caller]
    pub fn size(&mut self, item: usize) -> usize {
        let leader = self.leader(item);
        -self.links[leader] as usize
    }

    pub fn set_count(&self) -> usize {
        self.set_count
    }

    /// Every set in ascending order, the sets by their first items.
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.links.len()];
        for item in 0..self.links.len() {
            groups[self.leader(item)].push(item);
        }
        groups.retain(|group| !group.is_empty());
        groups.sort_unstable_by_key(|group| group[0]);
        groups
    }
}
