//! `referee review`: notes the cases of a `make add` that are not valid, and gives those with no
//! answer the brute force's. All of them are stored already, and stay.

use super::inputs::Input;
use super::storing::Doubt;
use super::trials::Trials;
use crate::cases::{self, store, CaseFiles};
use crate::import::samples;
use crate::run::platform;
use crate::text::options::Options;
use crate::text::{excerpt, files, normalize, Result};
use std::path::{Path, PathBuf};

/// An import may bring hundreds of cases with the same fault.
const MOST_NOTES: usize = 3;

/// `list` names the cases' files.
pub fn run(options: &Options, folder: &Path, list: &Path) -> Result<()> {
    let mut trials = match Trials::new(options, folder) {
        Ok(trials) => trials,
        Err(mistake) => {
            say("note: no case was checked, or given an answer", mistake);
            return Ok(());
        }
    };
    let mut notes = 0;
    for stored in cases::group(&files::read_list(list)?) {
        if platform::interrupted() {
            return Err("interrupted".into());
        }
        let name = stored.input()?.display();
        if stored.answers.is_empty() && trials.brute.is_some() {
            match add_answer(&mut trials, &stored) {
                Ok(answer) => say_answer(&answer),
                Err(cause) => say(format!("{name} has no answer yet"), cause),
            }
        } else if notes < MOST_NOTES {
            let checked = read(&trials, &stored).and_then(|input| trials.check_validity(&input));
            if let Err(cause) = checked {
                say(format!("note: {name} is kept, but may not be valid"), cause);
                notes += 1;
            }
        }
    }
    platform::end_orphans();
    Ok(())
}

fn add_answer(trials: &mut Trials, stored: &CaseFiles) -> Result<PathBuf> {
    let input = read(trials, stored)?;
    if trials.format.is_none() {
        if let Some(line) = samples::find_heading(&normalize::read(&input.path)?) {
            let advice = "if it is not a part of the input, delete the case and add it again";
            return Err(format!("line {line} looks like a heading; {advice}").into());
        }
    }
    let made = trials.make_answer(&input, None);
    // It may have used up its whole time, and an import may bring hundreds of such inputs.
    if let Err(Doubt::BruteForceFailed(_)) = made {
        trials.brute = None;
    }
    let answer = made.map_err(|doubt| doubt.to_string())?;
    store::add_answer(&stored.stem, &answer)
}

fn say_answer(answer: &Path) {
    say("the brute force gave its answer", answer.display());
    if files::size(answer) == 0 {
        say("note", "that answer is empty");
    }
}

fn say(subject: impl AsRef<str>, text: impl ToString) {
    for line in format!("{}: {}", subject.as_ref(), text.to_string()).lines() {
        println!("{}", excerpt::escape(line.as_bytes()));
    }
}

fn read(trials: &Trials, stored: &CaseFiles) -> Result<Input> {
    Input::read(stored.input()?, trials.new_scratch()?)
}
