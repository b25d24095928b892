//! `make list`: each problem's languages, cases, last verdict, age and title.

use super::shared::{choosing, Status};
use super::variables::Variables;
use crate::cases;
use crate::judge::result::Verdict;
use crate::report::lines::Report;
use crate::report::problem_list::{self, age, ListRow};
use crate::settings::parsed::Parsed;
use crate::text::{files, Result};
use crate::workspace::changes::Snapshot;
use crate::workspace::problem::{self, Problem, CASES};
use crate::workspace::results::{self, LastResult};
use crate::workspace::{known_failures, templates};
use std::path::Path;

const CHANGED: &str = "changed since";

pub fn run(variables: &Variables, report: &mut Report) -> Result<Status> {
    let root = variables.cases_root();
    let problems = match variables.selection() {
        Some(selection) if !selection.is_pattern() => selection.all()?,
        _ => choosing::many_problems("list", variables, report, || every_id(&root))?,
    };
    let rows = problems.iter().map(|problem| row(problem, &root)).collect();
    problem_list::print(&mut report.printer, rows);
    Ok(Status::Success)
}

fn every_id(root: &Path) -> Vec<String> {
    let mut ids = problem::ids_with_solutions();
    ids.extend(problem::ids_with_folders(root));
    problem::in_order(ids)
}

fn row(problem: &Problem, root: &Path) -> ListRow {
    let extensions: Vec<&str> =
        problem.sources.iter().map(|source| files::extension(source)).collect();
    let languages = if extensions.is_empty() { "-".into() } else { extensions.join(" ") };
    let cases = cases::list(&root.join(&problem.id), None).map_or(0, |listing| listing.cases.len());
    let verdict = under_stress(problem).or_else(|| last_verdict(problem)).unwrap_or("-".into());
    let headers = problem.sources.iter().filter_map(|source| Parsed::read(source).ok());
    let title = headers.map(|header| header.title).find(|title| !title.is_empty());
    [
        problem.id.clone(),
        languages,
        cases.to_string(),
        verdict,
        edited(problem),
        title.unwrap_or_default(),
    ]
}

fn edited(problem: &Problem) -> String {
    let dated =
        problem.sources.iter().filter_map(|source| Some((files::modified(source)?, source)));
    match dated.max() {
        None => "-".into(),
        Some((time, source)) if templates::is_edited(source) => age(time),
        Some(_) => "not yet".into(),
    }
}

/// A stress failure that is not fixed yet.
fn under_stress(problem: &Problem) -> Option<String> {
    let (failure, source) = problem.sources.iter().find_map(|source| {
        let first = known_failures::of_solution(problem, source).into_iter().next()?;
        Some((first, source))
    })?;
    let time = files::modified(&failure.record_file)?;
    let pulled_in = results::recall(problem, source).map(|last| last.pulled_in).unwrap_or_default();
    let has_changed = Snapshot::take(problem, Path::new(CASES), &pulled_in).has_changed_since(time);
    let when = if has_changed { CHANGED.into() } else { age(time) };
    Some(format!("{} under stress, {when}", failure.verdict))
}

/// Of the last `make test` of all its cases. Among its solutions, the worst counts.
fn last_verdict(problem: &Problem) -> Option<String> {
    let all: Vec<LastResult> =
        problem.sources.iter().filter_map(|source| results::recall(problem, source)).collect();
    let has_verdict = |last: &LastResult, verdict: Verdict| last.verdict == verdict.to_string();
    let mildness =
        |last: &&LastResult| (has_verdict(last, Verdict::AC), has_verdict(last, Verdict::LOOK));
    let worst = all.iter().min_by_key(mildness)?;
    let is_current = |last: &LastResult| {
        let now = Snapshot::take(problem, Path::new(CASES), &last.pulled_in);
        now.checksum().to_string() == last.snapshot
    };
    let when = if all.iter().all(is_current) { age(worst.time) } else { CHANGED.into() };
    Some(format!("{}, {when}", worst.verdict))
}
