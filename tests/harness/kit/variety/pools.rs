//! Which values a column has: a window of its range, and how they are spread in that.

use super::chance::Chance;
use super::special;

#[derive(Clone, Copy)]
pub struct Pool {
    pub centre: Centre,
    pub radius: Radius,
    pub spread: Spread,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Centre {
    /// Or the end of the range that is nearest to zero.
    Zero,
    Bottom,
    Top,
    Middle,
    Anywhere,
    /// A value of an earlier column, or a sum of them.
    Earlier,
    /// One of the solution's literals.
    Literal,
}

#[derive(Clone, Copy)]
pub enum Radius {
    Of(i128),
    /// As many values as the list has elements.
    Length,
    Half,
    Whole,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spread {
    Even,
    AnyMagnitude,
    Edges,
    /// The two ends of the window, by turns.
    Ends,
    Special,
}
use {Centre::*, Radius::*, Spread::*};

pub const UNIFORM: Pool = pool(Zero, Whole, Even);
pub const HIGHEST: Pool = pool(Top, Of(0), Even);
pub const LOWEST: Pool = pool(Bottom, Of(0), Even);
pub const TWO_LOWEST: Pool = pool(Bottom, Of(1), Even);

/// With their weights.
pub const ALL: [(usize, Pool); 21] = [
    (8, UNIFORM),
    (6, pool(Zero, Of(5), Even)),
    (3, pool(Zero, Of(2), Even)),
    (3, pool(Zero, Of(25), Even)),
    (2, pool(Zero, Length, Even)),
    (5, pool(Zero, Whole, AnyMagnitude)),
    (5, pool(Zero, Whole, Edges)),
    (2, pool(Zero, Whole, Ends)),
    (3, HIGHEST),
    (2, pool(Top, Of(3), Even)),
    (2, pool(Top, Half, Even)),
    (3, LOWEST),
    (2, TWO_LOWEST),
    (1, pool(Bottom, Of(1), Ends)),
    (2, pool(Bottom, Half, Even)),
    (1, pool(Middle, Of(1), Even)),
    (2, pool(Anywhere, Of(2), Even)),
    (2, pool(Earlier, Of(0), Even)),
    (2, pool(Earlier, Of(1), Even)),
    (3, pool(Top, Half, Special)),
    (2, pool(Zero, Whole, Special)),
];
pub const WIDE: [Pool; 5] = [
    UNIFORM,
    pool(Zero, Length, Even),
    pool(Zero, Whole, Edges),
    pool(Top, Half, Even),
    pool(Bottom, Half, Even),
];
pub const NEAR_LITERAL: [Pool; 2] = [pool(Literal, Of(0), Even), pool(Literal, Of(1), Even)];

const fn pool(centre: Centre, radius: Radius, spread: Spread) -> Pool {
    Pool { centre, radius, spread }
}

impl Pool {
    /// The part of `low..=high` around `centre`, for a list of this length.
    pub fn window(&self, centre: i128, low: i128, high: i128, length: usize) -> (i128, i128) {
        let radius = match self.radius {
            Of(radius) => radius,
            Length => length as i128 - 1,
            Half => (high - low) / 2,
            Whole => high - low,
        };
        (low.max(centre - radius), high.min(centre + radius))
    }

    /// `key` tells the list's elements apart, and `kind` is the same for them all.
    pub fn draw(
        &self,
        (low, high): (i128, i128),
        key: usize,
        kind: special::Special,
        chance: &mut Chance,
    ) -> i128 {
        match self.spread {
            Even => chance.between(low, high),
            AnyMagnitude => chance.any_magnitude(low, high),
            Edges => {
                let any = chance.between(low, high);
                chance.pick(&[low, low + 1, high - 1, high, 0, any])
            }
            Ends => [low, high][key % 2],
            Special => {
                let any = chance.any_magnitude(low, high);
                let near = if self.centre == Top { high - (any - low).abs() } else { any };
                kind.near(near, chance)
            }
        }
    }
}
