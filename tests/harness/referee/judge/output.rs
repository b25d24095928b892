//! Judges what a solution printed, once it has ended well: by a checker, or against the answer.

use super::attachment::{Attachment, AttachmentKind};
use super::program::Case;
use super::protocol::{Call, CallPaths};
use super::referee::{Build, Referee};
use super::result::{CaseResult, Finding, Verdict};
use crate::run::scratch::Scratch;
use crate::settings::stated::{Compare, Method, Protocol};
use crate::text::compare::Rule;
use crate::text::values::{self, Leniency, Order};
use crate::text::{difference, excerpt, files, Result};
use crate::workspace::helpers::Role;
use std::path::Path;

const FREER_ORDERS: [(Order, &str); 2] =
    [(Order::AnyOuter, "any order"), (Order::AnyAtAnyDepth, "any order at any depth")];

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
            result.attachments.push(Attachment::of(AttachmentKind::Result, &file));
            return Ok(());
        };
        result.notes.push("the interactor's RESULT was compared with the answer".into());
        self.compare(answer, &file, result)
    }

    pub fn check_or_compare(
        &self,
        case: &Case,
        output: &Path,
        scratch: &Scratch,
        result: &mut CaseResult,
    ) -> Result<()> {
        let answer = case.answer.as_deref();
        if let Some(checker) = &self.checker {
            let paths = CallPaths { input: &case.input, output, answer };
            let call = Call { role: Role::Checker, referee: self, scratch };
            let mut finding = call.check(checker, &paths)?;
            if answer.is_none() {
                finding = self.question_checker(finding, checker, paths, scratch, result)?;
            }
            if let Some(finding) = finding {
                result.decide(finding);
                let shown = answer.map(|answer| Attachment::of(AttachmentKind::Answer, answer));
                result.attachments.extend(shown);
            }
        } else if let Some(answer) = answer {
            self.compare(answer, output, result)?;
        }
        Ok(())
    }

    pub fn compare(&self, answer: &Path, output: &Path, result: &mut CaseResult) -> Result<()> {
        let Compare { method, any_case } = self.settings.compare;
        let difference = match method {
            Method::Text(rule) => difference::find(answer, output, rule, any_case)?,
            Method::Kattis => {
                difference::find_as_kattis(answer, output, self.settings.kattis_flags)?
            }
            Method::Manual => difference::find(answer, output, Rule::Lines, any_case)?,
            Method::Values(order) => {
                return self.compare_values(answer, output, Leniency { order, any_case }, result);
            }
        };
        let Some(difference) = difference else { return Ok(()) };
        if method == Method::Manual {
            let reason = "it differs from the stored answer; only you can say if it is valid";
            result.decide(Finding::new(Verdict::LOOK, reason));
        } else {
            result.decide(Finding::new(Verdict::WA, difference.reasons.join("\n")));
        }
        result.attachments.push(Attachment::Difference(difference, output.into()));
        Ok(())
    }

    fn compare_values(
        &self,
        answer: &Path,
        output: &Path,
        leniency: Leniency,
        result: &mut CaseResult,
    ) -> Result<()> {
        match values::difference(answer, output, leniency) {
            Ok(None) => return Ok(()),
            Ok(Some(reason)) => {
                result.decide(Finding::new(Verdict::WA, reason));
                result.notes.extend(self.advice_on_values(answer, output, leniency.any_case));
            }
            Err(cause) => {
                let reason = format!("the case's answer cannot be read: {cause}");
                result.decide(Finding::new(Verdict::JE, reason));
            }
        }
        if let Some(difference) = difference::find(answer, output, Rule::Lines, leniency.any_case)?
        {
            result.attachments.push(Attachment::Difference(difference, output.into()));
        }
        Ok(())
    }

    /// A statement's examples seldom say that other lists or strings are right too.
    fn advice_on_values(&self, answer: &Path, output: &Path, any_case: bool) -> Vec<String> {
        let is_list_or_string = |text: String| text.trim_start().starts_with(['[', '"']);
        if !excerpt::whole(answer).is_some_and(is_list_or_string) {
            return Vec::new();
        }
        if self.may_have_several_answers {
            let advice = "the statement seemed to allow several answers, which only a checker \
                can judge: make new HELPERS=check";
            return vec![advice.into()];
        }
        for (order, words) in FREER_ORDERS {
            if values::difference(answer, output, Leniency { order, any_case }) == Ok(None) {
                let setting = format!("`compare: values, {words}` would accept it");
                return vec![
                    format!("only the order differs; if every order is right, {setting}"),
                    "if only some orders are, as in a topological sort, it needs a checker".into(),
                ];
            }
        }
        vec!["if several answers are right, add a checker or set `compare: manual`".into()]
    }
}
