//! Makes a large input from a small case. Each list starts as the case's does, and goes on with
//! copies of one of those elements.
//!
//! That keeps many a property which the notation cannot state and chance would not give, such as
//! "exactly one value is 0".

use crate::format::kit::variety::Place;
use crate::format::model::InputPlan;

/// The default one notes nothing, and gives nothing.
#[derive(Default)]
pub struct Stretch {
    /// The case's first list of each column. A name in a form has gaps.
    lists: Vec<Vec<Option<i128>>>,
    /// It picks the element to copy. All lists share it, so that a row stays whole.
    copied: usize,
}

/// A variable's column has its number, and the choices of form come after those.
pub fn column_of_forms(plan: &InputPlan) -> usize {
    plan.variables.len()
}

impl Stretch {
    pub fn new(plan: &InputPlan, copied: usize) -> Self {
        Self { lists: vec![Vec::new(); column_of_forms(plan) + 1], copied }
    }

    pub fn note(&mut self, column: usize, place: Place, value: i128) {
        let Some(list) = self.lists.get_mut(column) else { return };
        if list.is_empty() {
            list.resize(place.length, None);
        }
        if let Some(element) = list.get_mut(place.position) {
            element.get_or_insert(value);
        }
    }

    pub fn value(&self, column: usize, place: Place) -> Option<i128> {
        let list = self.lists.get(column).filter(|list| !list.is_empty())?;
        *list.get(place.position).unwrap_or(&list[self.copied % list.len()])
    }
}
