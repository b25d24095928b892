//! What the steps of a command on one problem pass to each other.

use crate::build::recipe::Toolbox;
use crate::commands::variables::Variables;
use crate::judge::result::Verdict;
use crate::report::lines::Report;
use crate::settings::describe::Description;
use crate::text::shell::quoted;
use crate::text::Result;
use crate::workspace::problem::Problem;
use std::path::{Path, PathBuf};

pub struct Context<'a> {
    pub variables: &'a Variables,
    pub report: &'a mut Report,
    pub problem: Problem,
    pub toolbox: Toolbox,
    /// Whether the user named this one problem.
    pub is_named: bool,
    pub jobs: usize,
    /// Where a change could change a build of this run.
    pub pulled_in: Vec<PathBuf>,
}

impl<'a> Context<'a> {
    pub fn new(variables: &'a Variables, report: &'a mut Report, problem: Problem) -> Result<Self> {
        let jobs = variables.jobs()?;
        let toolbox = Toolbox::open()?;
        let is_named = variables.names_one_problem();
        Ok(Self { variables, report, problem, toolbox, is_named, jobs, pulled_in: Vec::new() })
    }

    /// The folder of this problem's cases, which INPUTS may move.
    pub fn cases_folder(&self) -> PathBuf {
        self.variables.cases_root().join(&self.problem.id)
    }

    pub fn describe(&self, source: &Path) -> Result<Description> {
        Description::new(self.toolbox.read_source(source)?, &self.problem.files)
    }

    /// What the report calls one of its cases.
    pub fn label(&self, name: &str) -> String {
        format!("{}/{name}", self.problem.id)
    }

    /// A fault that is not the solution's, and that leaves nothing to judge.
    pub fn report_judge_error(&mut self, reason: &str) {
        self.report.failure(Verdict::JE, &self.problem.id, reason);
    }

    /// What a full run may pass over is a failure when it was asked for by name.
    pub fn report_absent(&mut self, reason: &str) {
        if self.is_named {
            self.report_judge_error(reason);
        } else {
            self.report.skip(&self.problem.id, reason);
        }
    }

    /// The variables that pick this solution again.
    pub fn selector(&self, source: &Path) -> String {
        let id = quoted(&self.problem.id);
        if self.variables.has("FILE") {
            format!("P={id} FILE={}", quoted(&self.variables.text("FILE")))
        } else if self.problem.files.len() > 1 {
            format!("P={}", quoted(&source.to_string_lossy()))
        } else {
            format!("P={id}")
        }
    }
}
