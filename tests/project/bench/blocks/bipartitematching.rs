//! Matching on Bipartite Graph, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (lefts, rights, edge_count): (usize, usize, usize) = io.read();
    let edges = io.vec::<(usize, usize)>(edge_count);
    let source = lefts + rights;
    let sink = source + 1;
    let mut network = ac_library::MfGraph::<i64>::new(sink + 1);
    for &(left, right) in &edges {
        network.add_edge(left, lefts + right, 1);
    }
    for left in 0..lefts {
        network.add_edge(source, left, 1);
    }
    for right in 0..rights {
        network.add_edge(lefts + right, sink, 1);
    }
    io.print(network.flow(source, sink));
    for (edge, &(left, right)) in edges.iter().enumerate() {
        if network.get_edge(edge).flow == 1 {
            io.print([left, right]);
        }
    }
}
