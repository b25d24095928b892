//! The edits that lower a count, and drop some of what it counts.

use super::counts::Count;
use super::edit::{is_position, place_of, Edit, Removal, Repair};
use super::lowerings;
use crate::format::kit::recording::Recording;
use std::ops::Range;

/// A count above this gets the coarse removals first.
const LARGE: i128 = 32;
/// Of one width. No budget of time reaches more.
const MOST_REMOVALS: usize = 10_000;
/// How many runs of one width are each tried alone: at first, and in a thorough pass.
const FEW_RUNS: usize = 2;
const MANY_RUNS: usize = 256;

/// Takes the draw `at` for a count, and drops runs of the elements that it counts, long runs first.
/// `draws_freed` says how many fewer draws the generator takes when that count is one less.
pub fn removals(recording: &Recording, at: usize, draws_freed: impl Fn() -> usize) -> Vec<Edit> {
    let Some(count) = Count::find(recording, at) else { return Vec::new() };
    let mut edits = Vec::new();
    if count.groups.is_empty() && !recording.knows_counts {
        edits = cuts(recording, at, draws_freed());
    }
    for power in (0..=count.spare.ilog2()).rev() {
        for repair in [Repair::Renumber, Repair::Nothing] {
            edits.extend(count.dropping_runs(1 << power, repair));
        }
    }
    edits.extend(count.dropping_runs(1, Repair::Raise));
    edits.extend(count.dropping_runs(1, Repair::Sink));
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
        edits = lowerings::steps(recording, &[at]);
    }
    let mut width = (count.value - count.spare).max(8);
    while 2 * width <= count.value {
        let tries_all = is_thorough && count.value / width <= MANY_RUNS;
        edits.extend(count.keeping_runs(width, if tries_all { MANY_RUNS } else { FEW_RUNS }));
        width *= 8;
    }
    let divisions: &[usize] = if is_thorough { &[4, 8] } else { &[2] };
    for parts in divisions {
        let width = count.spare.min(count.value / parts);
        for repair in [Repair::Renumber, Repair::Nothing] {
            edits.extend(count.dropping_runs(width, repair));
        }
    }
    edits
}

/// Takes the draw `at` for a number of vertices, and merges the two ends of an edge. A format's
/// edges are plain values, so no other removal keeps the shape of its tree.
pub fn contractions(recording: &Recording, at: usize) -> Vec<Edit> {
    if !recording.knows_counts {
        return Vec::new();
    }
    let Some(count) = Count::find(recording, at) else { return Vec::new() };
    if !count.has_positions {
        return Vec::new();
    }
    let mut edits = Vec::new();
    for (index, edges) in recording.lists.iter().enumerate() {
        let mut lists = count.groups.concat();
        lists.retain(|&list| list != index);
        let mut edge_counts = edges.counted_by.clone();
        edge_counts.retain(|&count_at| count_at != at);
        for edge in edges.bounds.windows(2).map(|bounds| bounds[0]..bounds[1]) {
            let is_end =
                |&draw: &usize| draw > at && is_position(&recording.draws[draw], count.value);
            let mut ends = edge.clone().filter(is_end);
            let (Some(kept_at), Some(merged_at)) = (ends.next(), ends.next()) else { continue };
            let place = place_of(&recording.draws[merged_at], count.value).max(0) as usize;
            let vertex = count.removal(&lists, &[one_run(place, 1)], Repair::Renumber);
            edits.push(Edit::Contract { vertex, kept_at, edge, edge_counts: edge_counts.clone() });
        }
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
    fn dropping_runs(&self, width: usize, repair: Repair) -> Vec<Edit> {
        let mut edits = Vec::new();
        for lists in self.groups_for(repair) {
            for start in self.starts(width) {
                edits.push(Edit::Remove(self.removal(lists, &[one_run(start, width)], repair)));
            }
        }
        edits
    }

    fn keeping_runs(&self, width: usize, runs: usize) -> Vec<Edit> {
        let repair = if self.has_positions { Repair::Renumber } else { Repair::Nothing };
        // The last run ends with the list, so that every element is in one.
        let starts = self.starts(width).take(runs).chain([self.value - width]);
        let lists = self.groups.first().map_or(&[][..], Vec::as_slice);
        let mut edits = Vec::new();
        for start in starts {
            let around = [0..start, start + width..self.value];
            edits.push(Edit::Remove(self.removal(lists, &around, repair)));
        }
        edits
    }

    fn starts(&self, width: usize) -> impl Iterator<Item = usize> {
        (0..=self.value - width).step_by(width).take(MOST_REMOVALS)
    }

    fn groups_for(&self, repair: Repair) -> Vec<&[usize]> {
        let mut groups: Vec<&[usize]> = self.groups.iter().map(Vec::as_slice).collect();
        if repair == Repair::Renumber {
            if !self.has_positions {
                return Vec::new();
            }
            // A graph's vertices are counted, and named by its edges, but are in no list.
            groups.push(&[]);
        }
        groups
    }

    fn removal(&self, lists: &[usize], gone: &[Range<usize>], repair: Repair) -> Removal {
        Removal { count_at: self.at, lists: lists.into(), gone: gone.into(), repair }
    }
}

fn one_run(start: usize, width: usize) -> Range<usize> {
    start..start + width
}
