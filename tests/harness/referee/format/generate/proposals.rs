//! Which value a seed asks for. Nothing here makes an input valid: it makes it small or large, and
//! varied.

use super::writer::Writer;
use crate::format::ids::{GroupId, VariableId};
use crate::format::interval::Interval;
use crate::format::kit::draws::Distribution;
use crate::format::model::{Enclosure, Sum};
use crate::format::terms::Property;

/// How far a count goes, unless `small` says otherwise.
const USUAL_COUNT: i128 = 10;
/// After this many tries, the sizes that were asked for may be the obstacle.
const TRIES_AT_SIZE: u32 = 3;

impl Writer<'_> {
    /// The part of `range` that suits a brute force.
    pub fn usual_range(&self, variable: VariableId, range: Interval) -> Interval {
        let plan = self.plan;
        let this = &plan.variables[variable];
        if !this.is_count {
            return range;
        }
        let is_open =
            plan.loops.iter().any(|each| each.open_end.is_some_and(|end| end.count == variable));
        let has_small = this.bounds.iter().any(|&rule| plan.rules[rule].is_small);
        if !is_open && (self.random.is_max() || has_small) {
            return range;
        }
        range.at_most(USUAL_COUNT.max(range.low + 3))
    }

    pub fn propose(&mut self, variable: VariableId, usual: Interval) -> i128 {
        let plan = self.plan;
        let this = &plan.variables[variable];
        let range = self.leave_for_later_sums(variable, usual);
        for &group in &this.groups {
            if let Some(value) = self.propose_in_group(variable, group, range) {
                return value.clamp(range.low, range.high);
            }
        }
        let Interval { low, high } = range;
        if !this.is_count || self.retries > TRIES_AT_SIZE {
            return self.random.draws.leaning(low, high);
        }
        if !self.random.is_max() {
            return self.random.length_for_size(low, high);
        }
        if !this.shares_limit {
            return high;
        }
        // One large test or many small ones; a wide grid, a tall one or a square.
        match self.random.draws.distribution {
            Distribution::Edges | Distribution::Highest => low,
            Distribution::Lowest => high,
            Distribution::Small | Distribution::OneHalf => {
                ((high as f64).sqrt() as i128).clamp(low, high)
            }
            Distribution::Uniform | Distribution::AnyMagnitude => {
                self.random.draws.leaning(low, high)
            }
        }
    }

    fn propose_in_group(
        &mut self,
        variable: VariableId,
        id: GroupId,
        range: Interval,
    ) -> Option<i128> {
        let group = &self.plan.groups[id];
        let left = self.values.elements_left(group);
        let step = match group.property {
            Property::Edges(..) if self.retried != Some(group.inner) => {
                return self.intended_value(id, usize::from(variable == group.members[1]));
            }
            Property::Sorted => 0,
            Property::Increasing => 1,
            _ => return None,
        };
        // Values that were drawn one above the other would crowd at the top.
        if self.values.trackers[id].length == 0 {
            let high = range.low.max(range.high - step * (left as i128 - 1));
            let mut sorted: Vec<i128> =
                (0..left).map(|_| self.random.draws.leaning(range.low, high)).collect();
            sorted.sort_unstable();
            self.intended[id] =
                (0..).zip(sorted).map(|(place, value)| value + step * place).collect();
        }
        self.intended_value(id, 0)
    }

    /// What the group's list of intended values has for this member of the element in hand.
    pub fn intended_value(&self, group: GroupId, member: usize) -> Option<i128> {
        let done = self.values.trackers[group].length * self.plan.groups[group].members.len();
        self.intended[group].get(done + member).copied()
    }

    /// The part of `range` that leaves enough of each sum for the rounds that are still to come.
    fn leave_for_later_sums(&mut self, variable: VariableId, mut range: Interval) -> Interval {
        let plan = self.plan;
        for (id, sum) in plan.sums.iter().enumerate() {
            if sum.counts.contains(&variable) || sum.variables.contains(&variable) {
                let most = self.most_for_sum(variable, range, sum, self.least_terms[id]);
                range = range.at_most(most.max(range.low));
            }
        }
        range
    }

    /// The variable counts the sum's terms, or is part of one. No term is below `least`.
    fn most_for_sum(
        &mut self,
        variable: VariableId,
        range: Interval,
        sum: &Sum,
        least: i128,
    ) -> i128 {
        let terms_left = self.later_rounds(variable) + 1;
        let needed = least.saturating_mul(terms_left as i128);
        let mut spare = (self.values.left_of(sum) - needed).max(0);
        if sum.counts.contains(&variable) {
            return if least == 0 { range.high } else { spare / least + 1 };
        }
        if self.random.is_max() {
            spare = self.random.share(spare, terms_left);
        }
        self.values.within(variable, range, sum, least + spare).high
    }

    /// In all the loops around the variable.
    fn later_rounds(&self, variable: VariableId) -> usize {
        let mut rounds = 0;
        for block in &self.plan.variables[variable].path {
            if let Enclosure::Loop(id) = block {
                rounds += self.values.rounds_after(*id);
            }
        }
        rounds
    }
}
