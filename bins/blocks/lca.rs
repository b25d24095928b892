//! Lowest common ancestors, depths and distances in a tree given by its undirected edges.
//!
//! ```
//! let tree = lca::Tree::new(5, &[(0, 1), (1, 2), (3, 1), (0, 4)], 0);
//! assert_eq!(tree.lca(2, 3), 1);
//! assert_eq!(tree.distance(2, 4), 3);
//! assert_eq!(tree.parent(3), Some(1));
//! ```
//!
//! Cost: O(n) to build, O(log n) a call.
//!
//! Why it is right: a chain continues into the child that holds over half of the subtree. Of two
//! vertices on different chains, the one whose chain starts deeper cannot have the answer on its
//! chain, so it jumps above it. The subtree at least doubles with each jump.

pub struct Tree {
    /// The root is its own parent.
    parents: Vec<usize>,
    depths: Vec<usize>,
    chain_tops: Vec<usize>,
}

impl Tree {
    #[track_caller]
    pub fn new(vertex_count: usize, edges: &[(usize, usize)], root: usize) -> Self {
        check(root, vertex_count);
        let (parents, leaves_first) = peel(vertex_count, edges, root);
        let mut sizes = vec![1; vertex_count];
        for &vertex in &leaves_first {
            sizes[parents[vertex]] += sizes[vertex];
        }
        let mut depths = vec![0; vertex_count];
        let mut chain_tops: Vec<usize> = (0..vertex_count).collect();
        for &vertex in leaves_first.iter().rev() {
            let parent = parents[vertex];
            depths[vertex] = depths[parent] + 1;
            if sizes[vertex] > sizes[parent] / 2 {
                chain_tops[vertex] = chain_tops[parent];
            }
        }
        Self { parents, depths, chain_tops }
    }

    #[track_caller]
    pub fn lca(&self, mut first: usize, mut second: usize) -> usize {
        check(first.max(second), self.parents.len());
        while self.chain_tops[first] != self.chain_tops[second] {
            if self.depths[self.chain_tops[first]] < self.depths[self.chain_tops[second]] {
                std::mem::swap(&mut first, &mut second);
            }
            first = self.parents[self.chain_tops[first]];
        }
        std::cmp::min_by_key(first, second, |&vertex| self.depths[vertex])
    }

    /// In edges.
    #[track_caller]
    pub fn distance(&self, first: usize, second: usize) -> usize {
        self.depth(first) + self.depth(second) - 2 * self.depth(self.lca(first, second))
    }

    #[track_caller]
    pub fn depth(&self, vertex: usize) -> usize {
        check(vertex, self.parents.len());
        self.depths[vertex]
    }

    #[track_caller]
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        (self.depth(vertex) > 0).then_some(self.parents[vertex])
    }
}

/// Removes leaves until the root is left. Gives the parents, and the order of removal.
#[track_caller]
fn peel(vertex_count: usize, edges: &[(usize, usize)], root: usize) -> (Vec<usize>, Vec<usize>) {
    let mut degrees = vec![0; vertex_count];
    // The xor of the neighbours that are left. A leaf has one: its parent.
    let mut neighbours = vec![0; vertex_count];
    for &(first, second) in edges {
        check(first.max(second), vertex_count);
        degrees[first] += 1;
        degrees[second] += 1;
        neighbours[first] ^= second;
        neighbours[second] ^= first;
    }
    let mut order = Vec::new();
    for mut leaf in 0..vertex_count {
        while leaf != root && degrees[leaf] == 1 {
            let parent = neighbours[leaf];
            order.push(leaf);
            degrees[leaf] = 0;
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf;
            leaf = parent;
        }
    }
    let is_tree = edges.len() == vertex_count - 1 && order.len() == edges.len();
    assert!(is_tree, "the edges do not form a tree of {vertex_count} vertices");
    neighbours[root] = root;
    (neighbours, order)
}

#[track_caller]
fn check(vertex: usize, vertex_count: usize) {
    assert!(vertex < vertex_count, "vertex {vertex} is outside 0..{vertex_count}");
}
