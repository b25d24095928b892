//! Gives a tree's vertices positions in which a subtree is one range, and a path is a few. Keep the
//! values at those positions in a `fenwick` or a segment tree.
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

use std::ops::Range;

pub struct Tree {
    depths: Vec<usize>,
    subtrees: Vec<Range<usize>>,
    /// The vertex at each position.
    vertices: Vec<usize>,
    /// The chain through each position.
    chains: Vec<Chain>,
}

/// The positions of its highest vertex, and of that one's parent.
#[derive(Clone, Copy, Default)]
struct Chain {
    top: usize,
    above: usize,
}

impl Tree {
    #[track_caller]
    pub fn new(vertex_count: usize, edges: &[(usize, usize)], root: usize) -> Self {
        let mut links = peel(vertex_count, edges, root);
        let mut sizes = vec![1; vertex_count];
        for &(child, parent) in &links {
            sizes[parent] += sizes[child];
        }

        // Now a parent comes before its children, and the largest of those comes first.
        links.sort_by_cached_key(|&(child, _)| std::cmp::Reverse(sizes[child]));
        // Each subtree's range grows as its children are placed.
        let mut subtrees = vec![0..1; vertex_count];
        let mut vertices = vec![root; vertex_count];
        let mut depths = vec![0; vertex_count];
        let mut chains = vec![Chain::default(); vertex_count];
        for (child, parent) in links {
            let Range { start: above, end: position } = subtrees[parent];
            let is_largest = position == above + 1;
            chains[position] =
                if is_largest { chains[above] } else { Chain { top: position, above } };
            vertices[position] = child;
            depths[child] = depths[parent] + 1;
            subtrees[child] = position..position + 1;
            subtrees[parent].end += sizes[child];
        }
        Self { depths, subtrees, vertices, chains }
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
        check(vertex, self.vertices.len());
        self.subtrees[vertex].clone()
    }

    /// The path's vertices, with both ends. If `last` is an ancestor of `first`, the ranges go from
    /// the lowest up; within a range, the highest vertex is always first.
    #[track_caller]
    pub fn path(&self, first: usize, last: usize) -> Vec<Range<usize>> {
        let mut earlier = self.position(first);
        let mut later = self.position(last);
        let mut ranges = Vec::new();
        loop {
            if earlier > later {
                std::mem::swap(&mut earlier, &mut later);
            }
            let Chain { top, above } = self.chains[later];
            if top <= earlier {
                ranges.push(earlier..later + 1);
                return ranges;
            }
            ranges.push(top..later + 1);
            later = above;
        }
    }

    /// Without the highest vertex: the path's edges, each at the position of its lower end.
    #[track_caller]
    pub fn edge_path(&self, first: usize, last: usize) -> Vec<Range<usize>> {
        let mut ranges = self.path(first, last);
        let highest = ranges.pop().expect("a path has a vertex");
        if highest.len() > 1 {
            ranges.push(highest.start + 1..highest.end);
        }
        ranges
    }

    #[track_caller]
    pub fn lca(&self, first: usize, second: usize) -> usize {
        let highest = self.path(first, second).pop().expect("a path has a vertex");
        self.vertices[highest.start]
    }

    #[track_caller]
    pub fn depth(&self, vertex: usize) -> usize {
        check(vertex, self.vertices.len());
        self.depths[vertex]
    }

    /// That many edges up. `None` past the root.
    #[track_caller]
    pub fn ancestor(&self, vertex: usize, mut steps: usize) -> Option<usize> {
        let mut position = self.position(vertex);
        loop {
            let Chain { top, above } = self.chains[position];
            if steps <= position - top {
                return Some(self.vertices[position - steps]);
            }
            if top == 0 {
                return None;
            }
            steps -= position - top + 1;
            position = above;
        }
    }
}

/// Each edge as `(child, parent)`, in an order in which leaves can be removed.
#[track_caller]
fn peel(count: usize, edges: &[(usize, usize)], root: usize) -> Vec<(usize, usize)> {
    check(root, count);
    let mut degrees = vec![0; count];
    // The xor of the neighbours that are left. A leaf has one: its parent.
    let mut neighbours = vec![0; count];
    for &(first, second) in edges {
        check(first.max(second), count);
        for (vertex, other) in [(first, second), (second, first)] {
            degrees[vertex] += 1;
            neighbours[vertex] ^= other;
        }
    }
    let mut links = Vec::new();
    for mut leaf in 0..count {
        while leaf != root && degrees[leaf] == 1 {
            let parent = neighbours[leaf];
            links.push((leaf, parent));
            degrees[leaf] = 0;
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf;
            leaf = parent;
        }
    }
    let is_tree = edges.len() == count - 1 && links.len() == edges.len();
    assert!(is_tree, "the edges do not form a tree of {count} vertices");
    links
}

#[track_caller]
fn check(vertex: usize, vertex_count: usize) {
    assert!(vertex < vertex_count, "vertex {vertex} is outside 0..{vertex_count}");
}
