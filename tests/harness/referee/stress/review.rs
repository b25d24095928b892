//! Notes the cases of a `make add` that are not valid, and gives those with no answer the brute
//! force's. All of them are stored already, and stay.

use super::inputs::Input;
use super::storing::Doubt;
use super::trials::Trials;
use crate::cases::{store, CaseFiles};
use crate::import::samples;
use crate::run::platform;
use crate::text::{files, normalize, Result};
use std::path::PathBuf;

/// An import may bring hundreds of cases with the same fault.
const MOST_NOTES: usize = 3;

/// `say` is given each remark as soon as it is known.
pub fn run(mut trials: Trials, added: &[CaseFiles], say: &mut dyn FnMut(String)) -> Result<()> {
    let mut notes = 0;
    for stored in added {
        platform::require_no_interrupt()?;
        let name = stored.input()?.display();
        if stored.answers.is_empty() && trials.brute.is_some() {
            match add_answer(&mut trials, stored) {
                Ok(answer) => {
                    say(format!("the brute force gave its answer: {}", answer.display()));
                    if files::size(&answer) == 0 {
                        say("note: that answer is empty".into());
                    }
                }
                Err(cause) => say(format!("{name} has no answer yet: {cause}")),
            }
        } else if notes < MOST_NOTES {
            let checked = read(&trials, stored).and_then(|input| trials.check_validity(&input));
            if let Err(cause) = checked {
                say(format!("note: {name} is kept, but may not be valid: {cause}"));
                notes += 1;
            }
        }
    }
    platform::end_orphans();
    Ok(())
}

fn add_answer(trials: &mut Trials, stored: &CaseFiles) -> Result<PathBuf> {
    let input = read(trials, stored)?;
    if trials.referee.format.is_none() {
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

fn read(trials: &Trials, stored: &CaseFiles) -> Result<Input> {
    Input::read(stored.input()?, trials.new_scratch()?)
}
