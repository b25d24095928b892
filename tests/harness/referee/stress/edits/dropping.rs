//! Dropping some of a list's elements: which draws go, and how those that stay keep their relation to it.

use crate::format::kit::recording::{Draw, List, Recording};
use std::ops::Range;

/// A range wider than this holds quantities, not positions or choices.
const WIDE: i128 = 1000;

/// Lowers the count at draw `count_at`, and drops those runs of elements from the lists.
pub struct Removal {
    pub count_at: usize,
    pub lists: Vec<usize>,
    pub gone: Vec<Range<usize>>,
    pub repair: Repair,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Repair {
    /// Values that look like positions in the list follow their elements.
    Renumber,
    Nothing,
    /// A value that equals the count, or the sum of a list, stays equal to it.
    FollowTotals,
    /// The elements that stay take up the values of those that go: `413 587` becomes `1000`.
    KeepSums,
    /// Fewer, more extreme values can still overflow.
    Raise,
    Sink,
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

    pub fn repair(&self, recording: &Recording, values: &mut [i128]) {
        match self.repair {
            Repair::Renumber => self.renumber(recording, values),
            Repair::Nothing => {}
            Repair::FollowTotals => self.follow_totals(recording, values),
            Repair::KeepSums => {
                for &list in &self.lists {
                    let dropped = self.dropped_from(list, recording);
                    keep_sums(&recording.lists[list], &dropped, recording, values);
                }
            }
            Repair::Raise => self.set_quantities(recording, values, |draw| draw.high),
            Repair::Sink => self.set_quantities(recording, values, |draw| draw.low),
        }
    }

    fn renumber(&self, recording: &Recording, values: &mut [i128]) {
        let count = recording.draws[self.count_at].value;
        for (value, draw) in values.iter_mut().zip(&recording.draws).skip(self.count_at + 1) {
            if !is_position(draw, count as usize) {
                continue;
            }
            let first_name = draw.high + 1 - count;
            let place = draw.value - first_name;
            for gone in &self.gone {
                *value -= (place + 1 - gone.start as i128).clamp(0, gone.len() as i128);
            }
        }
    }

    fn follow_totals(&self, recording: &Recording, values: &mut [i128]) {
        let count = recording.draws[self.count_at].value;
        let mut totals = vec![(count, self.count_left(recording))];
        for &list in &self.lists {
            let before = sum_of_list(&recording.lists[list], recording);
            let dropped = self.dropped_from(list, recording).into_iter().flatten();
            totals.push((before, before - sum(dropped, recording)));
        }
        for value in values {
            if let Some(&(_, after)) = totals.iter().find(|(before, _)| before == value) {
                *value = after;
            }
        }
    }

    fn set_quantities(&self, recording: &Recording, values: &mut [i128], end: fn(&Draw) -> i128) {
        for (value, draw) in values.iter_mut().zip(&recording.draws).skip(self.count_at + 1) {
            if draw.high - draw.low > WIDE && !draw.is_count {
                *value = end(draw);
            }
        }
    }
}

/// Whether a draw could name one of `count` elements, from 0 or from 1.
pub fn is_position(draw: &Draw, count: usize) -> bool {
    !draw.is_count && draw.low >= 0 && (0..=1).contains(&(count as i128 - draw.high))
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

/// Each column has a sum of its own. The last elements fill up first, which keeps a list sorted.
fn keep_sums(list: &List, dropped: &[Range<usize>], recording: &Recording, values: &mut [i128]) {
    let Range { start, end } = span(list);
    let columns = (end - start) / list.length().max(1);
    for first in start..start + columns {
        let column = (first..end).step_by(columns).filter(|&at| !recording.draws[at].is_count);
        let (gone, kept): (Vec<usize>, Vec<usize>) =
            column.partition(|at| dropped.iter().any(|draws| draws.contains(at)));
        let mut owed = sum(gone.into_iter(), recording);
        for at in kept.into_iter().rev() {
            let Draw { value, low, high, .. } = recording.draws[at];
            values[at] = (value + owed).clamp(low, high);
            owed -= values[at] - value;
        }
    }
}

pub fn sum_of_list(list: &List, recording: &Recording) -> i128 {
    sum(span(list), recording)
}

fn span(list: &List) -> Range<usize> {
    list.bounds[0]..list.bounds[list.length()]
}

fn sum(draws: impl Iterator<Item = usize>, recording: &Recording) -> i128 {
    draws.map(|at| recording.draws[at].value).sum()
}
