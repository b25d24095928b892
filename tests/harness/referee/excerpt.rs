//! Short, printable pieces of whatever programs write. Nothing from here can drive a terminal.

use crate::settings::MEGABYTE;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::time::Duration;

pub const WIDTH: usize = 100;
const MOST_BYTES: u64 = 1 << 16;

/// Rounded up, so that a time just over a limit never reads as the limit.
pub fn milliseconds(time: Duration) -> String {
    format!("{} ms", (time.as_micros() + 999) / 1000)
}

pub fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MEGABYTE as f64)
}

/// A file that was never written has size 0.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |metadata| metadata.len())
}

pub fn escape(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    while !bytes.is_empty() {
        let decoded = (1..=bytes.len().min(4)).find_map(|length| std::str::from_utf8(&bytes[..length]).ok());
        match decoded.filter(|letter| letter.len() > 1) {
            Some(letter) => text.extend(letter.chars().flat_map(char::escape_debug)),
            None if (b' '..=b'~').contains(&bytes[0]) => text.push(bytes[0].into()),
            None => text.extend(bytes[0].escape_ascii().map(char::from)),
        }
        bytes = &bytes[decoded.map_or(1, str::len)..];
    }
    text
}

pub fn clip(bytes: &[u8], width: usize) -> String {
    let text = escape(&bytes[..bytes.len().min(4 * width + 4)]);
    text.char_indices().nth(width).map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
}

/// The first lines of a file, and its size if there is more.
pub fn head(path: &Path, count: usize) -> String {
    let bytes = piece(path, |_| 0);
    let lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    let mut text = printable(lines.iter().take(count).copied());
    if lines.len() > count || bytes.len() as u64 == MOST_BYTES {
        text += &format!("... ({} bytes in all)\n", size(path));
    }
    text
}

/// The start of an input or an output, as the report shows it.
pub fn preview(path: &Path) -> String {
    Some(head(path, 5)).filter(|text| !text.is_empty()).unwrap_or("(empty)\n".into())
}

/// The last lines of a file that say something.
pub fn tail(path: &Path, count: usize) -> String {
    let bytes = piece(path, |size| size.saturating_sub(MOST_BYTES));
    let says_something = |line: &&[u8]| !line.is_empty() && !line.starts_with(b"note: run with `RUST_BACKTRACE");
    let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').filter(says_something).collect();
    printable(lines[lines.len().saturating_sub(count)..].iter().copied())
}

/// The end of a file, to search in; not for printing.
pub fn ending(path: &Path) -> String {
    String::from_utf8_lossy(&piece(path, |size| size.saturating_sub(MOST_BYTES))).into_owned()
}

fn printable<'a>(lines: impl Iterator<Item = &'a [u8]>) -> String {
    lines.map(|line| clip(line.strip_suffix(b"\n").unwrap_or(line), WIDTH) + "\n").collect()
}

/// A file that was never written reads as empty.
fn piece(path: &Path, start_for_size: impl Fn(u64) -> u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    _ = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(start_for_size(file.metadata()?.len())))?;
        file.take(MOST_BYTES).read_to_end(&mut bytes)
    });
    bytes
}
