//! `generate SEED SIZE` prints one valid input. Take all chance from `random`, so that failures shrink.
//!
//! It also has choice, string, grid, permutation, tree, graph and digraph: see docs/helpers.md.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    // The least, the most that the brute force can take, and the statement's limit.
    let n = random.length(1, 100, 200_000);
    let values = random.list(n, |random| random.int(1, 1_000_000_000));
    println!("{n}\n{}", kit::join(values));
    kit::fail("the generator is not written yet");
}
