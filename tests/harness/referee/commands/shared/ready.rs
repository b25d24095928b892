//! Getting one solution ready to be judged: its settings, its builds, its helpers and its format.

use super::context::Context;
use crate::build::order::BuildKind;
use crate::build::programs::{Obstacle, Programs, Wanted};
use crate::format::Format;
use crate::judge::referee::Referee;
use crate::judge::result::Verdict;
use crate::report::compile_errors;
use crate::report::printer::progress;
use crate::run::platform;
use crate::settings::describe::Description;
use crate::stress::fitting;
use crate::stress::trials::Trials;
use crate::text::{excerpt, Result};
use crate::workspace::helpers::{self, Role};
use crate::workspace::results;
use std::path::Path;
use std::sync::Arc;

const MOST_WARNINGS: usize = 4;
const LONGEST_WARNING: usize = 200;

/// What judging a recorded case needs.
pub const FOR_CASES: Wanted =
    Wanted { checked_kind: Some(BuildKind::Checked), roles: &[Role::Checker, Role::Interactor] };

pub struct Ready {
    pub description: Description,
    pub programs: Programs,
    format: Option<Arc<Format>>,
    /// Why the problem's format cannot be read.
    pub format_mistake: Option<String>,
}

/// There is none if something is in the way. Then that has been reported.
pub fn prepare(context: &mut Context, source: &Path, wanted: Wanted) -> Result<Option<Ready>> {
    match context.describe(source) {
        Ok(description) => prepare_described(context, description, wanted),
        Err(error) => {
            report_obstacle(context, error.into())?;
            Ok(None)
        }
    }
}

/// As `prepare`, for a source that has been read already.
pub fn prepare_described(
    context: &mut Context,
    description: Description,
    wanted: Wanted,
) -> Result<Option<Ready>> {
    progress(&format!("building {}", description.source.path.display()));
    let mut ready = Ready::new(context, description);
    if !ready.add(context, wanted)? {
        return Ok(None);
    }
    ready.show_remarks(context);
    Ok(Some(ready))
}

impl Ready {
    /// Nothing is built yet.
    pub fn new(context: &Context, description: Description) -> Self {
        let mut ready =
            Self { description, programs: Programs::default(), format: None, format_mistake: None };
        if helpers::has_format(&context.problem) {
            let is_function = ready.description.settings.is_function;
            match Format::open(&context.problem.format_file(), is_function) {
                Ok(format) => ready.format = format.map(Arc::new),
                Err(mistake) => ready.format_mistake = Some(mistake.to_string()),
            }
        }
        ready
    }

    pub fn source(&self) -> &Path {
        &self.description.source.path
    }

    /// Builds more. Gives whether all was built; if not, the cause has been reported.
    pub fn add(&mut self, context: &mut Context, wanted: Wanted) -> Result<bool> {
        let Err(obstacle) = self.add_quietly(context, wanted) else { return Ok(true) };
        report_obstacle(context, obstacle)?;
        Ok(false)
    }

    pub fn add_quietly(
        &mut self,
        context: &mut Context,
        wanted: Wanted,
    ) -> std::result::Result<(), Obstacle> {
        let added =
            self.programs.add(&context.toolbox, &context.problem, &self.description, wanted);
        context.pulled_in.append(&mut self.programs.pulled_in);
        added
    }

    pub fn referee(&self, context: &Context) -> Referee {
        let settings = self.description.settings.clone();
        let mut referee = Referee::new(settings, &self.programs, &context.toolbox.scratch.folder);
        referee.format = self.format.clone();
        referee.may_have_several_answers = results::may_have_several_answers(&context.problem);
        referee
    }

    pub fn trials(&self, context: &Context) -> Trials {
        let mut trials = Trials::new(&self.referee(context), &self.programs, context.jobs);
        trials.progress = progress;
        trials
    }

    /// Gives whether inputs may be made by the format. If not, the cause has been reported.
    pub fn has_right_format(&self, context: &mut Context) -> bool {
        if let Some(mistake) = &self.format_mistake {
            context.report_judge_error(mistake);
            return false;
        }
        let Some(format) = &self.format else { return true };
        if let Err(misfit) = fitting::require_cases_to_fit(format, &context.problem.cases()) {
            context.report_judge_error(&misfit.to_string());
            return false;
        }
        true
    }

    /// Notes on the header and the builds; and, for one problem, the first warnings.
    fn show_remarks(&self, context: &mut Context) {
        let builds = || [&self.programs.solution, &self.programs.checked].into_iter().flatten();
        let on_header = self.description.header.notes.iter().map(String::as_str);
        for note in on_header.chain(builds().flat_map(|built| built.remarks("note:"))) {
            context.report.remark_once(&format!("note: {note}"));
        }
        if !context.is_named {
            return;
        }
        let warnings: Vec<&str> = builds().flat_map(|built| built.remarks("warning:")).collect();
        for warning in warnings.iter().take(MOST_WARNINGS) {
            let warning = excerpt::clip(warning.as_bytes(), LONGEST_WARNING);
            context.report.line(&format!("warning: {warning}"));
        }
        if warnings.len() > MOST_WARNINGS {
            context.report.line(&format!("warning: and {} more", warnings.len() - MOST_WARNINGS));
        }
    }
}

fn report_obstacle(context: &mut Context, obstacle: Obstacle) -> Result<()> {
    platform::require_no_interrupt()?;
    let id = context.problem.id.clone();
    match obstacle {
        Obstacle::MissingTool(reason) => context.report.skip(&id, &reason),
        Obstacle::Other(reason) => context.report_judge_error(&reason),
        Obstacle::SolutionDoesNotCompile(error) => {
            context.report.failure(Verdict::CE, &id, "");
            compile_errors::show(context.report, &id, &error);
        }
        Obstacle::HelperDoesNotCompile(file, error) => {
            context.report_judge_error(&format!("{} does not compile", file.display()));
            compile_errors::show(context.report, &id, &error);
        }
    }
    Ok(())
}
