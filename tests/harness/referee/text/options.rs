//! The `key=value` words of the referee's command line. docs/design.md lists the keys.

use super::Result;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::str::FromStr;

pub struct Options<'a>(pub &'a [OsString]);

impl Options<'_> {
    /// An empty value counts as none.
    pub fn path(&self, key: &str) -> Option<&Path> {
        let prefix = format!("{key}=");
        let mut values =
            self.0.iter().filter_map(|word| word.as_bytes().strip_prefix(prefix.as_bytes()));
        let value = values.find(|value| !value.is_empty())?;
        Some(Path::new(OsStr::from_bytes(value)))
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.path(key)?.to_str()
    }

    pub fn parse<T: FromStr>(&self, key: &str) -> Result<T> {
        match self.text(key).map(str::parse) {
            Some(Ok(value)) => Ok(value),
            _ => Err(format!("missing or bad option: {key}").into()),
        }
    }
}
