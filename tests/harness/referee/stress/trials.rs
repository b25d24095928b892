//! Judges generated inputs, on every core. `inputs.rs` makes them.

use super::inputs::Input;
use crate::cases::{self, store};
use crate::format::Format;
use crate::judge::program::{Case, Delivery};
use crate::judge::result::CaseResult;
use crate::judge::verdict::{find_program, Referee};
use crate::run::platform;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::run::watchdog::Limits;
use crate::text::normalize::{self, Layout};
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{excerpt, Result};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

#[derive(Clone)]
pub struct Trials {
    pub referee: Referee,
    pub generator: Option<PathBuf>,
    pub format: Option<Arc<Format>>,
    pub validator: Option<PathBuf>,
    pub brute: Option<PathBuf>,
    brute_is_function: bool,
    pub helper_limits: Limits,
    jobs: usize,
}

pub struct Trial {
    pub input: Input,
    pub answer: Option<PathBuf>,
    pub result: CaseResult,
}

pub enum Attempt {
    Judged(Box<Trial>),
    /// With what the validator said.
    Rejected(String),
}

/// `referee answer`: stores the brute force's answer beside each of these inputs.
pub fn answer(options: &Options, folder: &Path, inputs: &[&Path]) -> Result<()> {
    let trials = Trials::without_format(options, folder)?;
    for input in inputs {
        let (stem, _) = cases::classify(input).ok_or("it is not a case")?;
        let scratch = trials.new_scratch()?;
        let case =
            Case { input: scratch.file("input"), answer: None, name: input.display().to_string() };
        normalize::copy(input, &case.input, Layout::Judges)?;
        let answer = trials.ask_brute_force(&case, &scratch);
        platform::end_orphans();
        let say =
            |line: String| println!("{}", excerpt::escape(line.replace('\n', " ").as_bytes()));
        let answer = match answer {
            Ok(answer) => answer.ok_or("the brute force was not built")?,
            Err(error) => {
                say(format!("{} has no answer yet: {error}", case.name));
                break;
            }
        };
        let stored = store::add_answer(&stem, &answer)?;
        say(format!("the brute force gave its answer: {}", stored.display()));
    }
    Ok(())
}

impl Trials {
    pub fn new(options: &Options, folder: &Path) -> Result<Self> {
        let mut trials = Self::without_format(options, folder)?;
        trials.format = Format::find(folder)?.map(Arc::new);
        Ok(trials)
    }

    /// For work that a mistake in the format must not stop.
    fn without_format(options: &Options, folder: &Path) -> Result<Self> {
        let brute_settings = Record::read(&folder.join("brute.settings")).unwrap_or_default();
        let referee = Referee::new(options, folder)?;
        Ok(Self {
            generator: find_program(folder, "generate"),
            format: None,
            validator: find_program(folder, "validate"),
            brute: find_program(folder, "brute"),
            brute_is_function: brute_settings.has_key("convention"),
            helper_limits: referee.settings.helper_limits(),
            jobs: options.parse("jobs").unwrap_or(1),
            referee,
        })
    }

    pub fn new_scratch(&self) -> Result<Scratch> {
        Scratch::new(&self.referee.folder)
    }

    pub fn judge_if_valid(&self, input: Input) -> Result<Attempt> {
        match self.objection(&input)? {
            Some(objection) => Ok(Attempt::Rejected(objection)),
            None => Ok(Attempt::Judged(Box::new(self.judge(input)?))),
        }
    }

    pub fn judge(&self, input: Input) -> Result<Trial> {
        let mut case = input.as_case();
        case.answer = self.ask_brute_force(&case, &input.scratch)?;
        let result = self.referee.judge(&case, &input.scratch)?;
        Ok(Trial { input, answer: case.answer, result })
    }

    /// The file that holds its answer, if there is a brute force.
    pub fn ask_brute_force(&self, case: &Case, scratch: &Scratch) -> Result<Option<PathBuf>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        let settings = &self.referee.settings;
        let mut job = Job::new(brute, scratch, "brute", self.helper_limits);
        job.stdout = Some(scratch.file("brute.out"));
        let delivery = Delivery {
            is_function: self.brute_is_function,
            files: &settings.stated.files,
            offers_both: true,
        };
        let _turn = self.referee.take_turn()?;
        self.require_success("brute force", &delivery.run(job, case, scratch)?)?;
        Ok(Some(scratch.file("brute.out")))
    }

    pub fn require_success(&self, role: &str, outcome: &Outcome) -> Result<()> {
        if outcome.succeeded() {
            return Ok(());
        }
        let cause = self.referee.describe_ending(outcome);
        Err(format!("the {role} failed: {cause}\n{}", excerpt::message(&outcome.stderr)).into())
    }

    /// The first item, in order, for which `attempt` gives something: the same whatever `jobs` is.
    pub fn first<Item, Found: Send>(
        &self,
        items: impl Iterator<Item = Item> + Send,
        attempt: impl Fn(Item) -> Option<Found> + Sync,
    ) -> Option<(usize, Found)> {
        let items = Mutex::new(items.enumerate());
        let found = Mutex::new(Vec::new());
        let work = || {
            while found.lock().unwrap().is_empty() && !platform::interrupted() {
                let Some((index, item)) = items.lock().unwrap().next() else { return };
                if let Some(result) = attempt(item) {
                    found.lock().unwrap().push((index, result));
                }
            }
        };
        thread::scope(|scope| {
            for _ in 0..self.jobs {
                scope.spawn(work);
            }
        });
        platform::end_orphans();
        found.into_inner().unwrap().into_iter().min_by_key(|(index, _)| *index)
    }
}

/// Redraws one line on a terminal, ten times a second at most.
pub fn show_progress(line: impl FnOnce() -> String) {
    static SHOWN: Mutex<Option<Instant>> = Mutex::new(None);
    let mut shown = SHOWN.lock().unwrap();
    if shown.is_some_and(|time| time.elapsed() < Duration::from_millis(100)) {
        return;
    }
    *shown = Some(Instant::now());
    if std::io::stdout().is_terminal() {
        eprint!("\r{}\x1b[K\r", line());
    }
}
