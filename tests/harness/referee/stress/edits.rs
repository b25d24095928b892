//! The edits that may make a generator's draws simpler.
//!
//! An edit is only a guess. The generator clamps each value to the range that it asks for, and the
//! shrinker keeps a result only if it is simpler and still fails.

use super::recording::{Draw, List, Recording};
use std::ops::Range;

/// A range wider than this holds quantities, not positions or choices.
const WIDE: i128 = 1000;

pub enum Edit {
    /// Lowers the count at draw `count_at`, and drops those elements of the lists.
    Remove { count_at: usize, lists: Vec<usize>, elements: Range<usize>, repair: Repair },
    /// Lowers a count by one and drops a stretch of draws, for a loop that records no list.
    Cut { count_at: usize, draws: Range<usize> },
    /// Moves these draws toward zero by `step`. A step too long for all of them only holds a
    /// place, so that positions in the list of edits stay comparable as the values fall.
    Lower { draws: Vec<usize>, step: i128 },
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

/// Takes the draw `at` for a count, and drops runs of the elements that it counts, long runs first.
/// `draws_freed` says how many fewer draws the generator takes when that count is one less.
pub fn removals(recording: &Recording, at: usize, draws_freed: impl Fn() -> usize) -> Vec<Edit> {
    let Draw { value, low, .. } = recording.draws[at];
    let least = low.max(0);
    if value <= least || value > 4 * recording.draws.len() as i128 + 100 {
        return Vec::new();
    }
    let count = value as usize;
    let mut edits = Vec::new();
    let mut groups = counted_lists(recording, at, count);
    if groups.is_empty() {
        edits = cuts(recording, at, draws_freed());
    }
    let has_positions = recording.draws[at + 1..].iter().any(|draw| is_position(draw, count));
    if has_positions {
        // A graph's vertices are counted, and named by its edges, but are in no list.
        groups.push(Vec::new());
    }
    for (width, repair) in plans((value - least) as usize, has_positions) {
        for lists in &groups {
            if lists.is_empty() && repair != Repair::Renumber {
                continue;
            }
            for start in (0..=count - width).step_by(width) {
                let elements = start..start + width;
                edits.push(Edit::Remove { count_at: at, lists: lists.clone(), elements, repair });
            }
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

/// The widths to remove, of `spare` elements that may go, each with the repairs to try.
fn plans(spare: usize, has_positions: bool) -> Vec<(usize, Repair)> {
    let mut plans = Vec::new();
    for power in (0..=spare.ilog2()).rev() {
        if has_positions {
            plans.push((1 << power, Repair::Renumber));
        }
        plans.push((1 << power, Repair::Nothing));
    }
    plans.push((1, Repair::Raise));
    plans.push((1, Repair::Sink));
    plans
}

/// Guesses at the lists whose length is the draw `at`: all that fit, the outer or the inner ones,
/// or any one. Each guess is a group of indices.
fn counted_lists(recording: &Recording, at: usize, count: usize) -> Vec<Vec<usize>> {
    let lists = &recording.lists;
    let reach = at + 1..end_of_element(recording, at);
    let mut fitting = Vec::new();
    // n items may come with n - 1 links between them.
    let mut with_links = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        let length = list.len() - 1;
        if reach.contains(&list[0]) && length == count {
            fitting.push(index);
        }
        if reach.contains(&list[0]) && (length == count || length + 1 == count) {
            with_links.push(index);
        }
    }
    let mut outer = fitting.clone();
    outer.retain(|&list| !fitting.iter().any(|&other| holds(&lists[other], &lists[list])));
    let mut inner = fitting.clone();
    inner.retain(|&list| !fitting.iter().any(|&other| holds(&lists[list], &lists[other])));

    let mut guesses = vec![fitting.clone(), outer, inner, with_links];
    guesses.extend(fitting.iter().take(4).map(|&list| vec![list]));
    let mut groups = Vec::new();
    for guess in guesses {
        if !guess.is_empty() && !groups.contains(&guess) {
            groups.push(guess);
        }
    }
    groups
}

/// A count that is drawn inside an element counts nothing past that element.
fn end_of_element(recording: &Recording, at: usize) -> usize {
    let mut end = usize::MAX;
    for bounds in recording.lists.iter().flat_map(|list| list.windows(2)) {
        if (bounds[0]..bounds[1]).contains(&at) {
            end = end.min(bounds[1]);
        }
    }
    end
}

fn holds(outer: &List, inner: &List) -> bool {
    outer != inner && outer[0] <= inner[0] && inner[inner.len() - 1] <= outer[outer.len() - 1]
}

/// Whether a draw could name one of `count` elements, from 0 or from 1.
fn is_position(draw: &Draw, count: usize) -> bool {
    draw.low >= 0 && (0..=1).contains(&(count as i128 - draw.high))
}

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
fn steps(recording: &Recording, group: &[usize]) -> Vec<Edit> {
    let farthest = farthest(recording, group);
    let mut steps: Vec<i128> = (0..4).map(|left| farthest - left).collect();
    steps.extend((0..64).rev().map(|power| 1 << power));
    steps.into_iter().map(|step| Edit::Lower { draws: group.into(), step }).collect()
}

fn farthest(recording: &Recording, group: &[usize]) -> i128 {
    group.iter().map(|&index| recording.draws[index].distance().abs()).max().unwrap_or(0)
}

impl Edit {
    /// The edited values, unless it only holds a place.
    pub fn apply(&self, recording: &Recording) -> Option<Vec<i128>> {
        let mut values = recording.values();
        match self {
            Edit::Remove { count_at, lists, elements, repair } => {
                let count = values[*count_at] as usize;
                values[*count_at] -= elements.len() as i128;
                for (value, draw) in values.iter_mut().zip(&recording.draws).skip(count_at + 1) {
                    *value = repaired(draw, count, elements, *repair);
                }
                let mut is_kept = vec![true; values.len()];
                for &index in lists {
                    is_kept[draws_of(&recording.lists[index], count, elements)].fill(false);
                }
                let mut is_kept = is_kept.into_iter();
                values.retain(|_| is_kept.next() == Some(true));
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

fn repaired(draw: &Draw, count: usize, gone: &Range<usize>, repair: Repair) -> i128 {
    let is_wide = draw.high - draw.low > WIDE;
    match repair {
        Repair::Renumber if is_position(draw, count) => {
            let first_name = draw.high + 1 - count as i128;
            let gone_up_to_it = draw.value - first_name + 1 - gone.start as i128;
            draw.value - gone_up_to_it.clamp(0, gone.len() as i128)
        }
        Repair::Raise if is_wide => draw.high,
        Repair::Sink if is_wide => draw.low,
        _ => draw.value,
    }
}

/// In a list of links, which is one short, an element goes with the link before it.
fn draws_of(list: &List, count: usize, elements: &Range<usize>) -> Range<usize> {
    let length = list.len() - 1;
    let start = elements.start.saturating_sub(count - length);
    let end = (start + elements.len()).min(length);
    list[start]..list[end]
}
