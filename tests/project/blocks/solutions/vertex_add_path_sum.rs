//! # Vertex Add Path Sum
//!
//! - url: <https://judge.yosupo.jp/problem/vertex_add_path_sum>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/fenwick.rs"]
mod fenwick;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/heavy_light.rs"]
mod heavy_light;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, queries): (usize, usize) = io.read();
    let values = io.vec::<u64>(vertex_count);
    let tree = heavy_light::Tree::new(vertex_count, &io.vec(vertex_count - 1), 0);
    let by_position: Vec<_> = tree.vertices().iter().map(|&vertex| values[vertex]).collect();
    let mut sums = fenwick::Fenwick::from(by_position);
    for _ in 0..queries {
        let (kind, vertex): (u8, usize) = io.read();
        if kind == 0 {
            sums.add(tree.position(vertex), io.read());
        } else {
            let ranges = tree.path(vertex, io.read());
            io.print(ranges.into_iter().map(|range| sums.sum(range)).sum::<u64>());
        }
    }
}
