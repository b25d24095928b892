//! Reads standard input in a way that Ctrl-C can end.
//!
//! A terminal's own line editing stops at 1,024 or 4,096 bytes. So for a pasted text it is turned
//! off, and its few keys are handled here.

use super::platform::{self, Readiness};
use super::watchdog::TICK;
use crate::text::Result;
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, AsRawFd};
use std::process::{Command, Stdio};

const CTRL_D: u8 = 4;
/// What Linux makes of a Ctrl-D that was typed before its line editing was turned off.
const EARLY_CTRL_D: u8 = 0;
const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;
const CTRL_U: u8 = 21;
const CTRL_W: u8 = 23;

/// It has no buffer, so that what follows one answer is left for the next question.
pub struct Keyboard {
    input: File,
    /// The terminal's modes, to be put back.
    modes: Option<String>,
}

impl Keyboard {
    pub fn open() -> Result<Self> {
        let input = File::from(io::stdin().as_fd().try_clone_to_owned()?);
        Ok(Self { input, modes: None })
    }

    pub fn take_over_line_editing(&mut self) -> Result<()> {
        let modes = stty(&["-g"], Stdio::inherit())
            .ok_or("cannot read the terminal's modes; pipe the case in")?;
        self.modes = Some(modes);
        stty(&["-icanon", "min", "1", "time", "0"], Stdio::inherit());
        Ok(())
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let pipes = [Some(self.input.as_raw_fd()), None];
        while !platform::poll_pipes(pipes, Readiness::ToRead, TICK)[0] {
            platform::require_no_interrupt()?;
        }
        platform::require_no_interrupt()?;
        self.input.read(buffer)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if let Some(modes) = &self.modes {
            stty(&[modes], Stdio::inherit());
        }
    }
}

fn stty(arguments: &[&str], terminal: Stdio) -> Option<String> {
    let output = Command::new("stty").args(arguments).stdin(terminal).output().ok()?;
    let printed = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| printed.trim().into())
}

/// The rows and the columns of the terminal that standard output is.
pub fn screen_size() -> (usize, usize) {
    let terminal = io::stdout().as_fd().try_clone_to_owned().map_or(Stdio::null(), Stdio::from);
    let size = stty(&["size"], terminal).unwrap_or_default();
    // A terminal that was never given a size says 0.
    let mut numbers = size.split(' ').map(|number| number.parse().ok().filter(|&size| size > 0));
    let rows = numbers.next().flatten().unwrap_or(24);
    (rows, numbers.next().flatten().unwrap_or(80))
}

/// What is typed or pasted up to a Ctrl-D, after `take_over_line_editing`.
pub fn read_pasted(keyboard: &mut Keyboard) -> Result<Vec<u8>> {
    let mut text = Vec::new();
    let mut line = Vec::new();
    let mut may_end = true;
    let mut key = [0];
    while keyboard.read(&mut key)? == 1 {
        match key[0] {
            b'\n' => {
                text.append(&mut line);
                text.push(b'\n');
            }
            CTRL_D | EARLY_CTRL_D | BACKSPACE | DELETE | CTRL_U | CTRL_W => {
                erase(key[0], &mut line);
                // The terminal has shown the key itself.
                eprint!("\r\x1b[K{}", String::from_utf8_lossy(&line).replace('\x1b', "^["));
            }
            byte => line.push(byte),
        }
        // As on any terminal, the first Ctrl-D in the middle of a line does not end the text.
        let is_ctrl_d = matches!(key[0], CTRL_D | EARLY_CTRL_D);
        if is_ctrl_d && may_end {
            break;
        }
        may_end = is_ctrl_d || line.is_empty();
    }
    text.append(&mut line);
    Ok(text)
}

fn erase(key: u8, line: &mut Vec<u8>) {
    let is_first_of_letter = |byte: &u8| byte.leading_ones() != 1;
    let kept = match key {
        BACKSPACE | DELETE => line.iter().rposition(is_first_of_letter).unwrap_or(0),
        CTRL_W => {
            let starts_word = |pair: &[u8]| pair[0] == b' ' && pair[1] != b' ';
            line.windows(2).rposition(starts_word).map_or(0, |at| at + 1)
        }
        CTRL_U => 0,
        _ => line.len(),
    };
    line.truncate(kept);
}
