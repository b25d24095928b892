//! If no edge leads to an earlier group, each group is a union of components. With as many groups
//! as the answer has, each is exactly one.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

use kit::{accept, fail, reject};

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let vertex_count: usize = input.read();
    let group_count = output.int(1, vertex_count);
    let mut groups = vec![None; vertex_count];
    for group in 0..group_count {
        for _ in 0..output.int(1, vertex_count) {
            let vertex = output.int(0, vertex_count - 1);
            if groups[vertex].replace(group).is_some() {
                reject(&format!("vertex {vertex} is listed twice"));
            }
        }
    }
    output.finish();
    if let Some(vertex) = groups.iter().position(Option::is_none) {
        reject(&format!("vertex {vertex} is missing"));
    }
    for _ in 0..input.read::<usize>() {
        let from: usize = input.read();
        let to: usize = input.read();
        if groups[from] > groups[to] {
            reject(&format!("the edge from {from} to {to} leads to an earlier group"));
        }
    }
    let expected: usize = answer.read();
    if group_count < expected {
        reject(&format!("expected {expected} components, got {group_count}"));
    }
    if group_count > expected {
        fail(&format!("the answer says {expected}, but the output shows {group_count} or more"));
    }
    accept();
}
