//! The state of one input while it is being written.

use super::counts::{self, Extent};
use super::output::Output;
use super::reach::CountValue;
use super::stretch::Stretch;
use crate::format::ids::{Line, LoopId, VariableId};
use crate::format::kit::variety::Place;
use crate::format::kit::Generator;
use crate::format::mistake::Mistake;
use crate::format::model::{ranges_of, InputPlan, VariableRole, MOST_VALUES};
use crate::format::values::Values;

/// After this many tries, the sizes that were asked for may be the obstacle.
pub const TRIES_AT_SIZE: u32 = 3;

/// Each has a line of the format.
pub enum DrawFailure {
    /// Drawing again may mend this one.
    Broken(Line),
    TooLarge(Line),
    Mistake(Mistake),
}

/// A further try at a part of the input.
#[derive(Clone, Copy)]
pub struct Retry {
    pub number: u32,
    /// The loop whose round that part is. With none, it is the whole input.
    pub owner: Option<LoopId>,
    /// The line that the try before it broke.
    pub broken: Line,
}

pub struct Writer<'a> {
    pub plan: &'a InputPlan,
    pub random: &'a mut Generator,
    stretch: &'a mut Stretch,
    pub values: Values<'a>,
    pub output: Output,
    /// For each group: the values that it is meant to have, in order.
    pub intended: Vec<Vec<i128>>,
    /// For each group: how many of those elements have been tried, where each is tried once.
    pub offered: Vec<usize>,
    pub extents: Vec<Extent>,
    /// Counts whose list ran out of distinct values, with how far they can go.
    pub ceilings: Vec<(VariableId, i128)>,
    pub count_values: Vec<CountValue>,
    pub obstacle: Option<Line>,
    /// For each count: the draw that gave its latest value.
    pub count_draws: Vec<usize>,
    /// For each sum: the least that one term can be.
    pub least_terms: Vec<i128>,
    /// Of the innermost part that is being drawn again.
    pub retry: Option<Retry>,
    pub rounds: usize,
    pub wasted: usize,
}

impl<'a> Writer<'a> {
    pub fn new(plan: &'a InputPlan, random: &'a mut Generator, stretch: &'a mut Stretch) -> Self {
        let ranges = ranges_of(&plan.variables);
        Self {
            plan,
            values: Values::new(plan, !random.is_max()),
            extents: counts::extents(plan, random),
            random,
            stretch,
            output: Output::new(plan.is_function),
            intended: vec![Vec::new(); plan.groups.len()],
            count_draws: vec![0; plan.variables.len()],
            least_terms: plan.sums.iter().map(|sum| sum.term.evaluate(&ranges).low).collect(),
            offered: vec![0; plan.groups.len()],
            ceilings: Vec::new(),
            count_values: Vec::new(),
            obstacle: None,
            retry: None,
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

    /// A single value is taken as a list of one.
    pub fn place(&self) -> Place {
        self.random.variety.place.unwrap_or(Place { list: 0, position: 0, length: 1 })
    }

    pub fn note_for_stretch(&mut self, column: usize, place: Place, value: i128) {
        if !self.random.draws.is_seeded() {
            self.stretch.note(column, place, value);
        }
    }

    /// A part that is drawn again would fail again with the same values.
    pub fn stretched(&self, column: usize, place: Place) -> Option<i128> {
        self.stretch.value(column, place).filter(|_| !self.random.variety.ignores_styles)
    }

    pub fn require_room(&self, values: usize, line: Line) -> Result<(), DrawFailure> {
        let draws = &self.random.draws;
        if draws.count.saturating_add(values) > draws.most.min(MOST_VALUES) {
            return Err(DrawFailure::TooLarge(line));
        }
        Ok(())
    }
}
