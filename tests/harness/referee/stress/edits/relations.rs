//! The edits that move related values together.
//!
//! If a bug needs `r - l == 2`, then neither of `876543210 876543212` can be lowered alone. But both
//! can fall at one rate. A sum stays if their rates are opposite, and a ratio if each rate is in
//! proportion to its value.

use super::edit::Edit;
use super::lowerings::steps;
use crate::format::kit::recording::{Draw, Recording};

/// How many other draws one draw is paired with.
const PARTNERS: usize = 5;
/// A product is split only where one of the two factors is at most this.
const SMALL_FACTOR: i128 = 13;

/// Pairs of a draw and what one step adds to it. The first draw moves toward zero.
pub struct Relation(Vec<(usize, i128)>);

/// The ways in which the draw `at` may be tied to others.
pub fn relations(recording: &Recording, at: usize) -> Vec<Relation> {
    if !is_worth_moving(recording, at) {
        return Vec::new();
    }
    let draws = &recording.draws;
    let value = draws[at].value;
    let down = -draws[at].distance().signum();
    let nearest = nearest_first(recording, at);
    let in_step = |others: &[usize]| {
        Relation([at].iter().chain(others).map(|&index| (index, down)).collect())
    };
    let mut relations = Vec::new();

    // A cluster may be of any size. It ends where the next value is much farther away.
    let gap = |place: usize| (draws[nearest[place]].value - value).abs();
    for size in 2..=nearest.len() {
        if size <= PARTNERS || size == nearest.len() || gap(size) > 8 * gap(size - 1) {
            relations.push(in_step(&nearest[..size]));
        }
    }
    for &other in nearest.iter().take(PARTNERS) {
        relations.push(in_step(&[other]));
        // Earlier draws weigh more, so it is a later one that rises.
        if other > at {
            relations.push(Relation(vec![(at, down), (other, -down)]));
        }
        let other_value = draws[other].value;
        let common = gcd(value.abs(), other_value.abs());
        // Any two values have a ratio, but only a plain one is likely to matter.
        let larger_term = value.abs().max(other_value.abs()) / common;
        if other_value != 0 && (2..common).contains(&larger_term) {
            relations.push(Relation(vec![(at, -value / common), (other, -other_value / common)]));
        }
    }
    relations
}

/// Moves a factor of the draw `at` to a later draw, which keeps their product.
pub fn factor_moves(recording: &Recording, at: usize) -> Vec<Edit> {
    if !is_worth_moving(recording, at) {
        return Vec::new();
    }
    let draw = recording.draws[at];
    let size = draw.value.abs();
    let small: Vec<i128> = (1..=SMALL_FACTOR).filter(|factor| size % factor == 0).collect();
    let mut factors: Vec<i128> = small.iter().map(|factor| size / factor).collect();
    factors.extend(small);
    factors.retain(|&factor| factor > 1);
    let mut edits = Vec::new();
    for (index, other) in recording.draws.iter().enumerate().skip(at + 1).take(PARTNERS) {
        for &factor in &factors {
            let raised = other.value.saturating_mul(factor);
            if raised != 0 && (other.low..=other.high).contains(&raised) {
                edits.push(Edit::Set(vec![(at, draw.value / factor), (index, raised)]));
            }
        }
    }
    edits
}

impl Relation {
    /// Most relations are not there, and a few steps show it. A step of 2 keeps what is even.
    pub fn probes(&self, recording: &Recording) -> Vec<Edit> {
        let whole_way = self.whole_way(recording);
        let mut steps = vec![whole_way, 2, 1];
        steps.retain(|step| (1..=whole_way).contains(step));
        steps.dedup();
        steps.into_iter().map(|step| self.moved(recording, step)).collect()
    }

    pub fn steps(&self, recording: &Recording) -> Vec<Edit> {
        steps(self.whole_way(recording), |step| self.moved(recording, step))
    }

    /// How many steps take the first draw to its simplest value, or a rising one to the end of its range.
    fn whole_way(&self, recording: &Recording) -> i128 {
        // An earlier step may have lowered a count.
        if self.0.iter().any(|&(index, _)| index >= recording.draws.len()) {
            return 0;
        }
        let (first, rate) = self.0[0];
        let mut whole_way = -recording.draws[first].distance() / rate;
        for &(index, rate) in &self.0 {
            let Draw { value, low, high, .. } = recording.draws[index];
            if value.signum() != -rate.signum() {
                let end = if rate > 0 { high } else { low };
                whole_way = whole_way.min((end - value) / rate);
            }
        }
        whole_way
    }

    fn moved(&self, recording: &Recording, step: i128) -> Edit {
        let moved = |&(index, rate): &(usize, i128)| {
            (index, recording.draws[index].value.saturating_add(rate.saturating_mul(step)))
        };
        Edit::Set(self.0.iter().map(moved).collect())
    }
}

/// A value that is no larger than a rank is small enough, and there are countless ways to trade those.
fn is_worth_moving(recording: &Recording, at: usize) -> bool {
    let draw = recording.draws[at];
    draw.distance() != 0 && draw.value.abs() > recording.draws.len() as i128
}

/// The other draws, by how near their values are to that of `at`. A count is left to the removals.
fn nearest_first(recording: &Recording, at: usize) -> Vec<usize> {
    let draws = &recording.draws;
    let mut others: Vec<usize> = (0..draws.len()).filter(|&index| index != at).collect();
    others.retain(|&index| !draws[index].is_count);
    others.sort_by_cached_key(|&index| ((draws[index].value - draws[at].value).abs(), index < at));
    others
}

fn gcd(one: i128, other: i128) -> i128 {
    if other == 0 {
        return one;
    }
    gcd(other, one % other)
}
