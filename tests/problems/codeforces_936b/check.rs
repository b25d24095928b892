//! Follows a claimed winning walk edge by edge. `Draw` and `Lose` must match the answer.

#[path = "../../harness/kit/mod.rs"]
mod kit;

mod graph;

use kit::{accept, fail, reject};
use std::collections::HashSet;

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let (successors, start) = graph::read(&mut input);
    let (claim, expected): (String, String) = (output.read(), answer.read());
    if claim == "Win" {
        check_walk(&mut output, &successors, start);
        if expected != "Win" {
            fail(&format!("the answer says {expected}, but the output's walk wins"));
        }
    } else if claim != expected {
        reject(&format!("expected {expected}, got {claim}"));
    }
    output.finish();
    accept();
}

fn check_walk(output: &mut kit::Reader, successors: &[Vec<usize>], start: usize) {
    let edges: HashSet<_> = successors
        .iter()
        .enumerate()
        .flat_map(|(from, list)| list.iter().map(move |&to| (from, to)))
        .collect();
    let (mut vertex, mut moves) = (output.int(1, successors.len() - 1), 0);
    if vertex != start {
        reject(&format!("the walk starts at {vertex}, not at {start}"));
    }
    while !output.at_end() {
        let next = output.int(1, successors.len() - 1);
        if !edges.contains(&(vertex, next)) {
            reject(&format!("there is no edge from {vertex} to {next}"));
        }
        (vertex, moves) = (next, moves + 1);
    }
    if !successors[vertex].is_empty() {
        reject(&format!("the walk stops at {vertex}, which has a successor"));
    }
    if moves % 2 == 0 || moves >= 1_000_000 {
        reject(&format!("the walk has {moves} moves; it needs an odd number, below 10^6"));
    }
}
