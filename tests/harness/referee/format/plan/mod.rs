//! Binds every name of a format to its place. Reading and generating both follow the plan.
//!
//! The files here add to a `Planner` one step at a time. Their calls go one way: `items.rs` and
//! `groups.rs` call `rules.rs`, which calls `names.rs` and `ranges.rs`.

mod groups;
mod items;
mod literals;
mod names;
mod planner;
mod ranges;
mod rules;
mod scaled;

use super::mistake::Mistake;
use super::model::InputPlan;
use super::notation::Notation;
use planner::Planner;

pub fn make(notation: Notation, is_function: bool) -> Result<InputPlan, Mistake> {
    let Notation { mut layout, constraints } = notation;
    if is_function {
        layout = literals::arguments(layout, &constraints)?;
    }
    let mut plan = Planner { is_function, ..Planner::default() };
    plan.add_layout(layout, &constraints)?;
    plan.add_comparisons(&constraints)?;
    // A group asks the ranges where its numbers start, and then narrows them.
    plan.find_ranges()?;
    plan.add_sums(&constraints)?;
    plan.add_groups(&constraints)?;
    plan.find_ranges()?;
    plan.drop_fixed_bounds();
    plan.mark_counts();
    Ok(plan.finish())
}
