//! A checker or an interactor on an input that has no answer.
//!
//! It gets an empty ANSWER. What it says then counts only if it says the same for made-up answers.

use super::program::Case;
use super::protocol::{Call, CallPaths, NO_ANSWER};
use super::referee::{Build, Referee};
use super::result::{CaseResult, Finding, Verdict};
use crate::run::reading;
use crate::run::scratch::Scratch;
use crate::text::{excerpt, files, Result};
use crate::workspace::helpers::Role;
use std::path::Path;

/// Each says that the output is not the best one, or that a "no" is wrong.
const MADE_UP_ANSWERS: [&str; 5] =
    ["1", "9000000000000000000", "-9000000000000000000", "YES", "Yes"];
const MOST_LINES: u64 = 10_000;

/// What a helper does with its ANSWER.
#[derive(PartialEq)]
enum AnswerUse {
    Unread,
    Ignored,
    Needed,
}

pub fn was_empty_answer_read(scratch: &Scratch) -> bool {
    reading::was_read(&scratch.file(NO_ANSWER))
}

/// `first` is what the helper found with an empty ANSWER. `ask` runs it again with another.
fn find_answer_use(
    first: &Option<Finding>,
    output: &Path,
    scratch: &Scratch,
    ask: impl Fn(&Path) -> Result<Option<Finding>>,
) -> Result<AnswerUse> {
    // Always the same path, since a message may name it.
    let answer = scratch.file(NO_ANSWER);
    let changes_the_finding = || -> Result<bool> {
        reading::mark_unread(&answer)?;
        let other = ask(&answer)?;
        Ok(shows_a_need(first, &other, reading::was_read(&answer)))
    };
    if first.is_some() {
        files::copy(output, &answer)?;
        if changes_the_finding()? {
            return Ok(AnswerUse::Needed);
        }
    }
    let lines = excerpt::count_lines(output).clamp(1, MOST_LINES);
    for word in MADE_UP_ANSWERS {
        files::write(&answer, format!("{word}\n").repeat(lines as usize))?;
        if changes_the_finding()? {
            return Ok(AnswerUse::Needed);
        }
        if reading::is_surely_unread(&answer) {
            return Ok(AnswerUse::Unread);
        }
    }
    Ok(AnswerUse::Ignored)
}

/// Whether `other`, the finding for a made-up answer, shows that `first` rested on the empty one.
fn shows_a_need(first: &Option<Finding>, other: &Option<Finding>, was_read: bool) -> bool {
    // A rejection may stay one, and only give another reason.
    if was_read && first.is_some() {
        return other != first;
    }
    // An answer that is not of this problem may well break it.
    let verdict = |finding: &Option<Finding>| finding.as_ref().map(|finding| finding.verdict);
    verdict(other) != verdict(first) && verdict(other) != Some(Verdict::JE)
}

impl Referee {
    /// `first` is what it found with an empty ANSWER.
    pub fn question_checker(
        &self,
        first: Option<Finding>,
        checker: &Path,
        paths: CallPaths,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<Option<Finding>> {
        let call = Call { role: Role::Checker, referee: self, scratch };
        let ask = |answer: &Path| call.check(checker, &CallPaths { answer: Some(answer), ..paths });
        let answer_use = find_answer_use(&first, paths.output, scratch, ask)?;
        Ok(self.weigh_without_answer(Role::Checker, first, answer_use, result))
    }

    /// As `question_checker`, but each question repeats the whole conversation.
    pub fn question_interactor(
        &self,
        first: Option<Finding>,
        case: &Case,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<Option<Finding>> {
        // A crash or a broken limit is the solution's own.
        if first.as_ref().is_some_and(|finding| finding.verdict != Verdict::WA) {
            return Ok(first);
        }
        let ask = |answer: &Path| {
            let answered = Case { answer: Some(answer.into()), ..case.clone() };
            let elsewhere = Scratch::new(&self.folder)?;
            let job = self.solution_job(&elsewhere, self.settings.limits)?;
            Ok(self.attempt(job, &answered, &elsewhere)?.finding)
        };
        let answer_use = find_answer_use(&first, &Build::Judge.output(scratch), scratch, ask)?;
        Ok(self.weigh_without_answer(Role::Interactor, first, answer_use, result))
    }

    /// What is left of a helper's finding, once its use of the answer is known.
    fn weigh_without_answer(
        &self,
        role: Role,
        finding: Option<Finding>,
        answer_use: AnswerUse,
        result: &mut CaseResult,
    ) -> Option<Finding> {
        let role = role.noun();
        if answer_use == AnswerUse::Ignored {
            result.notes.push(format!("there is no answer, so the {role} judged without one"));
        }
        if answer_use != AnswerUse::Needed {
            return finding;
        }
        if self.verdict_without_answer == Verdict::AC {
            let covered = "only crashes and limits were looked for";
            result.notes.push(format!("the {role} needs an answer: {covered}"));
            return None;
        }
        let mut reason = format!("the {role} needs an answer, and this input has none");
        if self.interactor.is_none() {
            reason += "; a brute force would give it: make new HELPERS=brute";
        }
        Some(Finding::new(self.verdict_without_answer, reason))
    }
}
