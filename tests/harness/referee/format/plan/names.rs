//! Which variable a name means, and turning an expression into a formula.

use super::planner::Planner;
use super::scaled::Scaled;
use crate::format::formula::Formula;
use crate::format::ids::VariableId;
use crate::format::model::{Enclosure, VariableRole};
use crate::format::notation::expression::Expression;
use crate::format::notation::spelling;
use crate::format::terms::VariableName;

/// A variable for each name of an expression.
pub type Binding<'a> = Vec<(&'a VariableName, VariableId)>;

/// `A`, `A_i` and `A_{i,j}` stand for any element. `A_1`, `A_{i+1}` and `A_{i,i}` do not.
pub fn is_general(name: &VariableName) -> bool {
    let subscripts = name.subscripts.join(",");
    ["", "i", "j", "k", "i,j", "ij"].contains(&subscripts.as_str())
}

impl Planner {
    /// The variables that stand in the layout under exactly this name.
    pub fn named(&self, name: &VariableName) -> Vec<VariableId> {
        self.select(|other| other == name)
    }

    /// Every variable that a constraint on this name is about. `x_i` takes in `x_1` and `x_2`.
    pub fn covered_by(&self, name: &VariableName) -> Vec<VariableId> {
        let exact = self.named(name);
        if exact.is_empty() && is_general(name) {
            return self.select(|other| other.base == name.base);
        }
        exact
    }

    fn select(&self, is_wanted: impl Fn(&VariableName) -> bool) -> Vec<VariableId> {
        let mut selected = Vec::new();
        for (id, variable) in self.variables.iter().enumerate() {
            if is_wanted(&variable.name)
                && !matches!(variable.role, VariableRole::Length | VariableRole::Index)
            {
                selected.push(id);
            }
        }
        selected
    }

    pub fn require_known(&self, name: &VariableName) -> Result<(), String> {
        if !self.covered_by(name).is_empty() || is_index(name) {
            return Ok(());
        }
        let base = &name.base;
        if !self.select(|other| other.base == *base).is_empty() {
            let advice = format!("write `{base}` or `{base}_i` for every element");
            return Err(format!("`{name}` cannot be named: {advice}, or leave this to validate.*"));
        }
        if let Some(list) = base.strip_suffix(['i', 'j']) {
            if !self.select(|other| other.base == list).is_empty() {
                return Err(format!("`{name}` is not in the layout; write `{list}_i`"));
            }
        }
        let letters: Vec<String> = base.chars().map(String::from).collect();
        if letters.iter().all(|letter| !self.select(|other| other.base == *letter).is_empty()) {
            return Err(format!("`{name}` is not in the layout; write `{}`", letters.join(" * ")));
        }
        let names = self.select(|_| true).into_iter().map(|id| &self.variables[id].name);
        match spelling::nearest(base, names.map(|name| name.base.as_str())) {
            Some(nearest) => {
                Err(format!("`{name}` is not in the layout; the nearest is `{nearest}`"))
            }
            None => Err(format!("`{name}` is not in the layout")),
        }
    }

    /// The last of these variables whose value is at hand inside `path`.
    pub fn latest_at(&self, variables: &[VariableId], path: &[Enclosure]) -> Option<VariableId> {
        variables
            .iter()
            .copied()
            .rfind(|&variable| path.starts_with(&self.variables[variable].path))
    }

    /// In a matrix, `i` is the row and `j` is the column.
    pub fn index_at(&self, name: &VariableName, path: &[Enclosure]) -> Option<VariableId> {
        if !is_index(name) {
            return None;
        }
        let innermost = path.iter().rev().find_map(|block| match block {
            Enclosure::Loop(id) => Some(&self.loops[*id]),
            Enclosure::Form(..) => None,
        })?;
        match innermost.rows {
            Some(rows) if name.base == "i" => Some(self.loops[rows].index),
            _ => Some(innermost.index),
        }
    }

    /// For a length or a number of vertices, which only the variables below `end` can give.
    pub fn integer_at(
        &mut self,
        expression: &Expression,
        path: &[Enclosure],
        end: VariableId,
    ) -> Result<Formula, String> {
        let mut binding = Binding::new();
        for name in expression.names() {
            let mut earlier = self.named(name);
            earlier.retain(|&variable| variable < end);
            let Some(variable) = self.latest_at(&earlier, path).or(self.index_at(name, path))
            else {
                self.require_known(name)?;
                return Err(format!("`{name}` must come earlier, and not inside another list"));
            };
            binding.push((name, variable));
        }
        self.scaled(expression, &binding)?.integer()
    }

    /// A name that is computed with is an integer, unless its kind was stated.
    pub fn scaled(&mut self, expression: &Expression, binding: &Binding) -> Result<Scaled, String> {
        match expression {
            Expression::Number { digits, decimals } => {
                Ok(Scaled::exact(Formula::Constant(*digits), *decimals))
            }
            Expression::Name(name) => self.number(bound_to(name, binding)),
            Expression::Bars(inner) => {
                if let Some(text) = self.text_named(inner, binding) {
                    return self.number(text - 1);
                }
                self.scaled(inner, binding)?.absolute()
            }
            Expression::Floor(inner) => {
                Ok(Scaled::exact(self.scaled(inner, binding)?.integer()?, 0))
            }
            Expression::Binary(left, operator, right) => {
                let left = self.scaled(left, binding)?;
                left.with(*operator, self.scaled(right, binding)?)
            }
        }
    }

    fn text_named(&self, expression: &Expression, binding: &Binding) -> Option<VariableId> {
        let Expression::Name(name) = expression else { return None };
        let variable = bound_to(name, binding);
        matches!(self.variables[variable].role, VariableRole::Text { .. }).then_some(variable)
    }

    pub fn number(&mut self, id: VariableId) -> Result<Scaled, String> {
        let variable = &mut self.variables[id];
        let name = &variable.name;
        let mut decimals = 0;
        match variable.role {
            VariableRole::Token => variable.role = VariableRole::Integer,
            VariableRole::Decimal(stated) => decimals = stated,
            VariableRole::Word(_) => return Err(format!("`{name}` is a word, and not a number")),
            VariableRole::Text { .. } => {
                let advice =
                    format!("its length is `|{name}|`, and its letters `{name}: letters 0-9`");
                return Err(format!("`{name}` is a string, and not a number; {advice}"));
            }
            VariableRole::Integer | VariableRole::Length | VariableRole::Index => {}
        }
        Ok(Scaled::exact(Formula::Variable(id), decimals))
    }
}

fn is_index(name: &VariableName) -> bool {
    name.subscripts.is_empty() && (name.base == "i" || name.base == "j")
}

fn bound_to(name: &VariableName, binding: &Binding) -> VariableId {
    binding.iter().find(|(bound, _)| *bound == name).expect("each name is bound").1
}
