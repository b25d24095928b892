//! # Interesting Outing
//!
//! - time: 10 s
//! - memory: 1 GB
//!
//! Code Jam to I/O for Women 2022. Find the cheapest walk that visits every vertex of a tree.
//!
//! An edge on the path between the walk's ends must be crossed once, and any other twice. So the
//! walk costs twice all the edges, less the longest path. That path has a highest vertex, where it
//! joins the two longest ways down.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/fast_hash.rs"]
mod fast_hash;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/graph.rs"]
mod graph;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/input.rs"]
mod input;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/min_max.rs"]
mod min_max;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/recursion.rs"]
mod recursion;

fn main() {
    let mut io = io::Io::new();
    for case in 1..=io.read() {
        input!(io, sights: usize, edges: [(Usize1, Usize1, i64); sights - 1]);
        let tree = graph::Graph::undirected(sights, &edges);
        let mut longest = 0;
        recursion::run_with(&mut longest, (0, 0), |way_down, longest, (vertex, parent)| {
            let mut deepest = 0;
            for &(child, cost) in tree[vertex].iter().filter(|&&(next, _)| next != parent) {
                let depth = cost + way_down(longest, (child, vertex));
                chmax!(*longest, deepest + depth);
                chmax!(deepest, depth);
            }
            deepest
        });
        let total: i64 = edges.iter().map(|&(_, _, cost)| cost).sum();
        writeln!(io, "Case #{case}: {}", 2 * total - longest);
    }
}
