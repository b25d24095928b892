//! The pairs must be edges that share no vertex, and as many as the answer has.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

use kit::{accept, fail, reject};
use std::collections::HashSet;

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let [lefts, rights, edge_count]: [usize; 3] = input.read();
    let edges: HashSet<(usize, usize)> = (0..edge_count).map(|_| input.read()).collect();
    let mut matched = HashSet::new();
    let size = output.int(0, edge_count);
    for _ in 0..size {
        let left = output.int(0, lefts - 1);
        let right = output.int(0, rights - 1);
        if !edges.contains(&(left, right)) {
            reject(&format!("there is no edge from {left} to {right}"));
        }
        for (side, vertex) in [("left", left), ("right", right)] {
            if !matched.insert((side, vertex)) {
                reject(&format!("{side} vertex {vertex} is matched twice"));
            }
        }
    }
    output.finish();
    let largest: usize = answer.read();
    if size < largest {
        reject(&format!("expected {largest} pairs, got {size}"));
    }
    if size > largest {
        fail(&format!("the answer says {largest}, but the output matches {size}"));
    }
    accept();
}
