//! Times and sizes, as the report shows them.

use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

/// Rounded up, so that a time just over a limit never reads as the limit.
pub fn time(time: Duration) -> String {
    format!("{} ms", (time.as_micros() + 999) / 1000)
}

pub fn size(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MEGABYTE as f64)
}
