//! What the helpers say of cases that are already stored. None is changed, but one may gain an answer.

use super::inputs::{Input, Origin};
use super::storing::Doubt;
use super::trials::Trials;
use crate::cases::{self, samples, store, CaseFiles};
use crate::judge::case::copy_case;
use crate::run::platform;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{excerpt, files, normalize, Result};
use std::path::{Path, PathBuf};

/// An import may bring hundreds of cases with the same fault.
const MOST_NOTES: usize = 3;

/// `referee review`: for the inputs that `make add` has listed. It notes those that are not valid,
/// and gives those with no answer the brute force's.
pub fn review_added(options: &Options, folder: &Path, list: &Path) -> Result<()> {
    let trials = match Trials::new(options, folder) {
        Ok(trials) => trials,
        Err(mistake) => {
            say("note: no case was checked, or given an answer", mistake);
            return Ok(());
        }
    };
    let mut notes = 0;
    for stored in store::read_added(list)? {
        if platform::interrupted() {
            return Err("interrupted".into());
        }
        let name = stored.input()?.display();
        if stored.answers.is_empty() && trials.brute.is_some() {
            match add_answer(&trials, &stored) {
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

fn add_answer(trials: &Trials, stored: &CaseFiles) -> Result<PathBuf> {
    let input = read(trials, stored)?;
    if trials.format.is_none() {
        if let Some(line) = samples::find_heading(&normalize::read(&input.path)?) {
            let advice = "if it is not a part of the input, delete the case and add it again";
            return Err(format!("line {line} looks like a heading; {advice}").into());
        }
    }
    let answer = trials.make_answer(&input, None).map_err(|doubt| doubt.to_string())?;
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

/// `referee question`: the case `stem` was saved by `stress` or `shrink`, and has failed. If it
/// would not be saved like that today, the record in `result` gets a note.
pub fn question(options: &Options, folder: &Path, stem: &Path, result: &Path) -> Result<()> {
    let trials = Trials::new(options, folder)?;
    let stored = cases::find(stem)?;
    let doubt = find_doubt(&trials, &stored);
    platform::end_orphans();
    let Some(doubt) = doubt? else { return Ok(()) };
    let mut record = Record::read(&result.join("record"))?;
    record.add_lines("note", format!("this case may be wrong: {doubt}"));
    let paths = stored.inputs.iter().chain(&stored.answers);
    let names: Vec<String> = paths.map(|path| path.display().to_string()).collect();
    record.add_text("note", format!("if it is, delete {}", names.join(" and ")));
    record.write(&result.join("record"))
}

fn find_doubt(trials: &Trials, stored: &CaseFiles) -> Result<Option<String>> {
    let scratch = trials.new_scratch()?;
    let case = copy_case(&trials.referee, stored, &scratch)?;
    let input = Input::measure(Origin::READ, scratch)?;
    let Some(stored_answer) = &case.answer else {
        return Ok(trials.check_validity(&input).err().map(|cause| cause.to_string()));
    };
    let made = match trials.make_answer(&input, None) {
        Ok(made) => made,
        Err(Doubt::NotValid(cause) | Doubt::BruteForceFailed(cause)) => return Ok(Some(cause)),
        // A generator may go beyond `small`, so the brute force still gets its say.
        Err(Doubt::OutsideSmall) => {
            trials.ask_brute_force(&case, &input.scratch)?.unwrap_or_default()
        }
        Err(Doubt::NoBruteForce | Doubt::Interrupted) => return Ok(None),
    };
    if trials.agrees(&made, stored_answer, &case, &input.scratch)? {
        return Ok(None);
    }
    let shown = excerpt::first_lines(&made, 3);
    Ok(Some(format!("the brute force disagrees with its answer, and prints: {shown}")))
}

fn read(trials: &Trials, stored: &CaseFiles) -> Result<Input> {
    Input::read(stored.input()?, trials.new_scratch()?)
}
