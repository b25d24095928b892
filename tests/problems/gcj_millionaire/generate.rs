//! Games whose money lies on, or a dollar from, a step of the brute force's grid.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let count = random.length(1, 5, 100);
    let games = random.list(count, |random| {
        let (rounds, chance) = (random.length(1, 5, 15), f64::from(random.int(0, 1_000_000)) / 1e6);
        let money = (random.int(0, 320) * 3125 + random.int(-1, 1)).clamp(1, 1_000_000);
        format!("{rounds} {chance:.6} {money}")
    });
    println!("{count}\n{}", games.join("\n"));
}
