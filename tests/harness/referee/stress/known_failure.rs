//! `referee again`: judges an input that failed under stress, and that could not become a case.

use super::inputs::Input;
use super::trials::Trials;
use crate::judge::result::CaseResult;
use crate::run::platform;
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::path::Path;

/// `failure` is the record of what happened to `input`. The new record is written in `result`.
pub fn judge_again(
    options: &Options,
    folder: &Path,
    failure: &Path,
    input: &Path,
    result: &Path,
) -> Result<()> {
    let judged = judge(options, folder, &Record::read(failure)?, input);
    platform::end_orphans();
    let mut judged = judged.unwrap_or_else(CaseResult::judge_error);
    // They were in the input's scratch folder.
    judged.attachments.clear();
    files::create_folder(result)?;
    judged.to_record(result)?.write(&result.join("record"))
}

fn judge(options: &Options, folder: &Path, failure: &Record, input: &Path) -> Result<CaseResult> {
    let mut trials = Trials::without_format(options, folder)?;
    if failure.has("verdict", "WA") {
        if failure.has("size", "max") {
            trials.brute = None;
        }
        if !trials.can_judge_output() {
            return Err("it was a WA, and no helper is left that can judge its output".into());
        }
    } else {
        trials.look_at_limits_only();
    }
    let input = Input::read(input, trials.new_scratch()?)?;
    Ok(trials.judge(input)?.result)
}
