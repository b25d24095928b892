//! `make paste`: checks the file as a judge will get it, and then copies or prints it.

use super::shared::context::Context;
use super::shared::judging::{self, Judged};
use super::shared::ready::Ready;
use super::shared::{choosing, Status};
use super::variables::Variables;
use crate::build::program::{self, Program};
use crate::build::programs::Wanted;
use crate::judge::result::Verdict;
use crate::report::compile_errors;
use crate::report::lines::Report;
use crate::report::printer::progress;
use crate::run::{clipboard, platform};
use crate::settings::language::Language;
use crate::settings::{paste_refusal, paste_warnings};
use crate::stress::known_failure;
use crate::text::shell::quoted;
use crate::text::{files, normalize, Result};
use crate::workspace::helpers::Role;
use crate::workspace::known_failures::{self, KnownFailure};
use std::path::{Path, PathBuf};

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let problem = choosing::one_problem("paste", variables, report)?;
    let mut context = Context::new(variables, report, problem)?;
    context.is_named = true;
    context.report.printer.is_aside = true;
    let source = choose_source(&context);
    // What the user gets is this text, which no later save can change. A judge would take a byte
    // order mark for a part of the code.
    let text = normalize::strip_bom(&source)?;
    if variables.is_forced() {
        context.report.printer.warn(&format!("FORCE=1: {} was not checked", source.display()));
    } else {
        Checks { context: &mut context, source: &source, text: &text }.run()?;
    }
    platform::require_no_interrupt()?;
    let printer = &mut context.report.printer;
    if printer.is_terminal && clipboard::copy(&text) {
        printer.warn(&format!("copied {} to the clipboard", source.display()));
    } else {
        printer.write(&text);
    }
    Ok(Status::Success)
}

/// The first file, in the order of the paste ranks, whose language its judge takes.
fn choose_source(context: &Context) -> PathBuf {
    let mut sources = context.problem.sources.clone();
    sources.sort_by_key(|source| {
        Language::of(source).ok().map(|language| language.rank("paste_rank"))
    });
    if sources.len() == 1 {
        return sources.remove(0);
    }
    // A fault in a header is for the checks to report.
    let is_taken = |source: &&PathBuf| {
        let described = context.describe(source);
        described.map_or(true, |description| description.settings.rules.takes_language)
    };
    sources.iter().find(is_taken).unwrap_or(&sources[0]).clone()
}

struct Checks<'a, 'b> {
    context: &'a mut Context<'b>,
    source: &'a Path,
    text: &'a [u8],
}

impl Checks<'_, '_> {
    fn run(&mut self) -> Result<()> {
        let language = Language::of(self.source)?;
        if self.context.toolbox.recipe(language)?.is_none() {
            let tool = language.facts.first("needs");
            return self.refuse_unless_forced(&format!("checking it needs {tool}"));
        }
        self.context.report.begin_solution(Some(self.source));
        let judged = judging::judge_solution(self.context, self.source)?;
        if !judged.has_no_cases {
            self.context.report.summarize();
        }
        if let Some(ready) = &judged.ready {
            self.require_form(ready)?;
        }
        self.require_pass(&judged)?;
        let mut ready = judged.ready.ok_or("a solution that has passed was built")?;
        for failure in known_failures::of_solution(&self.context.problem, self.source) {
            self.require_mended(&mut ready, &failure)?;
        }
        if normalize::strip_bom(self.source)? != self.text {
            return self.refuse("it changed while it was being checked");
        }
        self.show_warnings(&ready, judged.has_unchecked_pass)
    }

    fn require_pass(&self, judged: &Judged) -> Result<()> {
        let cause = match self.context.report.worst {
            Verdict::CE => return self.refuse("it does not compile alone or in the workspace"),
            _ if judged.has_no_cases => {
                let folder = self.context.problem.cases();
                format!("there are no cases in {} to judge it by", folder.display())
            }
            Verdict::AC | Verdict::LOOK => return Ok(()),
            Verdict::JE => {
                "it could not be judged, for the fault above in a case, a setting or a helper"
                    .into()
            }
            Verdict::SKIP => "it could not be judged without the tool named above".into(),
            _ => "it does not pass its cases".into(),
        };
        self.refuse_unless_forced(&cause)
    }

    /// It must be what its judge takes, and must compile with no other file.
    fn require_form(&mut self, ready: &Ready) -> Result<()> {
        if let Some(cause) = paste_refusal::find(&ready.description, self.text.len() as u64) {
            return self.refuse_unless_forced(&cause);
        }
        let settings = &ready.description.settings;
        let solution = built_solution(ready)?;
        let in_workspace = solution.pulled_in();
        let pulled_in =
            paste_refusal::find_pulled_in(settings, &in_workspace.read, &in_workspace.searched);
        if let Some(file) = pulled_in {
            for advice in settings.language.facts.all("pulled_in_advice") {
                self.context.report.line(advice);
            }
            return self.refuse(&format!("it does not compile alone: {}", pulls_in(file)));
        }
        let copy = self.context.toolbox.scratch.new_subfolder()?.join(files::name(self.source));
        files::write(&copy, self.text)?;
        let alone = match program::check_alone(&solution.order, &copy)? {
            Ok(alone) => alone,
            Err(error) => {
                compile_errors::show(self.context.report, &self.context.problem.id, &error);
                return self.refuse("it does not compile alone");
            }
        };
        match paste_refusal::find_pulled_in(settings, &alone.read, &alone.searched) {
            Some(file) => self.refuse(&pulls_in(file)),
            None => Ok(()),
        }
    }

    fn require_mended(&mut self, ready: &mut Ready, failure: &KnownFailure) -> Result<()> {
        if known_failure::was_wrong_answer(failure) {
            // Without one, the result says so.
            let wanted = Wanted::only_helpers(&[Role::BruteForce]);
            _ = ready.add_quietly(self.context, wanted);
        }
        let KnownFailure { verdict, replay, .. } = failure;
        let input = failure.input.to_string_lossy();
        progress(&format!("running {input} again"));
        let result = known_failure::judge_again(ready.trials(self.context), failure);
        platform::require_no_interrupt()?;
        if result.verdict == Verdict::AC {
            failure.forget();
            return Ok(());
        }
        let report = &mut self.context.report;
        report.result(&input, &result);
        if result.verdict == Verdict::LOOK {
            let doubt = "and is not known to pass that now";
            report.line(&format!("warning: it got {verdict} under stress on {input}, {doubt}"));
            return Ok(());
        }
        report.line(&format!("replay: {replay}"));
        report.line(&format!("if that input is not valid, delete it: rm {}", quoted(&input)));
        let cause = format!("it got {verdict} under stress, and does not pass that input yet");
        self.refuse_unless_forced(&cause)
    }

    fn show_warnings(&mut self, ready: &Ready, has_unchecked_pass: bool) -> Result<()> {
        let report = &mut self.context.report;
        if has_unchecked_pass {
            let doubt = "so an overflow or an uninitialised variable is not ruled out";
            report.line(&format!("warning: the checked build did not finish, {doubt}"));
        }
        for warning in paste_warnings::find(&ready.description) {
            report.line(&format!("warning: {warning}"));
        }
        let order = &built_solution(ready)?.order;
        let by_recipe = order.recipe.ask("paste_warnings", &[self.source, &order.settings_file])?;
        by_recipe.lines().for_each(|line| report.line(line));
        Ok(())
    }

    fn refuse(&self, cause: &str) -> Result<()> {
        Err(format!("{} was not copied: {cause}", self.source.display()).into())
    }

    /// Only for a file that a judge could still accept.
    fn refuse_unless_forced(&self, cause: &str) -> Result<()> {
        let source = quoted(&self.source.to_string_lossy());
        self.refuse(&format!("{cause}. To take it anyway: make paste P={source} FORCE=1"))
    }
}

fn built_solution(ready: &Ready) -> Result<&Program> {
    Ok(ready.programs.solution.as_deref().ok_or("the solution was not built")?)
}

fn pulls_in(file: &Path) -> String {
    format!("it pulls in {}, which the judge will not have", file.display())
}
