//! `graph block|plain` adds up the distances from vertex 0 of a connected graph.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/graph.rs"]
mod graph;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

use std::collections::VecDeque;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, edge_count) = io.read();
    let edges = io.vec(edge_count);
    let add_up = if std::env::args().any(|word| word == "block") { by_block } else { plain };
    io.print(add_up(vertex_count, &edges));
}

fn by_block(vertex_count: usize, edges: &[(usize, usize)]) -> usize {
    let distances = graph::Graph::undirected(vertex_count, edges).bfs([0]);
    distances.iter().flatten().map(|&distance| distance as usize).sum()
}

fn plain(vertex_count: usize, edges: &[(usize, usize)]) -> usize {
    let mut neighbours = vec![Vec::new(); vertex_count];
    for &(first, second) in edges {
        neighbours[first].push(second);
        neighbours[second].push(first);
    }
    let mut distances = vec![usize::MAX; vertex_count];
    distances[0] = 0;
    let mut queue = VecDeque::from([0]);
    while let Some(from) = queue.pop_front() {
        for &to in &neighbours[from] {
            if distances[to] == usize::MAX {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
        }
    }
    distances.iter().sum()
}
