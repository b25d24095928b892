//! Which value a seed asks for. Nothing here makes an input valid: it makes it small or large, and
//! varied.

use super::counts::{self, Extent};
use super::writer::{DrawFailure, Writer, TRIES_AT_SIZE};
use crate::format::ids::{GroupId, VariableId};
use crate::format::interval::Interval;
use crate::format::model::{Enclosure, Sum};
use crate::format::terms::Property;

impl Writer<'_> {
    /// The part of `range` that suits this input's size.
    pub fn suitable_range(&self, variable: VariableId, range: Interval) -> Interval {
        if !self.plan.variables[variable].is_count {
            return range;
        }
        let usual = counts::usual_range(self.plan, variable, range, self.random.is_max());
        let mut suitable = self.extents[variable].narrow(range, usual);
        for &(_, ceiling) in self.ceilings.iter().filter(|(count, _)| *count == variable) {
            suitable = suitable.at_most(ceiling.max(range.low));
        }
        suitable
    }

    pub fn propose(
        &mut self,
        variable: VariableId,
        suitable: Interval,
    ) -> Result<i128, DrawFailure> {
        let plan = self.plan;
        let this = &plan.variables[variable];
        let range = self.leave_for_later_sums(variable, suitable);
        for &id in &this.groups {
            let Some(value) = self.propose_in_group(variable, id, range) else { continue };
            let group = &plan.groups[id];
            let is_one_of_a_row = group.property == Property::Distinct && group.members.len() > 1;
            if is_one_of_a_row && !range.contains(value) {
                // The next try takes the next row that is on offer.
                return Err(DrawFailure::Broken(group.line));
            }
            return Ok(value.clamp(range.low, range.high));
        }
        if !this.is_count {
            return Ok(self.propose_value(variable, range));
        }
        if let Some(retry) = self.retry.filter(|retry| retry.number > TRIES_AT_SIZE) {
            self.obstacle = Some(retry.broken);
            return Ok(self.random.variety.any_value(range.low, range.high));
        }
        Ok(self.extents[variable].propose(range, self.random))
    }

    pub fn propose_value(&mut self, column: usize, range: Interval) -> i128 {
        let stretched = self.stretched(column, self.place());
        stretched.unwrap_or_else(|| self.random.variety.value(column, range.low, range.high))
    }

    fn propose_in_group(
        &mut self,
        variable: VariableId,
        id: GroupId,
        range: Interval,
    ) -> Option<i128> {
        let group = &self.plan.groups[id];
        let member = group.members.iter().position(|&member| member == variable)?;
        let is_retried = self.retry.is_some_and(|retry| retry.owner == Some(group.inner));
        let step = match group.property {
            Property::Edges(..) if !is_retried => return self.intended_value(id, member),
            Property::Distinct => return self.offered_value(id, member),
            Property::Sorted => 0,
            Property::Increasing => 1,
            _ => return None,
        };
        // Values that were drawn one above the other would crowd at the top.
        if self.values.trackers[id].length == 0 {
            let left = self.values.elements_left(group);
            let high = range.low.max(range.high - step * (left as i128 - 1));
            let mut sorted =
                self.random.variety.list(variable, (range.low, high), left, i128::from);
            sorted.sort_unstable();
            self.intended[id] =
                (0..).zip(sorted).map(|(place, value)| value + step * place).collect();
        }
        self.intended_value(id, 0)
    }

    /// Each try takes the next of the elements that the group has on offer.
    fn offered_value(&mut self, group: GroupId, member: usize) -> Option<i128> {
        if member == 0 {
            self.offered[group] += 1;
        }
        let done = (self.offered[group] - 1) * self.plan.groups[group].members.len();
        self.intended[group].get(done + member).copied()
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
        if !matches!(self.extents[variable], Extent::Usual(_) | Extent::UpTo(_)) {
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
