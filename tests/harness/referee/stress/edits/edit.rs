//! One edit, and what it does to the values of the draws.

use super::contractions::Graph;
use super::repairs::Repair;
use crate::format::kit::recording::{Draw, List, Recording};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

pub enum Edit {
    Remove(Removal),
    /// Drops this run of the graph's edges, and merges the two ends of each.
    Contract {
        graph: Arc<Graph>,
        edges: Range<usize>,
    },
    /// Lowers a count by one and drops a stretch of draws, for a loop that records no list.
    Cut {
        count_at: usize,
        draws: Range<usize>,
    },
    /// Moves these draws toward zero by `step`.
    Lower {
        draws: Arc<[usize]>,
        step: i128,
    },
    /// Pairs of a draw and its new value.
    Set(Vec<(usize, i128)>),
    /// Holds a place, so that positions in a list of edits stay comparable as the values fall.
    Skip,
}

/// Lowers the count at draw `count_at`, and drops those runs of elements from the lists.
pub struct Removal {
    pub count_at: usize,
    pub lists: Vec<usize>,
    pub gone: Vec<Range<usize>>,
    pub repair: Repair,
}

impl Edit {
    /// The edited values, unless it only holds a place.
    pub fn apply(&self, recording: &Recording) -> Option<Vec<i128>> {
        if matches!(self, Edit::Skip) {
            return None;
        }
        let mut values = recording.values();
        match self {
            Edit::Remove(removal) => {
                removal.repair(recording, &mut values);
                values[removal.count_at] = removal.count_left(recording);
                drop_draws(&mut values, removal.dropped_draws(recording));
            }
            Edit::Contract { graph, edges } => {
                let dropped = graph.contract(edges.clone(), recording, &mut values);
                drop_draws(&mut values, dropped);
            }
            Edit::Cut { count_at, draws } => {
                values[*count_at] -= 1;
                values.drain(draws.clone());
            }
            Edit::Lower { draws, step } => {
                for &index in draws.iter() {
                    values[index] -= recording.draws[index].distance().clamp(-step, *step);
                }
            }
            Edit::Set(changes) => {
                for &(index, value) in changes {
                    values[index] = value;
                }
            }
            Edit::Skip => {}
        }
        Some(values)
    }
}

impl Removal {
    pub fn count_left(&self, recording: &Recording) -> i128 {
        let gone: usize = self.gone.iter().map(Range::len).sum();
        recording.draws[self.count_at].value - gone as i128
    }

    pub fn dropped_draws(&self, recording: &Recording) -> Vec<Range<usize>> {
        self.lists.iter().flat_map(|&list| self.dropped_from(list, recording)).collect()
    }

    pub fn dropped_from(&self, list: usize, recording: &Recording) -> Vec<Range<usize>> {
        let count = recording.draws[self.count_at].value as usize;
        self.gone.iter().map(|run| draws_of(&recording.lists[list], count, run)).collect()
    }
}

/// Whether a draw could name one of `count` elements, from 0 or from 1.
pub fn is_position(draw: &Draw, count: usize) -> bool {
    !draw.is_count && draw.low >= 0 && (0..=1).contains(&(count as i128 - draw.high))
}

/// The first `reach` runs of this width among `length` things, and the run that ends with them.
pub fn runs(length: usize, width: usize, reach: usize) -> Vec<Range<usize>> {
    let last = length - width;
    let starts = (0..last).step_by(width).take(reach).chain([last]);
    starts.map(|start| start..start + width).collect()
}

/// The powers of two from `most` down.
pub fn widths(most: usize) -> impl Iterator<Item = usize> {
    (0..usize::BITS).rev().map(|power| 1 << power).filter(move |&width| width <= most)
}

/// Many edits give the same values, and those are worth only one attempt.
pub fn fingerprint(seed: u64, size: Option<u64>, values: &[i128]) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seed, size, values).hash(&mut hasher);
    hasher.finish()
}

/// In a list of links, which is one short, an element goes with the link before it. In a list that
/// is twice as long as its count, it goes with two.
fn draws_of(list: &List, count: usize, elements: &Range<usize>) -> Range<usize> {
    let length = list.length();
    let each = (length / count).max(1);
    let missing = count.saturating_sub(length);
    let start = (elements.start * each).saturating_sub(missing).min(length);
    let end = (start + elements.len() * each).min(length);
    list.bounds[start]..list.bounds[end]
}

fn drop_draws(values: &mut Vec<i128>, dropped: Vec<Range<usize>>) {
    let mut is_kept = vec![true; values.len()];
    for draws in dropped {
        is_kept[draws].fill(false);
    }
    let mut is_kept = is_kept.into_iter();
    values.retain(|_| is_kept.next() == Some(true));
}
