//! 2 * 10^5 values at SIZE max, by the kit.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let length = random.length(1, 10, 200_000);
    let values = random.list(length, |random| random.int(1, 1_000_000_000));
    println!("{length}\n{}", kit::join(values));
}
