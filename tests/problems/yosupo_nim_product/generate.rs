//! Pairs small enough for the definition; at `max`, any 64-bit pairs.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let count = random.length(1, 100, 1_000_000);
    let most = random.length(1, 80, usize::MAX);
    let pairs = random.list(count, |random| kit::join([random.int(0, most), random.int(0, most)]));
    println!("{count}\n{}", pairs.join("\n"));
}
