//! Whether a program has read a file. The file's access time shows that, on most disks.

use super::platform;
use crate::text::{files, Result};
use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

pub fn mark_unread(path: &Path) -> Result<()> {
    Ok(platform::set_date(path, Duration::ZERO)
        .map_err(|error| files::cannot_write(path, error))?)
}

pub fn was_read(path: &Path) -> bool {
    let accessed = path.metadata().and_then(|metadata| metadata.accessed());
    accessed.is_ok_and(|time| time != SystemTime::UNIX_EPOCH)
}

/// False on a disk that keeps no access times: there, even our own reading leaves no trace.
pub fn is_surely_unread(path: &Path) -> bool {
    if was_read(path) {
        return false;
    }
    _ = fs::read(path);
    was_read(path)
}
