//! How large each count of an input is meant to be.
//!
//! Up to SIZE 100 all counts are usual: what any brute force can take. Above that, they go up to a
//! tenth of SIZE, and the seed picks a ladder: either all counts grow, or one grows alone. So a brute
//! force that is slow in one count still gets the others large. The ladder of `T` has many small tests:
//! ten times as many, since a process costs more than a small test does.

use crate::format::ids::VariableId;
use crate::format::interval::Interval;
use crate::format::kit::variety::special::root;
use crate::format::kit::variety::Variety;
use crate::format::kit::Generator;
use crate::format::model::{length_counts, InputPlan, VariableRole, MOST_VALUES};

/// How far a count goes at SIZE 100, unless `small` says otherwise.
pub const USUAL_COUNT: i128 = 10;
/// The size that stands for `SIZE=full`: the limits, within `small`.
pub const FULL_SIZE: usize = 10 * MOST_VALUES;

#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// As at this SIZE, which is at most 100.
    Usual(usize),
    UpTo(i128),
    Limit,
    NearLimit,
    Half,
    Root,
    Least,
}
use Extent::*;

// For a count that shares a limit with later ones, on each of the first seeds.
/// One large test, or many small ones.
const SHARES_OF_TESTS: [Extent; 7] = [Least, Limit, Least, Least, Least, Least, Root];
/// A square grid, a wide one or a tall one.
const OTHER_SHARES: [Extent; 7] = [Root, Half, Least, Root, Limit, Root, Half];

/// One for each variable.
pub fn extents(plan: &InputPlan, random: &mut Generator) -> Vec<Extent> {
    let mut extents = match random.size {
        Some(size @ ..=100) => vec![Usual(size); plan.variables.len()],
        Some(FULL_SIZE) | None => at_the_limits(plan, random),
        Some(size) => on_a_ladder(plan, size as i128 / 10, random),
    };
    for open_end in plan.loops.iter().filter_map(|each| each.open_end) {
        if !open_end.is_bounded {
            extents[open_end.count] = Usual(random.size.unwrap_or(100).min(100));
        }
    }
    extents
}

/// One count is always at its limit. On the first seeds all are, as far as they can be together.
fn at_the_limits(plan: &InputPlan, random: &mut Generator) -> Vec<Extent> {
    let mut extents = vec![Limit; plan.variables.len()];
    let counts = free_counts(plan);
    let chance = &mut random.variety.chance;
    for &count in &counts {
        if !Variety::is_first_seed(random.seed) {
            extents[count] = chance.pick(&[Limit, Limit, NearLimit, Half, Root, Least, Usual(100)]);
        } else if plan.variables[count].shares_limit {
            let is_of_tests = counts_blocks_with_counts(plan, count);
            let shares = if is_of_tests { SHARES_OF_TESTS } else { OTHER_SHARES };
            extents[count] = shares[random.seed as usize - 1];
        }
    }
    if !Variety::is_first_seed(random.seed) && !counts.is_empty() {
        extents[chance.pick(&counts)] = chance.pick(&[Limit, Limit, Limit, NearLimit]);
    }
    extents
}

fn on_a_ladder(plan: &InputPlan, most: i128, random: &mut Generator) -> Vec<Extent> {
    let usual = Usual(random.variety.chance.pick(&[30, 60, 100, 100]));
    let mut extents = vec![usual; plan.variables.len()];
    let counts = growing_counts(plan);
    match (random.seed % ladders(plan) as u64) as usize {
        0 => {
            for count in free_counts(plan) {
                let holds_others = counts_blocks_with_counts(plan, count);
                extents[count] = UpTo(if holds_others { root(most, 2) } else { most });
            }
        }
        ladder => {
            let count = counts[ladder - 1];
            let is_of_tests = counts_blocks_with_counts(plan, count);
            extents[count] = UpTo(if is_of_tests { 10 * most } else { most });
        }
    }
    extents
}

/// A seed's ladder is its remainder by this number. On ladder 0 all counts grow.
pub fn ladders(plan: &InputPlan) -> usize {
    match growing_counts(plan).len() {
        0 | 1 => 1,
        counts => counts + 1,
    }
}

/// Those that a larger SIZE makes larger.
pub fn growing_counts(plan: &InputPlan) -> Vec<VariableId> {
    let mut counts = free_counts(plan);
    counts.retain(|&count| !has_small_bound(plan, count));
    counts.retain(|&count| plan.variables[count].range.high > USUAL_COUNT);
    counts
}

/// All counts, but for a length that equals another count, and the rounds of a plain `repeat:`.
pub fn free_counts(plan: &InputPlan) -> Vec<VariableId> {
    let mut counts = Vec::new();
    for (id, variable) in plan.variables.iter().enumerate() {
        let is_tied = variable.role == VariableRole::Length
            && length_counts(id, &plan.variables, &plan.rules).iter().any(|&other| other < id);
        let is_unbounded = plan.loops.iter().any(|each| {
            each.open_end.is_some_and(|open_end| open_end.count == id && !open_end.is_bounded)
        });
        let is_fixed = variable.range.value().is_some() || variable.role == VariableRole::Index;
        if variable.is_count && !is_tied && !is_unbounded && !is_fixed {
            counts.push(id);
        }
    }
    counts
}

fn counts_blocks_with_counts(plan: &InputPlan, count: VariableId) -> bool {
    let mut others = free_counts(plan).into_iter();
    others.any(|other| plan.variables[other].counts_around(&plan.loops).contains(&count))
}

fn has_small_bound(plan: &InputPlan, count: VariableId) -> bool {
    plan.variables[count].bounds.iter().any(|&rule| plan.rules[rule].is_small)
}

/// The part of a count's range in which the brute force is trusted.
pub fn usual_range(plan: &InputPlan, count: VariableId, range: Interval, is_max: bool) -> Interval {
    if !is_max && has_small_bound(plan, count) {
        return range;
    }
    range.at_most(USUAL_COUNT.max(range.low + 3))
}

impl Extent {
    /// The part of `range` that it may take.
    pub fn narrow(self, range: Interval, usual: Interval) -> Interval {
        match self {
            Usual(_) => usual,
            UpTo(most) => range.at_most(most.max(usual.high)),
            _ => range,
        }
    }

    pub fn propose(self, Interval { low, high }: Interval, random: &mut Generator) -> i128 {
        let count = match self {
            Usual(size) => random.length_for_size(low, high, size),
            UpTo(_) if random.variety.is_classic => high,
            UpTo(_) => random.variety.count(low, high),
            Limit => high,
            NearLimit if random.variety.chance.one_in(2) => high - 1,
            NearLimit => random.variety.count(low.max(high / 2), high),
            Half => high / 2,
            Root => root(high.max(0), 2),
            Least => low,
        };
        count.clamp(low, high)
    }
}
