//! Case files as people save them, turned into what a judge would send. All of it streams.

use crate::Result;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

pub fn open(path: &Path) -> Result<BufReader<File>> {
    // Opening a named pipe would wait for ever.
    let file =
        if path.exists() && !path.is_file() { Err(io::ErrorKind::InvalidInput.into()) } else { File::open(path) };
    Ok(BufReader::new(file.map_err(|error| format!("cannot read {}: {error}", path.display()))?))
}

/// Calls `visit` on each piece of a stream.
pub fn each_chunk(mut reader: impl BufRead, mut visit: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    while let chunk @ [_, ..] = reader.fill_buf()? {
        let length = chunk.len();
        visit(chunk)?;
        reader.consume(length);
    }
    Ok(())
}

/// Writes a clean copy, so that no program is ever handed the user's own file.
pub fn clean_copy(path: &Path, copy: PathBuf, keep_layout: bool) -> Result<PathBuf> {
    write_clean(path, File::create(&copy)?, keep_layout)?;
    Ok(copy)
}

/// Writes UTF-8; unless `keep_layout`, with no byte order mark, LF line ends and a final newline.
pub fn write_clean(path: &Path, sink: impl Write, keep_layout: bool) -> Result<()> {
    let mut reader = open(path)?;
    let mut lines = Lines { sink: BufWriter::new(sink), keep_layout, returns: 0, last: b'\n' };
    let written = match reader.fill_buf()? {
        [0xff, 0xfe, ..] | [1..=127, 0, 1..=127, 0, ..] => decode_utf16(reader, u16::from_le_bytes, &mut lines),
        [0xfe, 0xff, ..] | [0, 1..=127, 0, 1..=127, ..] => decode_utf16(reader, u16::from_be_bytes, &mut lines),
        start => {
            let mark = if start.starts_with(BYTE_ORDER_MARK) && !keep_layout { 3 } else { 0 };
            reader.consume(mark);
            each_chunk(reader, |chunk| lines.push(chunk))
        }
    };
    Ok(written.and_then(|()| lines.finish()).map_err(|error| format!("{}: {error}", path.display()))?)
}

fn decode_utf16(reader: impl BufRead, unit: fn([u8; 2]) -> u16, lines: &mut Lines<impl Write>) -> io::Result<()> {
    let (mut bytes, mut failure) = (reader.bytes(), Ok(()));
    let mut next = || bytes.next()?.map_err(|error| failure = Err(error)).ok();
    // Half a unit becomes a lone surrogate, which the decoder refuses.
    let units = std::iter::from_fn(|| next().map(|first| next().map_or(0xdc00, |second| unit([first, second]))));
    for letter in char::decode_utf16(units.skip_while(|&unit| unit == 0xfeff)) {
        let letter = letter.map_err(|_| io::Error::new(io::ErrorKind::InvalidData, "broken UTF-16 text"))?;
        lines.push(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
    }
    failure
}

/// Carriage returns before a line feed are dropped; any others end a line themselves.
struct Lines<W: Write> {
    sink: BufWriter<W>,
    keep_layout: bool,
    returns: usize,
    last: u8,
}

impl<W: Write> Lines<W> {
    fn push(&mut self, chunk: &[u8]) -> io::Result<()> {
        if self.keep_layout || (self.returns == 0 && !chunk.contains(&b'\r')) {
            self.last = chunk[chunk.len() - 1];
            return self.sink.write_all(chunk);
        }
        for &byte in chunk {
            match byte {
                b'\r' => self.returns += 1,
                b'\n' => (self.returns, self.last) = (0, byte),
                _ => self.end_lines().map(|()| self.last = byte)?,
            }
            if byte != b'\r' {
                self.sink.write_all(&[byte])?;
            }
        }
        Ok(())
    }

    fn end_lines(&mut self) -> io::Result<()> {
        (0..std::mem::take(&mut self.returns)).try_for_each(|_| self.sink.write_all(b"\n"))
    }

    fn finish(mut self) -> io::Result<()> {
        self.returns = self.returns.max(usize::from(self.last != b'\n' && !self.keep_layout));
        self.end_lines()?;
        self.sink.flush()
    }
}
