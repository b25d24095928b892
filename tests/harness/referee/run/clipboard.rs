//! Copying a text by way of the system's own program for that.

use std::io::{self, Write};
use std::process::{Command, Stdio};

const PROGRAMS: [&[&str]; 4] =
    [&["pbcopy"], &["wl-copy"], &["xclip", "-selection", "clipboard"], &["clip.exe"]];

/// Gives whether one of them took it.
pub fn copy(text: &[u8]) -> bool {
    // clip.exe reads the console's code page, which would garble anything but ASCII.
    let suits = |words: &&[&str]| words[0] != "clip.exe" || text.is_ascii();
    PROGRAMS.into_iter().filter(suits).any(|words| feed(words, text).unwrap_or(false))
}

fn feed(words: &[&str], text: &[u8]) -> io::Result<bool> {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut program = command.spawn()?;
    let written = program.stdin.take().expect("piped").write_all(text);
    Ok(program.wait()?.success() && written.is_ok())
}
