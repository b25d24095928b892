//! A sparse directed graph and a start.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let vertices = random.length(2, 30, 100_000);
    let edges = random.length(0, 2 * vertices, 200_000).min(vertices * (vertices - 1));
    let mut successors = vec![vec![]; vertices];
    random
        .digraph(vertices, edges)
        .into_iter()
        .for_each(|(from, to)| successors[from - 1].push(to));
    println!("{vertices} {edges}");
    successors.iter().for_each(|list| println!("{}", kit::join([list.len()].iter().chain(list))));
    println!("{}", random.int(1, vertices));
}
