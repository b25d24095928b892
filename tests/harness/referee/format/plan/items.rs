//! Turns the layout into the plan's items, variables and loops.

use super::names::is_general;
use super::planner::Planner;
use crate::format::formula::{Condition, Formula};
use crate::format::ids::{Line, VariableId};
use crate::format::interval::Interval;
use crate::format::mistake::Mistake;
use crate::format::model::{
    Enclosure, Loop, OpenEnd, PlanItem, Variable, VariableRole, MOST_VALUES,
};
use crate::format::notation::claims::{Claim, Comparison, Constraint, StatedKind};
use crate::format::notation::expression::{self, Expression};
use crate::format::notation::layout::{Part, Repetition};
use crate::format::terms::{Relation, Shape, VariableName};

const MOST_VARIABLES: usize = 300;

struct Builder<'a> {
    plan: &'a mut Planner,
    constraints: &'a [Constraint],
    path: Vec<Enclosure>,
    hidden: Vec<VariableId>,
}

impl Planner {
    pub fn add_layout(
        &mut self,
        layout: Vec<Part>,
        constraints: &[Constraint],
    ) -> Result<(), Mistake> {
        let mut builder = Builder { plan: self, constraints, path: Vec::new(), hidden: Vec::new() };
        let items = builder.items(layout)?;
        self.count_tokens_after_open_end(&items)?;
        self.items = items;
        for constraint in constraints {
            if let Claim::Kind(name, _) = &constraint.claim {
                self.require_known(name).map_err(Mistake::at(constraint.line))?;
            }
        }
        Ok(())
    }

    fn count_tokens_after_open_end(&mut self, items: &[PlanItem]) -> Result<(), Mistake> {
        for (place, item) in items.iter().enumerate() {
            let PlanItem::Loop(id, _) = item else { continue };
            let Loop { open_end: Some(open_end), line, .. } = &mut self.loops[*id] else {
                continue;
            };
            let advice = "only fixed words can follow `repeat:`, such as a last line `0 0`";
            open_end.tokens_after =
                count_literals(&items[place + 1..]).ok_or(Mistake::new(*line, advice))?;
        }
        Ok(())
    }
}

/// There is no count if they hold anything else.
fn count_literals(items: &[PlanItem]) -> Option<usize> {
    let mut count = 0;
    for item in items {
        match item {
            PlanItem::Literal { .. } => count += 1,
            PlanItem::Line(inside) => count += count_literals(inside)?,
            _ => return None,
        }
    }
    Some(count)
}

impl Builder<'_> {
    fn items(&mut self, parts: Vec<Part>) -> Result<Vec<PlanItem>, Mistake> {
        parts.into_iter().map(|part| self.item(part)).collect()
    }

    fn item(&mut self, part: Part) -> Result<PlanItem, Mistake> {
        match part {
            Part::Literal { text, line } => Ok(PlanItem::Literal { text, line }),
            Part::Line(parts) => Ok(PlanItem::Line(self.items(parts)?)),
            Part::Array(parts) => Ok(PlanItem::Array(self.items(parts)?)),
            Part::Repetition(repetition) => self.repetition(repetition),
            Part::Value { name, length, line } => self.value(name, length, line),
            Part::Forms(forms) => self.forms(forms),
            Part::Hidden { name, length, depth, line } => {
                let variable = self.declare(name, VariableRole::Integer, line)?;
                self.hidden.push(variable);
                Ok(PlanItem::Hidden { variable, length: self.integer(&length, line)?, depth })
            }
        }
    }

    fn value(
        &mut self,
        name: VariableName,
        length: Option<Expression>,
        line: Line,
    ) -> Result<PlanItem, Mistake> {
        if let Some(earlier) = self.plan.latest_at(&self.plan.named(&name), &self.path) {
            if self.hidden.contains(&earlier) {
                return Ok(PlanItem::Shown(earlier));
            }
        }
        self.require_no_lost_dots(&name).map_err(Mistake::at(line))?;
        let stated = self.with_all_integers(&name, self.stated_role(&name)?)?;
        let (mut role, role_line) = stated.unwrap_or((VariableRole::Token, line));
        if role == VariableRole::Token && (length.is_some() || self.has_stated_length(&name)) {
            role = VariableRole::Text { letters: Vec::new(), free: 0 };
        }
        if matches!(role, VariableRole::Text { .. }) {
            let measure =
                Formula::Variable(self.declare(name.clone(), VariableRole::Length, line)?);
            if let Some(length) = length {
                let condition = Condition::equal(measure, self.integer(&length, line)?);
                self.plan.add_rule(condition, line, false)?;
            }
        } else if length.is_some() {
            let advice =
                format!("with no spaces, `{name}` is one string: write `{name}: letters a-z`");
            return Err(Mistake::new(line, advice));
        }
        let variable = self.declare(name, role, line)?;
        self.plan.variables[variable].role_line = role_line;
        Ok(PlanItem::Value(variable))
    }

    /// `A_1 A_2 A_N` and `A_1 ~ A_N` are not three values and two, if `N` is in the layout.
    fn require_no_lost_dots(&self, name: &VariableName) -> Result<(), String> {
        let is_in_layout = |count: &&VariableName| !self.plan.named(count).is_empty();
        let is_counted = |subscript: &String| {
            expression::parse_text(subscript)
                .is_ok_and(|last| last.names().iter().any(is_in_layout))
        };
        let is_numbered = |subscript: &String| subscript.parse::<u32>().is_ok();
        let is_earlier_element = |other: &Variable| {
            let mut pairs = other.name.subscripts.iter().zip(&name.subscripts);
            other.name.base == name.base
                && pairs.any(|(first, last)| is_numbered(first) && is_counted(last))
        };
        if self.plan.variables.iter().any(is_earlier_element) {
            let advice = "write a list as `A_1 ... A_N`, and rows with a line `:` between the \
                first and the last; if it is a value of its own, give it another name";
            return Err(format!("`{name}` may end a list that has lost its dots; {advice}"));
        }
        Ok(())
    }

    /// `|x| <= 9` may be about a number. `1 <= |S|` and `|S| = N` are about a string, unless the
    /// name is also compared without its bars.
    fn has_stated_length(&self, name: &VariableName) -> bool {
        let is_bare =
            |side: &Expression| matches!(side, Expression::Name(other) if other.base == name.base);
        let is_length =
            |side: &Expression| matches!(side, Expression::Bars(inner) if is_bare(inner));
        let mut has_length = false;
        for constraint in self.constraints {
            let Claim::Comparison(Comparison { left, relation, right, .. }) = &constraint.claim
            else {
                continue;
            };
            if is_bare(left) || is_bare(right) {
                return false;
            }
            if is_length(right) || (is_length(left) && *relation == Relation::Equal) {
                has_length = true;
            }
        }
        has_length
    }

    /// With the line that states it.
    fn stated_role(&self, name: &VariableName) -> Result<Option<(VariableRole, Line)>, Mistake> {
        let mut stated = None;
        for constraint in self.constraints {
            let Claim::Kind(subject, kind) = &constraint.claim else { continue };
            let is_covered = subject.base == name.base && is_general(subject);
            if subject != name && !is_covered {
                continue;
            }
            if stated.is_some() {
                let cause = format!("an earlier line says what `{name}` is; keep one of the two");
                return Err(Mistake::new(constraint.line, cause));
            }
            let role = match kind.clone() {
                StatedKind::Letters { letters, free } => VariableRole::Text { letters, free },
                StatedKind::Words(words) => VariableRole::Word(words),
                StatedKind::Decimals(decimals) => VariableRole::Decimal(decimals),
                StatedKind::Integer => VariableRole::Integer,
            };
            stated = Some((role, constraint.line));
        }
        Ok(stated)
    }

    /// Statements say "All input values are integers" even where one of them is a string.
    fn with_all_integers(
        &self,
        name: &VariableName,
        stated: Option<(VariableRole, Line)>,
    ) -> Result<Option<(VariableRole, Line)>, Mistake> {
        let mut constraints = self.constraints.iter();
        let sentence = constraints.find(|each| matches!(each.claim, Claim::AllIntegers));
        let Some(&Constraint { line, .. }) = sentence else { return Ok(stated) };
        match stated {
            Some((VariableRole::Decimal(_), _)) => {
                let advice = "name those that are integers, as in `N, K: integer`";
                Err(Mistake::new(line, format!("another line gives `{name}` decimals; {advice}")))
            }
            None if self.has_stated_length(name) => {
                let advice = format!("add `{name}: letters a-z` or `{name}: integer`");
                Err(Mistake::new(line, format!("`|{name}|` may be a string's length; {advice}")))
            }
            None => Ok(Some((VariableRole::Integer, line))),
            Some(_) => Ok(stated),
        }
    }

    fn forms(&mut self, forms: Vec<Vec<Part>>) -> Result<PlanItem, Mistake> {
        let mut items = Vec::new();
        for (number, form) in forms.into_iter().enumerate() {
            let Part::Literal { line, .. } = form[0] else { unreachable!("it starts each form") };
            self.path.push(Enclosure::Form(line, number));
            items.push(self.items(form)?);
            self.path.pop();
        }
        Ok(PlanItem::Forms(items))
    }

    fn repetition(&mut self, repetition: Repetition) -> Result<PlanItem, Mistake> {
        let Repetition { shape, first, count, most_rounds, body, line } = repetition;
        let first = self.integer(&first, line)?;
        let mut open_end = None;
        let count = match count {
            Some(count) => self.integer(&count, line)?,
            None => {
                let count = self.declare_rounds(most_rounds.as_ref(), line)?;
                let is_bounded = most_rounds.is_some();
                open_end = Some(OpenEnd { count, is_bounded, tokens_after: 0 });
                Formula::Variable(count)
            }
        };
        let rows = match self.path.last() {
            Some(Enclosure::Loop(outer)) if shape == Shape::List => Some(*outer),
            _ => None,
        };
        let rows = rows.filter(|&outer| self.plan.loops[outer].shape == Shape::Rows);

        let id = self.plan.loops.len();
        self.path.push(Enclosure::Loop(id));
        let index = self.declare(plain_name("i"), VariableRole::Index, line)?;
        let kept = Vec::new();
        self.plan.loops.push(Loop { shape, line, first, count, index, rows, open_end, kept });
        let body = self.items(body)?;
        self.path.pop();
        Ok(PlanItem::Loop(id, body))
    }

    /// How many rounds `repeat:` has.
    fn declare_rounds(
        &mut self,
        most: Option<&Expression>,
        line: Line,
    ) -> Result<VariableId, Mistake> {
        if !self.path.is_empty() {
            return Err(Mistake::new(line, "inside another block, write a count: `repeat N:`"));
        }
        let most = match most.map(|most| self.integer(most, line)).transpose()? {
            None => MOST_VALUES as i128,
            Some(Formula::Constant(most @ 1..)) => most,
            Some(_) => {
                let advice = "bound the rounds by a number of 1 or more: `repeat up to 100:`";
                return Err(Mistake::new(line, advice));
            }
        };
        let rounds =
            self.declare(plain_name("the number of rounds"), VariableRole::Integer, line)?;
        self.plan.variables[rounds].range = Interval::new(1, most);
        Ok(rounds)
    }

    fn integer(&mut self, expression: &Expression, line: Line) -> Result<Formula, Mistake> {
        let end = self.plan.variables.len();
        self.plan.integer_at(expression, &self.path, end).map_err(Mistake::at(line))
    }

    fn declare(
        &mut self,
        name: VariableName,
        role: VariableRole,
        line: Line,
    ) -> Result<VariableId, Mistake> {
        if self.plan.variables.len() == MOST_VARIABLES {
            let limit = format!("a layout has at most {MOST_VARIABLES} names and lists");
            return Err(Mistake::new(line, limit));
        }
        let range = match &role {
            VariableRole::Word(words) => Interval::new(0, words.len() as i128 - 1),
            _ => Interval::ANY,
        };
        self.plan.variables.push(Variable {
            name,
            line,
            role,
            role_line: line,
            path: self.path.clone(),
            range,
            checks: Vec::new(),
            bounds: Vec::new(),
            groups: Vec::new(),
            is_count: false,
            shares_limit: false,
        });
        Ok(self.plan.variables.len() - 1)
    }
}

fn plain_name(base: &str) -> VariableName {
    VariableName { base: base.into(), subscripts: Vec::new(), is_joined: false }
}
