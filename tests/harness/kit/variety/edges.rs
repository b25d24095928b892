//! Proposes a graph's edges. It grows in a hidden order of the vertices, which names then hide.

use super::Variety;
use std::collections::HashSet;

/// The column of the keys that order the names. No variable and no call has this number.
const NAMES: usize = usize::MAX;

pub type Edge = (usize, usize);

#[derive(Clone, Copy, PartialEq)]
pub enum GraphKind {
    Simple,
    Connected,
    Directed,
    Acyclic,
}

impl Variety {
    /// `count` edges on the vertices from 1, with no loop and no repeat. They must fit.
    pub fn edges(&mut self, kind: GraphKind, vertices: usize, count: usize) -> Vec<Edge> {
        if count == 0 {
            return Vec::new();
        }
        // No more vertices can have an edge.
        let used = vertices.min(2 * count + 2);
        let mut edges = self.hidden_edges(kind, used, count);
        let names = self.names(used, vertices);
        // The order of growth is the worst for some solutions, and others take it for granted.
        let is_tidy = self.is_classic || self.chance.one_in(4);
        let may_flip = !is_tidy && matches!(kind, GraphKind::Simple | GraphKind::Connected);
        for edge in &mut edges {
            *edge = (names[edge.0], names[edge.1]);
            if may_flip && self.chance.one_in(2) {
                *edge = (edge.1, edge.0);
            }
        }
        if !is_tidy {
            self.chance.shuffle(&mut edges);
        }
        edges
    }

    /// Sweeps give each vertex a parent, again and again. An edge that is taken gives way to one near
    /// it, so a graph around a path stays deep.
    fn hidden_edges(&mut self, kind: GraphKind, vertices: usize, count: usize) -> Vec<Edge> {
        let shape = self.tree_shape();
        let sweeps = kind == GraphKind::Connected || self.is_classic || self.chance.one_in(2);
        let mut edges = Vec::with_capacity(count);
        if sweeps {
            for child in 1..vertices.min(count + 1) {
                edges.push((shape.parent(child, vertices, &mut self.chance), child));
            }
        }
        if edges.len() == count {
            return edges;
        }
        let number = |(from, to): Edge| from * vertices + to;
        let mut taken = HashSet::with_capacity(count);
        taken.extend(edges.iter().copied().map(number));
        while edges.len() < count {
            let child = 1 + edges.len() % (vertices - 1);
            let parent = shape.parent(child, vertices, &mut self.chance);
            let mut radius = if sweeps { count / vertices + 1 } else { vertices };
            loop {
                let edge = self.edge_near(kind, (parent, child), radius, vertices);
                if edge.0 != edge.1 && taken.insert(number(edge)) {
                    edges.push(edge);
                    break;
                }
                radius = vertices.min(2 * radius);
            }
        }
        edges
    }

    fn edge_near(&mut self, kind: GraphKind, edge: Edge, radius: usize, vertices: usize) -> Edge {
        let mut near = |vertex: usize| {
            let first = vertex.saturating_sub(radius);
            first + self.chance.below(vertices.min(vertex + radius + 1) - first)
        };
        let (from, to) = (near(edge.0), near(edge.1));
        if kind == GraphKind::Directed || from < to {
            (from, to)
        } else {
            (to, from)
        }
    }

    /// For `used` of the vertices, with the first and the last among them.
    fn names(&mut self, used: usize, vertices: usize) -> Vec<usize> {
        let mut order = self.order(NAMES, used);
        // Many problems ask for a way from the first vertex to the last.
        if !self.is_classic && self.chance.one_in(2) {
            order.retain(|&name| name != 0 && name != used - 1);
            order.insert(0, 0);
            order.push(used - 1);
        }
        order.into_iter().map(|name| 1 + name * (vertices - 1) / (used - 1)).collect()
    }
}
