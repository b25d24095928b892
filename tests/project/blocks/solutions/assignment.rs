//! # Assignment Problem
//!
//! - url: <https://judge.yosupo.jp/problem/assignment>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/min_cost_flow.rs"]
mod min_cost_flow;

fn main() {
    let mut io = io::Io::new();
    let size: usize = io.read();
    let source = 2 * size;
    let sink = source + 1;
    let mut network = min_cost_flow::MinCostFlow::new(sink + 1);
    for row in 0..size {
        for column in 0..size {
            network.add_edge(row, size + column, 1, io.read());
        }
    }
    for index in 0..size {
        network.add_edge(source, index, 1, 0);
        network.add_edge(size + index, sink, 1, 0);
    }
    let (_, cost) = network.flow(source, sink, i64::MAX);
    io.print(cost);
    let chosen = (0..size * size).filter(|&edge| network.flow_on(edge) == 1);
    io.print(Vec::from_iter(chosen.map(|edge| edge % size)));
}
