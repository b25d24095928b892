//! Times and sizes, as statements write them.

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
    let allowed = KILO * KILO..=16.0 * KILO * KILO * KILO;
    let bytes = amount(text, &BYTES).filter(|bytes| allowed.contains(bytes))?;
    Some(bytes as u64)
}

/// A remark in brackets may follow the unit.
fn amount(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let text = text.split('(').next()?.trim().trim_end_matches('.').to_lowercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = &text[number.len()..];
    let (_, scale) = units.iter().find(|(names, _)| names.split(' ').any(|name| name == unit))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}
