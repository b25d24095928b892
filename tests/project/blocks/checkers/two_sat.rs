//! Tries the claimed values on every clause. `UNSATISFIABLE` must match the answer.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

use kit::{accept, fail, reject, Reader};

fn main() {
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    expect(&mut output, "s");
    let _s: String = answer.read();
    let claim: String = output.read();
    let expected: String = answer.read();
    if claim == "SATISFIABLE" {
        check_values(&mut input, &mut output);
        if expected != claim {
            fail(&format!("the answer says {expected}, but the output satisfies every clause"));
        }
    } else if claim != expected {
        reject(&format!("expected {expected}, got {claim:.40}"));
    }
    output.finish();
    accept();
}

fn check_values(input: &mut Reader, output: &mut Reader) {
    let _p_cnf: [String; 2] = [input.read(), input.read()];
    let variable_count: i32 = input.read();
    expect(output, "v");
    let mut literals = Vec::new();
    for variable in 1..=variable_count {
        let literal = output.int(-variable_count, variable_count);
        if literal.abs() != variable {
            reject(&format!("expected {variable} or -{variable}, got {literal}"));
        }
        literals.push(literal);
    }
    expect(output, "0");
    let holds = |literal: i32| literals[literal.unsigned_abs() as usize - 1] == literal;
    for _ in 0..input.read::<usize>() {
        let first: i32 = input.read();
        let second: i32 = input.read();
        let _zero: i32 = input.read();
        if !holds(first) && !holds(second) {
            reject(&format!("the clause {first} {second} is false"));
        }
    }
}

fn expect(output: &mut Reader, word: &str) {
    let found: String = output.read();
    if found != word {
        reject(&format!("expected {word}, got {found:.40}"));
    }
}
