//! Follows the claimed path edge by edge. It must be simple, and as short as the answer.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

use kit::{accept, fail, reject, Reader};
use std::collections::HashMap;

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let claimed = output.int(-1, i64::MAX);
    let shortest: i64 = answer.read();
    if claimed >= 0 && walk(&mut input, &mut output) != claimed {
        reject(&format!("the path's length is not {claimed}"));
    }
    output.finish();
    if claimed == shortest {
        accept();
    }
    if claimed >= 0 && (shortest < 0 || claimed < shortest) {
        fail(&format!("the answer says {shortest}, but the output has a path of {claimed}"));
    }
    reject(&format!("expected {shortest}, got {claimed}"));
}

/// The length of the output's path.
fn walk(input: &mut Reader, output: &mut Reader) -> i64 {
    let [vertex_count, edge_count, source, target]: [usize; 4] = input.read();
    let mut lengths: HashMap<(usize, usize), i64> = HashMap::new();
    for _ in 0..edge_count {
        lengths.insert((input.read(), input.read()), input.read());
    }
    let mut is_visited = vec![false; vertex_count];
    let mut vertex = source;
    let mut total = 0;
    for _ in 0..output.int(0, edge_count) {
        let from = output.int(0, vertex_count - 1);
        let to = output.int(0, vertex_count - 1);
        if from != vertex {
            reject(&format!("the path is at {vertex}, but goes on from {from}"));
        }
        let Some(length) = lengths.get(&(from, to)) else {
            reject(&format!("there is no edge from {from} to {to}"));
        };
        is_visited[from] = true;
        if is_visited[to] {
            reject(&format!("the path visits {to} twice"));
        }
        total += length;
        vertex = to;
    }
    if vertex != target {
        reject(&format!("the path ends at {vertex}, not at {target}"));
    }
    total
}
