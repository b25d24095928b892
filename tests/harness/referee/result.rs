//! What the referee hands to `lib/report.sh`: a folder of short, printable files.
//!
//! `verdict` starts with the verdict, time and memory, separated by tabs; each further line is a note.
//! A failure adds whichever it has of `input`, `expected` and `got` (to diff), `output`, `exchanges`,
//! `stderr`, and the whole `transcript`.

use crate::excerpt::{self, megabytes, milliseconds};
use crate::Result;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[allow(clippy::upper_case_acronyms)] // Spelled as judges spell them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Verdict {
    AC,
    WA,
    TLE,
    MLE,
    RE,
    OLE,
    #[default]
    JE,
}

#[derive(Default)]
pub struct Ruling {
    pub verdict: Verdict,
    pub cpu: Duration,
    pub peak: u64,
    pub notes: Vec<String>,
    /// Excerpts, by the name of their file in the result.
    pub exhibits: Vec<(&'static str, String)>,
    pub transcript: Option<PathBuf>,
}

impl Ruling {
    pub fn judge_error(error: impl ToString) -> Self {
        Self { notes: error.to_string().lines().map(String::from).collect(), ..Self::default() }
    }

    /// Gives the verdict, with its reason as the first note.
    pub fn decide(&mut self, (verdict, reason): (Verdict, String)) {
        self.verdict = verdict;
        self.notes.splice(..0, reason.lines().map(String::from));
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut text = format!("{:?}\t{}\t{}\n", self.verdict, milliseconds(self.cpu), megabytes(self.peak));
        self.notes.iter().for_each(|note| text += &(excerpt::clip(note.as_bytes(), 400) + "\n"));
        if self.verdict != Verdict::AC {
            self.exhibits.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
            self.transcript.iter().try_for_each(|path| fs::rename(path, folder.join("transcript")))?;
        }
        Ok(fs::write(folder.join("verdict"), text)?)
    }
}
