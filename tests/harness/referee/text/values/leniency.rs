//! How far an output's values may differ from the answer's.

/// Which lists may come in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Fixed,
    AnyOuter,
    AnyAtAnyDepth,
}

#[derive(Clone, Copy)]
pub struct Leniency {
    pub order: Order,
    pub any_case: bool,
}
