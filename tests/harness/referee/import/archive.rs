//! Unpacks a zip, by Python's library.

use crate::run::scratch::Scratch;
use crate::run::tool;
use crate::text::{excerpt, files, Result};
use std::path::{Path, PathBuf};
use std::process::Command;

const SCRIPT: &str = "tests/harness/scripts/unzip.py";
const OTHER_ARCHIVES: [&str; 8] = ["tar", "tgz", "gz", "bz2", "xz", "zst", "7z", "rar"];
const ADVICE: &str = "unpack it, and give FROM the folder";

/// Gives the folder in `scratch` that has a zip's files. Any other path stays as it is.
pub fn unpack(path: &Path, scratch: &Scratch) -> Result<PathBuf> {
    if !is_zip(path) {
        if path.is_file() && OTHER_ARCHIVES.contains(&files::extension(path)) {
            let cause = "the only archive that is read is a zip";
            return Err(format!("cannot import {}: {cause}; {ADVICE}", path.display()).into());
        }
        return Ok(path.components().collect());
    }
    let python = Path::new("python3");
    if !tool::is_installed(python) {
        return Err(format!("importing a zip needs python3; {ADVICE}").into());
    }
    let folder = scratch.new_subfolder()?.join("unzipped");
    let ended = tool::run(Command::new(python).args(["-B", SCRIPT]).arg(path).arg(&folder))?;
    if !ended.status.success() {
        return Err(String::from_utf8_lossy(&ended.stderr).into());
    }
    Ok(folder)
}

/// By its name or by its first bytes, since Kattis's tools write zips as NAME.kpp.
fn is_zip(path: &Path) -> bool {
    let is_named_so = files::extension(path).eq_ignore_ascii_case("zip");
    path.is_file() && (is_named_so || excerpt::first_part(path).starts_with("PK\x03\x04"))
}
