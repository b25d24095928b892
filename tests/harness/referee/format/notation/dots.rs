//! What dots stand for. The same rule reads `A_1 A_2 ... A_N` along a line, where a unit is one
//! cell, and rows down the page, where a unit is a line: the element after the dots is the one before
//! them, with another subscript.

use super::cells::{Cell, CellList};
use crate::format::terms::VariableName;

/// How many units one element may have.
const LONGEST_ELEMENT: usize = 6;

type Unit = Vec<Cell>;

pub struct DottedRun {
    /// Without the subscript that runs.
    pub element: Vec<Unit>,
    pub first: String,
    pub last: String,
    /// How many of the units on each side belong to it.
    pub taken_before: usize,
    pub taken_after: usize,
}

/// The subscripts of an earlier and a later element, and what they have in common.
struct Step {
    from: String,
    to: String,
    element: Vec<Unit>,
}

pub fn find_run(before: &[Unit], after: &[Unit]) -> Option<DottedRun> {
    let longest = LONGEST_ELEMENT.min(before.len()).min(after.len());
    (1..=longest).find_map(|length| run_of_length(before, after, length))
}

fn run_of_length(before: &[Unit], after: &[Unit], length: usize) -> Option<DottedRun> {
    let earlier: Vec<&[Unit]> = before.rchunks_exact(length).collect();
    let later: Vec<&[Unit]> = after.chunks_exact(length).collect();
    let Step { from, to, element } = compare(earlier[0], later[0])?;
    let mut run =
        DottedRun { element, first: from, last: to, taken_before: length, taken_after: length };
    if is_number(&run.last) && !is_number(&run.first) {
        return None;
    }
    for pair in earlier.windows(2) {
        let Some(step) = compare(pair[1], pair[0]) else { break };
        if is_next(&step) {
            run.first = step.from;
            run.taken_before += length;
        } else if is_number(&step.from) {
            // `A_1 A_3 ... A_N` is not a list from 3.
            return None;
        } else {
            break;
        }
    }
    for pair in later.windows(2) {
        let Some(step) = compare(pair[0], pair[1]).filter(is_next) else { break };
        run.last = step.to;
        run.taken_after += length;
    }
    Some(run)
}

fn compare(earlier: &[Unit], later: &[Unit]) -> Option<Step> {
    let (from, to) = first_difference(earlier, later)?;
    let mut step = Step { from, to, element: Vec::new() };
    for (earlier, later) in earlier.iter().zip(later) {
        if earlier.len() != later.len() {
            return None;
        }
        let mut unit = Vec::new();
        for (earlier, later) in earlier.iter().zip(later) {
            unit.push(step.common_cell(earlier, later)?);
        }
        step.element.push(unit);
    }
    Some(step)
}

/// The subscripts in which the first names of the two differ.
fn first_difference(earlier: &[Unit], later: &[Unit]) -> Option<(String, String)> {
    let mut pairs = first_name(earlier)?.subscripts.iter().zip(&first_name(later)?.subscripts);
    let (from, to) = pairs.find(|(from, to)| from != to)?;
    Some((from.clone(), to.clone()))
}

fn first_name(units: &[Unit]) -> Option<&VariableName> {
    units.iter().flatten().find_map(|cell| match cell {
        Cell::Literal(_) => None,
        Cell::Value(name) => Some(name),
        Cell::List(list) => list.names.first(),
    })
}

impl Step {
    fn common_cell(&self, earlier: &Cell, later: &Cell) -> Option<Cell> {
        match (earlier, later) {
            (Cell::Literal(_), _) if earlier == later => Some(earlier.clone()),
            (Cell::Value(earlier), Cell::Value(later)) => {
                Some(Cell::Value(self.common_name(earlier, later)?))
            }
            (Cell::List(earlier), Cell::List(later)) => {
                Some(Cell::List(self.common_list(earlier, later)?))
            }
            _ => None,
        }
    }

    fn common_name(&self, earlier: &VariableName, later: &VariableName) -> Option<VariableName> {
        let mut pairs = earlier.subscripts.iter().zip(&later.subscripts);
        let place = pairs.position(|(from, to)| *from == self.from && *to == self.to)?;
        let mut common = earlier.clone();
        let mut other = later.clone();
        common.subscripts.remove(place);
        other.subscripts.remove(place);
        (common == other).then_some(common)
    }

    fn common_list(&self, earlier: &CellList, later: &CellList) -> Option<CellList> {
        if earlier.first != later.first || earlier.names.len() != later.names.len() {
            return None;
        }
        let mut common = earlier.clone();
        for (name, later) in common.names.iter_mut().zip(&later.names) {
            *name = self.common_name(name, later)?;
        }
        if earlier.last != later.last {
            common.is_ragged = true;
            common.last = without_subscript(&earlier.last, &self.from);
            if common.last != without_subscript(&later.last, &self.to) {
                return None;
            }
        }
        Some(common)
    }
}

/// `K_1` is the first row's `K`.
fn without_subscript(length: &str, subscript: &str) -> String {
    length.replace(&format!("_{{{subscript}}}"), "").replace(&format!("_{subscript}"), "")
}

fn is_number(subscript: &str) -> bool {
    subscript.parse::<i32>().is_ok()
}

/// As from `1` to `2`, or from `N-1` to `N`.
fn is_next(step: &Step) -> bool {
    let (stem, offset) = split_offset(&step.from);
    split_offset(&step.to) == (stem, offset + 1)
}

fn split_offset(subscript: &str) -> (&str, i64) {
    let (stem, offset) = subscript.split_at(subscript.rfind(['+', '-']).unwrap_or(0));
    match offset.parse::<i32>() {
        Ok(offset) => (stem, offset.into()),
        Err(_) => (subscript, 0),
    }
}
