//! Integer arithmetic on variables, and comparisons of it. `known` has each variable's range.

use super::interval::Interval;
use super::terms::{Operator, Relation};
use crate::format::ids::VariableId;

#[derive(Clone, PartialEq)]
pub enum Formula {
    Constant(i128),
    Variable(VariableId),
    Absolute(Box<Formula>),
    Binary(Box<Formula>, Operator, Box<Formula>),
}

pub struct Condition {
    pub left: Formula,
    pub relation: Relation,
    pub right: Formula,
}

impl Formula {
    /// Constants are worked out at once.
    pub fn with(self, operator: Operator, right: Self) -> Self {
        if let (Formula::Constant(left), Formula::Constant(right)) = (&self, &right) {
            let result = Interval::only(*left).apply(operator, Interval::only(*right));
            if let Some(value) = result.value() {
                return Formula::Constant(value);
            }
        }
        Formula::Binary(Box::new(self), operator, Box::new(right))
    }

    pub fn plus(self, constant: i128) -> Self {
        if constant == 0 {
            return self;
        }
        self.with(Operator::Add, Formula::Constant(constant))
    }

    #[inline]
    pub fn evaluate(&self, known: &[Interval]) -> Interval {
        match self {
            Formula::Constant(value) => Interval::only(*value),
            Formula::Variable(variable) => known[*variable],
            Formula::Absolute(inner) => inner.evaluate(known).absolute(),
            Formula::Binary(left, operator, right) => {
                left.evaluate(known).apply(*operator, right.evaluate(known))
            }
        }
    }

    /// In order, and each once.
    pub fn variables(&self) -> Vec<VariableId> {
        match self {
            Formula::Constant(_) => Vec::new(),
            Formula::Variable(variable) => vec![*variable],
            Formula::Absolute(inner) => inner.variables(),
            Formula::Binary(left, _, right) => variables_of_both(left, right),
        }
    }
}

pub fn variables_of_both(left: &Formula, right: &Formula) -> Vec<VariableId> {
    let mut variables = [left.variables(), right.variables()].concat();
    variables.sort_unstable();
    variables.dedup();
    variables
}

impl Condition {
    pub fn at_most(left: Formula, right: Formula) -> Self {
        Self { left, relation: Relation::AtMost, right }
    }

    pub fn equal(left: Formula, right: Formula) -> Self {
        Self { left, relation: Relation::Equal, right }
    }

    /// Call it when all its variables have values.
    pub fn holds(&self, known: &[Interval]) -> bool {
        let left = self.left.evaluate(known);
        let right = self.right.evaluate(known);
        left.value().is_some() && right.value().is_some() && self.allows(left, right)
    }

    fn allows(&self, left: Interval, right: Interval) -> bool {
        match self.relation {
            Relation::Less => left.low < right.high,
            Relation::AtMost => left.low <= right.high,
            Relation::Equal => left.low <= right.high && right.low <= left.high,
            Relation::Differs => left != right || left.value().is_none(),
        }
    }

    /// The variable's range, without the values at its ends for which this cannot hold.
    pub fn narrow(&self, variable: VariableId, known: &mut [Interval]) -> Interval {
        let range = known[variable];
        let is_alone =
            |side: &Formula| matches!(side, Formula::Variable(only) if *only == variable);
        match self.relation {
            Relation::Differs => range,
            relation if is_alone(&self.left) => below(range, relation, self.right.evaluate(known)),
            relation if is_alone(&self.right) => above(range, relation, self.left.evaluate(known)),
            _ => {
                let narrowed = self.search_ends(variable, known);
                known[variable] = range;
                narrowed
            }
        }
    }

    fn search_ends(&self, variable: VariableId, known: &mut [Interval]) -> Interval {
        let Interval { low, high } = known[variable];
        let mut may_hold = |low, high| {
            known[variable] = Interval { low, high };
            self.allows(self.left.evaluate(known), self.right.evaluate(known))
        };
        let least = first_where(low, high, |end| may_hold(low, end));
        let greatest = -first_where(-high, -least, |start| may_hold(-start, high));
        Interval { low: least, high: greatest }
    }
}

fn below(range: Interval, relation: Relation, other: Interval) -> Interval {
    match relation {
        Relation::Less => range.at_most(other.high - 1),
        Relation::Equal => range.at_least(other.low).at_most(other.high),
        _ => range.at_most(other.high),
    }
}

fn above(range: Interval, relation: Relation, other: Interval) -> Interval {
    match relation {
        Relation::Less => range.at_least(other.low + 1),
        Relation::Equal => range.at_least(other.low).at_most(other.high),
        _ => range.at_least(other.low),
    }
}

/// A binary search. It gives `high + 1` if the test passes nowhere.
fn first_where(low: i128, high: i128, mut test: impl FnMut(i128) -> bool) -> i128 {
    if low > high || test(low) {
        return low;
    }
    let mut failing = low;
    let mut passing = high + 1;
    while failing + 1 < passing {
        let middle = failing + (passing - failing) / 2;
        if test(middle) {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    passing
}
