//! # Matching on Bipartite Graph
//!
//! - url: <https://judge.yosupo.jp/problem/bipartitematching>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/max_flow.rs"]
mod max_flow;

fn main() {
    let mut io = io::Io::new();
    let (lefts, rights, edge_count): (usize, usize, usize) = io.read();
    let edges = io.vec::<(usize, usize)>(edge_count);
    let source = lefts + rights;
    let sink = source + 1;
    let mut network = max_flow::MaxFlow::new(sink + 1);
    for &(left, right) in &edges {
        network.add_edge(left, lefts + right, 1);
    }
    for left in 0..lefts {
        network.add_edge(source, left, 1);
    }
    for right in 0..rights {
        network.add_edge(lefts + right, sink, 1);
    }
    io.print(network.flow(source, sink, i64::MAX));
    for (edge, &(left, right)) in edges.iter().enumerate() {
        if network.flow_on(edge) == 1 {
            io.print([left, right]);
        }
    }
}
