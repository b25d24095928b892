//! A problem's files share their settings: what one header does not state, another's may.

use super::parsed::Parsed;
use crate::text::Result;
use std::path::{Path, PathBuf};

/// These are about one file, and not about the problem.
pub const FILE_KEYS: [&str; 2] = ["standard", "function"];

/// `own` is the header of `source`, and `files` are the problem's solutions.
pub fn header_for(source: &Path, own: Result<Parsed>, files: &[PathBuf]) -> Result<Parsed> {
    if files.is_empty() || files.iter().any(|file| file == source) {
        return complete(source, own?, files);
    }
    // A file from elsewhere stands in for the solution that is most like it.
    let same_language = files.iter().find(|file| file.extension() == source.extension());
    let model = same_language.unwrap_or(&files[0]);
    let mut header = complete(model, Parsed::read(model)?, files)?;
    let own_lines = own.map(|own| own.lines).unwrap_or_default();
    if !own_lines.is_empty() {
        header.notes.push(format!("the limits and rules are those of {}", model.display()));
    }
    for key in FILE_KEYS {
        if same_language.is_none() || value_of(&own_lines, key).is_some() {
            header.lines.retain(|line| line.0 != key);
            header.lines.extend(own_lines.iter().find(|line| line.0 == key).cloned());
        }
    }
    Ok(header)
}

fn complete(source: &Path, mut header: Parsed, files: &[PathBuf]) -> Result<Parsed> {
    let own_count = header.lines.len();
    for file in files.iter().filter(|file| *file != source) {
        let other = Parsed::read(file)?;
        header.notes.extend(other.notes);
        for (key, value) in other.lines {
            let (own, taken) = header.lines.split_at(own_count);
            if FILE_KEYS.contains(&key.as_str()) || value_of(own, &key).is_some() {
                continue;
            }
            match value_of(taken, &key) {
                None => header.lines.push((key, value)),
                Some(earlier) if earlier == value => {}
                Some(earlier) => {
                    let cause =
                        format!("the other files say `{key}: {earlier}` and `{key}: {value}`");
                    return Err(format!("{}: {cause}; add the right one", source.display()).into());
                }
            }
        }
    }
    Ok(header)
}

fn value_of<'a>(lines: &'a [(String, String)], key: &str) -> Option<&'a str> {
    Some(&lines.iter().find(|line| line.0 == key)?.1)
}
