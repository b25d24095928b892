//! The steps of `scripts/each_solution.sh`, which is the loop of `make test` and `make stress`.
//!
//! Each step is a referee of its own. They share a folder: `solutions` lists each problem's ID and
//! a source, each ended by a NUL, and `counts` is the record of the counts so far.

use super::context::Context;
use super::Status;
use crate::commands::variables::Variables;
use crate::report::counts::Counts;
use crate::report::lines::Report;
use crate::text::record::Record;
use crate::text::{files, Result};
use crate::workspace::problem::Problem;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub struct Steps {
    /// It also refuses what is wrong with the variables.
    pub choose: fn(&Variables, &mut Report) -> Result<Vec<Problem>>,
    /// There is no source for a problem that has no solution.
    pub judge: fn(&mut Context, Option<&Path>) -> Result<()>,
    pub summarize: fn(&Variables, &mut Report) -> Status,
}

impl Steps {
    /// Takes the step that `words` name. With none, it takes them all in this process.
    pub fn take(
        &self,
        words: &[PathBuf],
        variables: &Variables,
        report: &mut Report,
    ) -> Result<Status> {
        let [step, folder, rest @ ..] = words else {
            return self.take_all(variables, report, &mut Vec::new());
        };
        let counts_file = folder.join("counts");
        match (step.to_str(), rest) {
            (Some("choose"), []) => {
                let problems = (self.choose)(variables, report)?;
                files::create_folder(folder)?;
                files::write(&folder.join("solutions"), list(&problems))?;
            }
            (Some("judge"), [id, source]) => {
                report.counts = Counts::from_record(&Record::read(&counts_file)?)?;
                let source = Some(source.as_path()).filter(|source| *source != Path::new(""));
                let problem = Problem::named(&id.to_string_lossy());
                self.judge_one(variables, report, problem, source)?;
                // A file that is written over in place is sent to the disk at once.
                std::fs::remove_file(&counts_file)?;
            }
            (Some("summarize"), []) => {
                report.counts = Counts::from_record(&Record::read(&counts_file)?)?;
                _ = std::fs::remove_dir_all(folder);
                return Ok((self.summarize)(variables, report));
            }
            _ => return Err(format!("'{}' is not a step", step.display()).into()),
        }
        report.counts.to_record().write(&counts_file)?;
        Ok(Status::Success)
    }

    /// Adds to `pulled_in` where a change could change a build.
    pub fn take_all(
        &self,
        variables: &Variables,
        report: &mut Report,
        pulled_in: &mut Vec<PathBuf>,
    ) -> Result<Status> {
        for problem in (self.choose)(variables, report)? {
            for source in sources_of(&problem) {
                pulled_in.extend(self.judge_one(variables, report, problem.clone(), source)?);
            }
        }
        Ok((self.summarize)(variables, report))
    }

    fn judge_one(
        &self,
        variables: &Variables,
        report: &mut Report,
        problem: Problem,
        source: Option<&Path>,
    ) -> Result<Vec<PathBuf>> {
        report.begin_solution(source);
        let mut context = Context::new(variables, report, problem)?;
        (self.judge)(&mut context, source)?;
        Ok(context.pulled_in)
    }
}

/// A problem with no solution gets a turn too.
fn sources_of(problem: &Problem) -> Vec<Option<&Path>> {
    if problem.sources.is_empty() {
        return vec![None];
    }
    problem.sources.iter().map(|source| Some(source.as_path())).collect()
}

fn list(problems: &[Problem]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for problem in problems {
        for source in sources_of(problem) {
            let source = source.map(Path::as_os_str).unwrap_or_default();
            bytes.extend([problem.id.as_bytes(), b"\0", source.as_bytes(), b"\0"].concat());
        }
    }
    bytes
}
