//! Follows one property through a list or through rows, an element at a time.

use super::notation::constraints::{Graph, Property};
use super::plan::Group;
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Tracker {
    /// The members' values in each element so far, one after another.
    pub values: Vec<i128>,
    seen: HashSet<Vec<i128>>,
    /// Disjoint sets of the vertices, for a graph that must be connected.
    parents: Vec<usize>,
    components: usize,
}

impl Tracker {
    pub fn new(group: &Group, vertices: usize) -> Self {
        if !matches!(group.property, Property::Edges(Graph::Tree | Graph::Connected, _)) {
            return Self::default();
        }
        Self { parents: (0..=vertices).collect(), components: vertices, ..Self::default() }
    }

    /// The least value that the order allows next.
    pub fn floor(&self, group: &Group) -> Option<i128> {
        match group.property {
            Property::Sorted => Some(*self.values.last()?),
            Property::Increasing => Some(self.values.last()? + 1),
            _ => None,
        }
    }

    /// `left` counts the elements that are still to come, with this one.
    pub fn admits(&mut self, group: &Group, element: &[i128], left: usize) -> bool {
        match group.property {
            Property::Sorted | Property::Increasing => self.floor(group) <= Some(element[0]),
            Property::Distinct | Property::Permutation => !self.seen.contains(element),
            Property::Edges(graph, _) => {
                let must_join = left < self.components;
                if must_join {
                    return self.root(element[0]) != self.root(element[1]);
                }
                element[0] != element[1] && !self.seen.contains(&edge_key(graph, element))
            }
        }
    }

    pub fn add(&mut self, group: &Group, element: &[i128]) {
        self.values.extend(element);
        match group.property {
            Property::Sorted | Property::Increasing => {}
            Property::Distinct | Property::Permutation => _ = self.seen.insert(element.into()),
            // Each edge of a tree joins two components, so none can repeat.
            Property::Edges(Graph::Tree, _) => self.join(element),
            Property::Edges(graph, _) => {
                self.seen.insert(edge_key(graph, element));
                if graph == Graph::Connected {
                    self.join(element);
                }
            }
        }
    }

    /// What only the whole can show.
    pub fn holds_at_end(&self, group: &Group) -> bool {
        match group.property {
            Property::Edges(Graph::Acyclic, _) => is_acyclic(&self.values),
            _ => true,
        }
    }

    fn join(&mut self, edge: &[i128]) {
        let (first, second) = (self.root(edge[0]), self.root(edge[1]));
        if first != second {
            self.parents[first] = second;
            self.components -= 1;
        }
    }

    fn root(&mut self, vertex: i128) -> usize {
        let mut vertex = vertex as usize;
        while self.parents[vertex] != vertex {
            self.parents[vertex] = self.parents[self.parents[vertex]];
            vertex = self.parents[vertex];
        }
        vertex
    }
}

/// Only a digraph may have an edge in both directions.
fn edge_key(graph: Graph, edge: &[i128]) -> Vec<i128> {
    let mut key = edge.to_vec();
    if graph != Graph::Directed {
        key.sort_unstable();
    }
    key
}

/// Removes vertices that no edge enters, with their edges. A cycle's edges are never removed.
fn is_acyclic(ends: &[i128]) -> bool {
    let mut successors: HashMap<i128, Vec<i128>> = HashMap::new();
    let mut entering: HashMap<i128, usize> = HashMap::new();
    for edge in ends.chunks(2) {
        successors.entry(edge[0]).or_default().push(edge[1]);
        *entering.entry(edge[1]).or_default() += 1;
    }
    let mut free: Vec<i128> = successors.keys().copied().collect();
    free.retain(|vertex| !entering.contains_key(vertex));
    while let Some(vertex) = free.pop() {
        for successor in successors.remove(&vertex).unwrap_or_default() {
            let count = entering.entry(successor).or_default();
            *count -= 1;
            if *count == 0 {
                free.push(successor);
            }
        }
    }
    successors.is_empty()
}
