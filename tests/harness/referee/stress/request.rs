//! What one generated input is made from. Its `replay` line says all of that, so the line gives the
//! same input whatever happens to the solution and to the other cases.

use super::near_case::NearCase;
use crate::format::generate::counts::FULL_SIZE;
use std::path::Path;
use std::sync::Arc;

#[derive(Clone)]
pub struct Request {
    pub seed: u64,
    pub size: Size,
    pub near: Near,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
    BySeed,
    Fixed(u64),
    /// The limits, within `small`, with the brute force.
    Full,
    Max,
    /// The smallest inputs, in order.
    All,
}

/// The value of `NEAR`.
#[derive(Clone)]
pub enum Near {
    Nothing,
    Literals(Vec<String>),
    /// With no SIZE it is changed a little, and with one it is stretched.
    Case(Arc<NearCase>),
}

impl Size {
    /// The value of `SIZE`.
    pub fn text(self) -> String {
        match self {
            Size::BySeed => String::new(),
            Size::Fixed(size) => size.to_string(),
            Size::Full => "full".into(),
            Size::Max => "max".into(),
            Size::All => "all".into(),
        }
    }

    /// There is none for `max`.
    pub fn number(self, seed: u64) -> Option<u64> {
        match self {
            Size::Max => None,
            Size::Full => Some(FULL_SIZE as u64),
            Size::Fixed(size) => Some(size),
            // 37 and 100 share no factor, so 100 seeds cover every size, and a few cover the range.
            Size::BySeed | Size::All => Some((seed % 100 + 99) * 37 % 100 + 1),
        }
    }

    pub fn is_at_limits(self) -> bool {
        self == Size::Max || self == Size::Full
    }

    pub fn is_above_100(self) -> bool {
        self.is_at_limits() || matches!(self, Size::Fixed(101..))
    }
}

impl Near {
    /// With spaces between them.
    pub fn literals(&self) -> String {
        match self {
            Near::Literals(words) => words.join(" "),
            _ => String::new(),
        }
    }

    pub fn case(&self) -> Option<&Path> {
        match self {
            Near::Case(case) => Some(&case.path),
            _ => None,
        }
    }

    pub fn text(&self) -> String {
        match self {
            Near::Nothing => String::new(),
            Near::Literals(words) => words.join(","),
            Near::Case(case) => case.path.display().to_string(),
        }
    }
}

impl Request {
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    /// Under `SIZE=all`, the seed is the input's number.
    pub fn describe(&self) -> String {
        let Self { seed, size, near } = self;
        let size = match (size, near) {
            (Size::All, _) => return format!("input {seed} of the smallest, in order"),
            (Size::BySeed, Near::Case(_)) => return format!("seed {seed}, near {}", near.text()),
            (Size::BySeed, _) => size.number(*seed).unwrap_or_default().to_string(),
            _ => size.text(),
        };
        match near {
            Near::Nothing => format!("seed {seed}, SIZE {size}"),
            _ => format!("seed {seed}, SIZE {size}, near {}", near.text()),
        }
    }
}
