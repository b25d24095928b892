//! What can be said of each variable before any input is seen: its range, and whether it is a count.

use super::planner::Planner;
use crate::format::formula::Formula;
use crate::format::ids::VariableId;
use crate::format::interval::Interval;
use crate::format::mistake::Mistake;
use crate::format::model::{length_counts, ranges_of, VariableRole, MOST_VALUES};
use crate::format::terms::{Property, Relation};

/// One pass carries a bound from a variable to those after it, and one step back.
const PASSES: usize = 3;
/// `N` in `1 <= u <= N` counts something, unless it may be larger than this.
const LARGEST_COUNT: i128 = 1_000_000;

impl Planner {
    pub fn find_ranges(&mut self) -> Result<(), Mistake> {
        let mut ranges = ranges_of(&self.variables);
        for _ in 0..PASSES {
            for id in 0..ranges.len() {
                self.narrow_range(id, &mut ranges)?;
            }
        }
        for (variable, range) in self.variables.iter_mut().zip(ranges) {
            variable.range = range;
        }
        Ok(())
    }

    fn narrow_range(&self, id: VariableId, ranges: &mut [Interval]) -> Result<(), Mistake> {
        let variable = &self.variables[id];
        if let Some(own) = self.loops.iter().find(|other| other.index == id) {
            let first = own.first.evaluate(ranges);
            let most = own.count.evaluate(ranges).high.max(1);
            ranges[id] = Interval::new(first.low, first.high + most - 1);
            return Ok(());
        }
        for rule in variable.bounds.iter().map(|&rule| &self.rules[rule]) {
            if rule.is_small {
                continue;
            }
            ranges[id] = rule.condition.narrow(id, ranges);
            if ranges[id].is_empty() {
                let cause = format!(
                    "with the other lines, this leaves no value for `{}`",
                    variable.label()
                );
                return Err(Mistake::new(rule.line, cause));
            }
        }
        Ok(())
    }

    /// The range has what a rule on one variable can say, so that is not worked out for each value.
    pub fn drop_fixed_bounds(&mut self) {
        let rules = &self.rules;
        for variable in &mut self.variables {
            variable.bounds.retain(|&rule| rules[rule].is_small || rules[rule].variables.len() > 1);
        }
    }

    pub fn mark_counts(&mut self) {
        let mut counts = Vec::new();
        for each in &self.loops {
            counts.extend(each.count.variables());
        }
        for group in &self.groups {
            if let Property::Edges(_, vertices) = &group.property {
                counts.extend(vertices.variables());
            }
        }
        for (id, variable) in self.variables.iter().enumerate() {
            if variable.role == VariableRole::Length {
                counts.extend(length_counts(id, &self.variables, &self.rules));
            } else if self.limits_a_list(id) {
                counts.push(id);
            }
        }
        for count in counts {
            self.variables[count].is_count = true;
        }
        // From the last back: a large `K` in `K <= N` would force a large `N`.
        for id in (0..self.variables.len()).rev() {
            let is_below_later_count = self.is_below_later_count(id);
            let is_only_a_value = is_below_later_count && !self.variables[id].is_count;
            self.variables[id].is_count |= is_below_later_count;
            self.variables[id].shares_limit = is_only_a_value || self.shares_limit(id);
        }
    }

    fn limits_a_list(&self, id: VariableId) -> bool {
        let variable = &self.variables[id];
        if variable.role != VariableRole::Integer || variable.range.high > LARGEST_COUNT {
            return false;
        }
        self.rules.iter().any(|rule| {
            let Formula::Variable(limited) = rule.condition.left else { return false };
            let is_deeper = self.variables[limited].path.len() > variable.path.len();
            let is_limit = rule.condition.relation != Relation::Differs;
            is_deeper && is_limit && rule.condition.right.variables().contains(&id)
        })
    }

    fn is_below_later_count(&self, id: VariableId) -> bool {
        self.variables[id].bounds.iter().any(|&rule| {
            let condition = &self.rules[rule].condition;
            let is_later_count = |&other: &VariableId| other > id && self.variables[other].is_count;
            let is_below =
                condition.relation != Relation::Differs && condition.left.variables().contains(&id);
            is_below && condition.right.variables().iter().any(is_later_count)
        })
    }

    fn shares_limit(&self, id: VariableId) -> bool {
        let is_before_another = |side: &Formula| {
            let variables = side.variables();
            variables.contains(&id) && variables.last() != Some(&id)
        };
        let is_in_rule = self.rules.iter().any(|rule| is_before_another(&rule.condition.left));
        is_in_rule
            || self.sums.iter().any(|sum| sum.counts.contains(&id))
            || self.is_too_large_with_later(id)
    }

    /// Whether it and a later count, both at their limits, would give more values than an input holds.
    fn is_too_large_with_later(&self, id: VariableId) -> bool {
        let most = self.variables[id].range.high;
        self.variables[id + 1..].iter().any(|later| {
            let is_inside = later.counts_around(&self.loops).contains(&id);
            is_inside
                && later.is_count
                && most.saturating_mul(later.range.high) > MOST_VALUES as i128
        })
    }
}
