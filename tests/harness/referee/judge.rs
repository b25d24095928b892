//! The verdict on one input. `make test` and `make stress` both end here.

use crate::excerpt::{self, megabytes, milliseconds};
use crate::interact::{converse, Conversation};
use crate::jury::Jury;
use crate::process::{self, Job, Outcome, Stop};
use crate::result::{Ruling, Verdict};
use crate::scratch::{working_file, Scratch};
use crate::settings::{Protocol, Settings, MEGABYTE};
use crate::{difference, platform, Options, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Judge {
    pub settings: Settings,
    source: String,
    program: PathBuf,
    checked: Option<PathBuf>,
    pub checker: Option<PathBuf>,
    pub interactor: Option<PathBuf>,
    /// Whether to follow a panic inside the library back to the solution's line, which is slow.
    pub traces: bool,
}

/// Clean, absolute paths. With no answer and no helper, only crashes and limits are judged.
pub struct Case {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

/// How one build's run ended, before its output is looked at.
struct Run {
    outcome: Outcome,
    failure: Option<(Verdict, String)>,
    /// The interactor broke off first, so a panic after that is only its echo.
    cut_off: bool,
}

impl Judge {
    pub fn new(options: &Options) -> Result<Self> {
        let source: String = options.parse("source")?;
        let settings = Settings::read(source.as_ref())?;
        platform::prepare(settings.limits.memory.max(8 * MEGABYTE));
        std::env::set_var("RUST_BACKTRACE", "0");
        let program = options.program("program").ok_or("missing option: program")?;
        let [checked, checker, interactor] = ["checked", "check", "interact"].map(|key| options.program(key));
        Ok(Self { settings, source, program, checked, checker, interactor, traces: true })
    }

    pub fn has_jury(&self) -> bool {
        self.checker.is_some() || self.interactor.is_some()
    }

    /// The solution's limits, and where in `folder` its output goes.
    pub fn job(&self, folder: &Path) -> Job {
        Job::new(folder, "solution", self.settings.limits)
    }

    /// Works in `folder`, which must outlive the ruling: the transcript is there.
    pub fn rule(&self, case: &Case, folder: &Path) -> Result<Ruling> {
        let Run { outcome, failure, .. } = self.run(&self.program, case, folder, false)?;
        let mut ruling = Ruling { verdict: Verdict::AC, cpu: outcome.cpu, peak: outcome.peak, ..Ruling::default() };
        match failure {
            Some(failure) => ruling.decide(failure),
            None => self.examine_output(case, &outcome.job.stdout, folder, &mut ruling)?,
        }
        if let (Some(checked), Verdict::AC | Verdict::WA) = (&self.checked, ruling.verdict) {
            self.look_for_panic(checked, case, folder, &mut ruling)?;
        }
        if ruling.verdict == Verdict::AC {
            self.note_near_limits(&outcome, &mut ruling);
            return Ok(ruling);
        }
        ruling.exhibits.push(("input", excerpt::preview(&case.input)));
        ruling.exhibits.push(("stderr", excerpt::tail(&outcome.job.stderr, 4)));
        if self.interactor.is_some() {
            ruling.exhibits.push(("exchanges", excerpt::tail(&outcome.job.stdout, 6)));
            ruling.transcript = Some(outcome.job.stdout);
        } else if self.checker.is_some() {
            ruling.exhibits.push(("output", excerpt::preview(&outcome.job.stdout)));
        }
        Ok(ruling)
    }

    fn run(&self, program: &Path, case: &Case, folder: &Path, trace: bool) -> Result<Run> {
        let (job, mut command) = (self.job(folder), process::command(program, folder));
        if trace {
            command.env("RUST_BACKTRACE", "1");
        }
        let Some(interactor) = &self.interactor else {
            let outcome = job.run(&mut command, Some(&case.input))?;
            return Ok(Run { failure: outcome.failure(), outcome, cut_off: false });
        };
        let jury = Jury::new("interactor", &self.settings, folder);
        let files: [&Path; 3] = [&case.input, &empty_file(folder, "result")?, &answer_or_empty(case, folder)?];
        let conversation = converse(&job, &mut command, &jury, &mut jury.command(interactor, files)?)?;
        let failure = interactive_failure(&jury, &conversation);
        let cut_off = conversation.interactor_ended_first && matches!(failure, Some((Verdict::WA | Verdict::JE, _)));
        Ok(Run { outcome: conversation.solution, failure, cut_off })
    }

    fn examine_output(&self, case: &Case, output: &Path, folder: &Path, ruling: &mut Ruling) -> Result<()> {
        let result = working_file(folder, "result");
        match (&self.checker, &self.interactor, &case.answer) {
            // Under Kattis's protocol an interactor has the last word.
            (_, Some(_), _) if self.checker.is_none() || self.settings.protocol == Protocol::Kattis => {}
            (Some(checker), interactor, _) => {
                let output = if interactor.is_some() { &result } else { output };
                let files = [&case.input, output, &answer_or_empty(case, folder)?];
                match Jury::new("checker", &self.settings, folder).check(checker, files) {
                    Ok(None) => {}
                    Ok(Some(reason)) => ruling.decide((Verdict::WA, reason)),
                    Err(error) => ruling.decide((Verdict::JE, error.to_string())),
                }
            }
            (_, _, Some(answer)) => {
                if let Some(difference) = difference::find([answer, output], self.settings.compare)? {
                    ruling.decide((Verdict::WA, difference.reasons.join("\n")));
                    ruling.exhibits.extend(["expected", "got"].into_iter().zip(difference.windows));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A panic turns AC into RE. A WA stays, as on the judge, and gains its likely cause.
    fn look_for_panic(&self, checked: &Path, case: &Case, folder: &Path, ruling: &mut Ruling) -> Result<()> {
        let scratch = Scratch::new(folder)?;
        let Run { outcome, failure, cut_off } = self.run(checked, case, &scratch.0, self.traces)?;
        let panic = self.find_panic(&outcome.job.stderr).filter(|_| !cut_off);
        // A solution that catches its own panics has them in the judge's build too.
        match (panic.filter(|_| self.find_panic(&self.job(folder).stderr).is_none()), failure) {
            (Some(panic), _) if ruling.verdict == Verdict::WA => ruling.notes.push(panic),
            (Some(panic), _) => {
                ruling.decide((Verdict::RE, panic + "\nthe judge's build skips this check, and carries on"))
            }
            (None, Some((verdict, cause))) if verdict != ruling.verdict => {
                ruling.notes.push(format!("the checked build was stopped, so overflow is not ruled out: {cause}"))
            }
            _ => {}
        }
        Ok(())
    }

    fn find_panic(&self, stderr: &Path) -> Option<String> {
        let text = excerpt::ending(stderr);
        let report = text.split_once("panicked at ")?.1;
        let mut lines = report.lines();
        let first = lines.next()?;
        // Before Rust 1.73 the message came first, in quotes, on the same line as the place.
        let (place, message) = match first.strip_prefix('\'').and_then(|rest| rest.rsplit_once("', ")) {
            Some((message, place)) => (place, message),
            None => (first.trim_end_matches(':'), lines.next().unwrap_or("")),
        };
        let own_line = report.find(&format!("{}:", self.source)).and_then(|start| report[start..].lines().next());
        let place = own_line.map_or(place, |line| line.trim_end_matches(':'));
        Some(format!("the checked build panicked at {place}: {message}"))
    }

    fn note_near_limits(&self, outcome: &Outcome, ruling: &mut Ruling) {
        let limits = self.settings.limits;
        if outcome.cpu > limits.time / 2 {
            ruling.notes.push(format!("near the time limit of {}", milliseconds(limits.time)));
        }
        if outcome.peak > limits.memory / 4 * 3 {
            ruling.notes.push(format!("near the memory limit of {}", megabytes(limits.memory)));
        }
        if outcome.idle > limits.time / 2 {
            ruling.notes.push(format!("also idle for {}, which some judges count", milliseconds(outcome.idle)));
        }
    }
}

/// Kattis's order: the interactor's crash, its early rejection, the solution's failure, a late rejection.
fn interactive_failure(jury: &Jury, conversation: &Conversation) -> Option<(Verdict, String)> {
    let Conversation { solution, interactor, interactor_ended_first } = conversation;
    let mut failure = solution.failure();
    if let (Some(Stop::Idle), Some((_, cause))) = (solution.stop, &mut failure) {
        *cause += "\nboth sides are waiting: was every line ended and flushed?";
    }
    let failed_first = failure.is_some() && !interactor_ended_first;
    // What an interactor does once we have cut its game short is not its fault.
    let cut_short = failed_first && (solution.stop.is_some() || interactor.stop == Some(Stop::Dismissed));
    // A full transcript stops both sides at once.
    if cut_short || solution.stop == Some(Stop::Output) {
        return failure;
    }
    match jury.rejection(interactor, failed_first) {
        Err(error) => Some((Verdict::JE, error.to_string())),
        Ok(Some(reason)) if matches!(failure, Some((Verdict::RE, _))) && !failed_first => {
            Some((Verdict::WA, format!("{}\nthe solution crashed only after that", reason.trim_end())))
        }
        Ok(Some(reason)) if !failed_first => Some((Verdict::WA, reason)),
        Ok(_) => failure,
    }
}

fn answer_or_empty(case: &Case, folder: &Path) -> Result<PathBuf> {
    case.answer.clone().map_or_else(|| empty_file(folder, "no-answer"), Ok)
}

fn empty_file(folder: &Path, name: &str) -> Result<PathBuf> {
    let path = working_file(folder, name);
    File::create(&path)?;
    Ok(path)
}
