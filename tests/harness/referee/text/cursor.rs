//! A place in a file that moves forward a byte at a time.

use super::{files, Result};
use std::fs::File;
use std::io::{BufRead, BufReader, Seek, SeekFrom};
use std::path::Path;

pub struct Cursor {
    reader: BufReader<File>,
    pub offset: u64,
}

impl Cursor {
    pub fn open(path: &Path, offset: u64) -> Result<Self> {
        let mut reader = files::open(path)?;
        if offset > 0 {
            reader.seek(SeekFrom::Start(offset))?;
        }
        Ok(Self { reader, offset })
    }

    /// The next few thousand bytes.
    pub fn ahead(&mut self) -> &[u8] {
        self.reader.fill_buf().expect("a scratch file is readable")
    }

    pub fn peek(&mut self) -> Option<u8> {
        self.ahead().first().copied()
    }

    pub fn advance(&mut self, count: usize) {
        self.reader.consume(count);
        self.offset += count as u64;
    }

    /// Passes the bytes that are `skipped`, and gives the one after them.
    pub fn skip(&mut self, skipped: impl Fn(&u8) -> bool) -> Option<u8> {
        self.take(0, skipped);
        self.peek()
    }

    /// Passes the bytes that are `wanted`, and gives the first `most` of them.
    pub fn take(&mut self, most: usize, wanted: impl Fn(&u8) -> bool) -> Vec<u8> {
        let mut taken = Vec::new();
        while let Some(byte) = self.peek().filter(&wanted) {
            if taken.len() < most {
                taken.push(byte);
            }
            self.advance(1);
        }
        taken
    }
}

pub fn is_blank(byte: &u8) -> bool {
    *byte != b'\n' && byte.is_ascii_whitespace()
}

pub fn is_in_token(byte: &u8) -> bool {
    !byte.is_ascii_whitespace()
}
