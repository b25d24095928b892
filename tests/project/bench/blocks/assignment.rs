//! Assignment Problem, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

/// It takes no negative cost.
const SHIFT: i64 = 1_000_000_000;

fn main() {
    let mut io = io::Io::new();
    let size: usize = io.read();
    let source = 2 * size;
    let sink = source + 1;
    let mut network = ac_library::MinCostFlowGraph::new(sink + 1);
    for row in 0..size {
        for column in 0..size {
            network.add_edge(row, size + column, 1, io.read::<i64>() + SHIFT);
        }
    }
    for index in 0..size {
        network.add_edge(source, index, 1, 0);
        network.add_edge(size + index, sink, 1, 0);
    }
    let (_, cost) = network.flow(source, sink, i64::MAX);
    io.print(cost - SHIFT * size as i64);
    let chosen = (0..size * size).filter(|&edge| network.get_edge(edge).flow == 1);
    io.print(Vec::from_iter(chosen.map(|edge| edge % size)));
}
