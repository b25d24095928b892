//! A function's layout: each line is one argument, and a length needs no line of its own.

use crate::format::ids::Line;
use crate::format::mistake::Mistake;
use crate::format::notation::claims::{Claim, Constraint};
use crate::format::notation::expression::Expression;
use crate::format::notation::layout::{Part, Repetition};
use crate::format::terms::{Operator, Relation, Shape, VariableName};

struct Arguments<'a> {
    constraints: &'a [Constraint],
    declared: Vec<VariableName>,
    /// The lengths that go before the argument in hand.
    hidden: Vec<Part>,
}

pub fn arguments(layout: Vec<Part>, constraints: &[Constraint]) -> Result<Vec<Part>, Mistake> {
    let mut arguments = Arguments { constraints, declared: Vec::new(), hidden: Vec::new() };
    let mut lines = Vec::new();
    for part in layout {
        let literal = arguments.literal(part, Some(0))?;
        lines.append(&mut arguments.hidden);
        lines.push(Part::Line(literal));
    }
    Ok(lines)
}

impl Arguments<'_> {
    /// `depth` counts the arrays around it, if it comes first in each of them.
    fn literal(&mut self, part: Part, depth: Option<usize>) -> Result<Vec<Part>, Mistake> {
        match part {
            Part::Line(mut parts) if parts.len() == 1 => self.literal(parts.remove(0), depth),
            Part::Line(parts) => {
                self.declare_all(&parts);
                Ok(vec![Part::Array(parts)])
            }
            Part::Forms(_) => Ok(vec![Part::Array(vec![part])]),
            Part::Repetition(repetition) => self.array(repetition, depth),
            Part::Value { ref name, ref length, line } => {
                if let Some(length) = length.as_ref().or(self.stated_length(name)).cloned() {
                    let hidden = self.hide(length, depth, line);
                    self.hidden.extend(hidden);
                }
                self.declared.push(name.clone());
                Ok(vec![part])
            }
            _ => Ok(vec![part]),
        }
    }

    fn array(&mut self, mut array: Repetition, depth: Option<usize>) -> Result<Vec<Part>, Mistake> {
        let Some(mut length) = array.count.clone() else {
            return Err(Mistake::new(array.line, "an array has a length: write `repeat N:`"));
        };
        let is_list = matches!(array.shape, Shape::List | Shape::RaggedList);
        if is_list {
            length = length.with(Operator::Multiply, Expression::integer(array.body.len() as i128));
        }
        let mut parts = Vec::new();
        if array.shape == Shape::RaggedList {
            parts.extend(self.hide(length, Some(0), array.line));
        } else {
            let hidden = self.hide(length, depth, array.line);
            self.hidden.extend(hidden);
        }
        if !is_list {
            array.body = self.element(array.body, depth.map(|depth| depth + 1))?;
        }
        parts.push(Part::Array(vec![Part::Repetition(array)]));
        Ok(parts)
    }

    fn element(
        &mut self,
        mut lines: Vec<Part>,
        depth: Option<usize>,
    ) -> Result<Vec<Part>, Mistake> {
        if lines.len() == 1 {
            return self.literal(lines.remove(0), depth);
        }
        let mut literals = Vec::new();
        for line in lines {
            literals.extend(self.literal(line, None)?);
        }
        Ok(vec![Part::Array(literals)])
    }

    /// The name in `length` that no earlier argument has stated, if there is one.
    fn hide(&mut self, length: Expression, depth: Option<usize>, line: Line) -> Option<Part> {
        let depth = depth?;
        let name = length.names().into_iter().find(|name| !self.declared.contains(name))?.clone();
        self.declared.push(name.clone());
        Some(Part::Hidden { name, length, depth, line })
    }

    /// The `N` of `|S| = N`.
    fn stated_length(&self, string: &VariableName) -> Option<&Expression> {
        for constraint in self.constraints {
            let Claim::Comparison(comparison) = &constraint.claim else { continue };
            let Expression::Bars(inside) = &comparison.left else { continue };
            let is_this = matches!(&**inside, Expression::Name(name) if name.base == string.base);
            let is_name = matches!(comparison.right, Expression::Name(_));
            if is_this && is_name && comparison.relation == Relation::Equal {
                return Some(&comparison.right);
            }
        }
        None
    }

    fn declare_all(&mut self, parts: &[Part]) {
        for part in parts {
            if let Part::Value { name, .. } = part {
                self.declared.push(name.clone());
            }
        }
    }
}
