//! Judges an output when more than one is right. The kit speaks the protocol that the header names:
//!
//! - testlib: `check INPUT OUTPUT ANSWER`; exit 0 accepts, 1 rejects, 3 is the judge's fault
//! - kattis: `check INPUT ANSWER FEEDBACK_DIR/ < OUTPUT`; exit 42 accepts, 43 rejects

#[path = "../../harness/kit/mod.rs"]
mod kit;

const WRITTEN: bool = false;

fn main() {
    if !WRITTEN {
        kit::fail("the checker is not written yet");
    }
    let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();
    let n: i64 = input.read();
    let (got, expected) = (output.int(0, n), answer.read::<i64>());
    output.finish();
    if got != expected {
        kit::reject(&format!("expected {expected}, got {got}"));
    }
    kit::accept();
}
