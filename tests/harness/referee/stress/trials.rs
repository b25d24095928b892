//! Makes and judges generated inputs, on every core.

use super::recording::Recording;
use crate::cases::{self, store};
use crate::judge::program::{Case, Delivery};
use crate::judge::result::CaseResult;
use crate::judge::verdict::{find_program, Referee};
use crate::run::platform;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::text::normalize::{self, Layout};
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{excerpt, files, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

#[derive(Clone)]
pub struct Trials {
    pub referee: Referee,
    generator: Option<PathBuf>,
    pub brute: Option<PathBuf>,
    brute_is_function: bool,
    jobs: usize,
    folder: PathBuf,
}

/// The generator's arguments. No size means `max`.
#[derive(Clone, Copy)]
pub struct Origin {
    pub seed: u64,
    pub size: Option<u64>,
}

/// Where a generator that uses the kit takes its draws from. See `kit/draws.rs`.
pub enum Draws<'a> {
    /// From the seed, and not recorded.
    Seeded,
    Recorded,
    Replayed(&'a [i128]),
    /// Pairs of a draw's position and how far it is from its simplest value.
    Ranked(&'a [(usize, u64)]),
}

pub struct Input {
    pub origin: Origin,
    pub path: PathBuf,
    pub tokens: u64,
    pub bytes: u64,
    pub hash: u64,
    pub scratch: Scratch,
}

pub struct Trial {
    pub input: Input,
    pub answer: Option<PathBuf>,
    pub result: CaseResult,
}

/// `referee answer`: stores the brute force's answer beside each of these inputs.
pub fn answer(options: &Options, folder: &Path, inputs: &[&Path]) -> Result<()> {
    let trials = Trials::new(options, folder)?;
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
        let brute_settings = Record::read(&folder.join("brute.settings")).unwrap_or_default();
        Ok(Self {
            referee: Referee::new(options, folder)?,
            generator: find_program(folder, "generate"),
            brute: find_program(folder, "brute"),
            brute_is_function: brute_settings.has_key("convention"),
            jobs: options.parse("jobs").unwrap_or(1),
            folder: folder.into(),
        })
    }

    pub fn generate(&self, origin: Origin, draws: Draws) -> Result<Input> {
        let scratch = self.new_scratch()?;
        self.run_generator(origin, draws, &scratch)?;
        Input::measure(origin, scratch)
    }

    pub fn new_scratch(&self) -> Result<Scratch> {
        Scratch::new(&self.folder)
    }

    /// Leaves the text, and any recording, in `scratch`.
    pub fn run_generator(&self, origin: Origin, draws: Draws, scratch: &Scratch) -> Result<()> {
        let generator = self.generator.as_deref().ok_or("the generator was not built")?;
        let mut job =
            Job::new(generator, scratch, "generator", self.referee.settings.helper_limits());
        job.stdout = Some(scratch.file("generated"));
        job.command.args([origin.seed.to_string(), origin.size_text()]);
        if !matches!(draws, Draws::Seeded) {
            job.command.env("KIT_RECORD", scratch.file("recording"));
        }
        if let Draws::Replayed(values) = draws {
            let lines: Vec<String> = values.iter().map(i128::to_string).collect();
            files::write(&scratch.file("replay"), lines.join("\n"))?;
            job.command.env("KIT_REPLAY", scratch.file("replay"));
        }
        if let Draws::Ranked(ranks) = draws {
            let words: Vec<String> =
                ranks.iter().map(|(at, rank)| format!("{at}:{rank}")).collect();
            job.command.env("KIT_RANKS", words.join(" "));
        }
        let _turn = self.referee.take_turn()?;
        self.require_success("generator", &job.run(None)?)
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
        let mut job = Job::new(brute, scratch, "brute", settings.helper_limits());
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

    fn require_success(&self, role: &str, outcome: &Outcome) -> Result<()> {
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

impl Origin {
    pub fn size_text(self) -> String {
        self.size.map_or("max".into(), |size| size.to_string())
    }
}

impl Input {
    /// Takes over what `run_generator` left.
    pub fn measure(origin: Origin, scratch: Scratch) -> Result<Self> {
        let path = scratch.file("input");
        normalize::copy(&scratch.file("generated"), &path, Layout::Judges)?;
        let mut tokens = 0;
        let mut bytes = 0;
        let mut is_inside = false;
        let mut hasher = DefaultHasher::new();
        files::each_chunk(files::open(&path)?, |chunk| {
            for byte in chunk {
                // A comma separates the values in a function's literals.
                let is_gap = byte.is_ascii_whitespace() || *byte == b',';
                if !is_inside && !is_gap {
                    tokens += 1;
                }
                is_inside = !is_gap;
            }
            bytes += chunk.len() as u64;
            hasher.write(chunk);
            Ok(())
        })?;
        Ok(Self { origin, path, tokens, bytes, hash: hasher.finish(), scratch })
    }

    pub fn as_case(&self) -> Case {
        Case { input: self.path.clone(), answer: None, name: "the generated input".into() }
    }
}

/// What a generator left in `scratch`. There is none from one that does not use the kit.
pub fn recording(scratch: &Scratch) -> Option<Recording> {
    Some(Recording::parse(&fs::read_to_string(scratch.file("recording")).ok()?))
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
