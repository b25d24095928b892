//! How often `aba` occurs. `matches` skips overlaps, and the shortest overlap is `ababa`.

use crate::kit::*;

pub fn generate(random: &mut Generator) -> String {
    let length = random.length(1, 100, 200_000);
    random.string(length, "abc")
}

pub fn solve(input: &mut Reader) -> usize {
    input.read::<String>().matches("aba").count()
}

pub fn brute(input: &mut Reader) -> usize {
    input.read::<String>().as_bytes().windows(3).filter(|window| window == b"aba").count()
}
