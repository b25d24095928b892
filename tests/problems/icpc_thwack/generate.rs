//! A row of stones, with or without gaps.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let length = random.length(1, 18, 100);
    let alphabet = random.choice(&["BWBWBW.", "BW", "BWBWBW"]);
    println!("{length}\n{}", random.string(length, alphabet));
}
