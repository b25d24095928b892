//! Characters that come along when a text is copied from a page, and that no judge would send.

use super::{files, normalize, quantity::MEGABYTE};
use std::path::Path;

/// The first odd character in a file, as "FILE holds ... on line N". A huge file was not copied
/// from a page, and is not read.
pub fn find(path: &Path) -> Option<String> {
    if files::size(path) > 16 * MEGABYTE {
        return None;
    }
    for (number, line) in (1..).zip(normalize::read(path).ok()?.lines()) {
        if let Some(character) = line.chars().find_map(describe) {
            return Some(format!("{} holds {character} on line {number}", path.display()));
        }
    }
    None
}

pub fn describe(letter: char) -> Option<String> {
    let name = match letter {
        '\0' => "a zero byte, as in UTF-16",
        '\x1a' => "an end-of-file mark",
        _ if letter.is_ascii() => return None,
        char::REPLACEMENT_CHARACTER => return Some("a byte that is not UTF-8".into()),
        '\u{a0}' | '\u{202f}' => "a no-break space",
        '\u{200b}' => "a zero-width space",
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}' => {
            "an invisible character"
        }
        '\u{2010}'..='\u{2015}' | '\u{2212}' => "a minus sign or dash that is not ASCII",
        '\u{2018}' | '\u{2019}' | '\u{201c}' | '\u{201d}' => "a curly quote",
        '\u{ff01}'..='\u{ff5e}' => "a full-width character",
        _ if letter.is_whitespace() => "a space that is not ASCII",
        _ => return None,
    };
    Some(format!("U+{:04X} ({name})", u32::from(letter)))
}
