//! Which draws are counts, and which lists they count. A format says so; for a generator it is
//! guessed from the lengths.

use super::dropping::{is_position, sum_of_list};
use crate::format::kit::recording::{Draw, List, Recording};
use std::collections::BTreeSet;

pub struct Count {
    pub at: usize,
    pub value: usize,
    /// How many of its elements may go.
    pub spare: usize,
    /// Each group has the indices of lists that may lose elements in the same edit.
    pub groups: Vec<Vec<usize>>,
    /// Whether later draws may name its elements.
    pub has_positions: bool,
    /// Whether another draw equals it, or the sum of one of its lists.
    pub has_totals: bool,
}

impl Count {
    /// There is none if the draw `at` is no count, or cannot be lower.
    pub fn find(recording: &Recording, at: usize) -> Option<Self> {
        let Draw { value, low, is_count, .. } = recording.draws[at];
        let least = low.max(0);
        let is_plausible = if recording.knows_counts {
            is_count && value <= u32::MAX.into()
        } else {
            value <= 4 * recording.draws.len() as i128 + 100
        };
        if value <= least || !is_plausible {
            return None;
        }
        let spare = (value - least) as usize;
        let value = value as usize;
        let groups = if recording.knows_counts {
            stated_lists(recording, at)
        } else {
            guessed_lists(recording, at, value)
        };
        let has_positions = recording.draws[at + 1..].iter().any(|draw| is_position(draw, value));
        let has_totals = has_totals(recording, at, &groups);
        Some(Self { at, value, spare, groups, has_positions, has_totals })
    }
}

fn has_totals(recording: &Recording, at: usize, groups: &[Vec<usize>]) -> bool {
    let mut totals = BTreeSet::from([recording.draws[at].value]);
    for &list in groups.iter().flatten() {
        totals.insert(sum_of_list(&recording.lists[list], recording));
    }
    let mut draws = recording.draws.iter().enumerate();
    draws.any(|(index, draw)| index != at && totals.contains(&draw.value))
}

fn stated_lists(recording: &Recording, at: usize) -> Vec<Vec<usize>> {
    let mut lists: Vec<usize> = (0..recording.lists.len()).collect();
    lists.retain(|&list| recording.lists[list].counted_by.contains(&at));
    if lists.is_empty() {
        return Vec::new();
    }
    vec![lists]
}

/// All that fit, the outer or the inner ones, or any one.
fn guessed_lists(recording: &Recording, at: usize, count: usize) -> Vec<Vec<usize>> {
    let lists = &recording.lists;
    let scope = at + 1..end_of_element(recording, at);
    let mut fitting = Vec::new();
    // n items may come with n - 1 links between them.
    let mut with_links = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        if !scope.contains(&list.bounds[0]) {
            continue;
        }
        if list.length() == count {
            fitting.push(index);
        }
        if list.length() == count || list.length() + 1 == count {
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
pub fn end_of_element(recording: &Recording, at: usize) -> usize {
    let mut end = usize::MAX;
    for bounds in recording.lists.iter().flat_map(|list| list.bounds.windows(2)) {
        if (bounds[0]..bounds[1]).contains(&at) {
            end = end.min(bounds[1]);
        }
    }
    end
}

fn holds(outer: &List, inner: &List) -> bool {
    let starts_inside = outer.bounds[0] <= inner.bounds[0];
    outer != inner && starts_inside && inner.bounds.last() <= outer.bounds.last()
}
