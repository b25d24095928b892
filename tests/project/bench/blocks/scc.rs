//! Strongly Connected Components, with ac-library-rs.

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, edge_count): (usize, usize) = io.read();
    let mut graph = ac_library::SccGraph::new(vertex_count);
    for _ in 0..edge_count {
        graph.add_edge(io.read(), io.read());
    }
    let groups = graph.scc();
    io.print(groups.len());
    for group in groups {
        io.print((group.len(), &group));
    }
}
