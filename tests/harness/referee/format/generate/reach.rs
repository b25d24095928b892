//! How far the counts of one input went, or of many.

use crate::format::ids::{Line, VariableId};
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Default)]
pub struct Reach {
    pub largest: BTreeMap<VariableId, i128>,
    /// The same, of the values that are larger than a brute force is trusted with.
    pub unusual: BTreeMap<VariableId, i128>,
    /// The line of the format that kept a count from the size that was meant.
    pub obstacle: Option<Line>,
}

/// One value that a count took.
#[derive(Clone, Copy)]
pub struct CountValue {
    pub count: VariableId,
    pub value: i128,
    pub is_usual: bool,
}

impl Reach {
    pub fn add_value(&mut self, CountValue { count, value, is_usual }: CountValue) {
        raise(&mut self.largest, count, value);
        if !is_usual {
            raise(&mut self.unusual, count, value);
        }
    }

    pub fn add(&mut self, other: &Self) {
        for (&count, &value) in &other.largest {
            raise(&mut self.largest, count, value);
        }
        self.obstacle = self.obstacle.or(other.obstacle);
    }

    /// Reads what `to_string` gave.
    pub fn parse(text: &str) -> Option<Self> {
        let mut reach = Self::default();
        for line in text.lines() {
            match line.split(' ').collect::<Vec<_>>()[..] {
                ["obstacle", line] => reach.obstacle = Some(line.parse().ok()?),
                [kind, count, value] => reach.add_value(CountValue {
                    count: count.parse().ok()?,
                    value: value.parse().ok()?,
                    is_usual: kind == "largest",
                }),
                _ => return None,
            }
        }
        Some(reach)
    }
}

impl fmt::Display for Reach {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (kind, values) in [("largest", &self.largest), ("unusual", &self.unusual)] {
            for (count, value) in values {
                writeln!(formatter, "{kind} {count} {value}")?;
            }
        }
        match self.obstacle {
            Some(line) => writeln!(formatter, "obstacle {line}"),
            None => Ok(()),
        }
    }
}

fn raise(values: &mut BTreeMap<VariableId, i128>, count: VariableId, value: i128) {
    let largest = values.entry(count).or_insert(value);
    *largest = value.max(*largest);
}
