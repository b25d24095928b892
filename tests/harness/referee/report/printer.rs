//! The two streams, and the line of progress.

use crate::text::excerpt;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};

const ERASE_LINE: &str = "\r\x1b[K";

static IS_PROGRESS_SHOWN: AtomicBool = AtomicBool::new(false);

pub struct Printer {
    out: Box<dyn Write>,
    err: Box<dyn Write>,
    pub is_terminal: bool,
    /// Whether `say` goes to standard error, so that standard output carries only a file or a table.
    pub is_aside: bool,
    /// What starts each line of `say`.
    pub indent: &'static str,
    /// The first failure to write to standard output. Work that is under way still ends properly.
    pub failure: Option<io::Error>,
}

impl Printer {
    pub fn new(out: Box<dyn Write>, err: Box<dyn Write>) -> Self {
        Self { out, err, is_terminal: false, is_aside: false, indent: "", failure: None }
    }

    pub fn standard() -> Self {
        let is_terminal = io::stdout().is_terminal();
        Self { is_terminal, ..Self::new(Box::new(io::stdout()), Box::new(io::stderr())) }
    }

    pub fn say(&mut self, line: &str) {
        self.say_styled(&printable(line));
    }

    /// For a line that has codes for colours, and is safe apart from those.
    pub fn say_styled(&mut self, line: &str) {
        let line = format!("{}{line}\n", self.indent);
        if self.is_aside {
            self.write_error(&line);
        } else {
            self.write(line.as_bytes());
        }
    }

    /// For a text that may have several lines, and pieces of what a program printed.
    pub fn say_lines(&mut self, text: &str) {
        for line in text.lines() {
            self.say(&excerpt::escape(line.as_bytes()));
        }
    }

    pub fn warn(&mut self, line: &str) {
        self.write_error(&format!("{}\n", printable(line)));
    }

    pub fn warn_lines(&mut self, text: &str) {
        for line in text.lines() {
            self.warn(&excerpt::escape(line.as_bytes()));
        }
    }

    /// The answer is typed on the same line.
    pub fn ask(&mut self, question: &str) {
        self.write_error(&printable(question));
    }

    /// To standard output, as it is.
    pub fn write(&mut self, bytes: &[u8]) {
        erase_progress();
        let written = self.out.write_all(bytes).and_then(|()| self.out.flush());
        if let Err(error) = written {
            self.failure.get_or_insert(error);
        }
    }

    fn write_error(&mut self, text: &str) {
        erase_progress();
        _ = self.err.write_all(text.as_bytes());
    }
}

/// Names come from users, and may hold characters that would drive a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, "?")
}

/// Only on a terminal. The next line that is printed takes its place.
pub fn progress(line: &str) {
    if io::stdout().is_terminal() && io::stderr().is_terminal() {
        IS_PROGRESS_SHOWN.store(true, Ordering::Relaxed);
        _ = write!(io::stderr(), "{ERASE_LINE}{}\r", printable(line));
    }
}

pub fn erase_progress() {
    if IS_PROGRESS_SHOWN.swap(false, Ordering::Relaxed) {
        _ = write!(io::stderr(), "{ERASE_LINE}");
    }
}
