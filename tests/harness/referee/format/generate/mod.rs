//! Writes an input that fits the plan, from the kit's draws.
//!
//! A draw is a value itself, or the number of a letter or a form, in the layout's order. Only a
//! permutation is drawn ahead of its list. A value that breaks a constraint gives way to another;
//! if none will do, its row or block is drawn again, and last the whole input.
//!
//! This file walks the layout, and the calls go one way from here: to `shapes.rs` and `strings.rs`,
//! then to `numbers.rs`, to `proposals.rs`, and last to `writer.rs`, `counts.rs` and `stretch.rs`.

pub mod counts;
mod numbers;
mod output;
mod proposals;
pub mod reach;
mod shapes;
pub mod stretch;
mod strings;
pub mod writer;

use super::kit::variety::Place;
use super::kit::Generator;
use super::model::{InputPlan, PlanItem, VariableRole, MOST_VALUES};
use crate::format::ids::{Line, LoopId, VariableId};
use crate::format::interval::Interval;
use crate::format::terms::Property;
use reach::Reach;
use stretch::Stretch;
use writer::{DrawFailure, Retry, Writer, TRIES_AT_SIZE};

/// For one row or block, and for the whole input.
const MOST_TRIES: u32 = 100;
/// A row or a block gets no further try once its tries have wasted this many values.
const MOST_WASTED_IN_ROUND: usize = 100_000;

pub struct Generated {
    pub text: String,
    pub reach: Reach,
}

/// Dictated draws are noted in `stretch`, and a seed takes its values from there.
pub fn generate(
    plan: &InputPlan,
    random: &mut Generator,
    stretch: &mut Stretch,
) -> Result<Generated, DrawFailure> {
    let tries = if random.draws.is_seeded() { MOST_TRIES } else { 1 };
    let mut writer = Writer::new(plan, random, stretch);
    writer.with_retries(&plan.items, tries, None)?;
    let mut reach = Reach { obstacle: writer.obstacle, ..Reach::default() };
    for value in writer.count_values {
        reach.add_value(value);
    }
    Ok(Generated { text: writer.output.text, reach })
}

impl Writer<'_> {
    fn items(&mut self, items: &[PlanItem]) -> Result<(), DrawFailure> {
        items.iter().try_for_each(|item| self.item(item))
    }

    fn item(&mut self, item: &PlanItem) -> Result<(), DrawFailure> {
        match item {
            PlanItem::Literal { text, .. } => self.output.word(text),
            PlanItem::Shown(variable) => self.output.number(self.values.get(*variable), 0),
            PlanItem::Hidden { variable, .. } => _ = self.number(*variable)?,
            PlanItem::Value(variable) => self.value(*variable)?,
            PlanItem::Loop(id, body) => self.rounds(*id, body)?,
            PlanItem::Forms(forms) => {
                let PlanItem::Literal { line, .. } = forms[0][0] else {
                    unreachable!("it starts a form")
                };
                self.require_room(1, line)?;
                let form = self.choose_form(forms.len());
                self.items(&forms[form])?;
            }
            PlanItem::Line(items) => {
                self.items(items)?;
                self.output.text.push('\n');
            }
            PlanItem::Array(items) => {
                self.output.open_array();
                self.items(items)?;
                self.output.text.push(']');
            }
        }
        Ok(())
    }

    fn choose_form(&mut self, forms: usize) -> usize {
        let column = stretch::column_of_forms(self.plan);
        let all = Interval { low: 0, high: forms as i128 - 1 };
        let proposal = self.propose_value(column, all);
        let form = self.random.draws.draw(all.low, all.high, proposal);
        self.note_for_stretch(column, self.place(), form);
        form as usize
    }

    fn value(&mut self, variable: VariableId) -> Result<(), DrawFailure> {
        let role = &self.plan.variables[variable].role;
        if let VariableRole::Text { letters, free } = role {
            return self.string(variable, letters, *free);
        }
        let value = self.number(variable)?;
        match role {
            VariableRole::Word(words) => self.output.word(&words[value as usize]),
            VariableRole::Decimal(decimals) => self.output.number(value, *decimals),
            _ => self.output.number(value, 0),
        }
        Ok(())
    }

    fn rounds(&mut self, id: LoopId, body: &[PlanItem]) -> Result<(), DrawFailure> {
        let plan = self.plan;
        let this = &plan.loops[id];
        if let Some(open_end) = this.open_end {
            self.number(open_end.count)?;
        }
        let count = self.values.begin_loop(id).map_err(DrawFailure::Broken)?;
        self.rounds += count;
        if self.rounds > MOST_VALUES {
            return Err(DrawFailure::TooLarge(this.line));
        }
        self.intend_shapes(id, count)?;

        // A matrix's property has counted a row's values before that row ends. And a listing of
        // every input must not stray from its ranks.
        let spans_rows = plan.groups.iter().any(|group| group.outer == id && group.inner != id);
        let tries = if spans_rows || self.random.draws.is_ranked() { 1 } else { MOST_TRIES };
        let mut bounds = vec![self.random.draws.count];
        let list = self.random.variety.new_list(count);
        let outer = self.random.variety.place;
        for position in 0..count {
            self.random.variety.place = Some(Place { position, ..list });
            let outcome = self.with_retries(body, tries, Some((id, position)));
            self.random.variety.place = outer;
            if let Err(DrawFailure::Broken(line)) = outcome {
                self.note_ceiling(id, line, position, count);
            }
            outcome?;
            self.values.end_round(id);
            bounds.push(self.random.draws.count);
        }
        self.random.draws.note_list(bounds);
        self.note_counts(|| this.count.variables());
        self.values.end_loop(id).map_err(DrawFailure::Broken)
    }

    /// If the list has run out of values at this position, the next try makes it only that long.
    fn note_ceiling(&mut self, id: LoopId, broken: Line, position: usize, length: usize) {
        let has_run_out = self.plan.groups.iter().any(|group| {
            let needs_new_values =
                matches!(group.property, Property::Distinct | Property::Increasing);
            needs_new_values && group.outer == id && group.line == broken
        });
        if let (true, Some(&count)) = (has_run_out, self.plan.loops[id].count.variables().last()) {
            let ceiling = self.values.get(count) * position as i128 / length as i128;
            self.ceilings.push((count, ceiling));
        }
    }

    /// The items are a round of a loop, at this position, or else the whole input.
    fn with_retries(
        &mut self,
        items: &[PlanItem],
        tries: u32,
        round: Option<(LoopId, usize)>,
    ) -> Result<(), DrawFailure> {
        let written = self.output.text.len();
        let drawn = self.random.draws.mark();
        let totals = self.values.totals.clone();
        let rounds = self.rounds;
        let count_values = self.count_values.len();
        let ceilings = self.ceilings.len();
        let outer_retry = self.retry;
        let ignores_styles = self.random.variety.ignores_styles;
        let waste_limit =
            if round.is_some() { self.wasted + MOST_WASTED_IN_ROUND } else { MOST_VALUES };

        let mut outcome = self.one_try(items, round);
        for number in 1..tries {
            let Err(DrawFailure::Broken(broken)) = outcome else { break };
            if self.wasted > waste_limit {
                break;
            }
            self.wasted += self.random.draws.count - drawn.count + 1;
            self.output.text.truncate(written);
            self.random.draws.rewind(drawn);
            self.values.totals.clone_from(&totals);
            self.rounds = rounds;
            self.count_values.truncate(count_values);
            self.retry = Some(Retry { number, owner: round.map(|(id, _)| id), broken });
            let was_only_too_long = self.ceilings.len() > ceilings && number <= TRIES_AT_SIZE;
            self.random.variety.ignores_styles = ignores_styles || !was_only_too_long;
            outcome = self.one_try(items, round);
        }
        self.retry = outer_retry;
        self.random.variety.ignores_styles = ignores_styles;
        if outcome.is_ok() {
            self.ceilings.truncate(ceilings);
        }
        outcome
    }

    fn one_try(
        &mut self,
        items: &[PlanItem],
        round: Option<(LoopId, usize)>,
    ) -> Result<(), DrawFailure> {
        if let Some((id, position)) = round {
            self.values.begin_round(id, position);
        }
        self.items(items)
    }
}
