//! Permutations and graphs, which the kit makes whole before their list begins.

use super::writer::{DrawFailure, Writer};
use crate::format::formula::Formula;
use crate::format::ids::{LoopId, VariableId};
use crate::format::kit::draws::Distribution;
use crate::format::kit::Generator;
use crate::format::model::Group;
use crate::format::terms::{Graph, Property, Relation};
use std::collections::HashSet;

/// The kit counts pairs of vertices in 64 bits.
const MOST_VERTICES: i128 = 1 << 31;

type Edge = (usize, usize);

impl Writer<'_> {
    pub fn intend_shapes(&mut self, id: LoopId, count: usize) -> Result<(), DrawFailure> {
        for (place, group) in self.plan.groups.iter().enumerate() {
            if group.outer != id {
                continue;
            }
            let from_one = match group.property {
                Property::Permutation => self.permutation(group, count)?,
                Property::Edges(graph, _) if self.random.draws.is_seeded() => {
                    self.ends(group, graph, count)
                }
                _ => Vec::new(),
            };
            self.intended[place] =
                from_one.into_iter().map(|name| name as i128 - 1 + group.base).collect();
        }
        Ok(())
    }

    fn permutation(&mut self, group: &Group, count: usize) -> Result<Vec<usize>, DrawFailure> {
        let loops = &self.plan.loops;
        let mut length = count;
        if group.inner != group.outer {
            let columns = self.values.evaluate(&loops[group.inner].count).unwrap_or(0);
            length *= columns.clamp(0, u32::MAX.into()) as usize;
        }
        self.require_room(length, group.line)?;
        let permutation = self.random.permutation(length);
        self.note_counts(|| {
            [loops[group.outer].count.variables(), loops[group.inner].count.variables()].concat()
        });
        Ok(permutation)
    }

    /// The two ends of each edge in turn. They only make proposals, so their draws are not recorded.
    fn ends(&mut self, group: &Group, graph: Graph, count: usize) -> Vec<usize> {
        let vertices = self.values.vertices(group).clamp(0, MOST_VERTICES) as usize;
        let mut random = self.random.aside();
        let mut edges = match graph {
            Graph::Tree => random.tree(vertices),
            Graph::Simple => random.graph(vertices, count),
            Graph::Directed => random.digraph(vertices, count),
            Graph::Connected => connected(&mut random, vertices, count),
            Graph::Acyclic => acyclic(&mut random, vertices, count),
        };
        // A path and a star keep their order, which is the worst for some solutions.
        if !matches!(random.draws.distribution, Distribution::Highest | Distribution::Lowest) {
            for last in 1..edges.len() {
                edges.swap(last, random.draws.uniform(0, last as i128) as usize);
            }
        }
        let is_rising = self.is_stated_below(group.members[0], group.members[1]);
        let is_falling = self.is_stated_below(group.members[1], group.members[0]);
        let mut ends = Vec::new();
        for (from, to) in edges {
            let is_backward = (is_rising && from > to) || (is_falling && from < to);
            ends.extend(if is_backward { [to, from] } else { [from, to] });
        }
        ends
    }

    fn is_stated_below(&self, lesser: VariableId, greater: VariableId) -> bool {
        self.plan.rules.iter().any(|rule| {
            let condition = &rule.condition;
            let is_about_them = condition.left == Formula::Variable(lesser)
                && condition.right == Formula::Variable(greater);
            is_about_them && condition.relation != Relation::Differs
        })
    }
}

fn connected(random: &mut Generator, vertices: usize, count: usize) -> Vec<Edge> {
    let mut edges = random.tree(vertices);
    let in_tree: HashSet<Edge> = edges.iter().copied().collect();
    for (from, to) in random.graph(vertices, count) {
        if !in_tree.contains(&(from, to)) && !in_tree.contains(&(to, from)) {
            edges.push((from, to));
        }
    }
    edges.truncate(count);
    edges
}

/// Each edge follows one order of the vertices, which an odd factor scrambles.
fn acyclic(random: &mut Generator, vertices: usize, count: usize) -> Vec<Edge> {
    let factor = random.draws.leaning(0, u64::MAX.into()) as u64 | 1;
    let rank = |vertex: usize| (vertex as u64).wrapping_mul(factor);
    let mut edges = random.graph(vertices, count);
    for edge in &mut edges {
        if rank(edge.0) > rank(edge.1) {
            *edge = (edge.1, edge.0);
        }
    }
    edges
}
