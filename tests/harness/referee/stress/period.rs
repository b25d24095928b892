//! Guesses whether a sequence ends up repeating.

#[derive(Debug, PartialEq)]
pub struct Period {
    /// The index from which it holds.
    pub start: usize,
    pub length: usize,
}

/// The period that explains the most items. It must be seen whole twice, and explain a third of the
/// items, or any run of equal ones at the end would pass for a period.
pub fn guess<T: PartialEq>(items: &[T]) -> Option<Period> {
    let mut best = None;
    let mut most_explained = (items.len() / 3).max(3);
    for length in 1..=items.len() / 2 {
        let later = (length..items.len()).rev();
        let explained = later.take_while(|&at| items[at] == items[at - length]).count();
        if explained >= length && explained > most_explained {
            most_explained = explained;
            best = Some(Period { start: items.len() - explained - length, length });
        }
    }
    best
}
