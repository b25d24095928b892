//! Short, printable pieces of whatever programs write. Nothing from here can drive a terminal.
//!
//! A file that was never written reads as empty.

use super::files;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

pub const WIDTH: usize = 100;
/// A file within both of these is shown whole.
const SMALL_LINES: usize = 32;
const SMALL_BYTES: u64 = 4000;
const PIECE_BYTES: u64 = 1 << 16;

pub fn escape(mut bytes: &[u8]) -> String {
    let mut text = String::new();
    while let Some(&byte) = bytes.first() {
        let mut length = 1;
        if byte == b' ' || byte.is_ascii_graphic() {
            text.push(byte.into());
        } else if let Some(letter) = wide_letter(bytes) {
            text.extend(letter.escape_debug());
            length = letter.len_utf8();
        } else {
            text += &byte.escape_ascii().to_string();
        }
        bytes = &bytes[length..];
    }
    text
}

/// The letter that the bytes start with, if it is valid UTF-8 and not ASCII.
fn wide_letter(bytes: &[u8]) -> Option<char> {
    let length = bytes.first()?.leading_ones() as usize;
    std::str::from_utf8(bytes.get(..length)?).ok()?.chars().next()
}

pub fn clip(bytes: &[u8], width: usize) -> String {
    let text = escape(&bytes[..bytes.len().min(4 * width + 4)]);
    match text.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text,
    }
}

/// All of a file, if it is small.
pub fn whole(path: &Path) -> Option<String> {
    if files::size(path) > SMALL_BYTES {
        return None;
    }
    let bytes = piece(path, 0);
    if lines(&bytes).len() > SMALL_LINES {
        return None;
    }
    let escaped: Vec<String> = bytes.split(|&byte| byte == b'\n').map(escape).collect();
    Some(escaped.join("\n"))
}

pub fn first_lines(path: &Path, count: usize) -> String {
    let bytes = piece(path, 0);
    let lines = lines(&bytes);
    printable(&lines[..count.min(lines.len())])
}

pub fn last_lines(path: &Path, count: usize) -> String {
    let bytes = last_piece(path);
    let lines = lines(bytes.strip_suffix(b"\n").unwrap_or(&bytes));
    printable(&lines[lines.len().saturating_sub(count)..])
}

/// A helper's message: all of it if it is short, and otherwise both its ends.
pub fn message(path: &Path) -> String {
    let count = count_lines(path);
    if count <= 8 {
        let bytes = piece(path, 0);
        let clipped: Vec<_> = lines(&bytes).iter().map(|line| clip(line, 3 * WIDTH)).collect();
        return clipped.join("\n").trim().into();
    }
    let left_out = format!("... {} more lines ...", count - 7);
    format!("{}{left_out}\n{}", first_lines(path, 2), last_lines(path, 5).trim_end())
}

pub fn count_lines(path: &Path) -> u64 {
    let Ok(reader) = files::open(path) else { return 0 };
    let mut ended = 0;
    let mut is_unfinished = false;
    _ = files::each_chunk(reader, |chunk| {
        ended += chunk.iter().filter(|&&byte| byte == b'\n').count() as u64;
        is_unfinished = !chunk.ends_with(b"\n");
        Ok(())
    });
    ended + u64::from(is_unfinished)
}

/// The start of a file, to search in; not for printing.
pub fn first_part(path: &Path) -> String {
    String::from_utf8_lossy(&piece(path, 0)).into_owned()
}

/// The end of a file, to search in; not for printing.
pub fn last_part(path: &Path) -> String {
    String::from_utf8_lossy(&last_piece(path)).into_owned()
}

fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    let ended_lines = bytes.split_inclusive(|&byte| byte == b'\n');
    ended_lines.map(|line| line.strip_suffix(b"\n").unwrap_or(line)).collect()
}

fn printable(lines: &[&[u8]]) -> String {
    lines.iter().map(|line| clip(line, WIDTH) + "\n").collect()
}

fn last_piece(path: &Path) -> Vec<u8> {
    match files::size(path) {
        0 => Vec::new(),
        size => piece(path, size.saturating_sub(PIECE_BYTES)),
    }
}

fn piece(path: &Path, start: u64) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Ok(mut file) = File::open(path) {
        _ = file.seek(SeekFrom::Start(start));
        _ = file.take(PIECE_BYTES).read_to_end(&mut bytes);
    }
    bytes
}
