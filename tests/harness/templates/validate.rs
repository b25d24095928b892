//! States what format.txt cannot. It reads one input, and accepts it with exit status 0.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut input = kit::Reader::stdin();
    let n: usize = input.read();
    let values = input.vec::<i64>(n);
    assert!(values.iter().any(|&value| value > 0), "some value is positive");
    kit::fail("the validator is not written yet");
}
