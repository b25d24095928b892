//! Where each name stands in the layout. Some pasted lines can only be read with that at hand.

use super::expression::Expression;
use super::layout::{Part, Repetition};
use crate::format::ids::Line;
use crate::format::terms::{Operator, VariableName};

pub struct Place<'a> {
    pub name: &'a VariableName,
    pub line: Line,
    /// The lists, rows and blocks around it, from the inside out.
    pub repetitions: Vec<&'a Repetition>,
}

pub fn find(parts: &[Part]) -> Vec<Place<'_>> {
    let mut places = Vec::new();
    for part in parts {
        match part {
            Part::Value { name, line, .. } => {
                places.push(Place { name, line: *line, repetitions: Vec::new() })
            }
            Part::Line(parts) => places.extend(find(parts)),
            Part::Forms(forms) => places.extend(forms.iter().flat_map(|form| find(form))),
            Part::Repetition(repetition) => {
                for mut place in find(&repetition.body) {
                    place.repetitions.push(repetition);
                    places.push(place);
                }
            }
            Part::Literal { .. } | Part::Array(_) | Part::Hidden { .. } => {}
        }
    }
    places
}

/// The values that a line gives to one subscript.
pub struct SubscriptRange {
    pub first: Expression,
    pub last: Expression,
}

impl SubscriptRange {
    /// Whether it leaves out no element of the name. `depth` counts subscripts from the last one.
    pub fn is_whole(&self, name: &VariableName, depth: usize, places: &[Place]) -> bool {
        let is_in_layout = places.iter().any(|place| place.name == name);
        let mut meant: Vec<&Place> = places.iter().collect();
        meant.retain(|place| place.name.base == name.base && (place.name == name || !is_in_layout));
        // A name that is not in the layout at all gets its own message later.
        meant.iter().all(|place| {
            let is_list = is_in_layout || place.name.subscripts.is_empty();
            is_list && place.repetitions.get(depth).is_some_and(|around| self.matches(around))
        })
    }

    fn matches(&self, repetition: &Repetition) -> bool {
        let (Some(count), (None, first)) = (&repetition.count, split_number(&repetition.first))
        else {
            return false;
        };
        let (stem, offset) = split_number(count);
        let last = (stem, offset.saturating_add(first).saturating_sub(1));
        split_number(&self.first) == (None, first) && split_number(&self.last) == last
    }
}

/// `N - 1 + 3` is `N` and 2.
fn split_number(expression: &Expression) -> (Option<&Expression>, i128) {
    match expression {
        Expression::Number { digits, decimals: 0 } => (None, *digits),
        Expression::Binary(left, operator, right) => {
            let (stem, offset) = split_number(left);
            match (operator, split_number(right)) {
                (Operator::Add, (None, number)) => (stem, offset.saturating_add(number)),
                (Operator::Subtract, (None, number)) => (stem, offset.saturating_sub(number)),
                _ => (Some(expression), 0),
            }
        }
        _ => (Some(expression), 0),
    }
}
