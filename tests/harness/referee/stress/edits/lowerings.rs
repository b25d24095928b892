//! The edits that move values toward zero.

use super::edit::{farthest, Edit};
use crate::format::kit::recording::Recording;

/// Moves the draw `at` toward zero: with all of its range, with its equals, and alone.
pub fn lowerings(recording: &Recording, at: usize) -> Vec<Edit> {
    let draw = recording.draws[at];
    let mut same_range = Vec::new();
    let mut equals = Vec::new();
    for (index, other) in recording.draws.iter().enumerate() {
        if other.low == draw.low && other.high == draw.high {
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
        edits.extend(steps(recording, &group));
    }
    edits.extend(steps(recording, &[at]));
    edits
}

/// Land on or near the simplest value; failing that, take ever shorter steps.
pub fn steps(recording: &Recording, group: &[usize]) -> Vec<Edit> {
    let farthest = farthest(recording, group);
    let mut steps: Vec<i128> = (0..4).map(|left| farthest - left).collect();
    steps.extend((0..64).rev().map(|power| 1 << power));
    steps.into_iter().map(|step| Edit::Lower { draws: group.into(), step }).collect()
}
