//! Gives a tree's vertices positions in which a subtree is one range, and a path is a few. Keep the
//! values at those positions in a `fenwick` or a segment tree. All calls of `lca::Tree` work too.
//!
//! ```
//! let tree = heavy_light::Tree::new(5, &[(0, 1), (1, 2), (3, 1), (0, 4)], 0);
//! assert_eq!(tree.subtree(1).len(), 3);
//! let on_path: Vec<_> = tree.path(2, 4).into_iter().flatten().collect();
//! assert!(on_path.contains(&tree.position(0)) && !on_path.contains(&tree.position(3)));
//! assert_eq!((tree.ancestor(3, 2), tree.lca(2, 3)), (Some(0), 1));
//! ```
//!
//! Cost: O(n log n) to build; O(log n) a call, and that many ranges in a path.
//!
//! Why it is right: the positions are a depth-first order that enters the largest child first, so a
//! chain of largest children is one range. Going up from a chain's top at least doubles the
//! subtree, so a path meets O(log n) chains.

use crate::lca;
use std::ops::Range;

pub struct Tree {
    shape: lca::Tree,
    subtrees: Vec<Range<usize>>,
    /// The vertex at each position.
    vertices: Vec<usize>,
    chain_tops: Vec<usize>,
}

impl Tree {
    #[track_caller]
    pub fn new(vertex_count: usize, edges: &[(usize, usize)], root: usize) -> Self {
        let shape = lca::Tree::new(vertex_count, edges, root);
        let mut links =
            Vec::from_iter((0..vertex_count).filter_map(|v| Some((v, shape.parent(v)?))));
        links.sort_by_cached_key(|&(child, _)| shape.depth(child));
        let mut sizes = vec![1; vertex_count];
        for &(child, parent) in links.iter().rev() {
            sizes[parent] += sizes[child];
        }

        // Now a parent comes before its children, and the largest of those comes first.
        links.sort_by_cached_key(|&(child, _)| std::cmp::Reverse(sizes[child]));
        // Each subtree's range grows as its children are placed.
        let mut subtrees = vec![0..1; vertex_count];
        let mut vertices = vec![root; vertex_count];
        let mut chain_tops = vec![root; vertex_count];
        for (child, parent) in links {
            let is_largest = subtrees[parent].len() == 1;
            chain_tops[child] = if is_largest { chain_tops[parent] } else { child };
            let position = subtrees[parent].end;
            subtrees[parent].end += sizes[child];
            subtrees[child] = position..position + 1;
            vertices[position] = child;
        }
        Self { shape, subtrees, vertices, chain_tops }
    }

    #[track_caller]
    pub fn position(&self, vertex: usize) -> usize {
        self.subtree(vertex).start
    }

    /// The vertex at each position.
    pub fn vertices(&self) -> &[usize] {
        &self.vertices
    }

    #[track_caller]
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        assert!(
            vertex < self.vertices.len(),
            "vertex {vertex} is outside 0..{}",
            self.vertices.len()
        );
        self.subtrees[vertex].clone()
    }

    /// The path's vertices, with both ends, in no order.
    #[track_caller]
    pub fn path(&self, first: usize, second: usize) -> Vec<Range<usize>> {
        let mut ranges = self.edge_path(first, second);
        let highest = self.position(self.lca(first, second));
        ranges.push(highest..highest + 1);
        ranges
    }

    /// The path's edges, in no order. An edge has the position of its lower end.
    #[track_caller]
    pub fn edge_path(&self, first: usize, second: usize) -> Vec<Range<usize>> {
        let highest = self.lca(first, second);
        let mut ranges = self.climb(first, highest);
        ranges.extend(self.climb(second, highest));
        ranges
    }

    /// The path up to an ancestor, without that one, for folds in which order matters. The lowest
    /// range is first; within a range, the highest vertex is.
    #[track_caller]
    pub fn climb(&self, mut vertex: usize, ancestor: usize) -> Vec<Range<usize>> {
        let is_below = self.subtree(ancestor).contains(&self.position(vertex));
        assert!(is_below, "{ancestor} is not an ancestor of {vertex}");
        let mut ranges = Vec::new();
        while vertex != ancestor {
            // Of the chain's top and the place after the ancestor, the lower one is later.
            let start = self.position(self.chain_tops[vertex]).max(self.position(ancestor) + 1);
            ranges.push(start..self.position(vertex) + 1);
            vertex = self.parent(self.vertices[start]).expect("it is below the ancestor");
        }
        ranges
    }

    /// That many edges up. `None` past the root.
    #[track_caller]
    pub fn ancestor(&self, mut vertex: usize, steps: usize) -> Option<usize> {
        let depth = self.depth(vertex).checked_sub(steps)?;
        while self.depth(self.chain_tops[vertex]) > depth {
            vertex = self.parent(self.chain_tops[vertex])?;
        }
        Some(self.vertices[self.position(vertex) - (self.depth(vertex) - depth)])
    }
}

impl std::ops::Deref for Tree {
    type Target = lca::Tree;
    fn deref(&self) -> &lca::Tree {
        &self.shape
    }
}
