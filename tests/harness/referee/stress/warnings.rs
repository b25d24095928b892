//! Signs that a generator tests less than it seems to.

use super::inputs::{Input, Origin};
use super::trials::Trials;

/// If other seeds give the same text. More than one input for each size rules that out at once.
pub fn ignores_seed(trials: &Trials, size: u64, judged: u64, distinct: usize) -> Option<String> {
    if judged < 2 || distinct > 100 {
        return None;
    }
    let hash = |seed| Some(generate(trials, Origin { seed, size: Some(size) })?.hash);
    let first = hash(1)?;
    if (2..=12).any(|seed| hash(seed) != Some(first)) {
        return None;
    }
    Some(format!("warning: the generator ignores its seed: {distinct} distinct in {judged} inputs"))
}

/// If the generator does not give this input again.
pub fn is_unsteady(trials: &Trials, input: &Input) -> Option<String> {
    if generate(trials, input.origin)?.hash == input.hash {
        return None;
    }
    let seed = input.origin.seed;
    Some(format!("warning: the generator gives different text for seed {seed}, so no seed replays"))
}

/// The same, where no input is at hand. The least size may leave nothing to chance.
pub fn is_unsteady_at(trials: &Trials, origin: Origin) -> Option<String> {
    let size = origin.size.map(|size| size.max(50));
    is_unsteady(trials, &generate(trials, Origin { size, ..origin })?)
}

/// If SIZE 100 gives as large an input as the `largest` bytes that SIZE max gave.
pub fn ignores_max(
    trials: &Trials,
    seeds: impl Iterator<Item = u64>,
    largest: u64,
) -> Option<String> {
    for seed in seeds.take(20) {
        if generate(trials, Origin { seed, size: Some(100) })?.bytes >= largest {
            let warning = "warning: no input was larger than at SIZE 100";
            return Some(format!("{warning}; does the generator reach the limits at SIZE max?"));
        }
    }
    None
}

fn generate(trials: &Trials, origin: Origin) -> Option<Input> {
    trials.generate(origin).ok()
}
