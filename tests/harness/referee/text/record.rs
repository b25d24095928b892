//! A record: lines of a key, a space and a value. A key may repeat. Recipes read and write
//! them, and so do the files under `target/` that outlast a run.

use super::{files, Result};
use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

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

    pub fn add_paths(&mut self, key: &str, paths: &[PathBuf]) {
        self.add_all(key, paths.iter().map(|path| path.display()));
    }

    pub fn paths(&self, key: &str) -> Vec<PathBuf> {
        self.all(key).map(PathBuf::from).collect()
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

    pub fn write(&self, path: &Path) -> Result<()> {
        files::write(path, &self.text)
    }
}
