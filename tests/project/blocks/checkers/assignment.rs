//! The columns must be a permutation that costs what is claimed, and no more than the answer.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

use kit::{accept, fail, reject};

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let size: usize = input.read();
    let claimed = output.int(i64::MIN, i64::MAX);
    let mut is_taken = vec![false; size];
    let mut cost = 0;
    for _ in 0..size {
        let row: Vec<i64> = input.vec(size);
        let column = output.int(0, size - 1);
        if is_taken[column] {
            reject(&format!("column {column} is taken twice"));
        }
        is_taken[column] = true;
        cost += row[column];
    }
    output.finish();
    if cost != claimed {
        reject(&format!("the columns cost {cost}, not {claimed}"));
    }
    let least: i64 = answer.read();
    if cost > least {
        reject(&format!("expected {least}, got {cost}"));
    }
    if cost < least {
        fail(&format!("the answer says {least}, but the output's columns cost {cost}"));
    }
    accept();
}
