//! # Strongly Connected Components
//!
//! - url: <https://judge.yosupo.jp/problem/scc>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/scc.rs"]
mod scc;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, edge_count) = io.read();
    let groups = scc::components(vertex_count, &io.vec(edge_count)).groups();
    io.print(groups.len());
    for group in groups {
        io.print((group.len(), &group));
    }
}
