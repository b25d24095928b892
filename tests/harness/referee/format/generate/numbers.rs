//! Draws one number, and finds another if the constraints refuse it.

use super::counts;
use super::reach::CountValue;
use super::writer::{DrawFailure, Writer};
use crate::format::ids::VariableId;
use crate::format::interval::Interval;
use crate::format::mistake::Mistake;
use crate::format::model::VariableRole;

/// A refused value gives way to its neighbours, then to values at random, and then to each in turn.
const NEIGHBOURS: i128 = 16;
const AT_RANDOM: i128 = 20;
const IN_TURN: i128 = 1000;
/// The first member of a row may have no partner left, so the row is first drawn again this often.
const TRIES_BEFORE_IN_TURN: u32 = 20;

impl Writer<'_> {
    pub fn number(&mut self, variable: VariableId) -> Result<i128, DrawFailure> {
        if let Some(value) = self.permuted_value(variable) {
            self.values.set(variable, value).map_err(DrawFailure::Broken)?;
            return Ok(value);
        }
        let this = &self.plan.variables[variable];
        self.require_room(1, this.line)?;
        let mut range = self.bounded_range(variable)?;
        let suitable = self.suitable_range(variable, range);
        if self.random.draws.is_ranked() {
            range = suitable;
        }
        let is_seeded = self.random.draws.is_seeded();
        let proposal = if is_seeded { self.propose(variable, suitable)? } else { range.low };
        let mut first = self.random.draws.draw(range.low, range.high, proposal);
        let is_tied = !this.bounds.is_empty() || !this.groups.is_empty();
        if !is_seeded && self.retry.is_some() && is_tied && !this.is_count {
            // The dictated value would fail again.
            first = self.random.variety.chance.between(range.low, range.high);
        }
        let value = self.settle(variable, first, range, suitable)?;
        self.random.draws.amend(value, this.is_count);
        self.note_for_stretch(variable, self.place(), value);
        self.count_draws[variable] = self.random.draws.count - 1;
        if this.is_count {
            let usual = counts::usual_range(self.plan, variable, range, self.random.is_max());
            self.count_values.push(CountValue {
                count: variable,
                value,
                is_usual: usual.contains(value),
            });
        }
        Ok(value)
    }

    fn permuted_value(&mut self, variable: VariableId) -> Option<i128> {
        let group = self.plan.permutation_of(variable)?;
        self.intended_value(group, 0)
    }

    fn bounded_range(&mut self, variable: VariableId) -> Result<Interval, DrawFailure> {
        let this = &self.plan.variables[variable];
        let mut range = self.values.range_of(variable).map_err(DrawFailure::Broken)?;
        if this.role == VariableRole::Length {
            // An empty string must be asked for; and in a program's input it would be no token.
            let may_be_empty = range.high == 0 || (self.plan.is_function && range.low == 0);
            range = range.at_least(if may_be_empty { 0 } else { 1 });
        }
        if range.is_empty() {
            return Err(DrawFailure::Broken(this.line));
        }
        if range.low < i64::MIN.into() || range.high > u64::MAX.into() {
            let name = this.label();
            let mut advice = format!("write `1 <= {name} <= 100`");
            if this.role == VariableRole::Token {
                advice += &format!(", or `{name}: letters a-z`");
            }
            let cause = format!("`{name}` needs two bounds within 64 bits: {advice}");
            return Err(DrawFailure::Mistake(Mistake::new(this.line, cause)));
        }
        Ok(range)
    }

    /// Gives the variable the first value that the constraints take.
    fn settle(
        &mut self,
        variable: VariableId,
        first: i128,
        range: Interval,
        suitable: Interval,
    ) -> Result<i128, DrawFailure> {
        let Err(line) = self.values.set(variable, first) else { return Ok(first) };
        for step in 0..NEIGHBOURS {
            let distance = step / 2 + 1;
            let value = if step % 2 == 0 { first + distance } else { first - distance };
            if range.contains(value) && self.takes(variable, value) {
                return Ok(value);
            }
        }
        let mut value = first;
        for _ in 0..AT_RANDOM {
            value = self.random.variety.chance.between(suitable.low, suitable.high);
            if self.takes(variable, value) {
                return Ok(value);
            }
        }
        if self.is_row_cheaper_to_draw_again(variable) {
            return Err(DrawFailure::Broken(line));
        }
        // Each earlier element can rule out one value, so this finds the last free one.
        let groups = self.plan.variables[variable].groups.iter();
        let earlier: usize = groups.map(|&group| self.values.trackers[group].length).sum();
        for _ in 0..(IN_TURN + earlier as i128).min(range.high - range.low) {
            value = if value == range.high { range.low } else { value + 1 };
            if self.takes(variable, value) {
                return Ok(value);
            }
        }
        Err(DrawFailure::Broken(line))
    }

    fn is_row_cheaper_to_draw_again(&self, variable: VariableId) -> bool {
        let plan = self.plan;
        let mut groups = plan.variables[variable].groups.iter();
        let is_in_row = groups.any(|&group| plan.groups[group].members.len() > 1);
        let tries = self.retry.map_or(0, |retry| retry.number);
        is_in_row && self.random.draws.is_seeded() && tries < TRIES_BEFORE_IN_TURN
    }

    fn takes(&mut self, variable: VariableId, value: i128) -> bool {
        self.wasted += 1;
        self.values.set(variable, value).is_ok()
    }
}
