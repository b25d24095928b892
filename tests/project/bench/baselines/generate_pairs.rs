//! The inputs of `yosupo_many_aplusb`'s format, for the shell loop.

#[path = "../../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let count = random.length(1, 3000, 1_000_000);
    let pairs =
        random.list(count, |random| kit::join([(); 2].map(|()| random.int(0, 10u64.pow(18)))));
    println!("{count}\n{}", pairs.join("\n"));
}
