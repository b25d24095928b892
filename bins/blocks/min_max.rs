//! `chmin!` and `chmax!` keep the best value so far. `Float` is an `f64` that can be sorted.
//!
//! ```
//! let mut costs = vec![5, 9];
//! assert!(chmin!(costs[1], costs[0] + 1));
//! assert!(!chmax!(costs[1], 2));
//! assert_eq!(costs, [5, 6]);
//! let mut lengths = [2.5, 0.5];
//! lengths.sort_by_key(|&length| min_max::Float(length));
//! assert_eq!(lengths, [0.5, 2.5]);
//! ```
//!
//! Cost: one comparison.
//!
//! Why it is right: a macro works out the new value before it borrows the place, so both may be in
//! one `Vec`, which a function would not allow. Floats are in a total order once NaN is refused.

use std::cmp::Ordering;

/// Lowers the place to the value, and gives whether that changed it.
#[macro_export]
macro_rules! chmin {
    ($place:expr, $value:expr $(,)?) => {{
        let value = $value;
        $crate::min_max::lower(&mut $place, value)
    }};
}

/// Raises the place to the value, and gives whether that changed it.
#[macro_export]
macro_rules! chmax {
    ($place:expr, $value:expr $(,)?) => {{
        let value = $value;
        $crate::min_max::raise(&mut $place, value)
    }};
}

pub fn lower<T: PartialOrd>(place: &mut T, value: T) -> bool {
    let is_lower = value < *place;
    if is_lower {
        *place = value;
    }
    is_lower
}

pub fn raise<T: PartialOrd>(place: &mut T, value: T) -> bool {
    let is_higher = value > *place;
    if is_higher {
        *place = value;
    }
    is_higher
}

/// For `sort`, `max`, a `BinaryHeap` or a `BTreeSet`. 0.0 equals -0.0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Float(pub f64);

impl Eq for Float {}

impl Ord for Float {
    #[track_caller]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).expect("NaN cannot be compared")
    }
}

impl PartialOrd for Float {
    #[track_caller]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
