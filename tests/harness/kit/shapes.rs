//! Permutations, trees and graphs. Each is built so that any edit of its draws is still that shape;
//! and, when every input is being listed, from draws that have exactly the options that are left.

use super::generator::callers_column;
use super::variety::{order_of, Edge, GraphKind};
use super::Generator;
use std::collections::HashSet;

impl Generator {
    /// The numbers from 1 to `length` in some order.
    #[track_caller]
    pub fn permutation(&mut self, length: usize) -> Vec<usize> {
        self.permutation_in(callers_column(), length)
    }

    pub fn permutation_in(&mut self, column: usize, length: usize) -> Vec<usize> {
        if self.draws.is_ranked() {
            return self.pick_each_once((1..=length).collect());
        }
        // Ranks of sort keys: dropping one element keeps the order of the others.
        let mut proposals = self.variety.keys(column, length).into_iter();
        let keys = self.list(length, |random| {
            let fresh = proposals.next().unwrap_or(0);
            random.draws.draw(0, u32::MAX.into(), fresh.into()) as u32
        });
        let mut ranks = vec![0; length];
        for (rank, index) in (1..).zip(order_of(&keys)) {
            ranks[index] = rank;
        }
        ranks
    }

    /// The edges of a tree on the vertices 1 to `vertices`: a path, a star or anything between.
    pub fn tree(&mut self, vertices: usize) -> Vec<Edge> {
        if self.draws.is_ranked() {
            return self.ranked_tree(vertices);
        }
        let shape = self.variety.tree_shape();
        let mut earlier = 0;
        let links = self.list(vertices, |random| {
            let last = earlier.max(1);
            earlier += 1;
            let fresh = 1 + shape.parent(last, vertices, &mut random.variety.chance);
            let drawn = random.draws.draw(1, vertices as i128, fresh as i128) as usize;
            let parent = drawn.min(last) - 1;
            (parent, random.choice(&[false, true]))
        });
        // Shuffled names hide the order of growth. The root stays 1, so shrinking keeps each depth.
        let ranks = self.permutation(vertices);
        let name = |vertex: usize| match vertex {
            0 => 1,
            _ if ranks[vertex] < ranks[0] => ranks[vertex] + 1,
            _ => ranks[vertex],
        };
        let mut edges = Vec::new();
        for (child, &(parent, is_flipped)) in links.iter().enumerate().skip(1) {
            edges.push(oriented((name(parent), name(child)), is_flipped));
        }
        edges
    }

    /// The edges of an undirected graph on 1 to `vertices`, with no loop and no repeated edge.
    pub fn graph(&mut self, vertices: usize, edges: usize) -> Vec<Edge> {
        self.distinct_edges(vertices, edges, false)
    }

    /// As `graph`, but both (u, v) and (v, u) may occur.
    pub fn digraph(&mut self, vertices: usize, edges: usize) -> Vec<Edge> {
        self.distinct_edges(vertices, edges, true)
    }

    fn distinct_edges(&mut self, vertices: usize, edges: usize, is_directed: bool) -> Vec<Edge> {
        let ordered_pairs = vertices * vertices.saturating_sub(1);
        let most = if is_directed { ordered_pairs } else { ordered_pairs / 2 };
        assert!(edges <= most, "{vertices} vertices hold at most {most} edges, not {edges}");
        let kind = if is_directed { GraphKind::Directed } else { GraphKind::Simple };
        let mut proposals = self.variety.edges(kind, vertices, edges).into_iter();
        let mut taken = HashSet::new();
        self.list(edges, |random| {
            let is_free = |edge: Edge| edge.0 != edge.1 && !taken.contains(&edge);
            let edge = if random.draws.is_ranked() {
                random.ranked_edge(vertices, is_free)
            } else {
                random.drawn_edge(vertices, proposals.next().unwrap_or_default())
            };
            // Only an edited replay can fail this, and the shrinker drops an edit that fails.
            assert!(is_free(edge), "the edit made a loop or a repeated edge");
            taken.insert(edge);
            taken.insert(oriented(edge, !is_directed));
            edge
        })
    }

    fn drawn_edge(&mut self, vertices: usize, fresh: Edge) -> Edge {
        let from = self.draws.draw(1, vertices as i128, fresh.0 as i128);
        let to = self.draws.draw(1, vertices as i128, fresh.1 as i128);
        (from as usize, to as usize)
    }

    fn ranked_edge(&mut self, vertices: usize, is_free: impl Fn(Edge) -> bool) -> Edge {
        let mut free = Vec::new();
        for from in 1..=vertices {
            free.extend((1..=vertices).map(|to| (from, to)).filter(|&edge| is_free(edge)));
        }
        self.choice(&free)
    }

    fn ranked_tree(&mut self, vertices: usize) -> Vec<Edge> {
        let parents: Vec<usize> = (1..vertices).map(|child| self.int(0, child - 1)).collect();
        let mut names = vec![1];
        names.extend(self.pick_each_once((2..=vertices).collect()));
        let mut edges = Vec::new();
        for (child, parent) in (1..).zip(parents) {
            edges.push(oriented((names[parent], names[child]), self.choice(&[false, true])));
        }
        edges
    }

    fn pick_each_once(&mut self, mut left: Vec<usize>) -> Vec<usize> {
        self.list(left.len(), |random| left.remove(random.int(0, left.len() - 1)))
    }
}

fn oriented((from, to): Edge, is_flipped: bool) -> Edge {
    if is_flipped {
        (to, from)
    } else {
        (from, to)
    }
}
