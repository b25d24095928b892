//! Adjacency lists on the vertices `0..n`, from edges `(from, to)` or `(from, to, weight)`. With
//! `input!`, `Usize1` reads vertices that count from 1.
//!
//! ```
//! let graph = graph::Graph::undirected(4, &[(0, 1), (1, 2)]);
//! assert_eq!(graph[1], [0, 2]);
//! assert_eq!(graph.bfs([0]), [Some(0), Some(1), Some(2), None]);
//! assert_eq!(graph.components(), [vec![0, 1, 2], vec![3]]);
//!
//! let roads = [(0, 1, 7), (1, 2, 3), (2, 0, 4), (2, 3, 9)];
//! assert_eq!(graph::Graph::directed(4, &roads)[2], [(0, 4), (3, 9)]);
//! assert_eq!(graph::minimum_spanning_tree(4, &roads), [1, 2, 3]);
//! assert_eq!(graph::bridges(4, &roads), [3]);
//! ```
//!
//! Cost: O(n + m); a logarithm more for the topological order and the spanning tree.
//!
//! Why it is right: a search takes vertices in the order that it reached them, which is by
//! distance. The lightest edge out of a growing tree is in some minimum tree (Prim). An edge is a
//! bridge unless another leaves the depth-first subtree below it (Tarjan).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub trait Edge: Copy {
    /// What a vertex's list holds: `to`, or `(to, weight)`.
    type Entry: Copy;
    fn ends(self) -> (usize, usize);
    fn entry(self, to: usize) -> Self::Entry;
    fn target(entry: Self::Entry) -> usize;
}

impl Edge for (usize, usize) {
    type Entry = usize;
    fn ends(self) -> (usize, usize) {
        self
    }
    fn entry(self, to: usize) -> usize {
        to
    }
    fn target(to: usize) -> usize {
        to
    }
}

impl<W: Copy> Edge for (usize, usize, W) {
    type Entry = (usize, W);
    fn ends(self) -> (usize, usize) {
        (self.0, self.1)
    }
    fn entry(self, to: usize) -> (usize, W) {
        (to, self.2)
    }
    fn target((to, _): (usize, W)) -> usize {
        to
    }
}

pub struct Graph<E: Edge = (usize, usize)> {
    /// Vertex v's list is `entries[starts[v]..starts[v + 1]]`, in the order of the edges.
    starts: Vec<usize>,
    entries: Vec<E::Entry>,
    is_directed: bool,
}

impl<E: Edge> Graph<E> {
    #[track_caller]
    pub fn directed(vertex_count: usize, edges: &[E]) -> Self {
        Self::new(vertex_count, edges, true)
    }

    #[track_caller]
    pub fn undirected(vertex_count: usize, edges: &[E]) -> Self {
        Self::new(vertex_count, edges, false)
    }

    #[track_caller]
    fn new(vertex_count: usize, edges: &[E], is_directed: bool) -> Self {
        // First each list's length, then its end. Filling it backwards leaves its start.
        let mut starts = vec![0; vertex_count + 1];
        for edge in edges {
            let (from, to) = edge.ends();
            check(from.max(to), vertex_count);
            starts[from] += 1;
            starts[to] += usize::from(!is_directed);
        }
        for vertex in 0..vertex_count {
            starts[vertex + 1] += starts[vertex];
        }
        let filler = edges.first().map(|edge| edge.entry(0));
        let mut entries = filler.map_or(Vec::new(), |entry| vec![entry; starts[vertex_count]]);
        for edge in edges.iter().rev() {
            let (from, to) = edge.ends();
            starts[from] -= 1;
            entries[starts[from]] = edge.entry(to);
            if !is_directed {
                starts[to] -= 1;
                entries[starts[to]] = edge.entry(from);
            }
        }
        Self { starts, entries, is_directed }
    }

    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The fewest edges to each vertex from any source. Weights do not count.
    #[track_caller]
    pub fn bfs(&self, sources: impl IntoIterator<Item = usize>) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.vertex_count()];
        self.reach(Vec::from_iter(sources), &mut distances);
        distances
    }

    /// Each starts with its smallest vertex, and they are in the order of those.
    #[track_caller]
    pub fn components(&self) -> Vec<Vec<usize>> {
        assert!(!self.is_directed, "the graph is directed: see the scc block");
        let mut distances = vec![None; self.vertex_count()];
        let mut components = Vec::new();
        for vertex in 0..self.vertex_count() {
            if distances[vertex].is_none() {
                components.push(self.reach(vec![vertex], &mut distances));
            }
        }
        components
    }

    /// The lexicographically first order in which all edges lead forwards. `None` with a cycle.
    #[track_caller]
    pub fn topological_order(&self) -> Option<Vec<usize>> {
        assert!(self.is_directed, "the graph is undirected");
        let mut in_degrees = vec![0; self.vertex_count()];
        for &entry in &self.entries {
            in_degrees[E::target(entry)] += 1;
        }
        let sources = (0..self.vertex_count()).filter(|&vertex| in_degrees[vertex] == 0);
        let mut ready: BinaryHeap<_> = sources.map(Reverse).collect();
        let mut order = Vec::new();
        while let Some(Reverse(from)) = ready.pop() {
            order.push(from);
            for to in self[from].iter().copied().map(E::target) {
                in_degrees[to] -= 1;
                if in_degrees[to] == 0 {
                    ready.push(Reverse(to));
                }
            }
        }
        (order.len() == self.vertex_count()).then_some(order)
    }

    /// Extends the sources to all that they reach, nearest first.
    #[track_caller]
    fn reach(&self, mut queue: Vec<usize>, distances: &mut [Option<u32>]) -> Vec<usize> {
        for &source in &queue {
            check(source, self.vertex_count());
            distances[source] = Some(0);
        }
        let mut next = 0;
        while let Some(&from) = queue.get(next) {
            next += 1;
            let farther = distances[from].map(|distance| distance + 1);
            for to in self[from].iter().copied().map(E::target) {
                if distances[to].is_none() {
                    distances[to] = farther;
                    queue.push(to);
                }
            }
        }
        queue
    }
}

impl<E: Edge> std::ops::Index<usize> for Graph<E> {
    type Output = [E::Entry];
    fn index(&self, vertex: usize) -> &[E::Entry] {
        check(vertex, self.vertex_count());
        &self.entries[self.starts[vertex]..self.starts[vertex + 1]]
    }
}

/// The indices of its edges, ascending. There are fewer than n - 1 if it is only a forest.
#[track_caller]
pub fn minimum_spanning_tree(
    vertex_count: usize,
    edges: &[(usize, usize, impl Ord + Copy)],
) -> Vec<usize> {
    let graph = numbered(vertex_count, edges);
    let mut is_joined = vec![false; vertex_count];
    let mut chosen = Vec::new();
    for root in 0..vertex_count {
        let mut ways_out = BinaryHeap::from([(Reverse(None), None, root)]);
        while let Some((_, edge, vertex)) = ways_out.pop() {
            if is_joined[vertex] {
                continue;
            }
            is_joined[vertex] = true;
            chosen.extend(edge);
            for &(to, edge) in graph[vertex].iter().filter(|entry| !is_joined[entry.0]) {
                ways_out.push((Reverse(Some(edges[edge].2)), Some(edge), to));
            }
        }
    }
    chosen.sort_unstable();
    chosen
}

/// The indices of the undirected edges that are on no cycle, ascending.
#[track_caller]
pub fn bridges(vertex_count: usize, edges: &[impl Edge]) -> Vec<usize> {
    let graph = numbered(vertex_count, edges);
    let mut depths = vec![None; vertex_count];
    // The least depth that a subtree reaches without the edge to its parent.
    let mut lows = vec![usize::MAX; vertex_count];
    let mut bridges = Vec::new();
    for root in 0..vertex_count {
        if depths[root].is_some() {
            continue;
        }
        depths[root] = Some(0);
        let mut path = vec![(root, None, graph[root].iter())];
        while let Some((vertex, parent_edge, mut untried)) = path.pop() {
            if let Some(&(to, edge)) = untried.next() {
                path.push((vertex, parent_edge, untried));
                match depths[to] {
                    Some(_) if Some(edge) == parent_edge => {}
                    Some(depth) => lows[vertex] = lows[vertex].min(depth),
                    None => {
                        depths[to] = Some(path.len());
                        path.push((to, Some(edge), graph[to].iter()));
                    }
                }
            } else if let Some(&(parent, ..)) = path.last() {
                lows[parent] = lows[parent].min(lows[vertex]);
                let depth = path.len();
                if lows[vertex] >= depth {
                    bridges.extend(parent_edge);
                }
            }
        }
    }
    bridges.sort_unstable();
    bridges
}

/// The undirected graph in which an edge's weight is its index.
#[track_caller]
fn numbered(vertex_count: usize, edges: &[impl Edge]) -> Graph<(usize, usize, usize)> {
    let ends = edges.iter().map(|edge| edge.ends());
    let edges: Vec<_> = ends.zip(0..).map(|((from, to), index)| (from, to, index)).collect();
    Graph::undirected(vertex_count, &edges)
}

#[track_caller]
fn check(vertex: usize, vertex_count: usize) {
    assert!(vertex < vertex_count, "vertex {vertex} is outside 0..{vertex_count}");
}
