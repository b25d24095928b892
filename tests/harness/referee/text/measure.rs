//! Checksums and counts of files. They stream, since a file may be large.

use super::{files, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::path::Path;

pub struct Measures {
    pub tokens: u64,
    pub bytes: u64,
    pub checksum: u64,
}

pub fn file(path: &Path) -> Result<Measures> {
    let mut tokens = 0;
    let mut bytes = 0;
    let mut is_inside = false;
    let mut hasher = DefaultHasher::new();
    files::each_chunk(files::open(path)?, |chunk| {
        for byte in chunk {
            // A comma separates the values in a function's literals.
            let is_gap = byte.is_ascii_whitespace() || *byte == b',';
            if !is_inside && !is_gap {
                tokens += 1;
            }
            is_inside = !is_gap;
        }
        bytes += chunk.len() as u64;
        hasher.write(chunk);
        Ok(())
    })?;
    Ok(Measures { tokens, bytes, checksum: hasher.finish() })
}

/// Another version of Rust may give another number, so it is only for what can be made again.
pub fn checksum(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}
