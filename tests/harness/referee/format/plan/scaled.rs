//! Arithmetic on formulas that have decimals, or that a division has rounded.
//!
//! A statement's `N/2` is a fraction, and ours rounds down. The two agree in `K <= N/2`, but not in
//! `K < N/2` or in `1/2*N`. Where they can differ, the line is refused.

use crate::format::formula::{Condition, Formula};
use crate::format::interval::Interval;
use crate::format::notation::claims::Comparison;
use crate::format::notation::expression::MOST_DECIMALS;
use crate::format::terms::{Operator, Relation};

const ROUNDING_DOUBT: &str = "this `/` can be read in two ways; to round down, write \
    `floor(N/2)`; for an exact fraction, divide last as in `N*(N-1)/2`, multiply both sides as in \
    `2*K < N`, or write a decimal such as `0.5`";
/// If a number divides a polynomial at this many values in a row, it does so at every value.
const DIVISIONS_TRIED: i128 = 100;

pub struct Scaled {
    /// Its value counts units of the last decimal.
    pub formula: Formula,
    pub decimals: u32,
    /// Whether the formula gives the exact value rounded down.
    pub is_rounded: bool,
}

impl Scaled {
    pub fn exact(formula: Formula, decimals: u32) -> Self {
        Self { formula, decimals, is_rounded: false }
    }

    pub fn integer(self) -> Result<Formula, String> {
        if self.decimals > 0 {
            return Err("only integers can stand here, and beside `/`, `%` and `^`".into());
        }
        Ok(self.formula)
    }

    pub fn absolute(self) -> Result<Self, String> {
        if self.is_rounded {
            return Err(ROUNDING_DOUBT.into());
        }
        Ok(Self::exact(Formula::Absolute(Box::new(self.formula)), self.decimals))
    }

    pub fn compare(self, comparison: &Comparison, right: Self) -> Result<Condition, String> {
        let relation = comparison.relation;
        let rounding_matters = match relation {
            Relation::AtMost => self.is_rounded,
            Relation::Less => right.is_rounded,
            Relation::Equal | Relation::Differs => self.is_rounded || right.is_rounded,
        };
        // What a chain implies holds either way, once its neighbours do.
        if !comparison.is_implied && (rounding_matters || self.rounds_beside_decimals(&right)) {
            return Err(ROUNDING_DOUBT.into());
        }
        let (left, right) = self.align(right);
        Ok(Condition { left, relation, right })
    }

    pub fn with(self, operator: Operator, right: Self) -> Result<Self, String> {
        let rounding_matters = match operator {
            Operator::Min | Operator::Max => false,
            Operator::Add => self.is_rounded && right.is_rounded,
            Operator::Subtract | Operator::Divide => right.is_rounded,
            _ => self.is_rounded || right.is_rounded,
        };
        if rounding_matters || self.rounds_beside_decimals(&right) {
            return Err(ROUNDING_DOUBT.into());
        }
        let may_round = operator == Operator::Divide && !divides(&right.formula, &self.formula);
        let is_rounded = self.is_rounded || right.is_rounded || may_round;

        let decimals;
        let formula = match operator {
            Operator::Multiply => {
                decimals = self.decimals + right.decimals;
                self.formula.with(operator, right.formula)
            }
            Operator::Divide | Operator::Remainder | Operator::Power => {
                decimals = 0;
                self.integer()?.with(operator, right.integer()?)
            }
            _ => {
                decimals = self.decimals.max(right.decimals);
                let (left, right) = self.align(right);
                left.with(operator, right)
            }
        };
        if decimals > MOST_DECIMALS {
            return Err(format!("a product has at most {MOST_DECIMALS} decimals"));
        }
        if formula.variables().is_empty() && formula.evaluate(&[]).value().is_none() {
            return Err("this has no integer value; write a small number as `1e-6`".into());
        }
        Ok(Scaled { formula, decimals, is_rounded })
    }

    fn rounds_beside_decimals(&self, other: &Self) -> bool {
        (self.is_rounded || other.is_rounded) && self.decimals + other.decimals > 0
    }

    /// Both in units of the finer one.
    fn align(self, other: Self) -> (Formula, Formula) {
        let decimals = self.decimals.max(other.decimals);
        (self.in_units_of(decimals), other.in_units_of(decimals))
    }

    fn in_units_of(self, decimals: u32) -> Formula {
        if decimals == self.decimals {
            return self.formula;
        }
        let factor = 10i128.pow(decimals - self.decimals);
        self.formula.with(Operator::Multiply, Formula::Constant(factor))
    }
}

/// Whether nothing remains, as with 2 and `N*(N-1)`. It is tried only for one variable, or none.
fn divides(divisor: &Formula, dividend: &Formula) -> bool {
    let remainder = dividend.clone().with(Operator::Remainder, divisor.clone());
    let variable_count = match remainder.variables()[..] {
        [] => 0,
        [only] => only + 1,
        _ => return false,
    };
    (1..=DIVISIONS_TRIED).all(|value| {
        let known = vec![Interval::only(value); variable_count];
        remainder.evaluate(&known).value() == Some(0)
    })
}
