//! Arithmetic on ranges of integers. A known value is a range of one, so the same arithmetic checks
//! a constraint, and says what it leaves for a value that is still to be drawn.

use super::terms::Operator;

/// Results stop here, so that nothing overflows.
const HUGE: i128 = 1 << 125;

/// Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl Interval {
    /// Also the result of what has none, such as a division by zero.
    pub const ANY: Self = Self { low: -HUGE, high: HUGE };

    pub fn new(low: i128, high: i128) -> Self {
        Self { low: low.clamp(-HUGE, HUGE), high: high.clamp(-HUGE, HUGE) }
    }

    pub fn only(value: i128) -> Self {
        Self::new(value, value)
    }

    pub fn value(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    pub fn at_least(self, low: i128) -> Self {
        Self { low: self.low.max(low), high: self.high }
    }

    pub fn at_most(self, high: i128) -> Self {
        Self { low: self.low, high: self.high.min(high) }
    }

    pub fn absolute(self) -> Self {
        let nearest = if self.contains(0) { 0 } else { self.low.abs().min(self.high.abs()) };
        Self::new(nearest, self.low.abs().max(self.high.abs()))
    }

    pub fn apply(self, operator: Operator, right: Self) -> Self {
        match operator {
            Operator::Add => Self::new(self.low + right.low, self.high + right.high),
            Operator::Subtract => Self::new(self.low - right.high, self.high - right.low),
            Operator::Multiply => self.between_corners(right, i128::saturating_mul),
            Operator::Divide | Operator::Remainder if right.contains(0) => Self::ANY,
            Operator::Divide => self.between_corners(right, i128::div_euclid),
            Operator::Remainder => self.remainder(right),
            Operator::Power => self.power(right),
            Operator::Min => Self::new(self.low.min(right.low), self.high.min(right.high)),
            Operator::Max => Self::new(self.low.max(right.low), self.high.max(right.high)),
        }
    }

    fn remainder(self, divisor: Self) -> Self {
        match (self.value(), divisor.value()) {
            (Some(value), Some(divisor)) => Self::only(value.rem_euclid(divisor)),
            _ => Self::new(0, divisor.absolute().high - 1),
        }
    }

    fn power(self, exponent: Self) -> Self {
        let raise = |base: i128, exponent: i128| {
            // Past this, only the exponent's parity changes the result.
            let exponent = exponent.min(200 + exponent % 2);
            base.saturating_pow(exponent as u32)
        };
        if exponent.low < 0 {
            return Self::ANY;
        }
        match exponent.value() {
            Some(even) if even % 2 == 0 => self.absolute().between_corners(exponent, raise),
            Some(_) => self.between_corners(exponent, raise),
            None if self.low >= 1 => self.between_corners(exponent, raise),
            None => Self::ANY,
        }
    }

    /// For an operation whose extremes are at the ends of both ranges.
    fn between_corners(self, right: Self, operation: impl Fn(i128, i128) -> i128) -> Self {
        let mut corners = [
            operation(self.low, right.low),
            operation(self.low, right.high),
            operation(self.high, right.low),
            operation(self.high, right.high),
        ];
        corners.sort_unstable();
        Self::new(corners[0], corners[3])
    }
}
