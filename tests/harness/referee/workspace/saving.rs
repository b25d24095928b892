//! Writing the user's own files, so that none is ever lost or left half written.

use crate::run::{platform, watchdog};
use crate::text::{files, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

const BACKUPS: &str = "target/backup";

/// The modification time says which file the user edited last.
#[derive(Clone, Copy, PartialEq)]
pub enum Date {
    Kept,
    Now,
}

/// Fails if the name is in use.
pub fn create(path: &Path, text: &[u8]) -> Result<()> {
    watchdog::start();
    if files::is_present(path) {
        return Err(format!("cannot create {}: it is there already", path.display()).into());
    }
    files::write_whole(path, text)
}

/// Why the file is not ours to replace, if it is not.
pub fn obstacle(path: &Path) -> Option<&'static str> {
    if path.is_symlink() {
        return Some("it is a link");
    }
    File::options().append(true).open(path).err().map(|_| "it is read-only")
}

/// Fails if the file no longer has its `original` text.
pub fn replace(path: &Path, original: &[u8], text: &[u8], date: Date) -> Result<()> {
    watchdog::start();
    let staged = files::hidden_name_beside(path);
    let replaced = stage(path, &staged, text, date).and_then(|()| {
        if files::read(path)? != original {
            let cause = "left alone: it was saved meanwhile; try again";
            return Err(format!("{}: {cause}", path.display()).into());
        }
        files::rename(&staged, path)
    });
    _ = fs::remove_file(&staged);
    replaced
}

fn stage(path: &Path, staged: &Path, text: &[u8], date: Date) -> Result<()> {
    let old = path.metadata().map_err(|error| files::cannot_read(path, error))?;
    files::write(staged, text)?;
    fs::set_permissions(staged, old.permissions())?;
    if date == Date::Kept {
        let modified = old.modified()?.duration_since(UNIX_EPOCH).unwrap_or_default();
        platform::set_date(staged, modified)?;
    }
    Ok(())
}

/// Gives the copy's path, which no earlier backup has.
pub fn back_up(path: &Path, text: &[u8]) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let backup = Path::new(BACKUPS).join(format!("{}.{number}", files::name(path)));
        if !files::is_present(&backup) {
            files::write_whole(&backup, text)?;
            return Ok(backup);
        }
        number += 1;
    }
}
