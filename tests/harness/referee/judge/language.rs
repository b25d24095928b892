//! What the referee is told of a language: the `facts` file in its folder. See docs/design.md.

use crate::text::pattern::{self, Match};
use crate::text::{normalize, Result};
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct Language {
    pub name: String,
    folder: PathBuf,
    facts: String,
}

impl Language {
    pub fn read(folder: &Path) -> Result<Self> {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { name, folder: folder.into(), facts: normalize::read(&folder.join("facts"))? })
    }

    /// A helper may be in any language, and an executable one does not say which.
    pub fn with_the_others(&self) -> Vec<Self> {
        let Ok(entries) = self.folder.join("..").read_dir() else { return Vec::new() };
        entries.flatten().filter_map(|entry| Self::read(&entry.path()).ok()).collect()
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a str> {
        self.facts.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(' '))
    }

    pub fn first<'a>(&'a self, key: &'a str) -> &'a str {
        self.all(key).next().unwrap_or("")
    }

    /// The `NAME=VALUE` pairs under this key.
    pub fn variables<'a>(&'a self, key: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.all(key).filter_map(|pair| pair.split_once('='))
    }

    /// Whether a program's standard error holds one of this key's texts.
    pub fn shows(&self, key: &str, stderr: &str) -> bool {
        self.all(key).any(|sign| stderr.contains(sign))
    }

    /// What the first of this key's patterns that fits says.
    pub fn find<'a>(&self, key: &str, stderr: &'a str) -> Option<Match<'a>> {
        self.all(key).find_map(|text| pattern::find(text, stderr))
    }
}
