//! A tree on 2 * 10^5 vertices at SIZE max, by the kit.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let vertices = random.length(2, 10, 200_000);
    let edges: Vec<String> =
        random.tree(vertices).iter().map(|(u, v)| format!("{u} {v}")).collect();
    println!("{vertices}\n{}", edges.join("\n"));
}
