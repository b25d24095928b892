//! Small changes to a recorded case. A sample is valid and to the point, so an input near it often is
//! too, even where a validator rejects nearly all random ones.
//!
//! The changes are made to the format's draws, so the result still fits the format.

use crate::cases;
use crate::format::kit::draws::Source;
use crate::format::kit::recording::{Draw, List, Recording};
use crate::format::kit::variety::chance::Chance;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::text::{files, normalize, quantity, Result};
use std::path::{Path, PathBuf};

const LARGEST_CASE: u64 = 1 << 14;
const MOST_CASES: usize = 8;
const CHANGES: [usize; 8] = [1, 1, 2, 2, 3, 4, 6, 10];

pub struct NearCase {
    pub path: PathBuf,
    draws: Vec<i128>,
}

impl NearCase {
    pub fn read(format: &Format, path: &Path) -> Result<Self> {
        let refuse = |cause| format!("no inputs can be made near {}: {cause}", path.display());
        if files::size(path) > LARGEST_CASE {
            return Err(refuse(format!("it is over {}", quantity::size(LARGEST_CASE))).into());
        }
        let fitted = format.read(&normalize::read(path)?);
        let draws = fitted.map_err(|cause| refuse(cause.to_string()))?.draws;
        match record(format, draws) {
            Some(recording) if !recording.draws.is_empty() => {
                Ok(Self { path: path.into(), draws: recording.values() })
            }
            _ => Err(refuse("the format cannot make it within `small`".into()).into()),
        }
    }

    /// The first few that can be changed. What a search has found is of no more use.
    pub fn all_in(format: &Format, folder: &Path) -> Vec<Self> {
        let mut cases = cases::group(&cases::files_in(folder).unwrap_or_default());
        cases.retain(|case| !case.was_found());
        cases.sort_by_key(|case| !case.name(folder).starts_with("sample"));
        let readable = cases.iter().filter_map(|case| Self::read(format, case.input().ok()?).ok());
        readable.take(MOST_CASES).collect()
    }

    /// The draws of this seed's input.
    pub fn changed(&self, format: &Format, seed: u64) -> Vec<i128> {
        let mut chance = Chance::new(seed);
        let Some(mut recording) = record(format, self.draws.clone()) else { return Vec::new() };
        for _ in 0..chance.pick(&CHANGES) {
            let changed = record(format, change(&recording, &mut chance));
            recording = changed.filter(|changed| !changed.draws.is_empty()).unwrap_or(recording);
        }
        recording.values()
    }
}

/// There is none if these draws give no input.
fn record(format: &Format, draws: Vec<i128>) -> Option<Recording> {
    let mut random = Generator::with_source(0, Some(100), Source::Replay(draws));
    random.draws.recording = Some(Recording::default());
    format.generate(&mut random).ok()??;
    random.draws.recording.take()
}

fn change(recording: &Recording, chance: &mut Chance) -> Vec<i128> {
    let mut values = recording.values();
    let mut at = chance.below(values.len());
    // There are few counts among the draws, and each matters more.
    let counts: Vec<usize> = (0..values.len()).filter(|&at| recording.draws[at].is_count).collect();
    if !counts.is_empty() && chance.one_in(4) {
        at = chance.pick(&counts);
    }
    let mut lists: Vec<&List> = recording.lists.iter().collect();
    lists.retain(|list| list.counted_by.contains(&at) && list.length() > 0);
    if !lists.is_empty() {
        return drop_or_repeat_element(values, at, &lists, chance);
    }

    let Draw { value, low, high, .. } = recording.draws[at];
    let mut alike: Vec<usize> = (0..values.len()).collect();
    alike.retain(|&other| recording.draws[other].high == high && !recording.draws[other].is_count);
    let other = if alike.is_empty() { at } else { chance.pick(&alike) };
    match chance.below(6) {
        0 | 1 => values[at] += chance.pick(&[-2, -1, -1, 1, 1, 2]),
        2 => values[at] = values[other],
        3 => values.swap(at, other),
        4 => values[at] = chance.between(value - value.abs() - 3, value + value.abs() + 3),
        _ if recording.draws[at].is_count => values[at] *= 2,
        _ => values[at] = chance.any_magnitude(low, high),
    }
    values
}

/// The same element of each list that the draw `count_at` counts.
fn drop_or_repeat_element(
    values: Vec<i128>,
    count_at: usize,
    lists: &[&List],
    chance: &mut Chance,
) -> Vec<i128> {
    let element = chance.below(lists[0].length());
    let is_dropped = chance.one_in(3) && values[count_at] > 1;
    let mut pieces: Vec<Vec<i128>> = values.into_iter().map(|value| vec![value]).collect();
    pieces[count_at][0] += if is_dropped { -1 } else { 1 };
    for list in lists {
        let element = element.min(list.length() - 1);
        let own_pieces = &mut pieces[list.bounds[element]..list.bounds[element + 1]];
        let copy = own_pieces.concat();
        if is_dropped {
            own_pieces.fill(Vec::new());
        } else if let Some(last) = own_pieces.last_mut() {
            last.extend(copy);
        }
    }
    pieces.concat()
}
