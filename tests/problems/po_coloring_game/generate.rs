//! `M N S` and a seed for the opponent. Opponent 5 plays perfectly, and so only on small boards.

#[path = "../../harness/kit/mod.rs"]
mod kit;

fn main() {
    let mut random = kit::Generator::new();
    let (shape, opponent) = (random.int(1, 2), random.int(0, if random.is_max() { 4 } else { 5 }));
    let circles = random.length(2, if opponent == 5 { 12 } else { 100 }, 1000);
    println!("{shape} {circles} {opponent} {}", random.int(0, 1_000_000));
}
