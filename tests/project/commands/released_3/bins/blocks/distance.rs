//! The distance between two numbers.

pub fn between(first: i64, second: i64) -> i64 {
    (first - second).abs()
}
