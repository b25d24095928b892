//! One edit, and what it does to the values of the draws.

use crate::format::kit::recording::{Draw, List, Recording};
use std::ops::Range;

/// A range wider than this holds quantities, not positions or choices.
const WIDE: i128 = 1000;

pub enum Edit {
    Remove(Removal),
    /// Drops the draws of one edge, and lowers the counts of edges. The removal is of one of its
    /// ends, whose other edges go to the end that is drawn at `kept_at`.
    Contract {
        vertex: Removal,
        kept_at: usize,
        edge: Range<usize>,
        edge_counts: Vec<usize>,
    },
    /// Lowers a count by one and drops a stretch of draws, for a loop that records no list.
    Cut {
        count_at: usize,
        draws: Range<usize>,
    },
    /// Moves these draws toward zero by `step`. A step too long for all of them only holds a
    /// place, so that positions in the list of edits stay comparable as the values fall.
    Lower {
        draws: Vec<usize>,
        step: i128,
    },
}

/// Lowers the count at draw `count_at`, and drops those runs of elements from the lists.
pub struct Removal {
    pub count_at: usize,
    pub lists: Vec<usize>,
    pub gone: Vec<Range<usize>>,
    pub repair: Repair,
}

/// What a removal does to the draws that stay.
#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    /// Values that look like positions in the list follow their elements.
    Renumber,
    Nothing,
    /// Fewer, more extreme values can still overflow a sum.
    Raise,
    Sink,
}

impl Edit {
    /// The edited values, unless it only holds a place.
    pub fn apply(&self, recording: &Recording) -> Option<Vec<i128>> {
        let mut values = recording.values();
        match self {
            Edit::Remove(removal) => {
                let dropped = removal.apply(recording, &mut values);
                drop_draws(&mut values, dropped);
            }
            Edit::Contract { vertex, kept_at, edge, edge_counts } => {
                vertex.merge_into(values[*kept_at], recording, &mut values);
                let mut dropped = vertex.apply(recording, &mut values);
                dropped.push(edge.clone());
                for &count_at in edge_counts {
                    values[count_at] -= 1;
                }
                drop_draws(&mut values, dropped);
            }
            Edit::Cut { count_at, draws } => {
                values[*count_at] -= 1;
                values.drain(draws.clone());
            }
            Edit::Lower { draws, step } => {
                if *step <= 0 || *step > farthest(recording, draws) {
                    return None;
                }
                for &index in draws {
                    values[index] -= recording.draws[index].distance().clamp(-step, *step);
                }
            }
        }
        Some(values)
    }
}

impl Removal {
    /// Changes the values that stay, and gives the draws that go.
    fn apply(&self, recording: &Recording, values: &mut [i128]) -> Vec<Range<usize>> {
        let count = values[self.count_at] as usize;
        for (value, draw) in values.iter_mut().zip(&recording.draws).skip(self.count_at + 1) {
            *value = self.repaired(*value, draw, count);
        }
        let mut dropped = Vec::new();
        for elements in &self.gone {
            values[self.count_at] -= elements.len() as i128;
            for &list in &self.lists {
                dropped.push(draws_of(&recording.lists[list], count, elements));
            }
        }
        dropped
    }

    /// What names the first element that goes gets this other name.
    fn merge_into(&self, other: i128, recording: &Recording, values: &mut [i128]) {
        let count = values[self.count_at] as usize;
        for (value, draw) in values.iter_mut().zip(&recording.draws).skip(self.count_at + 1) {
            if is_position(draw, count) && place_of(draw, count) == self.gone[0].start as i128 {
                *value = other;
            }
        }
    }

    fn repaired(&self, value: i128, draw: &Draw, count: usize) -> i128 {
        let is_wide = draw.high - draw.low > WIDE && !draw.is_count;
        match self.repair {
            Repair::Renumber if is_position(draw, count) => {
                let place = place_of(&Draw { value, ..*draw }, count);
                let mut gone_up_to_it = 0;
                for gone in &self.gone {
                    gone_up_to_it += (place + 1 - gone.start as i128).clamp(0, gone.len() as i128);
                }
                value - gone_up_to_it
            }
            Repair::Raise if is_wide => draw.high,
            Repair::Sink if is_wide => draw.low,
            _ => value,
        }
    }
}

/// Whether a draw could name one of `count` elements, from 0 or from 1.
pub fn is_position(draw: &Draw, count: usize) -> bool {
    !draw.is_count && draw.low >= 0 && (0..=1).contains(&(count as i128 - draw.high))
}

/// Which element a position names, from 0.
pub fn place_of(position: &Draw, count: usize) -> i128 {
    let first_name = position.high + 1 - count as i128;
    position.value - first_name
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

/// The greatest distance of any of these draws from its simplest value.
pub fn farthest(recording: &Recording, group: &[usize]) -> i128 {
    group.iter().map(|&index| recording.draws[index].distance().abs()).max().unwrap_or(0)
}
