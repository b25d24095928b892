//! The state of one input while it is being written.

use super::output::Output;
use crate::format::ids::{Line, LoopId, VariableId};
use crate::format::kit::Generator;
use crate::format::mistake::Mistake;
use crate::format::model::{ranges_of, InputPlan, VariableRole, MOST_VALUES};
use crate::format::values::Values;

/// Each has a line of the format.
pub enum DrawFailure {
    /// Drawing again may mend this one.
    Broken(Line),
    TooLarge(Line),
    Mistake(Mistake),
}

pub struct Writer<'a> {
    pub plan: &'a InputPlan,
    pub random: &'a mut Generator,
    pub values: Values<'a>,
    pub output: Output,
    /// For each group: the values that it is meant to have, in order.
    pub intended: Vec<Vec<i128>>,
    /// For each count: the draw that gave its latest value.
    pub count_draws: Vec<usize>,
    /// For each sum: the least that one term can be.
    pub least_terms: Vec<i128>,
    /// How many tries the innermost part that is being drawn again has had.
    pub retries: u32,
    /// The loop whose round that part is.
    pub retried: Option<LoopId>,
    pub rounds: usize,
    pub wasted: usize,
}

impl<'a> Writer<'a> {
    pub fn new(plan: &'a InputPlan, random: &'a mut Generator) -> Self {
        let ranges = ranges_of(&plan.variables);
        Self {
            plan,
            values: Values::new(plan, !random.is_max()),
            random,
            output: Output::new(plan.is_function),
            intended: vec![Vec::new(); plan.groups.len()],
            count_draws: vec![0; plan.variables.len()],
            least_terms: plan.sums.iter().map(|sum| sum.term.evaluate(&ranges).low).collect(),
            retries: 0,
            retried: None,
            rounds: 0,
            wasted: 0,
        }
    }

    /// Tells the shrinker which variables count the list that was noted last.
    pub fn note_counts(&mut self, counts: impl FnOnce() -> Vec<VariableId>) {
        let Some(recording) = &mut self.random.draws.recording else { return };
        let Some(list) = recording.lists.last_mut() else { return };
        for count in counts() {
            if self.plan.variables[count].role != VariableRole::Index {
                list.counted_by.push(self.count_draws[count]);
            }
        }
    }

    pub fn require_room(&self, values: usize, line: Line) -> Result<(), DrawFailure> {
        let draws = &self.random.draws;
        if draws.count.saturating_add(values) > draws.most.min(MOST_VALUES) {
            return Err(DrawFailure::TooLarge(line));
        }
        Ok(())
    }
}
