//! Proposes an input's values from its seed, for a generator and for a format alike.
//!
//! Uniform values would almost never be all equal, sorted or prime. So each column has a style.
//! The input has a theme, which is a style too, and many of its columns follow that.

pub mod chance;
mod column;
mod edges;
mod lists;
mod literals;
mod pools;
pub mod special;
mod styles;

pub use column::Place;
pub use edges::{Edge, GraphKind};
pub use lists::order_of;

use chance::Chance;
use column::Column;
use literals::Literals;
use pools::{Centre, NEAR_LITERAL};
use special::Special;
use styles::{Order, Pairing, Style, TreeShape, CLASSICS, TREE_SHAPES};

pub struct Variety {
    pub chance: Chance,
    /// There is none outside any list.
    pub place: Option<Place>,
    /// While a part is drawn again, its styles would lean the same way again.
    pub ignores_styles: bool,
    pub is_classic: bool,
    pub literals: Literals,
    is_large: bool,
    theme: Style,
    tree_shape: TreeShape,
    /// Of four columns, about how many follow the theme.
    followers: usize,
    /// Whether each list gets a new style, as suits an input of many tests.
    restyles: bool,
    /// Of an alphabet. It is chosen at the first string.
    most_letters: Option<usize>,
    columns: Vec<Column>,
    lists: usize,
    previous: Option<Previous>,
    previous_count: i128,
}

/// The value that was proposed last.
#[derive(Clone, Copy)]
struct Previous {
    column: usize,
    value: i128,
    low: i128,
    high: i128,
}

impl Variety {
    /// Few large inputs can be judged, so they are classics more often, and the first ones all are.
    pub fn new(seed: u64, is_large: bool) -> Self {
        let mut chance = Chance::new(seed);
        let mut classic = None;
        if is_large && Self::is_first_seed(seed) {
            classic = Some(CLASSICS[seed as usize - 1]);
        } else if chance.one_in(if is_large { 4 } else { 12 }) {
            classic = Some(chance.pick(&CLASSICS));
        }
        let random_theme = (Style::random(&mut chance, is_large), chance.weighted(&TREE_SHAPES));
        let (theme, tree_shape) = classic.unwrap_or(random_theme);
        Self {
            place: None,
            ignores_styles: false,
            is_classic: classic.is_some(),
            literals: Literals::default(),
            is_large,
            theme,
            tree_shape,
            followers: chance.between(1, 4) as usize,
            restyles: classic.is_none() && chance.one_in(2),
            most_letters: None,
            columns: Vec::new(),
            lists: 0,
            previous: None,
            previous_count: 0,
            chance,
        }
    }

    /// These give each classic once.
    pub fn is_first_seed(seed: u64) -> bool {
        (1..=CLASSICS.len() as u64).contains(&seed)
    }

    /// The place of a new list's first element.
    pub fn new_list(&mut self, length: usize) -> Place {
        self.lists += 1;
        Place { list: self.lists, position: 0, length }
    }

    /// A value in `low..=high` for the column of this name.
    pub fn value(&mut self, name: usize, low: i128, high: i128) -> i128 {
        assert!(low <= high, "the range from {low} to {high} is empty");
        if self.ignores_styles {
            return self.any_value(low, high);
        }
        let place = match self.place {
            Some(place) => place,
            None => self.new_list(1),
        };
        let column = self.find_column(name, place);
        let value = self.styled_value(column, place, low, high).clamp(low, high);
        self.columns[column].remember(value, place);
        self.previous = Some(Previous { column, value, low, high });
        value
    }

    pub fn any_value(&mut self, low: i128, high: i128) -> i128 {
        if self.chance.one_in(2) {
            return self.chance.any_magnitude(low, high);
        }
        self.chance.between(low, high)
    }

    /// A count in `least..=most`.
    pub fn count(&mut self, least: i128, most: i128) -> i128 {
        let any = self.chance.between(least, most);
        let wanted = match self.chance.below(12) {
            0..=2 => most,
            3 => Special::PowerOfTwo.near(any + any / 2, &mut self.chance),
            4 => self.previous_count,
            5..=8 => self.literals.count(most, &mut self.chance).unwrap_or(any),
            _ => any,
        };
        self.previous_count = if (least..=most).contains(&wanted) { wanted } else { any };
        self.previous_count
    }

    pub fn tree_shape(&mut self) -> TreeShape {
        if self.restyles {
            return self.chance.weighted(&TREE_SHAPES);
        }
        self.tree_shape
    }

    fn find_column(&mut self, name: usize, place: Place) -> usize {
        let known = self.columns.iter().position(|column| column.name == name);
        let index = known.unwrap_or(self.columns.len());
        if known.is_none() {
            let style = self.choose_style();
            self.columns.push(Column::new(name, style));
        }
        if self.columns[index].list != place.list {
            self.begin_list(index, place);
        }
        index
    }

    fn choose_style(&mut self) -> Style {
        if self.is_classic {
            return self.theme;
        }
        let mut style = Style::random(&mut self.chance, self.is_large);
        if self.chance.below(4) < self.followers {
            style.pool = self.theme.pool;
            if !self.restyles && self.chance.one_in(2) {
                style = self.theme;
            }
        }
        if self.literals.has_numbers() && self.chance.one_in(2) {
            style.pool = self.chance.pick(&NEAR_LITERAL);
        }
        style
    }

    fn begin_list(&mut self, index: usize, place: Place) {
        if self.restyles {
            self.columns[index].style = self.choose_style();
        }
        // A column that has had a list can take from that, as a row does from the row above.
        let has_had_list = !self.columns[index].remembered.is_empty();
        let partners = index + usize::from(has_had_list);
        let partner = (partners > 0).then(|| self.chance.below(partners));
        let is_piece = self.columns[index].style.order == Order::Piece;
        let whole = partner.filter(|_| is_piece).map(|partner| self.columns[partner].clone());

        let column = &mut self.columns[index];
        column.begin_list(place, &mut self.chance);
        column.partner = partner;
        let Some(whole) = whole else { return };
        let room = whole.length.saturating_sub(place.length);
        column.style.pool = whole.style.pool;
        column.salt = whole.salt;
        column.shift = whole.shift + self.chance.below(room + 2);
        if whole.style.order != Order::Free {
            column.style.order = whole.style.order;
            column.length = whole.length;
        }
    }

    fn styled_value(&mut self, index: usize, place: Place, low: i128, high: i128) -> i128 {
        if self.columns[index].is_exception(place, &mut self.chance) {
            return self.exception(index, place, low, high);
        }
        if let Some(second) = self.second_of_pair(index, low, high) {
            return second;
        }
        let wanted = match self.columns[index].style.pool.centre {
            Centre::Earlier => self.earlier_value(index),
            Centre::Literal => {
                let previous = self.previous.map_or(0, |previous| previous.value);
                self.literals.value(previous, &mut self.chance)
            }
            _ => None,
        };
        self.columns[index].value(place, (low, high), wanted, &mut self.chance)
    }

    /// From any pool; or the end of the range that is farther from the column's other values.
    fn exception(&mut self, index: usize, place: Place, low: i128, high: i128) -> i128 {
        if !self.is_classic && !self.chance.one_in(4) {
            let pool = self.chance.weighted(&pools::ALL);
            let mut other = Column::new(index, Style { pool, order: Order::Free, ..self.theme });
            other.begin_list(place, &mut self.chance);
            let latest = self.columns[index].latest;
            return other.value(place, (low, high), Some(latest), &mut self.chance);
        }
        let usual = self.columns[index].latest;
        if usual - low < high - usual {
            high
        } else {
            low
        }
    }

    fn second_of_pair(&self, index: usize, low: i128, high: i128) -> Option<i128> {
        let first = self.previous?;
        let is_pair = first.column + 1 == index
            && self.columns[first.column].list == self.columns[index].list
            && (first.high..=first.high + 1).contains(&high)
            && (first.low..=first.value + 1).contains(&low);
        match self.columns[index].style.pairing {
            Pairing::Opposite if is_pair => Some(high - (first.value - first.low)),
            Pairing::Next if is_pair => Some(first.value + 1),
            _ => None,
        }
    }

    fn earlier_value(&mut self, index: usize) -> Option<i128> {
        let column = &self.columns[index];
        let partner = &self.columns[column.partner?];
        if partner.remembered.is_empty() {
            return None;
        }
        let one = self.chance.pick(&partner.remembered);
        let another = self.chance.pick(&partner.remembered);
        let options = [partner.latest, partner.latest, one, one + another, partner.sum];
        Some(options[column.variant % options.len()])
    }
}
