//! Times and sizes inside a sentence. They stay raw, between marks, for the report to word.

use std::time::Duration;

/// No path can hold it, and whatever a program printed is escaped before it joins a sentence.
pub const MARK: char = '\0';
pub const MEGABYTE: u64 = 1 << 20;

/// A time that is measured against a limit.
pub fn time(time: Duration) -> String {
    format!("{MARK}time {}{MARK}", time.as_micros())
}

/// How long the user waited.
pub fn wait(time: Duration) -> String {
    format!("{MARK}wait {}{MARK}", time.as_micros())
}

pub fn size(bytes: u64) -> String {
    format!("{MARK}size {bytes}{MARK}")
}
