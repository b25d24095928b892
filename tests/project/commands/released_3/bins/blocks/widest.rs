//! The widest gap between neighbours.

pub fn gap(values: &[i64]) -> i64 {
    values.windows(2).map(|pair| crate::distance::between(pair[0], pair[1])).max().unwrap_or(0)
}
