//! # Lowest Common Ancestor
//!
//! - url: <https://judge.yosupo.jp/problem/lca>
//! - time: 5 s
//! - memory: 1 GB
//! - compare: tokens

#[allow(dead_code)]
#[path = "../../../../bins/blocks/io.rs"]
mod io;
#[allow(dead_code)]
#[path = "../../../../bins/blocks/lca.rs"]
mod lca;

fn main() {
    let mut io = io::Io::new();
    let (vertex_count, queries): (usize, usize) = io.read();
    let edges: Vec<_> = (1..vertex_count).map(|child| (io.read(), child)).collect();
    let tree = lca::Tree::new(vertex_count, &edges, 0);
    for _ in 0..queries {
        let (first, second) = io.read();
        io.print(tree.lca(first, second));
    }
}
