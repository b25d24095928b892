//! Sharing the cores, and having them alone. It is done with file locks, so that it holds between
//! the threads of a stress run and between the processes of a test run alike.

use super::platform::{self, Lock};
use crate::text::{files, Result};
use std::fs::File;
use std::path::Path;

/// The turn lasts until the file is dropped. The locks are in `folder`.
pub fn take(folder: &Path, kind: Lock) -> Result<File> {
    // Whoever waits to be alone holds the door, or newcomers would keep it waiting for ever.
    let _door = lock(&folder.join("door"), Lock::Exclusive)?;
    lock(&folder.join("cores"), kind)
}

/// It lasts until the file is dropped.
pub fn lock(path: &Path, kind: Lock) -> Result<File> {
    let opened = File::options().append(true).create(true).open(path);
    let file = opened.map_err(|error| files::cannot_write(path, error))?;
    platform::lock(&file, kind)?;
    Ok(file)
}
