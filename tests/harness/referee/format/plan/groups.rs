//! Turns each property into a group, and adds the comparisons that it implies.

use super::planner::Planner;
use crate::format::formula::{Condition, Formula};
use crate::format::ids::{GroupId, Line, VariableId};
use crate::format::mistake::Mistake;
use crate::format::model::{Group, VariableRole};
use crate::format::notation::claims::{Claim, Constraint};
use crate::format::notation::expression::Expression;
use crate::format::terms::{Graph, Operator, Property, VariableName};

impl Planner {
    /// Call it once the ranges are known.
    pub fn add_groups(&mut self, constraints: &[Constraint]) -> Result<(), Mistake> {
        for &Constraint { line, ref claim } in constraints {
            let Claim::Property(names, property) = claim else { continue };
            for members in self.columns(names).map_err(Mistake::at(line))? {
                let group = self.group(members, property, line).map_err(Mistake::at(line))?;
                for condition in self.implied_by(&group) {
                    self.add_rule(condition, line, false)?;
                }
                for &member in &group.members {
                    self.variables[member].groups.push(self.groups.len());
                }
                self.groups.push(group);
            }
        }
        Ok(())
    }

    /// The variables of these names, in each loop that has them all.
    fn columns(&self, names: &[VariableName]) -> Result<Vec<Vec<VariableId>>, String> {
        for name in names {
            self.require_known(name)?;
        }
        let mut found = Vec::new();
        for id in 0..self.loops.len() {
            let mut members = Vec::new();
            for name in names {
                let mut meant = self.covered_by(name);
                meant.retain(|&variable| self.variables[variable].column_loop() == Some(id));
                if meant.len() > 1 {
                    let advice = "name one of them, and give each form its own names, as in \
                        `1 x | 2 y`";
                    return Err(format!("`{name}` is several columns; {advice}"));
                }
                members.extend(meant);
            }
            members.sort_unstable();
            members.dedup();
            let path_of = |member: VariableId| &self.variables[member].path;
            let are_together = members.windows(2).all(|pair| path_of(pair[0]) == path_of(pair[1]));
            if members.len() == names.len() && are_together {
                found.push(members);
            }
        }
        if found.is_empty() {
            let advice = "for single values write `u != v`, and leave the rest to validate.*";
            return Err(format!(
                "a property is for a list, or for columns of the same rows; {advice}"
            ));
        }
        Ok(found)
    }

    fn group(
        &mut self,
        members: Vec<VariableId>,
        stated: &Property<Expression>,
        line: Line,
    ) -> Result<Group, String> {
        let first = &self.variables[members[0]];
        let is_in_form = first.innermost_loop().is_none();
        if is_in_form && *stated != Property::Distinct {
            let advice = "leave any other property to validate.*";
            return Err(format!("a name inside a form can only be `x: distinct`; {advice}"));
        }
        let inner = first.column_loop().expect("it is a column");
        let outer = self.loops[inner].rows.unwrap_or(inner);
        let opening = self.loops[outer].index;
        let property = match (stated, members.len()) {
            (Property::Distinct, _) => Property::Distinct,
            (Property::Sorted, 1) => Property::Sorted,
            (Property::Increasing, 1) => Property::Increasing,
            (Property::Permutation, 1) => Property::Permutation,
            (Property::Edges(graph, vertices), 2) if inner == outer => {
                let mut around = self.variables[opening].path.clone();
                around.pop();
                Property::Edges(*graph, self.integer_at(vertices, &around, opening)?)
            }
            (Property::Edges(..), _) => {
                return Err("edges are two columns of rows, as in `u v: tree on N`".into())
            }
            _ => return Err("this property is for one list; write `A, B: sorted` for two".into()),
        };

        let is_numbering = matches!(property, Property::Permutation | Property::Edges(..));
        for &member in &members {
            if is_numbering {
                self.number(member)?.integer()?;
            } else if property != Property::Distinct {
                self.number(member)?;
            }
        }
        let has_own_length = self.loops[inner].count.variables().last() >= Some(&opening);
        if is_numbering && (has_own_length || self.loops[outer].open_end.is_some()) {
            return Err(
                "this property needs a number of elements that the input states first".into()
            );
        }
        let is_shaped = |&group: &GroupId| {
            matches!(self.groups[group].property, Property::Permutation | Property::Edges(..))
        };
        if is_numbering
            && members.iter().any(|&member| self.variables[member].groups.iter().any(is_shaped))
        {
            return Err("a column is one permutation, or part of one graph; keep one line".into());
        }
        let starts_at_zero = |&member: &VariableId| {
            let variable = &self.variables[member];
            variable.role == VariableRole::Integer && variable.range.low == 0
        };
        let base = if members.iter().any(starts_at_zero) { 0 } else { 1 };
        Ok(Group { property, members, line, inner, outer, base })
    }

    fn implied_by(&self, group: &Group) -> Vec<Condition> {
        let mut length = self.loops[group.inner].count.clone();
        if group.outer != group.inner {
            length = length.with(Operator::Multiply, self.loops[group.outer].count.clone());
        }
        let (numbers, mut conditions) = match &group.property {
            Property::Permutation => (length, Vec::new()),
            Property::Edges(graph, vertices) => {
                (vertices.clone(), edge_counts(*graph, vertices, length))
            }
            _ => return Vec::new(),
        };
        conditions.push(Condition::at_most(Formula::Constant(0), numbers.clone()));
        for &member in &group.members {
            let member = Formula::Variable(member);
            conditions.push(Condition::at_most(Formula::Constant(group.base), member.clone()));
            conditions.push(Condition::at_most(member, numbers.clone().plus(group.base - 1)));
        }
        conditions
    }
}

fn edge_counts(graph: Graph, vertices: &Formula, edges: Formula) -> Vec<Condition> {
    let in_tree = vertices.clone().plus(-1);
    let ordered_pairs = vertices.clone().with(Operator::Multiply, in_tree.clone());
    let pairs = ordered_pairs.clone().with(Operator::Divide, Formula::Constant(2));
    match graph {
        Graph::Tree => vec![Condition::equal(edges, in_tree)],
        Graph::Simple | Graph::Acyclic => vec![Condition::at_most(edges, pairs)],
        Graph::Directed => vec![Condition::at_most(edges, ordered_pairs)],
        Graph::Connected => {
            vec![Condition::at_most(in_tree, edges.clone()), Condition::at_most(edges, pairs)]
        }
    }
}
