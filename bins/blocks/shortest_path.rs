//! Dijkstra's shortest paths from one vertex, along directed edges `(from, to, length)`. Give an
//! undirected edge both ways.
//!
//! ```
//! let edges = [(0, 1, 5), (1, 2, 1), (0, 2, 9)];
//! let paths = shortest_path::dijkstra(4, &edges, 0);
//! assert_eq!(paths.distance(2), Some(6));
//! assert_eq!(paths.path(2), Some(vec![0, 1, 2]));
//! assert_eq!(paths.distance(3), None);
//! ```
//!
//! Cost: O(n + m log m). A distance plus one more edge must fit `u64`.
//!
//! Why it is right: no length is negative, so no path through a farther vertex can improve on the
//! nearest one in the queue. Its distance is final, and its edges are tried once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Paths {
    distances: Vec<Option<u64>>,
    previous: Vec<Option<usize>>,
}

#[track_caller]
pub fn dijkstra(vertex_count: usize, edges: &[(usize, usize, u64)], source: usize) -> Paths {
    check(source, vertex_count);
    let mut outgoing = vec![Vec::new(); vertex_count];
    for &(from, to, length) in edges {
        check(from.max(to), vertex_count);
        outgoing[from].push((to, length));
    }
    let mut distances = vec![None; vertex_count];
    let mut previous = vec![None; vertex_count];
    distances[source] = Some(0);
    let mut queue = BinaryHeap::from([(Reverse(0_u64), source)]);
    while let Some((Reverse(distance), from)) = queue.pop() {
        if distances[from] != Some(distance) {
            continue;
        }
        for &(to, length) in &outgoing[from] {
            let through = distance.checked_add(length).expect("a path's length does not fit u64");
            if distances[to].is_some_and(|known| known <= through) {
                continue;
            }
            distances[to] = Some(through);
            previous[to] = Some(from);
            queue.push((Reverse(through), to));
        }
    }
    Paths { distances, previous }
}

impl Paths {
    /// `None` if no path leads there.
    #[track_caller]
    pub fn distance(&self, target: usize) -> Option<u64> {
        check(target, self.distances.len());
        self.distances[target]
    }

    /// The vertices from the source to the target, none of them twice.
    #[track_caller]
    pub fn path(&self, target: usize) -> Option<Vec<usize>> {
        self.distance(target)?;
        let mut path = vec![target];
        while let Some(vertex) = self.previous[path[path.len() - 1]] {
            path.push(vertex);
        }
        path.reverse();
        Some(path)
    }
}

#[track_caller]
fn check(vertex: usize, vertex_count: usize) {
    assert!(vertex < vertex_count, "vertex {vertex} is outside 0..{vertex_count}");
}
