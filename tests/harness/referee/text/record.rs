//! A record: lines of a key, a space and a value. A key may repeat. docs/design.md lists the keys.

use super::excerpt::clip;
use super::{files, Result};
use std::fmt::Display;
use std::fs;
use std::path::Path;

#[derive(Clone, Default)]
pub struct Record {
    pub text: String,
}

impl Record {
    pub fn of(key: &str, value: impl Display) -> Self {
        let mut record = Self::default();
        record.add(key, value);
        record
    }

    pub fn read(path: &Path) -> Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| files::cannot_read(path, error))?;
        Ok(Self { text })
    }

    pub fn add(&mut self, key: &str, value: impl Display) {
        self.text += &format!("{key} {}\n", value.to_string().replace('\n', "\\n"));
    }

    pub fn add_all(&mut self, key: &str, values: impl IntoIterator<Item = impl Display>) {
        values.into_iter().for_each(|value| self.add(key, value));
    }

    /// For text that will be shown: it is escaped, and cut if it is long.
    pub fn add_text(&mut self, key: &str, text: impl Display) {
        self.add(key, clip(text.to_string().as_bytes(), 400));
    }

    /// As `add_text`, for each line of the text.
    pub fn add_lines(&mut self, key: &str, text: impl Display) {
        text.to_string().lines().for_each(|line| self.add_text(key, line));
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.text.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    /// Empty if the key is not there.
    pub fn first<'a>(&'a self, key: &'a str) -> &'a str {
        self.all(key).next().unwrap_or("")
    }

    pub fn has_key(&self, key: &str) -> bool {
        self.all(key).next().is_some()
    }

    pub fn has(&self, key: &str, value: &str) -> bool {
        self.all(key).any(|found| found == value)
    }

    pub fn without(&self, key: &str) -> Self {
        let start = format!("{key} ");
        let kept = self.text.split_inclusive('\n').filter(|line| !line.starts_with(&start));
        Self { text: kept.collect() }
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        files::write(path, &self.text)
    }
}
