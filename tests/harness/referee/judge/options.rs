//! The `key=value` words of the referee's command line. docs/design.md lists the keys.

use crate::text::Result;
use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::str::FromStr;

pub struct Options<'a>(pub &'a [OsString]);

impl Options<'_> {
    /// An empty value counts as none.
    fn value(&self, key: &str) -> Option<&OsStr> {
        let prefix = format!("{key}=");
        for option in self.0 {
            match option.as_bytes().strip_prefix(prefix.as_bytes()) {
                None | Some([]) => {}
                Some(value) => return Some(OsStr::from_bytes(value)),
            }
        }
        None
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.value(key)?.to_str()
    }

    pub fn parse<T: FromStr>(&self, key: &str) -> Result<T> {
        match self.text(key).map(str::parse) {
            Some(Ok(value)) => Ok(value),
            _ => Err(format!("missing or bad option: {key}").into()),
        }
    }

    /// Absolute, because programs run in a scratch folder.
    pub fn absolute(&self, key: &str) -> Option<PathBuf> {
        Some(env::current_dir().ok()?.join(self.value(key)?))
    }

    /// As it was given, for messages.
    pub fn path(&self, key: &str) -> Result<PathBuf> {
        Ok(self.value(key).ok_or(format!("missing option: {key}"))?.into())
    }
}
