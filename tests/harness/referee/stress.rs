//! `referee stress`: tries seeds in order, and shrinks the first failure.
//!
//! Beside the usual result it leaves `tally` (the cases passed, then the seed that failed or is next)
//! and, for a failure, `case.in` and the brute force's `case.out`.

use crate::excerpt::{megabytes, milliseconds};
use crate::lab::{show_progress, Lab, Origin, Trial};
use crate::result::{Ruling, Verdict};
use crate::settings::Limits;
use crate::{platform, shrink, Options, Result};
use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, RwLock};
use std::time::{Duration, Instant};

/// Counting stops here, because a child's measured peak starts from the referee's own size.
const MOST_COUNTED: usize = 10_000;

#[derive(Default)]
struct Tally {
    passed: u64,
    hashes: HashSet<u64>,
    /// The worst time and memory, and a few of the notes on passes.
    worst: Ruling,
    /// The least seed that an interrupt cut short.
    unfinished: Option<u64>,
}

pub fn run(options: &Options, folder: &Path) -> Result<()> {
    let mut lab = Lab::new(options, folder)?;
    let (first_seed, count): (u64, u64) = (options.parse("seed")?, options.parse("count")?);
    let (is_max, fixed_size) = (options.get("size") == Some("max"), options.parse("size").ok());
    // 37 and 100 share no factor, so any 100 seeds in a row cover every size, and a few cover the range.
    let origin =
        |seed: u64| Origin { seed, size: (!is_max).then(|| fixed_size.unwrap_or((seed % 100 + 99) * 37 % 100 + 1)) };
    let remarks = choose_helpers(&mut lab, is_max);

    let started = Instant::now();
    let (mut tally, found) = search(&lab, (first_seed..first_seed + count).map(origin), count);
    // Later seeds may have passed beside the one that failed.
    tally.passed = found.as_ref().map_or(tally.passed, |(index, _)| *index as u64);
    let seed = tally.unfinished.filter(|_| found.is_none()).unwrap_or(u64::MAX).min(first_seed + tally.passed);
    fs::write(folder.join("tally"), format!("{} {seed}\n", tally.passed))?;
    let place = format!("seed {seed}, SIZE {}", origin(seed).size_text());

    match found {
        Some((_, Ok(trial))) => report_failure(&lab, trial, &place, remarks, folder),
        Some((_, Err(error))) => Ruling::judge_error(format!("{place}: {error}")).write(folder),
        None => {
            let mut ruling = tally.summary(lab.judge.settings.limits, started.elapsed());
            ruling.notes.extend(remarks);
            if !is_max {
                ruling.notes.extend(ignored_seed(&lab, &tally, fixed_size.unwrap_or(100)));
            }
            ruling.notes.extend(instability(&lab, origin(first_seed), None));
            ruling.write(folder)
        }
    }
}

/// Shrinks the failure where that can help, and leaves its case beside the result.
fn report_failure(lab: &Lab, mut trial: Trial, place: &str, mut remarks: Vec<String>, folder: &Path) -> Result<()> {
    remarks.extend(instability(lab, trial.input.origin, Some(trial.input.hash)));
    let mut story = format!("found at {place}");
    if trial.input.origin.size.is_some() && trial.ruling.verdict != Verdict::JE {
        let (shrunk, account) = shrink::shrink(lab, trial);
        (trial, story) = (shrunk, format!("{story}; {account}"));
    }
    trial.ruling.notes.extend([story].into_iter().chain(remarks));
    fs::rename(&trial.input.path, folder.join("case.in"))?;
    trial.answer.iter().try_for_each(|answer| fs::rename(answer, folder.join("case.out")))?;
    trial.ruling.write(folder)
}

/// Sets aside the helpers that cannot serve this run, and says what is then not looked for.
fn choose_helpers(lab: &mut Lab, is_max: bool) -> Vec<String> {
    let mut remarks = Vec::new();
    if lab.judge.interactor.is_some() && lab.brute.take().is_some() {
        remarks.push("the brute force was not run: the interactor judges".into());
    }
    // A checker that has a brute force beside it may rely on its answer.
    if is_max && lab.brute.take().is_some() {
        lab.judge.checker = None;
    }
    if lab.brute.is_none() && !lab.judge.has_jury() {
        let cause = if is_max { "SIZE=max runs no brute force" } else { "no brute force, checker or interactor" };
        remarks.push(format!("{cause}: only crashes and limits were looked for"));
    }
    remarks
}

fn search(
    lab: &Lab,
    origins: impl Iterator<Item = Origin> + Send,
    count: u64,
) -> (Tally, Option<(usize, Result<Trial>)>) {
    let (tally, cores, started) = (Mutex::new(Tally::default()), RwLock::new(()), Instant::now());
    let attempt = |origin| {
        let shared = cores.read().unwrap();
        let trial = lab.judge(lab.generate(origin, None)?)?;
        drop(shared);
        if trial.ruling.verdict != Verdict::TLE || lab.jobs == 1 {
            return Ok(trial);
        }
        // Neighbours can slow a program down, so a TLE must happen alone too.
        let _alone = cores.write().unwrap();
        lab.judge(trial.input)
    };
    let found = lab.first(origins, |origin| {
        let (result, mut tally) = (attempt(origin), tally.lock().unwrap());
        match result {
            Ok(trial) if trial.ruling.verdict == Verdict::AC => tally.count(&trial),
            Ok(trial) if trial.ruling.verdict != Verdict::JE => return Some(Ok(trial)),
            _ if platform::interrupted() => {
                tally.unfinished = tally.unfinished.min(Some(origin.seed)).or(Some(origin.seed))
            }
            fault => return Some(fault),
        }
        let rate = tally.passed as f64 / started.elapsed().as_secs_f64();
        show_progress(|| format!("{} of {count} cases, {rate:.0} a second", tally.passed));
        None
    });
    (tally.into_inner().unwrap(), found)
}

impl Tally {
    fn count(&mut self, trial: &Trial) {
        self.passed += 1;
        if self.hashes.len() < MOST_COUNTED {
            self.hashes.insert(trial.input.hash);
        }
        (self.worst.cpu, self.worst.peak) =
            (self.worst.cpu.max(trial.ruling.cpu), self.worst.peak.max(trial.ruling.peak));
        for note in &trial.ruling.notes {
            if self.worst.notes.len() < 3 && !self.worst.notes.contains(note) {
                self.worst.notes.push(note.clone());
            }
        }
    }

    fn summary(&mut self, limits: Limits, elapsed: Duration) -> Ruling {
        let (passed, distinct, mut worst) = (self.passed, self.hashes.len(), std::mem::take(&mut self.worst));
        let distinct = format!("{distinct}{}", if distinct == MOST_COUNTED { " or more" } else { "" });
        let rate = passed as f64 / elapsed.as_secs_f64();
        let time = format!("{} of {}", milliseconds(worst.cpu), milliseconds(limits.time));
        let memory = format!("{} of {}", megabytes(worst.peak), megabytes(limits.memory));
        let summary = format!("{passed} cases, {distinct} distinct, {rate:.0} a second; worst {time}, {memory}");
        worst.decide((Verdict::AC, summary));
        worst
    }
}

/// A warning if other seeds give the same text. More than one input for each size rules that out at once.
fn ignored_seed(lab: &Lab, tally: &Tally, size: u64) -> Option<String> {
    let (passed, distinct) = (tally.passed, tally.hashes.len());
    let hash = |seed| lab.generate(Origin { seed, size: Some(size) }, None).ok().map(|input| input.hash);
    let first = (passed > 1 && distinct <= 100).then(|| hash(1))??;
    (2..=12)
        .all(|seed| hash(seed) == Some(first))
        .then(|| format!("warning: the generator ignores its seed: {distinct} distinct in {passed} inputs"))
}

/// A warning if the generator gives a second text for one seed.
fn instability(lab: &Lab, origin: Origin, known: Option<u64>) -> Option<String> {
    let hash = |origin| lab.generate(origin, None).ok().map(|input| input.hash);
    // The least size may leave chance no room to show.
    let origin = if known.is_some() { origin } else { Origin { size: origin.size.map(|size| size.max(50)), ..origin } };
    (known.or_else(|| hash(origin))? != hash(origin)?)
        .then(|| format!("warning: the generator gives different text for seed {}, so no seed replays", origin.seed))
}
