//! A format with every name bound to its place. Reading and generating both follow this plan.
//!
//! `model.rs` has its types, and the other files add to a plan one step at a time. Their calls go
//! one way: `items.rs` and `groups.rs` call `rules.rs`, which calls `names.rs` and `ranges.rs`.

pub mod formula;
mod groups;
pub mod interval;
mod items;
mod literals;
pub mod model;
mod names;
mod ranges;
mod rules;
mod scaled;

use super::mistake::Mistake;
use super::notation::Notation;
use model::InputPlan;

impl InputPlan {
    pub fn new(notation: Notation, is_function: bool) -> Result<Self, Mistake> {
        let Notation { mut layout, constraints } = notation;
        if is_function {
            layout = literals::arguments(layout, &constraints)?;
        }
        let mut plan = InputPlan { is_function, ..InputPlan::default() };
        plan.add_layout(layout, &constraints)?;
        plan.add_comparisons(&constraints)?;
        // A group asks the ranges where its numbers start, and then narrows them.
        plan.find_ranges()?;
        plan.add_sums(&constraints)?;
        plan.add_groups(&constraints)?;
        plan.find_ranges()?;
        plan.drop_fixed_bounds();
        plan.mark_counts();
        Ok(plan)
    }
}
