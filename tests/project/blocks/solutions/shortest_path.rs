//! # Shortest Path
//!
//! - url: <https://judge.yosupo.jp/problem/shortest_path>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/shortest_path.rs"]
mod shortest_path;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, edge_count, source, target) = io.read();
    let paths = shortest_path::dijkstra(vertex_count, &io.vec(edge_count), source);
    let (Some(distance), Some(path)) = (paths.distance(target), paths.path(target)) else {
        return io.print("-1");
    };
    io.print((distance, path.len() - 1));
    for step in path.windows(2) {
        io.print(step);
    }
}
