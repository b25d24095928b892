//! What stands in for a command's three streams.

use std::cell::RefCell;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::rc::Rc;

extern "C" {
    fn dup2(from: i32, to: i32) -> i32;
}

/// This process's standard input. It is put back at the end.
pub struct Input {
    original: OwnedFd,
}

/// Standard output and standard error, in the order in which they were written.
#[derive(Clone, Default)]
pub struct Capture {
    pieces: Rc<RefCell<Vec<Piece>>>,
    is_error: bool,
}

struct Piece {
    bytes: Vec<u8>,
    is_error: bool,
}

impl Input {
    pub fn take_over() -> Self {
        Self { original: io::stdin().as_fd().try_clone_to_owned().unwrap() }
    }

    pub fn read_from(&self, path: &str) {
        make_standard_input(&File::open(path).unwrap());
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        make_standard_input(&self.original);
    }
}

fn make_standard_input(file: &impl AsRawFd) {
    // SAFETY: both descriptors are open, and the call touches no memory.
    let descriptor = unsafe { dup2(file.as_raw_fd(), 0) };
    assert_eq!(descriptor, 0);
}

impl Capture {
    pub fn output(&self) -> Box<dyn Write> {
        Box::new(Self { is_error: false, ..self.clone() })
    }

    pub fn error(&self) -> Box<dyn Write> {
        Box::new(Self { is_error: true, ..self.clone() })
    }

    /// `mark` is put before each line of standard error.
    pub fn text(&self, mark: &str) -> String {
        let mut text = Vec::new();
        for piece in self.pieces.borrow().iter() {
            for line in piece.bytes.split_inclusive(|&byte| byte == b'\n') {
                if piece.is_error {
                    text.extend(mark.bytes());
                }
                text.extend(line);
            }
        }
        String::from_utf8_lossy(&text).into()
    }
}

impl Write for Capture {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pieces.borrow_mut().push(Piece { bytes: bytes.into(), is_error: self.is_error });
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
