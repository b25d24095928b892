//! `referee question`: a case that `stress` or `shrink` saved has failed. It is only as right as the
//! helpers were then, so they are asked again.

use super::inputs::{Input, Origin};
use super::trials::Trials;
use crate::cases::{self, CaseFiles};
use crate::judge::case::copy_case;
use crate::run::platform;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{excerpt, Result};
use std::path::Path;
use std::time::Duration;

/// The report waits for this.
const HELPER_TIME: Duration = Duration::from_secs(3);

/// If they dispute the case `stem`, the record in `result` gets a note.
pub fn run(options: &Options, folder: &Path, stem: &Path, result: &Path) -> Result<()> {
    let mut trials =
        Trials::new(options, folder).or_else(|_| Trials::without_format(options, folder))?;
    trials.helper_limits.time = HELPER_TIME;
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
    if let Err(cause) = trials.check_validity(&input) {
        return Ok(Some(cause.to_string()));
    }
    let (Some(answer), Some(brute)) = (&case.answer, &trials.brute) else { return Ok(None) };
    // One that is too slow, or not written yet, has no opinion.
    let Ok(reply) = trials.run_usual_build(brute, &case, &input.scratch) else { return Ok(None) };
    if !trials.agrees(&reply.answer, answer, &case, &input.scratch)? {
        let shown = excerpt::first_lines(&reply.answer, 3);
        return Ok(Some(format!("the brute force disagrees with its answer, and prints: {shown}")));
    }
    let checked = trials.confirm_reply(brute, &reply, &case, &input.scratch);
    Ok(checked.err().map(|cause| cause.to_string()))
}
