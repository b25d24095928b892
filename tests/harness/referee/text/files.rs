//! Finding, opening and writing files, with errors that name them.

use super::Result;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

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

pub fn create_folder_for(file: &Path) -> Result<()> {
    create_folder(file.parent().unwrap_or(file))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    open(path)?.read_to_end(&mut bytes).map_err(|error| cannot_read(path, error))?;
    Ok(bytes)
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

/// Nobody ever sees half of the file, and a full disk leaves nothing.
pub fn write_whole(path: &Path, content: &[u8]) -> Result<()> {
    by_way_of_hidden_name(path, &|hidden| write(hidden, content))
}

pub fn copy_whole(from: &Path, to: &Path) -> Result<()> {
    by_way_of_hidden_name(to, &|hidden| copy(from, hidden))
}

fn by_way_of_hidden_name(path: &Path, fill: &dyn Fn(&Path) -> Result<()>) -> Result<()> {
    create_folder_for(path)?;
    let hidden = hidden_name_beside(path);
    let written = fill(&hidden).and_then(|()| rename(&hidden, path));
    if written.is_err() {
        _ = fs::remove_file(&hidden);
    }
    written
}

/// No other command or thread gets the same.
pub fn hidden_name_beside(path: &Path) -> PathBuf {
    path.with_file_name(format!(".incoming-{}", unique_name()))
}

pub fn unique_name() -> String {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed))
}

pub fn are_equal(first: &Path, second: &Path) -> Result<bool> {
    if size(first) != size(second) {
        return Ok(false);
    }
    let mut second = open(second)?;
    let mut counterpart = Vec::new();
    let mut are_equal = true;
    each_chunk(open(first)?, |chunk| {
        counterpart.resize(chunk.len(), 0);
        second.read_exact(&mut counterpart)?;
        are_equal &= counterpart == chunk;
        Ok(())
    })?;
    Ok(are_equal)
}

/// A file that was never written has size 0.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// Whether the name is in use, even by a link that leads nowhere.
pub fn is_present(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The file extension, without its dot. Empty if there is none.
pub fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or("")
}

/// The last part of a path.
pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn with_suffix(stem: &Path, suffix: &str) -> PathBuf {
    let mut path = stem.as_os_str().to_owned();
    path.push(suffix);
    path.into()
}

/// What a folder holds, in natural order, without what editors, macOS and Windows leave behind.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in folder.read_dir().map_err(|error| cannot_read(folder, error))? {
        let name = entry.map_err(|error| cannot_read(folder, error))?.file_name();
        let is_hidden = name.as_bytes().starts_with(b".") || name == "__MACOSX";
        if !is_hidden && !name.as_bytes().ends_with(b"Zone.Identifier") {
            paths.push(folder.join(name));
        }
    }
    paths.sort_by_cached_key(|path| natural_order(path));
    Ok(paths)
}

/// The files in a folder and in its subfolders. Links are followed.
pub fn walk(folder: &Path) -> Result<Vec<PathBuf>> {
    let real = folder.canonicalize().map_err(|error| cannot_read(folder, error))?;
    if folder.ancestors().skip(1).any(|above| above.canonicalize().is_ok_and(|above| above == real))
    {
        return Err(format!("the link {} leads back to its own folder", folder.display()).into());
    }
    let mut files = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() {
            files.extend(walk(&path)?);
        } else {
            files.push(path);
        }
    }
    Ok(files)
}

/// A key by which `2` sorts before `10`: numbers are padded to one width.
pub fn natural_order(path: &Path) -> (String, PathBuf) {
    let mut key = String::new();
    for piece in path.to_string_lossy().split_inclusive(|letter: char| !letter.is_ascii_digit()) {
        let after = piece.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = &piece[..piece.len() - after.len()];
        let width = if digits.is_empty() { 0 } else { 20 };
        key += &format!("{digits:0>width$}{after}");
    }
    (key, path.into())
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
