//! Pairs of numbers; the most lines reach past the I/O block's buffer.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let count = random.length(1, 3000, 1_000_000);
    let pairs =
        random.list(count, |random| kit::join([(); 2].map(|()| random.int(0, 10u64.pow(18)))));
    println!("{count}\n{}", pairs.join("\n"));
}
