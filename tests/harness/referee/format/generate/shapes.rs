//! Lists that are proposed whole before they begin: permutations, graphs, and distinct values that
//! have little room.

use super::writer::{DrawFailure, Writer};
use crate::format::formula::Formula;
use crate::format::ids::{LoopId, VariableId};
use crate::format::interval::Interval;
use crate::format::kit::variety::GraphKind;
use crate::format::model::{Group, VariableRole, MOST_VALUES};
use crate::format::terms::{Graph, Property, Relation};

const MOST_VERTICES: i128 = 1 << 31;
/// With more possible elements than this for each that is needed, chance soon finds a free one.
const ROOMY: i128 = 4;

impl Writer<'_> {
    pub fn intend_shapes(&mut self, id: LoopId, count: usize) -> Result<(), DrawFailure> {
        let is_seeded = self.random.draws.is_seeded();
        for (place, group) in self.plan.groups.iter().enumerate() {
            if group.outer != id {
                continue;
            }
            self.intended[place] = match group.property {
                Property::Permutation => self.permutation(group, count)?,
                Property::Edges(graph, _) if is_seeded => self.ends(group, graph, count)?,
                Property::Distinct if is_seeded => self.every_element(group, count),
                _ => Vec::new(),
            };
            self.offered[place] = 0;
        }
        Ok(())
    }

    /// For a loop of `count` rounds, which may be the rows of a matrix.
    fn elements(&self, group: &Group, count: usize) -> usize {
        if group.inner == group.outer {
            return count;
        }
        let columns = self.values.evaluate(&self.plan.loops[group.inner].count).unwrap_or(0);
        count * columns.clamp(0, u32::MAX.into()) as usize
    }

    fn permutation(&mut self, group: &Group, count: usize) -> Result<Vec<i128>, DrawFailure> {
        let loops = &self.plan.loops;
        let length = self.elements(group, count);
        self.require_room(length, group.line)?;
        let permutation = self.random.permutation_in(group.members[0], length);
        self.note_counts(|| {
            [loops[group.outer].count.variables(), loops[group.inner].count.variables()].concat()
        });
        Ok(permutation.into_iter().map(|name| name as i128 - 1 + group.base).collect())
    }

    /// The two ends of each edge in turn.
    fn ends(
        &mut self,
        group: &Group,
        graph: Graph,
        count: usize,
    ) -> Result<Vec<i128>, DrawFailure> {
        self.require_room(2 * count, group.line)?;
        let vertices = self.values.vertices(group).clamp(0, MOST_VERTICES) as usize;
        let kind = match graph {
            Graph::Tree | Graph::Connected => GraphKind::Connected,
            Graph::Simple => GraphKind::Simple,
            Graph::Directed => GraphKind::Directed,
            Graph::Acyclic => GraphKind::Acyclic,
        };
        let is_rising = self.is_stated_below(group.members[0], group.members[1]);
        let is_falling = self.is_stated_below(group.members[1], group.members[0]);
        let mut ends = Vec::new();
        for (from, to) in self.random.variety.edges(kind, vertices, count) {
            let is_backward = (is_rising && from > to) || (is_falling && from < to);
            let edge = if is_backward { [to, from] } else { [from, to] };
            ends.extend(edge.map(|name| name as i128 - 1 + group.base));
        }
        Ok(ends)
    }

    fn is_stated_below(&self, lesser: VariableId, greater: VariableId) -> bool {
        self.plan.rules.iter().any(|rule| {
            let condition = &rule.condition;
            let is_about_them = condition.left == Formula::Variable(lesser)
                && condition.right == Formula::Variable(greater);
            is_about_them && condition.relation != Relation::Differs
        })
    }

    /// Every element within the members' ranges, once each, or none if there is plenty of room.
    fn every_element(&mut self, group: &Group, count: usize) -> Vec<i128> {
        let Some(ranges) = self.ranges_of_members(group) else { return Vec::new() };
        let mut possible: i128 = 1;
        for range in &ranges {
            possible = possible.saturating_mul(range.high - range.low + 1);
        }
        if possible > ROOMY * self.elements(group, count).min(MOST_VALUES) as i128 {
            return Vec::new();
        }
        let mut order = self.random.variety.order(group.members[0], possible as usize);
        // In order, the rows that `u < v` rules out would come in long runs.
        if ranges.len() > 1 {
            self.random.variety.chance.shuffle(&mut order);
        }
        let mut elements = Vec::new();
        for number in order {
            let mut digits = number as i128;
            for range in &ranges {
                let values = range.high - range.low + 1;
                elements.push(range.low + digits % values);
                digits /= values;
            }
        }
        elements
    }

    fn ranges_of_members(&mut self, group: &Group) -> Option<Vec<Interval>> {
        let first_in_loop = self.plan.loops[group.outer].index;
        let mut ranges = Vec::new();
        for &member in &group.members {
            if matches!(self.plan.variables[member].role, VariableRole::Text { .. }) {
                return None;
            }
            self.values.forget(first_in_loop..member);
            ranges.push(self.values.range_of(member).ok()?);
        }
        Some(ranges)
    }
}
