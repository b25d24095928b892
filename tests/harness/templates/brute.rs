//! Reads and prints as the solution does. Follow the rules slowly, and share no idea with it.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut input = kit::Reader::stdin();
    let n: usize = input.read();
    println!("{n}");
    kit::fail("the brute force is not written yet");
}
