//! The values so far in one input, and what the constraints make of them. Where a function here
//! fails, it gives the line of the format that is broken.

use super::formula::{Condition, Formula};
use super::ids::{Line, LoopId, VariableId};
use super::interval::Interval;
use super::model::{ranges_of, Group, InputPlan, InputRule, Sum, MOST_VALUES};
use super::properties::Tracker;
use super::terms::{Property, Shape};
use std::collections::hash_map::DefaultHasher;
use std::hash::{Hash, Hasher};
use std::ops::Range;

pub struct Values<'a> {
    plan: &'a InputPlan,
    is_small: bool,
    /// Each variable's latest value.
    known: Vec<Interval>,
    /// Each kept variable's values in its list.
    columns: Vec<Vec<i128>>,
    /// For each string: the letters that occur once and have occurred, each with its row.
    singles: Vec<Vec<(usize, usize)>>,
    rounds: Vec<Round>,
    pub totals: Vec<i128>,
    pub trackers: Vec<Tracker>,
    /// For each group: whether the round in hand has an element of it. It may have taken another form.
    has_element: Vec<bool>,
    /// One element of a group. It is kept here only to save allocations.
    element: Vec<i128>,
}

#[derive(Clone, Copy, Default)]
struct Round {
    count: usize,
    /// From 0.
    position: usize,
    first_index: i128,
}

impl<'a> Values<'a> {
    pub fn new(plan: &'a InputPlan, is_small: bool) -> Self {
        Self {
            plan,
            is_small,
            known: ranges_of(&plan.variables),
            columns: vec![Vec::new(); plan.variables.len()],
            singles: vec![Vec::new(); plan.variables.len()],
            rounds: vec![Round::default(); plan.loops.len()],
            totals: vec![0; plan.sums.len()],
            trackers: plan.groups.iter().map(|_| Tracker::default()).collect(),
            has_element: vec![false; plan.groups.len()],
            element: Vec::new(),
        }
    }

    pub fn get(&self, variable: VariableId) -> i128 {
        self.known[variable].low
    }

    pub fn evaluate(&self, formula: &Formula) -> Option<i128> {
        formula.evaluate(&self.known).value()
    }

    /// Gives the variable its value. If that fails, it may be given another.
    pub fn set(&mut self, variable: VariableId, value: i128) -> Result<(), Line> {
        let plan = self.plan;
        self.known[variable] = Interval::only(value);
        for rule in plan.variables[variable].checks.iter().map(|&rule| &plan.rules[rule]) {
            if (self.is_small || !rule.is_small) && !self.holds(rule) {
                return Err(rule.line);
            }
        }
        for &id in &plan.variables[variable].groups {
            let group = &plan.groups[id];
            if group.members.last() == Some(&variable) {
                let left = self.elements_left(group);
                self.gather_element(group);
                if !self.trackers[id].admits(group, &self.element, left) {
                    return Err(group.line);
                }
                self.has_element[id] = true;
            }
        }
        let sums_completed =
            || plan.sums.iter().filter(|sum| sum.variables.last() == Some(&variable));
        for sum in sums_completed() {
            if sum.term.evaluate(&self.known).high > self.left_of(sum) {
                return Err(sum.line);
            }
        }
        for sum in sums_completed() {
            self.totals[sum.total] += sum.term.evaluate(&self.known).high;
        }
        Ok(())
    }

    /// Their values from an earlier round no longer count.
    pub fn forget(&mut self, variables: Range<VariableId>) {
        for variable in variables {
            self.known[variable] = self.plan.variables[variable].range;
        }
    }

    /// A string is only ever compared for equality, so its hash stands for it.
    pub fn set_text(&mut self, variable: VariableId, text: &str) -> Result<(), Line> {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        self.set(variable, hasher.finish().into())
    }

    fn holds(&mut self, rule: &InputRule) -> bool {
        for position in self.positions(rule) {
            self.look_back(rule, position);
            if !rule.condition.holds(&self.known) {
                return false;
            }
        }
        true
    }

    /// The elements of an earlier list that the rule is about now. With no such list it holds once.
    fn positions(&self, rule: &InputRule) -> Range<usize> {
        match (rule.earlier_list.first(), rule.beside) {
            (None, _) => 0..1,
            (Some(&listed), None) => 0..self.columns[listed].len(),
            (Some(_), Some(beside)) => {
                self.rounds[beside].position..self.rounds[beside].position + 1
            }
        }
    }

    fn look_back(&mut self, rule: &InputRule, position: usize) {
        for &listed in &rule.earlier_list {
            self.known[listed] = Interval::only(self.columns[listed][position]);
        }
    }

    /// The bounds that the earlier values leave. No value that could be right lies outside them.
    pub fn range_of(&mut self, variable: VariableId) -> Result<Interval, Line> {
        let plan = self.plan;
        let mut range = plan.variables[variable].range;
        for rule in plan.variables[variable].bounds.iter().map(|&rule| &plan.rules[rule]) {
            if rule.is_small && !self.is_small {
                continue;
            }
            let looks_back = !rule.earlier_list.contains(&variable);
            let positions = if looks_back { self.positions(rule) } else { 0..1 };
            for position in positions {
                if looks_back {
                    self.look_back(rule, position);
                }
                range = self.narrow(variable, range, &rule.condition, &rule.variables);
                require_values(range, rule.line)?;
            }
        }
        for sum in plan.sums.iter().filter(|sum| sum.variables.contains(&variable)) {
            range = self.within(variable, range, sum, self.left_of(sum));
            require_values(range, sum.line)?;
        }
        for &id in &plan.variables[variable].groups {
            if let Some(floor) = self.trackers[id].floor(&plan.groups[id]) {
                range = range.at_least(floor);
                require_values(range, plan.groups[id].line)?;
            }
        }
        Ok(range)
    }

    /// The part of `range` in which the sum's term can be `most` or less.
    pub fn within(
        &mut self,
        variable: VariableId,
        range: Interval,
        sum: &Sum,
        most: i128,
    ) -> Interval {
        let condition = Condition::at_most(sum.term.clone(), Formula::Constant(most));
        self.narrow(variable, range, &condition, &sum.variables)
    }

    /// The variable's value for which the formula gives `result`, if there is one.
    pub fn solve(&mut self, variable: VariableId, formula: &Formula, result: i128) -> Option<i128> {
        let condition = Condition::equal(formula.clone(), Formula::Constant(result));
        let solutions =
            self.narrow(variable, Interval::new(0, MOST_VALUES as i128), &condition, &[]);
        (!solutions.is_empty()).then_some(solutions.low)
    }

    fn narrow(
        &mut self,
        variable: VariableId,
        range: Interval,
        condition: &Condition,
        named: &[VariableId],
    ) -> Interval {
        // Later variables still have their values from the round before.
        for &later in named.iter().filter(|&&other| other > variable) {
            self.known[later] = self.plan.variables[later].range;
        }
        self.known[variable] = range;
        condition.narrow(variable, &mut self.known)
    }

    pub fn left_of(&self, sum: &Sum) -> i128 {
        sum.limit - self.totals[sum.total]
    }

    /// Gives the number of its rounds.
    pub fn begin_loop(&mut self, id: LoopId) -> Result<usize, Line> {
        let plan = self.plan;
        let this = &plan.loops[id];
        let count = self.evaluate(&this.count).filter(|count| *count >= 0).ok_or(this.line)?;
        let count = count.min(MOST_VALUES as i128 + 1) as usize;
        let first_index = self.evaluate(&this.first).ok_or(this.line)?;
        self.rounds[id] = Round { count, position: 0, first_index };
        for &variable in &this.kept {
            self.columns[variable].clear();
        }
        for (place, group) in plan.groups.iter().enumerate().filter(|(_, group)| group.outer == id)
        {
            // A connected graph has at most one vertex more than it has edges.
            let vertices = self.vertices(group).clamp(0, count as i128 + 1) as usize;
            self.trackers[place] = Tracker::new(group, vertices);
        }
        Ok(count)
    }

    pub fn vertices(&self, group: &Group) -> i128 {
        match &group.property {
            Property::Edges(_, vertices) => self.evaluate(vertices).unwrap_or(0),
            _ => 0,
        }
    }

    pub fn begin_round(&mut self, id: LoopId, position: usize) {
        let round = &mut self.rounds[id];
        round.position = position;
        self.known[self.plan.loops[id].index] =
            Interval::only(round.first_index + position as i128);
        for (group, has_element) in self.plan.groups.iter().zip(&mut self.has_element) {
            if group.inner == id {
                *has_element = false;
            }
        }
    }

    /// Until this is called, the round can be drawn again.
    pub fn end_round(&mut self, id: LoopId) {
        let plan = self.plan;
        for &variable in &plan.loops[id].kept {
            self.columns[variable].push(self.known[variable].low);
        }
        for (place, group) in plan.groups.iter().enumerate().filter(|(_, group)| group.inner == id)
        {
            if self.has_element[place] {
                self.gather_element(group);
                self.trackers[place].add(group, &self.element);
            }
        }
    }

    pub fn end_loop(&self, id: LoopId) -> Result<(), Line> {
        for (group, tracker) in self.plan.groups.iter().zip(&self.trackers) {
            if group.outer == id && !tracker.holds_at_end(group) {
                return Err(group.line);
            }
        }
        Ok(())
    }

    fn gather_element(&mut self, group: &Group) {
        self.element.clear();
        self.element.extend(group.members.iter().map(|&member| self.known[member].low));
    }

    pub fn rounds_after(&self, id: LoopId) -> usize {
        self.rounds[id].count - self.rounds[id].position - 1
    }

    /// With the one in hand.
    pub fn elements_left(&self, group: &Group) -> usize {
        let in_this_list = self.rounds_after(group.inner) + 1;
        if group.outer == group.inner {
            return in_this_list;
        }
        in_this_list + self.rounds_after(group.outer) * self.rounds[group.inner].count
    }

    /// The string's row in its grid, and how many rows follow. One that is not in rows is a grid alone.
    pub fn row_of(&self, text: VariableId) -> (usize, usize) {
        match self.plan.variables[text].innermost_loop() {
            Some(rows) if self.plan.loops[rows].shape == Shape::Rows => {
                (self.rounds[rows].position, self.rounds_after(rows))
            }
            _ => (0, 0),
        }
    }

    /// Which of these letters the grid's earlier rows lack. Call it as a string begins.
    pub fn missing_singles(&mut self, text: VariableId, singles: Range<usize>) -> Vec<usize> {
        let (row, _) = self.row_of(text);
        let placed = &mut self.singles[text];
        placed.retain(|&(_, placed_row)| placed_row < row);
        singles.filter(|single| !placed.iter().any(|(letter, _)| letter == single)).collect()
    }

    pub fn place_single(&mut self, text: VariableId, letter: usize) {
        let (row, _) = self.row_of(text);
        self.singles[text].push((letter, row));
    }
}

fn require_values(range: Interval, line: Line) -> Result<(), Line> {
    if range.is_empty() {
        return Err(line);
    }
    Ok(())
}
