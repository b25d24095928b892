//! Carries what a program prints from its pipes to files. The referee makes every write itself, so
//! that a full disk is its own error, and is never taken for the program's.

use super::platform::{self, Exit, Readiness::ToRead};
use super::watchdog::{Counter, OUTPUT_CAP, TICK};
use crate::text::{files, Result};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, Instant};

/// A quarter of what a pipe holds.
const CHUNK: usize = 1 << 14;

/// Where one stream goes. It is dropped as soon as the stream ends.
pub trait Sink {
    fn take(&mut self, bytes: &[u8]) -> Result<()>;
}

/// Its file is created by the first bytes at the latest. With no path, the bytes are only counted.
pub struct FileSink {
    path: Option<PathBuf>,
    file: Option<File>,
    counter: Counter,
    writes: u64,
    /// What comes after this many bytes is only counted.
    pub most_kept: u64,
}

impl FileSink {
    pub fn new(path: Option<&Path>, counter: &Counter) -> Self {
        let path = path.map(Path::to_owned);
        Self { path, file: None, counter: counter.clone(), writes: 0, most_kept: OUTPUT_CAP }
    }

    /// Creates it once: ext4 sends a file that is truncated and rewritten straight to the disk.
    pub fn create_file(&mut self) -> Result<()> {
        if let (Some(path), None) = (&self.path, &self.file) {
            self.file = Some(files::create(path)?);
        }
        Ok(())
    }
}

impl Sink for FileSink {
    fn take(&mut self, bytes: &[u8]) -> Result<()> {
        let before = self.counter.fetch_add(bytes.len() as u64, Ordering::Relaxed);
        self.writes += 1;
        // A program pays for waking us, so one that flushes every line is left to fill the pipe.
        if self.writes > 32 && bytes.len() < CHUNK / 8 {
            thread::sleep(Duration::from_micros(200));
        }
        if before > self.most_kept {
            return Ok(());
        }
        self.create_file()?;
        if let (Some(path), Some(file)) = (&self.path, &mut self.file) {
            file.write_all(bytes).map_err(|error| files::cannot_write(path, error))?;
        }
        Ok(())
    }
}

pub struct Stream<'a> {
    pipe: File,
    sink: Box<dyn Sink + 'a>,
}

impl<'a> Stream<'a> {
    pub fn new(pipe: impl Into<OwnedFd>, sink: impl Sink + 'a) -> Self {
        Self { pipe: File::from(pipe.into()), sink: Box::new(sink) }
    }
}

/// Copies both streams until the program has ended. A child that holds one open is not waited for.
pub fn until_exit(pid: u32, streams: [Stream; 2]) -> Result<Exit> {
    let mut streams = streams.map(Some);
    let mut buffer = vec![0; CHUNK];
    let mut last_look = Instant::now();
    while streams.iter().any(Option::is_some) {
        copy_ready(&mut streams, &mut buffer, TICK)?;
        if last_look.elapsed() < TICK {
            continue;
        }
        last_look = Instant::now();
        if let Some(exit) = platform::try_wait(pid)? {
            // A pipe can be made to hold 1 MB. More than that is from a child that never stops.
            for _ in 0..128 {
                copy_ready(&mut streams, &mut buffer, Duration::ZERO)?;
            }
            return Ok(exit);
        }
    }
    Ok(platform::wait(pid)?)
}

fn copy_ready(
    streams: &mut [Option<Stream>; 2],
    buffer: &mut [u8],
    patience: Duration,
) -> Result<()> {
    let pipe = |slot: &Option<Stream>| slot.as_ref().map(|stream| stream.pipe.as_raw_fd());
    let ready = platform::poll_pipes([pipe(&streams[0]), pipe(&streams[1])], ToRead, patience);
    for (slot, is_ready) in streams.iter_mut().zip(ready) {
        let Some(stream) = slot.as_mut().filter(|_| is_ready) else { continue };
        match stream.pipe.read(buffer)? {
            0 => *slot = None,
            length => stream.sink.take(&buffer[..length])?,
        }
    }
    Ok(())
}
