//! Plays the judge: `println!` talks to the solution, `output` listens, and `input` is the case file.
//! The kit speaks the protocol that the header names:
//!
//! - testlib: `interact INPUT RESULT ANSWER`; exit 0 accepts, 1 rejects, 3 is the judge's fault
//! - kattis: `interact INPUT ANSWER FEEDBACK_DIR/`; exit 42 accepts, 43 rejects

#[path = "../../harness/kit/mod.rs"]
mod kit;

const WRITTEN: bool = false;

fn main() {
    if !WRITTEN {
        kit::fail("the interactor is not written yet");
    }
    let kit::Jury { mut input, mut output, .. } = kit::Jury::interactor();
    let n: i64 = input.read();
    println!("{n}");
    let reply: i64 = output.read();
    if reply != n {
        kit::reject(&format!("expected {n}, got {reply}"));
    }
    kit::accept();
}
