//! # Minimum Spanning Tree
//!
//! - url: <https://judge.yosupo.jp/problem/minimum_spanning_tree>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/graph.rs"]
mod graph;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, edge_count) = io.read();
    let edges = io.vec::<(usize, usize, u64)>(edge_count);
    let chosen = graph::minimum_spanning_tree(vertex_count, &edges);
    io.print(chosen.iter().map(|&edge| edges[edge].2).sum::<u64>());
    io.print(&chosen);
}
