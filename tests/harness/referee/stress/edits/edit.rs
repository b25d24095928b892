//! One edit, and what it does to the values of the draws.

use super::dropping::Removal;
use super::graph::Graph;
use crate::format::kit::recording::Recording;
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

fn drop_draws(values: &mut Vec<i128>, dropped: Vec<Range<usize>>) {
    let mut is_kept = vec![true; values.len()];
    for draws in dropped {
        is_kept[draws].fill(false);
    }
    let mut is_kept = is_kept.into_iter();
    values.retain(|_| is_kept.next() == Some(true));
}
