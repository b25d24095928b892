//! `make watch`: runs `make test` again on every save of the solution, a helper or a case.

use super::shared::{choosing, Status};
use super::test;
use super::variables::Variables;
use crate::report::counts::Counts;
use crate::report::lines::Report;
use crate::run::scratch::Scratch;
use crate::run::{keyboard, platform};
use crate::text::Result;
use crate::workspace::changes::{change_time, Snapshot};
use crate::workspace::problem::Problem;
use crate::workspace::selection;
use std::path::PathBuf;
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Between two looks at the files.
const PAUSE: Duration = Duration::from_millis(50);

/// What a run is about.
struct Watched<'a> {
    variables: &'a Variables,
    problem: Problem,
    pulled_in: Vec<PathBuf>,
    snapshot: Snapshot,
}

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    variables.jobs()?;
    let problem = choosing::one_problem("watch", variables, report)?;
    let mut watched =
        Watched { variables, problem, pulled_in: Vec::new(), snapshot: Snapshot::default() };
    while !platform::interrupted() && report.printer.failure.is_none() {
        watched.problem = watched.problem_now();
        watched.snapshot = watched.snapshot_now();
        judge_once(&mut watched, report)?;
        while !watched.is_outdated() && !platform::interrupted() {
            thread::sleep(PAUSE);
        }
    }
    Ok(Status::Success)
}

fn judge_once(watched: &mut Watched, report: &mut Report) -> Result<()> {
    let started = change_time(&Scratch::open()?.folder).ok_or("target/tmp is gone")?;
    show_title(&watched.problem, report);
    let mut variables = watched.variables.clone();
    if !variables.has("P") {
        variables = variables.with("P", &watched.problem.sources[0]);
    }
    let mut pulled_in = Vec::new();
    let (is_running, has_ended) = mpsc::channel::<()>();
    let ended = thread::scope(|scope| {
        scope.spawn(|| watched.drop_run_once_outdated(has_ended));
        let ended = test::STEPS.take_all(&variables, report, &mut pulled_in);
        drop(is_running);
        ended
    });
    match ended {
        _ if platform::interrupted() => {}
        Ok(_) => report.fit_to_screen(),
        Err(error) => report.printer.warn_lines(&error.to_string()),
    }
    platform::set_outdated(false);
    watched.snapshot.add_older(&pulled_in, started);
    watched.pulled_in.extend(pulled_in);
    watched.pulled_in.sort();
    watched.pulled_in.dedup();
    Ok(())
}

fn show_title(problem: &Problem, report: &mut Report) {
    if report.printer.is_terminal {
        let (rows, columns) = keyboard::screen_size();
        report.clear_screen(rows, columns);
    }
    report.counts = Counts::default();
    // Only the system knows the time zone.
    let time = Command::new("date").arg("+%T").output().map(|date| date.stdout).unwrap_or_default();
    let time = String::from_utf8_lossy(&time);
    let sources: Vec<_> = problem.sources.iter().map(|source| source.to_string_lossy()).collect();
    report.line(&format!("{} watching {}; Ctrl-C stops", time.trim(), sources.join(" ")));
}

impl Watched<'_> {
    /// Without P, it follows the file that the user edits.
    fn problem_now(&self) -> Problem {
        let now = match self.variables.selection() {
            Some(selection) if selection.is_path() => {
                Some(Problem::of_file(&self.problem.sources[0]))
            }
            Some(_) => Some(Problem::named(&self.problem.id)),
            None => selection::last_edited().source.map(|source| Problem::of_file(&source)),
        };
        now.filter(|problem| !problem.sources.is_empty()).unwrap_or_else(|| self.problem.clone())
    }

    fn snapshot_now(&self) -> Snapshot {
        Snapshot::take(&self.problem, &self.variables.cases_root(), &self.pulled_in)
    }

    fn is_outdated(&self) -> bool {
        let now = self.problem_now();
        now.sources != self.problem.sources
            || now.files != self.problem.files
            || self.snapshot_now() != self.snapshot
    }

    /// A run that is still going may be about a text that no longer exists.
    fn drop_run_once_outdated(&self, has_ended: Receiver<()>) {
        while has_ended.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
            if self.is_outdated() {
                platform::set_outdated(true);
                return;
            }
        }
    }
}
