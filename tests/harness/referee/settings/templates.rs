//! Tells a template that nobody has edited by its text, and finds the file that was edited last.

use super::language::Language;
use crate::source::blocks::markers;
use crate::source::lexer::{self, Syntax};
use crate::text::{files, normalize, Result};
use std::io::{self, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::{Duration, SystemTime};

/// With the ending of each language.
const USERS_TEMPLATE: &str = "bins/templates/solution";
/// A shared disk's clock may be a little ahead of this machine's.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(60);

/// `referee edited`: prints the sources that are not unedited templates.
pub fn print_edited(sources: &[&Path]) -> Result<()> {
    for source in sources.iter().filter(|source| is_edited(source)) {
        files::print_path(source)?;
    }
    Ok(())
}

/// `referee last_edited`: the file that `make new` has `started` counts even before it is edited.
pub fn print_last_edited(sources: &[&Path], started: Option<&Path>) -> Result<()> {
    let mut dated = Vec::new();
    for &source in sources {
        if let Ok(date) = source.metadata().and_then(|file| file.modified()) {
            dated.push((date, source));
        }
    }
    dated.sort();
    for (date, source) in dated.into_iter().rev() {
        if date > SystemTime::now() + CLOCK_TOLERANCE {
            eprintln!("note: {source:?} is dated in the future, so it is not taken as edited last");
        } else if Some(source) == started || is_edited(source) {
            return Ok(io::stdout().write_all(source.as_os_str().as_bytes())?);
        }
    }
    Ok(())
}

/// A file that cannot be read counts as edited, so that judging it names the fault.
fn is_edited(source: &Path) -> bool {
    let Ok(language) = Language::of(source) else { return true };
    let Ok(code) = own_code(source, &language) else { return true };
    let mut templates = files::entries(&language.folder.join("templates")).unwrap_or_default();
    let ending = source.extension().unwrap_or_default();
    templates.push(Path::new(USERS_TEMPLATE).with_extension(ending));
    !templates.iter().any(|path| own_code(path, &language).is_ok_and(|template| template == code))
}

/// The words of a file without its header and its copies of blocks, which `make new` adds.
fn own_code(path: &Path, language: &Language) -> Result<Vec<String>> {
    let mut text = normalize::read_source(path)?;
    let copies = markers::find(&text, &lexer::tokens(&text, Syntax::Rust))?;
    let ranges: Vec<_> = copies.into_iter().map(|copy| copy.whole).collect();
    for range in ranges.into_iter().rev() {
        text.replace_range(range, "");
    }
    let is_header =
        |line: &&str| line.is_empty() || line.starts_with(language.facts.first("header"));
    let lines = text.lines().skip_while(is_header);
    Ok(lines.flat_map(str::split_whitespace).map(String::from).collect())
}
