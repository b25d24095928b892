//! Updates a range, folds a range, and searches from either end. `combine` is associative,
//! `apply(update, fold)` is the fold of the updated values, and `compose(newer, older)` does both.
//!
//! ```
//! // Adds to ranges, and finds their largest values.
//! let add = |a: i64, b: i64| a + b;
//! let mut tree = lazy_segment_tree::LazyTree::new(vec![0; 5], i64::MIN, i64::max, add, add);
//! tree.update(1..4, 10);
//! assert_eq!(tree.fold(2..), 10);
//! ```
//!
//! Cost: O(n) to build, O(log n) a call.
//!
//! Why it is right: an update stops at the nodes that tile its range, and waits there. Whatever
//! goes below a node first pushes its waiting update down, so updates arrive in order.

use std::ops::{Bound::*, RangeBounds};

pub struct LazyTree<T, U, Combine, Apply, Compose> {
    length: usize,
    /// Node i has the children 2i and 2i + 1. The second half are the leaves.
    nodes: Vec<T>,
    waiting: Vec<Option<U>>,
    empty: T,
    combine: Combine,
    apply: Apply,
    compose: Compose,
}

impl<T: Clone, U: Clone, Combine, Apply, Compose> LazyTree<T, U, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T) -> T,
    Compose: Fn(U, U) -> U,
{
    /// `empty` is the fold of no values. No update is applied to it.
    pub fn new(values: Vec<T>, empty: T, combine: Combine, apply: Apply, compose: Compose) -> Self {
        let length = values.len();
        let width = length.next_power_of_two();
        let mut nodes = vec![empty.clone(); 2 * width];
        nodes.splice(width..width + length, values);
        let waiting = vec![None; width];
        let mut tree = Self { length, nodes, waiting, empty, combine, apply, compose };
        for node in (1..width).rev() {
            tree.refresh(node);
        }
        tree
    }

    #[track_caller]
    pub fn set(&mut self, index: usize, value: T) {
        let (left, right) = self.open(index..=index);
        self.nodes[left] = value;
        self.close(left, right);
    }

    #[track_caller]
    pub fn update(&mut self, range: impl RangeBounds<usize>, update: U) {
        let (left, right) = self.open(range);
        for node in tiles(left, right) {
            self.receive(node, update.clone());
        }
        self.close(left, right);
    }

    #[track_caller]
    pub fn fold(&mut self, range: impl RangeBounds<usize>) -> T {
        let (left, right) = self.open(range);
        let values = tiles(left, right).map(|node| self.nodes[node].clone());
        values.fold(self.empty.clone(), &self.combine)
    }

    /// The largest `end` for which `holds(&fold(start..end))`. Once false, `holds` must stay so.
    #[track_caller]
    pub fn max_right(&mut self, start: usize, holds: impl Fn(&T) -> bool) -> usize {
        self.search(start, false, holds)
    }

    /// The smallest `start` for which `holds(&fold(start..end))`, on the same terms.
    #[track_caller]
    pub fn min_left(&mut self, end: usize, holds: impl Fn(&T) -> bool) -> usize {
        self.search(end, true, holds)
    }

    #[track_caller]
    fn search(&mut self, from: usize, leftward: bool, holds: impl Fn(&T) -> bool) -> usize {
        assert!(holds(&self.empty), "the condition must hold for an empty range");
        let (left, right) = if leftward { self.open(..from) } else { self.open(from..) };
        let mut stack: Vec<usize> = tiles(left, right).collect();
        if !leftward {
            stack.reverse();
        }
        let mut folded = self.empty.clone();
        while let Some(node) = stack.pop() {
            let value = self.nodes[node].clone();
            let longer = match leftward {
                true => (self.combine)(value, folded.clone()),
                false => (self.combine)(folded.clone(), value),
            };
            if holds(&longer) {
                folded = longer;
            } else if node >= self.waiting.len() {
                return node - self.waiting.len() + usize::from(leftward);
            } else {
                self.push(node);
                let nearer = 2 * node + usize::from(leftward);
                stack.extend([nearer ^ 1, nearer]);
            }
        }
        if leftward {
            0
        } else {
            self.length
        }
    }

    /// Pushes down what waits above the range, and returns its ends as leaves.
    #[track_caller]
    fn open(&mut self, range: impl RangeBounds<usize>) -> (usize, usize) {
        let length = self.length;
        let start = match range.start_bound() {
            Included(&start) => start,
            Excluded(&before) => before.saturating_add(1),
            Unbounded => 0,
        };
        let end = match range.end_bound() {
            Included(&last) => last.saturating_add(1),
            Excluded(&end) => end,
            Unbounded => length,
        };
        assert!(start <= end && end <= length, "{start}..{end} is not a range in 0..{length}");
        let width = self.waiting.len();
        for border in [width + start, width + end] {
            for node in straddling(border, width).rev() {
                self.push(node);
            }
        }
        (width + start, width + end)
    }

    fn close(&mut self, left: usize, right: usize) {
        for border in [left, right] {
            for node in straddling(border, self.waiting.len()) {
                self.refresh(node);
            }
        }
    }

    fn receive(&mut self, node: usize, update: U) {
        self.nodes[node] = (self.apply)(update.clone(), self.nodes[node].clone());
        if let Some(waiting) = self.waiting.get_mut(node) {
            *waiting = Some(match waiting.take() {
                Some(older) => (self.compose)(update, older),
                None => update,
            });
        }
    }

    #[inline]
    fn push(&mut self, node: usize) {
        if let Some(update) = self.waiting[node].take() {
            self.receive(2 * node, update.clone());
            self.receive(2 * node + 1, update);
        }
    }

    fn refresh(&mut self, node: usize) {
        let left = self.nodes[2 * node].clone();
        self.nodes[node] = (self.combine)(left, self.nodes[2 * node + 1].clone());
    }
}

/// The fewest nodes that cover these leaves, in order.
fn tiles(mut left: usize, right: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let level = left.trailing_zeros().min((right - left).checked_ilog2()?);
        let node = left >> level;
        left += 1 << level;
        Some(node)
    })
}

/// The nodes with leaves on both sides of a border, lowest first.
fn straddling(border: usize, width: usize) -> impl DoubleEndedIterator<Item = usize> {
    (border.trailing_zeros() + 1..width.ilog2() + 1).map(move |level| border >> level)
}
