//! When one token, in JSON's spelling, may stand for another.

use crate::text::literal::number;

/// 1e-5, and a hair for the rounding of a difference that is exactly that.
const TOLERANCE: f64 = 1.000_000_001e-5;
/// Past this, rounding to an `f64` could hide a difference as large as the tolerance.
const LARGEST_PRECISE: f64 = 1e11;

pub fn accepts(expected: &str, got: &str, any_case: bool) -> bool {
    if expected == got {
        return true;
    }
    if expected.starts_with('"') {
        return any_case && expected.to_lowercase() == got.to_lowercase();
    }
    let (Ok(expected_value), Ok(got_value)) = (expected.parse::<f64>(), got.parse::<f64>()) else {
        return false;
    };
    let error = (expected_value - got_value).abs();
    if !error.is_finite() {
        return number::equal(expected, got);
    }
    if are_far_apart(expected_value, got_value) {
        return false;
    }
    if !is_about_whole_numbers(expected, got) {
        return true;
    }
    // A relative error would let 1000001.0 pass for 1000000.
    if expected_value.abs() < LARGEST_PRECISE {
        return error <= TOLERANCE;
    }
    number::equal(expected, got)
}

pub fn are_far_apart(expected: f64, got: f64) -> bool {
    (expected - got).abs() > TOLERANCE * expected.abs().max(1.0)
}

fn is_about_whole_numbers(expected: &str, got: &str) -> bool {
    number::is_plain(expected) || (number::is_plain(got) && number::has_whole_value(expected))
}
