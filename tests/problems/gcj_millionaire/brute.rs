//! Tries every stake in steps of $3125, for up to 5 rounds. Real stakes cannot all be tried, so the
//! official data is the stronger check.

#[path = "../../harness/kit/mod.rs"]
mod kit;

const STEPS: usize = 320;

fn main() {
    let mut input = kit::Reader::stdin();
    for game in 1..=input.read::<u32>() {
        let (rounds, chance, money): (u32, f64, usize) =
            (input.int(1, 5), input.read(), input.read());
        let mut best = vec![0.0; STEPS + 1];
        best[STEPS] = 1.0;
        for _ in 0..rounds {
            let staking = |held: usize, stake: usize| {
                chance * best[STEPS.min(held + stake)] + (1.0 - chance) * best[held - stake]
            };
            best = (0..=STEPS)
                .map(|held| (0..=held).map(|stake| staking(held, stake)).fold(0.0, f64::max))
                .collect();
        }
        println!("Case #{game}: {:.9}", best[money * STEPS / 1_000_000]);
    }
}
