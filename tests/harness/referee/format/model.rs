//! What a plan is made of.
//!
//! Each place where a name stands in the layout is one variable. Variables are numbered in the
//! layout's order, and refer to each other, and to loops, rules and groups, by the numbers in
//! `ids.rs`.

use super::formula::{Condition, Formula};
use super::interval::Interval;
use super::terms::{Property, Relation, Shape, VariableName};
use crate::format::ids::{GroupId, Line, LoopId, RuleId, VariableId};

/// In one input. A letter is a value.
pub const MOST_VALUES: usize = 20_000_000;

pub struct InputPlan {
    pub is_function: bool,
    pub items: Vec<PlanItem>,
    pub variables: Vec<Variable>,
    pub loops: Vec<Loop>,
    pub rules: Vec<InputRule>,
    pub sums: Vec<Sum>,
    pub groups: Vec<Group>,
}

pub enum PlanItem {
    Literal {
        text: String,
        line: Line,
    },
    Value(VariableId),
    Loop(LoopId, Vec<PlanItem>),
    /// Each starts with a literal of its own.
    Forms(Vec<Vec<PlanItem>>),
    Line(Vec<PlanItem>),
    Array(Vec<PlanItem>),
    /// See `Part::Hidden`.
    Hidden {
        variable: VariableId,
        length: Formula,
        depth: usize,
    },
    /// An argument that states a variable which was hidden until then.
    Shown(VariableId),
}

pub struct Variable {
    pub name: VariableName,
    pub line: Line,
    pub role: VariableRole,
    /// The line that states what kind of value it is; or else `line`.
    pub role_line: Line,
    /// The loops and the forms around it, from the outside in.
    pub path: Vec<Enclosure>,
    /// What it can be, whatever the other values are.
    pub range: Interval,
    /// The rules that can be checked once it has a value.
    pub checks: Vec<RuleId>,
    /// The rules that can narrow `range` as it is drawn.
    pub bounds: Vec<RuleId>,
    pub groups: Vec<GroupId>,
    /// Whether the input's size depends on it.
    pub is_count: bool,
    /// Whether it shares a limit with later counts, as `H` does in `H * W <= 10^5`.
    pub shares_limit: bool,
}

#[derive(Clone, PartialEq)]
pub enum VariableRole {
    /// Nothing is stated about it.
    Token,
    Integer,
    /// Its value counts units of the last decimal.
    Decimal(u32),
    Word(Vec<String>),
    /// The variable before it is its `Length`. With no letters stated, any will do.
    Text {
        letters: Vec<char>,
        free: usize,
    },
    Length,
    /// A loop's `i`.
    Index,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Enclosure {
    Loop(LoopId),
    /// The line, and which of its forms.
    Form(Line, usize),
}

pub struct Loop {
    pub shape: Shape,
    pub line: Line,
    pub first: Formula,
    pub count: Formula,
    pub index: VariableId,
    /// For a list that is a row of a matrix: the loop of the rows.
    pub rows: Option<LoopId>,
    pub open_end: Option<OpenEnd>,
    /// The variables whose values a later rule looks back at.
    pub kept: Vec<VariableId>,
}

/// `repeat:` has no count in the input.
#[derive(Clone, Copy)]
pub struct OpenEnd {
    pub count: VariableId,
    /// Whether it is `repeat up to 10^5:`. That bound is the top of the count's range.
    pub is_bounded: bool,
    /// How many fixed tokens end the input, after the loop.
    pub tokens_after: usize,
}

pub struct InputRule {
    pub condition: Condition,
    pub line: Line,
    pub is_small: bool,
    /// In order, so that the rule is checked at the last.
    pub variables: Vec<VariableId>,
    /// Those of them whose list has ended by then.
    pub earlier_list: Vec<VariableId>,
    /// The loop whose position picks their element. With none, the rule holds for every element.
    pub beside: Option<LoopId>,
}

pub struct Sum {
    pub term: Formula,
    pub limit: i128,
    pub line: Line,
    /// The term's variables, in order.
    pub variables: Vec<VariableId>,
    /// The variables that count the loops around the term.
    pub counts: Vec<VariableId>,
    /// The line's sums share one total, which has this number.
    pub total: usize,
}

/// A property of a list, or of one or more columns. Only `distinct` may be about names in a form.
pub struct Group {
    pub property: Property<Formula>,
    pub members: Vec<VariableId>,
    pub line: Line,
    /// The loop that has the members; and the one over which the property holds, which differs in
    /// a matrix.
    pub inner: LoopId,
    pub outer: LoopId,
    /// Whether a permutation or the vertices start at 0 or at 1.
    pub base: i128,
}

impl InputPlan {
    /// The group that makes this variable a permutation, if one does.
    pub fn permutation_of(&self, variable: VariableId) -> Option<GroupId> {
        let mut groups = self.variables[variable].groups.iter().copied();
        groups.find(|&group| self.groups[group].property == Property::Permutation)
    }
}

pub fn ranges_of(variables: &[Variable]) -> Vec<Interval> {
    variables.iter().map(|variable| variable.range).collect()
}

/// A string's length, and the variables that it equals.
pub fn length_counts(
    length: VariableId,
    variables: &[Variable],
    rules: &[InputRule],
) -> Vec<VariableId> {
    let mut counts = vec![length];
    for rule in variables[length].checks.iter().map(|&rule| &rules[rule]) {
        if rule.condition.relation == Relation::Equal {
            counts.extend(&rule.variables);
        }
    }
    counts
}

impl Variable {
    pub fn innermost_loop(&self) -> Option<LoopId> {
        match self.path.last() {
            Some(Enclosure::Loop(id)) => Some(*id),
            _ => None,
        }
    }

    /// The loop in which it has at most one value a round. It has none if a round takes another form.
    pub fn column_loop(&self) -> Option<LoopId> {
        match self.path[..] {
            [.., Enclosure::Loop(id)] | [.., Enclosure::Loop(id), Enclosure::Form(..)] => Some(id),
            _ => None,
        }
    }

    /// The variables that count the loops around it.
    pub fn counts_around(&self, loops: &[Loop]) -> Vec<VariableId> {
        let mut counts = Vec::new();
        for block in &self.path {
            if let Enclosure::Loop(id) = block {
                counts.extend(loops[*id].count.variables());
            }
        }
        counts
    }

    /// As a constraint would name it.
    pub fn label(&self) -> String {
        match self.role {
            VariableRole::Length => format!("|{}|", self.name),
            _ => self.name.to_string(),
        }
    }
}
