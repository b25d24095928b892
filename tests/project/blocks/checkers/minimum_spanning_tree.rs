//! The claimed edges must reach every vertex, and weigh as much as the claim and the answer.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

use kit::{accept, fail, reject};

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let (vertex_count, edge_count): (usize, usize) = input.read();
    let edges = input.vec::<(usize, usize, u64)>(edge_count);
    let claimed = output.int(0, u64::MAX);
    let mut neighbours = vec![Vec::new(); vertex_count];
    let mut total = 0;
    for _ in 1..vertex_count {
        let (first, second, weight) = edges[output.int(0, edge_count - 1)];
        neighbours[first].push(second);
        neighbours[second].push(first);
        total += weight;
    }
    output.finish();
    if let Some(vertex) = first_unreached(&neighbours) {
        reject(&format!("the edges do not join 0 and {vertex}"));
    }
    if total != claimed {
        reject(&format!("the edges weigh {total}, not {claimed}"));
    }
    let lightest: u64 = answer.read();
    if claimed < lightest {
        fail(&format!("the answer says {lightest}, but the output has a tree of {claimed}"));
    }
    if claimed > lightest {
        reject(&format!("expected {lightest}, got {claimed}"));
    }
    accept();
}

fn first_unreached(neighbours: &[Vec<usize>]) -> Option<usize> {
    let mut is_reached = vec![false; neighbours.len()];
    let mut waiting = vec![0];
    while let Some(vertex) = waiting.pop() {
        if !is_reached[vertex] {
            is_reached[vertex] = true;
            waiting.extend(&neighbours[vertex]);
        }
    }
    is_reached.iter().position(|&is_reached| !is_reached)
}
