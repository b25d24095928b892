//! One of a package's YAML files, which need not exist.

use crate::import::reading::{read_if_present, unsupported};
use crate::import::yaml::Yaml;
use crate::text::Result;
use std::path::PathBuf;

pub struct SettingsFile {
    pub path: PathBuf,
    text: String,
}

impl SettingsFile {
    pub fn read(path: PathBuf) -> Result<Self> {
        Ok(Self { text: read_if_present(&path)?, path })
    }

    /// The value under these nested keys, if there is one.
    pub fn value(&self, keys: &[&str]) -> Result<Option<Yaml>> {
        let mut value = Yaml::parse(&self.text);
        for key in keys {
            value = value.get(key).map_err(|cause| format!("{}: {cause}", self.path.display()))?;
        }
        Ok(Some(value).filter(|value| !value.is_empty()))
    }

    pub fn words(&self, keys: &[&str]) -> Result<Option<Vec<String>>> {
        let Some(value) = self.value(keys)? else { return Ok(None) };
        let words = value.words();
        if words.iter().any(|word| word.is_empty() || word.contains(char::is_whitespace)) {
            return unsupported(&self.path, "an item that is empty or holds a space");
        }
        Ok(Some(words.into_iter().map(String::from).collect()))
    }
}
