//! The edits that lower a count, and drop some of what it counts.

use super::contractions::coarse_contractions;
use super::counts::Count;
use super::dropping::{Removal, Repair};
use super::edit::{runs, widths, Edit};
use super::lowerings::lowering_steps;
use crate::format::kit::recording::Recording;
use std::ops::Range;

/// A count above this gets the coarse removals first.
const LARGE: i128 = 32;
/// How many runs of one width are each tried alone: at first, and in a thorough pass.
const FEW_RUNS: usize = 2;
const MANY_RUNS: usize = 256;

/// Takes the draw `at` for a count, and drops runs of the elements that it counts, long runs first.
/// `draws_freed` says how many fewer draws the generator takes when that count is one less.
pub fn removals(
    recording: &Recording,
    at: usize,
    reach: usize,
    draws_freed: impl Fn() -> usize,
) -> Vec<Edit> {
    let Some(count) = Count::find(recording, at) else { return Vec::new() };
    let mut edits = Vec::new();
    if count.groups.is_empty() && !recording.knows_counts {
        edits = cuts(recording, at, draws_freed());
    }
    for width in widths(count.spare) {
        for repair in [Repair::Renumber, Repair::Nothing, Repair::FollowTotals] {
            edits.extend(count.dropping_runs(width, reach, repair));
        }
    }
    for width in widths(count.spare) {
        // To a sum, one run is as good as another.
        let reach = if width == 1 { reach } else { 1 };
        edits.extend(count.dropping_runs(width, reach, Repair::KeepSums));
    }
    edits.extend(count.dropping_runs(1, reach, Repair::Raise));
    edits.extend(count.dropping_runs(1, reach, Repair::Sink));
    edits
}

/// For a large count: keeps only one run, short runs first since a brute force can take those, and
/// then drops long ones.
pub fn coarse_removals(recording: &Recording, at: usize, is_thorough: bool) -> Vec<Edit> {
    if recording.draws[at].value <= LARGE {
        return Vec::new();
    }
    let Some(count) = Count::find(recording, at) else { return Vec::new() };
    let mut edits = Vec::new();
    if count.groups.is_empty() {
        edits = lowering_steps(recording, &[at]);
    }
    let mut width = (count.value - count.spare).max(8);
    while 2 * width <= count.value {
        let tries_all = is_thorough && count.value / width <= MANY_RUNS;
        edits.extend(count.keeping_runs(width, if tries_all { MANY_RUNS } else { FEW_RUNS }));
        width *= 8;
    }
    let divisions: &[usize] = if is_thorough { &[4, 8] } else { &[2] };
    for &parts in divisions {
        edits.extend(coarse_contractions(recording, &count, parts));
        let width = count.spare.min(count.value / parts);
        for repair in [Repair::Renumber, Repair::Nothing, Repair::FollowTotals] {
            edits.extend(count.dropping_runs(width, parts - 1, repair));
        }
    }
    if is_thorough {
        let width = count.spare.min(count.value / 2);
        edits.extend(count.dropping_runs(width, 1, Repair::KeepSums));
    }
    edits
}

/// Every stretch that is as long as one round of the loop.
fn cuts(recording: &Recording, count_at: usize, round: usize) -> Vec<Edit> {
    if round == 0 {
        return Vec::new();
    }
    let starts = count_at + 1..=recording.draws.len().saturating_sub(round);
    starts.map(|start| Edit::Cut { count_at, draws: start..start + round }).collect()
}

impl Count {
    fn dropping_runs(&self, width: usize, reach: usize, repair: Repair) -> Vec<Edit> {
        let mut edits = Vec::new();
        for lists in self.groups_for(repair) {
            for run in runs(self.value, width, reach) {
                edits.push(self.removal(lists, &[run], repair));
            }
        }
        edits
    }

    fn keeping_runs(&self, width: usize, reach: usize) -> Vec<Edit> {
        let repair = if self.has_positions { Repair::Renumber } else { Repair::Nothing };
        let lists = self.groups.first().map_or(&[][..], Vec::as_slice);
        let mut edits = Vec::new();
        for run in runs(self.value, width, reach) {
            edits.push(self.removal(lists, &[0..run.start, run.end..self.value], repair));
        }
        edits
    }

    fn groups_for(&self, repair: Repair) -> Vec<&[usize]> {
        let mut groups: Vec<&[usize]> = self.groups.iter().map(Vec::as_slice).collect();
        if repair == Repair::FollowTotals && !self.has_totals {
            return Vec::new();
        }
        if repair == Repair::Renumber {
            if !self.has_positions {
                return Vec::new();
            }
            // A graph's vertices are counted, and named by its edges, but are in no list.
            groups.push(&[]);
        }
        groups
    }

    fn removal(&self, lists: &[usize], gone: &[Range<usize>], repair: Repair) -> Edit {
        Edit::Remove(Removal { count_at: self.at, lists: lists.into(), gone: gone.into(), repair })
    }
}
