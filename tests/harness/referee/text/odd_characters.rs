//! Characters that come along when a case is copied from a page, and that no judge would send.

use super::excerpt::wide_letter;
use super::files;
use std::io::{BufRead, Read};
use std::path::Path;

/// The first odd character in a normalized file, as "holds ... on line N".
pub fn find(path: &Path) -> Option<String> {
    let mut reader = files::open(path).ok()?;
    let mut line = 1;
    loop {
        let ahead = reader.fill_buf().ok()?;
        if ahead.is_empty() {
            return None;
        }
        let plain =
            ahead.iter().take_while(|&&byte| byte.is_ascii() && byte != 0 && byte != 0x1a).count();
        if plain > 0 {
            line += ahead[..plain].iter().filter(|&&byte| byte == b'\n').count();
            reader.consume(plain);
            continue;
        }
        let length = ahead[0].leading_ones().max(1);
        let mut bytes = Vec::new();
        reader.by_ref().take(length.into()).read_to_end(&mut bytes).ok()?;
        if let Some(character) = describe(&bytes) {
            return Some(format!("holds {character} on line {line}"));
        }
    }
}

fn describe(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0] => return Some("U+0000 (a zero byte, as in UTF-16)".into()),
        [0x1a] => return Some("U+001A (an end-of-file mark)".into()),
        _ => {}
    }
    let Some(letter) = wide_letter(bytes) else {
        return Some(format!("the byte \\x{:02x}, which is not UTF-8,", bytes[0]));
    };
    let name = match letter {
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
