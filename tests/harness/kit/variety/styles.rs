//! A style says how a column's values look: their pool, their order in a list, and the exceptions.

use super::chance::Chance;
use super::pools::{self, Pool, HIGHEST, LOWEST, TWO_LOWEST, UNIFORM};

#[derive(Clone, Copy)]
pub struct Style {
    pub pool: Pool,
    pub order: Order,
    pub pairing: Pairing,
    pub exception: Exception,
}

/// Most orders give each place in the list a key. Equal keys get equal values.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Free,
    Rising,
    Falling,
    /// It rises, and then it falls.
    Mountain,
    Periodic(usize),
    FewValues(usize),
    /// So many runs of equal values.
    Runs(usize),
    Palindrome,
    /// `abbabaab...`, which has no period, and which breaks a hash modulo 2^64.
    ThueMorse,
    /// A piece of an earlier list.
    Piece,
}

/// For a value that follows another of the same range, as `r` follows `l`.
#[derive(Clone, Copy, PartialEq)]
pub enum Pairing {
    Apart,
    /// As far from the top as the first is from the bottom.
    Opposite,
    /// One more than the first, so that rising pairs make a chain.
    Next,
}

/// Which elements come from other pools.
#[derive(Clone, Copy)]
pub enum Exception {
    Never,
    OneIn(usize),
    First,
    Last,
    AnyOne,
}

#[derive(Clone, Copy)]
pub enum TreeShape {
    Random,
    Path,
    Star,
    Binary,
    Caterpillar,
    /// A path that ends in a star.
    Broom,
    /// Each vertex hangs from one of the last few.
    Deep,
}
use {Exception::*, Order::*, Pairing::*, TreeShape::*};

/// The inputs that a problem setter writes first. All of an input's columns take the one style.
pub const CLASSICS: [(Style, TreeShape); 7] = [
    (style(HIGHEST, Free, Apart, Never), Path),
    (style(UNIFORM, Free, Apart, Never), Random),
    (style(UNIFORM, Rising, Next, Never), Path),
    (style(LOWEST, Free, Apart, Never), Star),
    (style(UNIFORM, Falling, Next, Never), Caterpillar),
    (style(TWO_LOWEST, Free, Opposite, Never), Binary),
    (style(LOWEST, Free, Opposite, Last), Broom),
];

// Each option of these tables comes after its weight.
const ORDERS: [(usize, Order); 15] = [
    (36, Free),
    (4, Rising),
    (4, Falling),
    (1, Mountain),
    (3, Periodic(1)),
    (2, Periodic(2)),
    (1, Periodic(3)),
    (1, Periodic(7)),
    (2, FewValues(2)),
    (2, FewValues(4)),
    (2, Runs(2)),
    (1, Runs(5)),
    (2, Palindrome),
    (1, ThueMorse),
    (4, Piece),
];
const PAIRINGS: [(usize, Pairing); 3] = [(8, Apart), (1, Opposite), (1, Next)];
const EXCEPTIONS: [(usize, Exception); 8] = [
    (6, Never),
    (2, OneIn(1)),
    (2, OneIn(3)),
    (4, OneIn(8)),
    (1, OneIn(100)),
    (1, First),
    (1, Last),
    (1, AnyOne),
];
pub const TREE_SHAPES: [(usize, TreeShape); 7] =
    [(5, Random), (3, Path), (1, Star), (1, Binary), (1, Caterpillar), (1, Broom), (2, Deep)];

const fn style(pool: Pool, order: Order, pairing: Pairing, exception: Exception) -> Style {
    Style { pool, order, pairing, exception }
}

impl Style {
    /// Narrow pools and rare orders seldom make a solution slow, so a large input has fewer of them.
    pub fn random(chance: &mut Chance, is_large: bool) -> Self {
        if is_large && chance.one_in(3) {
            let order = chance.pick(&[Free, Free, Rising, Falling, Periodic(1), Periodic(2)]);
            return style(chance.pick(&pools::WIDE), order, chance.weighted(&PAIRINGS), Never);
        }
        Self {
            pool: chance.weighted(&pools::ALL),
            order: chance.weighted(&ORDERS),
            pairing: chance.weighted(&PAIRINGS),
            exception: chance.weighted(&EXCEPTIONS),
        }
    }
}

impl Order {
    pub fn key(self, position: usize, length: usize, chance: &mut Chance) -> usize {
        match self {
            Periodic(period) => position % period,
            FewValues(values) => chance.below(values),
            Runs(runs) => position * runs / length,
            Palindrome => position.min(position.abs_diff(length - 1)),
            ThueMorse => position.count_ones() as usize % 2,
            Free | Rising | Falling | Mountain | Piece => position,
        }
    }

    /// For an order that sorts: how many of the list's values are below this one.
    pub fn rank(self, position: usize, length: usize) -> Option<usize> {
        let from_end = length - 1 - position;
        match self {
            Rising => Some(position),
            Falling => Some(from_end),
            Mountain => Some(2 * position.min(from_end)),
            _ => None,
        }
    }
}

impl TreeShape {
    /// The vertices are numbered from 0, and a parent is below its child.
    pub fn parent(self, child: usize, vertices: usize, chance: &mut Chance) -> usize {
        match self {
            Random => chance.below(child),
            Path => child - 1,
            Star => 0,
            Binary => (child - 1) / 2,
            Caterpillar => (child - 1) / 2 * 2,
            Broom => (child - 1).min(vertices / 2),
            Deep => child - 1 - chance.below(child.min(3)),
        }
    }
}
