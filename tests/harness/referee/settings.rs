//! The settings in a solution's `//!` header.

use crate::Result;
use std::path::Path;
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Compare {
    Lines,
    Tokens,
    Exact,
    Float(f64),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    Testlib,
    Kattis,
}

#[derive(Clone, Copy)]
pub struct Settings {
    pub limits: Limits,
    pub compare: Compare,
    pub protocol: Protocol,
    pub checked: bool,
}

impl Settings {
    pub fn read(source: &Path) -> Result<Self> {
        let mut text = Vec::new();
        crate::text::write_clean(source, &mut text, false)?;
        let limits = Limits { time: Duration::from_secs(2), memory: 256 * MEGABYTE };
        let mut settings = Self { limits, compare: Compare::Lines, protocol: Protocol::Testlib, checked: true };
        let mut keys = Vec::new();
        for (line, item) in first_list(&String::from_utf8_lossy(&text)) {
            let (key, value) = item.split_once(':').unwrap_or((item, ""));
            let (key, value) = (key.trim(), value.trim());
            let result =
                if keys.contains(&key) { Err(format!("`{key}` is set twice")) } else { settings.set(key, value) };
            result.map_err(|cause| format!("{}:{line}: {cause}", source.display()))?;
            keys.push(key);
        }
        Ok(settings)
    }

    /// What a checker, interactor, generator or brute force may use.
    pub fn helper_limits(&self) -> Limits {
        let Limits { time, memory } = self.limits;
        Limits { time: (2 * time).max(Duration::from_secs(10)), memory: memory.max(2048 * MEGABYTE) }
    }

    fn set(&mut self, key: &str, value: &str) -> std::result::Result<(), String> {
        let unreadable = |expected| format!("cannot read `{key}: {value}`; expected {expected}");
        match (key, value) {
            ("url", _) => {}
            ("time", _) => {
                let seconds =
                    quantity(value, [("ms", 0.001), ("s", 1.0)]).filter(|time| (0.001..=600.0).contains(time));
                let seconds = seconds.ok_or(unreadable("a time such as `2 s` or `1500 ms`, up to 600 s"))?;
                self.limits.time = Duration::from_millis((seconds * 1000.0).round() as u64);
            }
            ("memory", _) => {
                let size = quantity(value, [("mb", 1.0), ("gb", 1024.0)]).filter(|size| (1.0..=16384.0).contains(size));
                let size = size.ok_or(unreadable("a size such as `256 MB` or `1 GB`, from 1 MB to 16 GB"))?;
                self.limits.memory = (size * MEGABYTE as f64) as u64;
            }
            ("compare", "lines") => self.compare = Compare::Lines,
            ("compare", "tokens") => self.compare = Compare::Tokens,
            ("compare", "exact") => self.compare = Compare::Exact,
            ("compare", _) => {
                let error = value.strip_prefix("float").and_then(|error| error.trim().parse().ok());
                let error = error.filter(|error: &f64| error.is_finite() && *error >= 0.0);
                self.compare = Compare::Float(error.ok_or(unreadable("lines, tokens, exact or `float 1e-6`"))?);
            }
            ("protocol", "testlib") => self.protocol = Protocol::Testlib,
            ("protocol", "kattis") => self.protocol = Protocol::Kattis,
            ("protocol", _) => return Err(unreadable("testlib or kattis")),
            ("checked", "yes" | "no") => self.checked = value == "yes",
            ("checked", _) => return Err(unreadable("yes or no")),
            _ => return Err(format!("unknown setting `{key}`; the first list takes {KEYS}")),
        }
        Ok(())
    }
}

const KEYS: &str = "url, time, memory, compare, protocol and checked";

/// The items of the header's first list, with their line numbers. As in Markdown, blank lines do not end it.
fn first_list(source: &str) -> Vec<(usize, &str)> {
    let lines = (1..).zip(source.lines().map(str::trim_start)).filter(|(_, line)| !line.is_empty());
    // Past the first open brace, `//!` belongs to some module, not to the file.
    let is_body = |line: &str| line.ends_with('{') && !line.starts_with("//");
    let from_header = lines.skip_while(|(_, line)| !line.starts_with("//!") && !is_body(line));
    let header = from_header.filter(|(_, line)| !line.starts_with("//") || line.starts_with("//!"));
    let (mut items, mut in_code) = (Vec::new(), false);
    for (number, text) in header.map_while(|(number, line)| Some((number, line.strip_prefix("//!")?.trim()))) {
        in_code ^= text.starts_with("```");
        // Without a space after the dash, only `-key:` is taken for an item.
        let is_item = |rest: &&str| rest.starts_with([' ', '\t']) || (text.starts_with('-') && rest.contains(':'));
        match text.strip_prefix(['-', '*', '+']).filter(is_item) {
            Some(item) if !in_code => items.push((number, item)),
            _ if items.is_empty() || text.is_empty() => {}
            _ => break,
        }
    }
    items
}

fn quantity(text: &str, units: [(&str, f64); 2]) -> Option<f64> {
    let text = text.to_ascii_lowercase();
    units.iter().find_map(|(unit, scale)| Some(text.strip_suffix(unit)?.trim().parse::<f64>().ok()? * scale))
}
