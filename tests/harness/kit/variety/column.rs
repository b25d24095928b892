//! A column is one variable of a format, or one call in a generator's source: all the values that
//! are drawn there.

use super::chance::Chance;
use super::pools::{Centre, Spread};
use super::special::{self, Special};
use super::styles::{Exception, Style};

/// How many of its latest values a column remembers for others to take up.
const REMEMBERED: usize = 64;
/// A list has at most this many special numbers, since a prime is slow to find.
const MOST_SPECIALS: usize = 64;

/// Where the next value goes.
#[derive(Clone, Copy)]
pub struct Place {
    /// It differs for each list of an input.
    pub list: usize,
    pub position: usize,
    pub length: usize,
}

#[derive(Clone)]
pub struct Column {
    pub name: usize,
    pub style: Style,
    /// The rest is about the list in hand.
    pub list: usize,
    pub length: usize,
    /// With a key, it decides a value.
    pub salt: u64,
    /// It is added to each position, so that a list can be a piece of another.
    pub shift: usize,
    /// The earlier column that it takes values from, and in which way.
    pub partner: Option<usize>,
    pub variant: usize,
    pub sum: i128,
    pub latest: i128,
    pub remembered: Vec<i128>,
    specials: Vec<(usize, i128)>,
}

impl Column {
    pub fn new(name: usize, style: Style) -> Self {
        Self {
            name,
            style,
            list: usize::MAX,
            length: 1,
            salt: 0,
            shift: 0,
            partner: None,
            variant: 0,
            sum: 0,
            latest: 0,
            remembered: Vec::new(),
            specials: Vec::new(),
        }
    }

    pub fn begin_list(&mut self, place: Place, chance: &mut Chance) {
        self.list = place.list;
        self.length = place.length;
        self.salt = chance.bits();
        self.shift = 0;
        self.variant = chance.below(1 << 30);
        self.sum = 0;
        self.remembered.clear();
        self.specials.clear();
    }

    pub fn remember(&mut self, value: i128, place: Place) {
        self.sum += value;
        self.latest = value;
        if self.remembered.len() < REMEMBERED {
            self.remembered.push(value);
        } else {
            self.remembered[place.position % REMEMBERED] = value;
        }
    }

    pub fn is_exception(&self, place: Place, chance: &mut Chance) -> bool {
        match self.style.exception {
            Exception::OneIn(count) => chance.one_in(count),
            _ if place.length == 1 => false,
            Exception::Never => false,
            Exception::First => place.position == 0,
            Exception::Last => place.position + 1 == place.length,
            Exception::AnyOne => place.position == self.variant % place.length,
        }
    }

    /// `wanted` is the centre of a pool that takes it from elsewhere, if that has one.
    pub fn value(
        &mut self,
        place: Place,
        (low, high): (i128, i128),
        wanted: Option<i128>,
        chance: &mut Chance,
    ) -> i128 {
        let Style { pool, order, .. } = self.style;
        let centre = match pool.centre {
            Centre::Zero => 0.clamp(low, high),
            Centre::Bottom => low,
            Centre::Top => high,
            Centre::Middle => low + (high - low) / 2,
            Centre::Anywhere => Chance::new(self.salt).between(low, high),
            Centre::Earlier | Centre::Literal => {
                match wanted.filter(|wanted| (low - 1..=high + 1).contains(wanted)) {
                    Some(wanted) => wanted.clamp(low, high),
                    None => return chance.any_magnitude(low, high),
                }
            }
        };
        let (low, high) = pool.window(centre, low, high, place.length);
        if let Some(rank) = order.rank(place.position, place.length) {
            // Each rank has its own share of the window.
            let values = high - low + 1;
            let steps = values * rank as i128 + chance.between(0, values - 1);
            return low + steps / place.length as i128;
        }
        let key = order.key(place.position + self.shift, self.length, chance);
        self.value_of_key(key, (low, high)).clamp(low, high)
    }

    fn value_of_key(&mut self, key: usize, window: (i128, i128)) -> i128 {
        let pool = self.style.pool;
        let kind: Special = special::ALL[self.salt as usize % special::ALL.len()];
        if pool.spread != Spread::Special {
            return pool.draw(window, key, kind, &mut Chance::new(self.salt ^ key as u64));
        }
        let key = key % MOST_SPECIALS;
        if let Some(&(_, value)) = self.specials.iter().find(|(known, _)| *known == key) {
            return value;
        }
        let value = pool.draw(window, key, kind, &mut Chance::new(self.salt ^ key as u64));
        self.specials.push((key, value));
        value
    }
}
