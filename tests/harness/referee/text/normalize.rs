//! Files as people save them, turned into what a judge would send.

use super::{files, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::io::{self, BufRead, BufWriter, ErrorKind::InvalidData, Write};
use std::path::Path;

pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// No byte order mark, LF line ends and a final newline.
    Judges,
    /// Only UTF-16 is decoded.
    AsSaved,
}

/// No program is ever handed the user's own file. The copy streams, since a program's measured
/// memory starts from the referee's.
pub fn copy(path: &Path, copy: &Path, layout: Layout) -> Result<()> {
    write(path, files::create(copy)?, layout)
}

pub fn bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    write(path, &mut bytes, Layout::Judges)?;
    Ok(bytes)
}

pub fn read(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&bytes(path)?).into_owned())
}

/// As `read`, but UTF-16 is refused, since no compiler reads it.
pub fn read_source(path: &Path) -> Result<String> {
    if files::open(path)?.fill_buf()?.iter().take(4).any(|&byte| byte == 0) {
        return Err(format!("{} holds a zero byte: save it as UTF-8", path.display()).into());
    }
    read(path)
}

/// A file as it was saved, but for a byte order mark.
pub fn strip_bom(path: &Path) -> Result<Vec<u8>> {
    let bytes = files::read(path)?;
    Ok(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).into())
}

/// The parts of a normalized text between the lines that are `separator`, with its line end.
pub fn split_at_line<'a>(text: &'a [u8], separator: &[u8]) -> Vec<&'a [u8]> {
    let mut parts = Vec::new();
    let mut part_start = 0;
    let mut line_start = 0;
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        if line == separator {
            parts.push(&text[part_start..line_start]);
            part_start = line_start + line.len();
        }
        line_start += line.len();
    }
    parts.push(&text[part_start..]);
    parts
}

/// The same for two files that differ only in how they were saved.
pub fn fingerprint(path: &Path) -> Result<u64> {
    let mut hasher = DefaultHasher::new();
    hasher.write(&bytes(path)?);
    Ok(hasher.finish())
}

fn write(path: &Path, sink: impl Write, layout: Layout) -> Result<()> {
    let mut lines = Lines { sink: BufWriter::new(sink), layout, returns: 0, is_ended: true };
    match decode(files::open(path)?, &mut lines).and_then(|()| lines.finish()) {
        Ok(()) => Ok(()),
        Err(error) if error.kind() == InvalidData => Err(files::cannot_read(path, error).into()),
        Err(error) => Err(format!("{}, or a copy of it", files::cannot_write(path, error)).into()),
    }
}

fn decode(mut reader: impl BufRead, lines: &mut Lines<impl Write>) -> io::Result<()> {
    match reader.fill_buf()? {
        [0xff, 0xfe, ..] => decode_utf16(reader, u16::from_le_bytes, lines),
        [0xfe, 0xff, ..] => decode_utf16(reader, u16::from_be_bytes, lines),
        [0, ..] | [_, 0, ..] => {
            let cause = "it has the zero bytes of UTF-16 but no byte order mark; save it as UTF-8";
            Err(io::Error::new(InvalidData, cause))
        }
        start => {
            if start.starts_with(BYTE_ORDER_MARK) && lines.layout == Layout::Judges {
                reader.consume(BYTE_ORDER_MARK.len());
            }
            files::each_chunk(reader, |chunk| lines.push(chunk))
        }
    }
}

fn decode_utf16(
    reader: impl BufRead,
    to_unit: fn([u8; 2]) -> u16,
    lines: &mut Lines<impl Write>,
) -> io::Result<()> {
    const LONE_SURROGATE: u16 = 0xdc00;
    let mut bytes = reader.bytes();
    let units = std::iter::from_fn(|| match (bytes.next()?, bytes.next()) {
        (Ok(first), Some(Ok(second))) => Some(to_unit([first, second])),
        // The decoder refuses this, so half a unit or a failed read is an error.
        _ => Some(LONE_SURROGATE),
    });
    for letter in char::decode_utf16(units.skip_while(|&unit| unit == 0xfeff)) {
        let Ok(letter) = letter else {
            return Err(io::Error::new(InvalidData, "broken UTF-16 text"));
        };
        lines.push(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
    }
    Ok(())
}

/// Carriage returns before a line feed are dropped; any others end a line themselves.
struct Lines<W: Write> {
    sink: BufWriter<W>,
    layout: Layout,
    /// Carriage returns whose meaning the next byte decides.
    returns: usize,
    is_ended: bool,
}

impl<W: Write> Lines<W> {
    fn push(&mut self, chunk: &[u8]) -> io::Result<()> {
        let has_returns = self.returns > 0 || chunk.contains(&b'\r');
        if self.layout == Layout::AsSaved || !has_returns {
            self.is_ended = chunk.ends_with(b"\n");
            return self.sink.write_all(chunk);
        }
        for &byte in chunk {
            if byte == b'\r' {
                self.returns += 1;
                continue;
            }
            let returns = std::mem::take(&mut self.returns);
            self.is_ended = byte == b'\n';
            if !self.is_ended {
                self.sink.write_all(&b"\n".repeat(returns))?;
            }
            self.sink.write_all(&[byte])?;
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        let lacks_end = !self.is_ended && self.layout == Layout::Judges;
        if self.returns > 0 {
            self.sink.write_all(&b"\n".repeat(self.returns))?;
        } else if lacks_end {
            self.sink.write_all(b"\n")?;
        }
        self.sink.flush()
    }
}
