//! Judges what a solution printed, once it has ended well: by a checker, or against the answer.

use super::attachment::{Attachment, Kind};
use super::program::Case;
use super::protocol::{Call, CallPaths, Role};
use super::result::{CaseResult, Finding, Verdict};
use super::verdict::{Build, Referee};
use crate::run::scratch::Scratch;
use crate::settings::stated::{Method, Protocol};
use crate::text::compare::Rule;
use crate::text::values::{self, Leniency};
use crate::text::{difference, excerpt, files, Result};
use std::path::Path;

impl Referee {
    pub fn examine_output(
        &self,
        build: Build,
        case: &Case,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<()> {
        if self.interactor.is_some() {
            return self.examine_result_file(build, case, scratch, result);
        }
        self.check_or_compare(case, &build.output(scratch), scratch, result)
    }

    /// Judges the RESULT file that an interactor wrote.
    fn examine_result_file(
        &self,
        build: Build,
        case: &Case,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<()> {
        // Under Kattis's protocol an interactor has the last word.
        if self.settings.stated.protocol == Protocol::Kattis {
            return Ok(());
        }
        // The checked build's conversation will write RESULT again.
        let file = scratch.file(&format!("{}.result", build.role()));
        files::rename(&scratch.file("result"), &file)?;
        if self.checker.is_some() {
            return self.check_or_compare(case, &file, scratch, result);
        }
        if files::size(&file) == 0 {
            return Ok(());
        }
        let Some(answer) = case.answer.as_deref().filter(|answer| files::size(answer) > 0) else {
            let reason = "the interactor wrote a RESULT, and no checker or answer judges it";
            result.decide(Finding::new(Verdict::LOOK, reason));
            result.attachments.push(Attachment::of(Kind::Result, &file));
            return Ok(());
        };
        result.notes.push("the interactor's RESULT was compared with the answer".into());
        self.compare(answer, &file, result)
    }

    fn check_or_compare(
        &self,
        case: &Case,
        output: &Path,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<()> {
        let answer = case.answer.as_deref();
        if let Some(checker) = &self.checker {
            let call = Call { role: Role::Checker, referee: self, scratch };
            let paths = CallPaths { input: &case.input, output, answer };
            if let Some(finding) = call.check(checker, &paths)? {
                result.decide(finding);
                let shown = answer.map(|answer| Attachment::of(Kind::Answer, answer));
                result.attachments.extend(shown);
            }
        } else if let Some(answer) = answer {
            self.compare(answer, output, result)?;
        }
        Ok(())
    }

    fn compare(&self, answer: &Path, output: &Path, result: &mut CaseResult) -> Result<()> {
        let any_case = self.settings.compare.any_case;
        let rule = match self.settings.compare.method {
            Method::Text(rule) => rule,
            Method::Manual => Rule::Lines,
            Method::Values { any_order } => {
                match values::difference(answer, output, Leniency { any_order, any_case }) {
                    Ok(None) => return Ok(()),
                    Ok(Some(reason)) => {
                        result.decide(Finding::new(Verdict::WA, reason));
                        result.notes.extend(advice_on_values(answer, output, any_case));
                    }
                    Err(cause) => {
                        let reason = format!("the case's answer cannot be read: {cause}");
                        result.decide(Finding::new(Verdict::JE, reason));
                    }
                }
                Rule::Lines
            }
        };
        let Some(difference) = difference::find(answer, output, rule, any_case)? else {
            return Ok(());
        };
        match self.settings.compare.method {
            Method::Text(_) => {
                result.decide(Finding::new(Verdict::WA, difference.reasons.join("\n")))
            }
            Method::Manual => {
                let reason = "it differs from the stored answer; only you can say if it is valid";
                result.decide(Finding::new(Verdict::LOOK, reason));
            }
            Method::Values { .. } => {}
        }
        result.attachments.push(Attachment::Difference(difference, output.into()));
        Ok(())
    }
}

/// A statement's examples seldom say that other lists or strings are right too.
fn advice_on_values(answer: &Path, output: &Path, any_case: bool) -> Option<String> {
    let expected = excerpt::whole(answer)?;
    if !expected.trim_start().starts_with(['[', '"']) {
        return None;
    }
    let advice = match values::difference(answer, output, Leniency { any_order: true, any_case }) {
        Ok(None) => "only the order differs; `compare: values, any order` would accept it",
        _ => "if several answers are right, add a checker or set `compare: manual`",
    };
    Some(advice.into())
}
