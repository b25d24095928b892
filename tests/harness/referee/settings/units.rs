//! Times and sizes, as statements write them.

use crate::text::quantity::{self, MEGABYTE};
use std::time::Duration;

const KILO: f64 = 1024.0;
const SECONDS: [(&str, f64); 2] = [
    ("s sec secs second seconds 초 秒 с сек секунда секунды секунд", 1.0),
    ("ms msec millisecond milliseconds 밀리초 ミリ秒", 0.001),
];
const BYTES: [(&str, f64); 3] = [
    ("k kb kib kilobyte kilobytes", KILO),
    ("m mb mib megabyte megabytes 메가바이트 мб мегабайт мегабайта", KILO * KILO),
    ("g gb gib gigabyte gigabytes", KILO * KILO * KILO),
];

/// From 1 ms to 600 s.
pub fn time(text: &str) -> Option<Duration> {
    let seconds = amount(text, &SECONDS).filter(|seconds| (0.001..=600.0).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// From 1 MB to 16 GB.
pub fn size(text: &str) -> Option<u64> {
    file_size(text).filter(|&bytes| bytes >= MEGABYTE)
}

/// From 1 KB to 16 GB.
pub fn file_size(text: &str) -> Option<u64> {
    let allowed = KILO..=16.0 * KILO * KILO * KILO;
    let bytes = amount(text, &BYTES).filter(|bytes| allowed.contains(bytes))?;
    Some(bytes as u64)
}

/// A limit on a file's size, which may be too small to show in megabytes.
pub fn size_text(bytes: u64) -> String {
    if bytes < MEGABYTE {
        return format!("{} KB", bytes as f64 / KILO);
    }
    quantity::size(bytes)
}

/// A remark in brackets may follow the unit.
fn amount(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.split('(').next()?.trim().trim_end_matches('.').to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = &text[number.len()..];
    let (_, scale) = units.iter().find(|(names, _)| names.split(' ').any(|name| name == unit))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}
