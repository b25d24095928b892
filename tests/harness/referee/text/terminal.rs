//! `referee typed`: reads what is typed or pasted, up to a Ctrl-D. A terminal's own line editing
//! stops at 1,024 or 4,096 bytes, so the caller turns that off, and its few keys are handled here.

use super::{files, Result};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::path::Path;

const CTRL_D: u8 = 4;
/// What Linux makes of a Ctrl-D that was typed before its line editing was turned off.
const EARLY_CTRL_D: u8 = 0;
const BACKSPACE: u8 = 8;
const DELETE: u8 = 127;
const CTRL_U: u8 = 21;
const CTRL_W: u8 = 23;

pub fn read_into(path: &Path) -> Result<()> {
    // With no buffer, so that what follows the Ctrl-D is left for the next question.
    let mut terminal = File::from(io::stdin().as_fd().try_clone_to_owned()?);
    let mut text = Vec::new();
    let mut line = Vec::new();
    let mut may_end = true;
    let mut key = [0];
    while terminal.read(&mut key)? == 1 {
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
    files::write(path, text)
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
