//! What the readers of every package format share.

use crate::text::{files, normalize, Result};
use std::path::Path;

pub fn unsupported<T>(place: &Path, what: &str) -> Result<T> {
    Err(format!("{}: {what} is not supported", place.display()).into())
}

/// A file that is not there says nothing.
pub fn read_if_present(path: &Path) -> Result<String> {
    if !files::is_present(path) {
        return Ok(String::new());
    }
    normalize::read(path)
}

/// `2.0` becomes `2 s`. What is no number is left for `require_readable` to name.
pub fn in_seconds(number: &str) -> String {
    match number.parse::<f64>() {
        Ok(seconds) => format!("{seconds} s"),
        Err(_) => format!("{number} s"),
    }
}
