//! The edits that move values toward zero.

use super::edit::{runs, widths, Edit};
use crate::format::kit::recording::{Draw, Recording};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// Fewer values than this are lowered soon enough one by one.
const BULK: usize = 4;

/// Moves the draw `at` toward zero: with all of its range, with its equals, and alone.
pub fn lowerings(recording: &Recording, at: usize) -> Vec<Edit> {
    let draw = recording.draws[at];
    if draw.distance() == 0 {
        return Vec::new();
    }
    let mut same_range = Vec::new();
    let mut equals = Vec::new();
    for (index, other) in recording.draws.iter().enumerate() {
        if other.low == draw.low && other.high == draw.high && other.distance() != 0 {
            same_range.push(index);
        }
        if *other == draw {
            equals.push(index);
        }
    }
    let mut edits = Vec::new();
    for mut group in [same_range, equals] {
        // Each group is tried once, at its first member.
        if group[0] != at || group.len() == 1 {
            group.clear();
        }
        edits.extend(lowering_steps(recording, &group));
    }
    edits.extend(lowering_steps(recording, &[at]));
    edits
}

/// Gives every draw its simplest value, from the start of a list on. That is all that it takes
/// where only a count matters.
pub fn blank_tails(recording: &Recording, reach: usize) -> Vec<Edit> {
    let starts: BTreeSet<usize> = recording.lists.iter().map(|list| list.bounds[0]).collect();
    let end = recording.draws.len();
    let long_tails = starts.into_iter().filter(|start| start + BULK <= end);
    long_tails.take(reach).map(|start| blank(start..end)).collect()
}

/// Puts ranks in the place of values, and then gives runs of them their simplest value.
pub fn bulk_lowerings(recording: &Recording, reach: usize) -> Vec<Edit> {
    // The lower bound of a sorted list moves from one element to the next.
    let mut by_upper_bound: BTreeMap<i128, Vec<usize>> = BTreeMap::new();
    let mut lowerable = Vec::new();
    for (index, draw) in recording.draws.iter().enumerate().filter(|(_, draw)| !draw.is_count) {
        by_upper_bound.entry(draw.high).or_default().push(index);
        if draw.distance() != 0 {
            lowerable.push(index);
        }
    }
    let groups = by_upper_bound.values().filter(|group| group.len() >= BULK);
    let mut edits: Vec<Edit> = groups.take(reach).map(|group| ranked(recording, group)).collect();
    for width in widths(lowerable.len()).filter(|&width| width >= BULK) {
        for run in runs(lowerable.len(), width, reach) {
            edits.push(blank(lowerable[run].iter().copied()));
        }
    }
    edits
}

pub fn lowering_steps(recording: &Recording, group: &[usize]) -> Vec<Edit> {
    let distances = group.iter().map(|&index| recording.draws[index].distance().abs());
    let draws: Arc<[usize]> = group.into();
    steps(distances.max().unwrap_or(0), |step| Edit::Lower { draws: draws.clone(), step })
}

/// Go the whole way or nearly; failing that, take ever shorter steps.
pub fn steps(whole_way: i128, edit: impl Fn(i128) -> Edit) -> Vec<Edit> {
    let mut steps: Vec<i128> = (0..4).map(|left| whole_way - left).collect();
    steps.extend((0..64).rev().map(|power| 1 << power));
    let fits = |step| (1..=whole_way).contains(&step);
    steps.into_iter().map(|step| if fits(step) { edit(step) } else { Edit::Skip }).collect()
}

/// The generator clamps zero to the simplest value.
fn blank(draws: impl Iterator<Item = usize>) -> Edit {
    Edit::Set(draws.map(|index| (index, 0)).collect())
}

/// The simplest values that keep their order and their signs: `70 -9 500 70` becomes `1 -1 2 1`.
fn ranked(recording: &Recording, group: &[usize]) -> Edit {
    let Draw { low, high, .. } = recording.draws[group[0]];
    let simplest = 0.clamp(low, high);
    let mut sorted: Vec<i128> = group.iter().map(|&index| recording.draws[index].value).collect();
    if simplest == 0 {
        sorted.push(0);
    }
    sorted.sort_unstable();
    sorted.dedup();
    let rank = |value| sorted.partition_point(|&other| other < value) as i128;
    let lowest = simplest - rank(simplest);
    let changes = group.iter().map(|&index| (index, lowest + rank(recording.draws[index].value)));
    Edit::Set(changes.collect())
}
