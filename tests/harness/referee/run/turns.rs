//! Sharing the cores, and having them alone. It is done with file locks, so that it holds between
//! the threads of a stress run and between the processes of a test run alike.

use super::platform::{self, Lock};
use crate::text::{files, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Turns {
    folder: PathBuf,
}

/// Lasts until it is dropped.
pub struct Turn {
    _lock: File,
}

impl Turns {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    pub fn beside_others(&self) -> Result<Turn> {
        self.take(Lock::Shared)
    }

    pub fn alone(&self) -> Result<Turn> {
        self.take(Lock::Exclusive)
    }

    fn take(&self, kind: Lock) -> Result<Turn> {
        // Whoever waits to be alone holds the door, or newcomers would keep it waiting for ever.
        let _door = self.lock("door", Lock::Exclusive)?;
        Ok(Turn { _lock: self.lock("cores", kind)? })
    }

    fn lock(&self, name: &str, kind: Lock) -> Result<File> {
        let path = self.folder.join(name);
        let opened = File::options().append(true).create(true).open(&path);
        let file = opened.map_err(|error| files::cannot_write(&path, error))?;
        platform::lock(&file, kind)?;
        Ok(file)
    }
}
