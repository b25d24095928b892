//! Opening and writing files, with errors that name them.

use super::Result;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};

/// ENOSPC, which is the same on Linux and macOS.
const NO_SPACE: i32 = 28;

pub fn open(path: &Path) -> Result<BufReader<File>> {
    // Opening a named pipe would wait for ever.
    if path.exists() && !path.is_file() {
        return Err(format!("cannot read {}: it is not a plain file", path.display()).into());
    }
    let file = File::open(path).map_err(|error| cannot_read(path, error))?;
    Ok(BufReader::new(file))
}

pub fn create(path: &Path) -> Result<File> {
    Ok(File::create(path).map_err(|error| cannot_write(path, error))?)
}

pub fn create_folder(path: &Path) -> Result<()> {
    Ok(fs::create_dir_all(path).map_err(|error| cannot_write(path, error))?)
}

/// Creates it, and gives the path that still leads there from a scratch folder.
pub fn absolute_folder(path: &Path) -> Result<PathBuf> {
    create_folder(path)?;
    Ok(std::env::current_dir()?.join(path))
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    Ok(fs::write(path, content).map_err(|error| cannot_write(path, error))?)
}

pub fn copy(from: &Path, to: &Path) -> Result<()> {
    io::copy(&mut open(from)?, &mut create(to)?).map_err(|error| cannot_write(to, error))?;
    Ok(())
}

pub fn rename(from: &Path, to: &Path) -> Result<()> {
    Ok(fs::rename(from, to).map_err(|error| cannot_write(to, error))?)
}

/// A file that was never written has size 0.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

/// Whether the name is in use, even by a link that leads nowhere.
pub fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

pub fn cannot_read(path: &Path, error: io::Error) -> String {
    format!("cannot read {}: {error}", path.display())
}

pub fn cannot_write(path: &Path, error: io::Error) -> String {
    if error.raw_os_error() == Some(NO_SPACE) {
        return format!("the disk is full: cannot write {}", path.display());
    }
    format!("cannot write {}: {error}", path.display())
}

/// Calls `visit` on each piece of a stream.
pub fn each_chunk(
    mut reader: impl BufRead,
    mut visit: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    loop {
        let chunk = reader.fill_buf()?;
        if chunk.is_empty() {
            return Ok(());
        }
        let length = chunk.len();
        visit(chunk)?;
        reader.consume(length);
    }
}
