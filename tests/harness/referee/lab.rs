//! Makes and judges generated inputs, on every core. The search and the shrinker both work here.

use crate::edits::Recording;
use crate::judge::{Case, Judge};
use crate::process::{self, Job};
use crate::result::Ruling;
use crate::scratch::{working_file, Scratch};
use crate::{excerpt, platform, text, Options, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use std::{fs, thread};

#[derive(Clone)]
pub struct Lab {
    pub judge: Judge,
    generator: PathBuf,
    pub brute: Option<PathBuf>,
    pub jobs: usize,
    folder: PathBuf,
}

/// The generator's arguments. No size means `max`.
#[derive(Clone, Copy)]
pub struct Origin {
    pub seed: u64,
    pub size: Option<u64>,
}

pub struct Input {
    pub origin: Origin,
    pub path: PathBuf,
    pub tokens: u64,
    pub bytes: u64,
    pub hash: u64,
    scratch: Scratch,
}

pub struct Trial {
    pub input: Input,
    pub answer: Option<PathBuf>,
    pub ruling: Ruling,
}

impl Lab {
    pub fn new(options: &Options, folder: &Path) -> Result<Self> {
        let generator = options.program("generate").ok_or("missing option: generate")?;
        let (judge, brute, jobs) = (Judge::new(options)?, options.program("brute"), options.parse("jobs")?);
        Ok(Self { judge, generator, brute, jobs, folder: folder.into() })
    }

    /// With `draws`, a generator that uses the kit replays those instead of the seed's.
    pub fn generate(&self, origin: Origin, draws: Option<&[i128]>) -> Result<Input> {
        let scratch = Scratch::new(&self.folder)?;
        let (folder, mut command) = (&scratch.0, process::command(&self.generator, &scratch.0));
        command.args([origin.seed.to_string(), origin.size_text()]);
        if origin.size.is_some() {
            command.env("KIT_RECORD", working_file(folder, "record"));
        }
        if let Some(draws) = draws {
            fs::write(
                working_file(folder, "replay"),
                draws.iter().map(|value| value.to_string() + "\n").collect::<String>(),
            )?;
            command.env("KIT_REPLAY", working_file(folder, "replay"));
        }
        let path = text::clean_copy(
            &self.run_helper("generator", command, None, folder)?,
            working_file(folder, "input"),
            false,
        )?;
        let (mut tokens, mut bytes, mut inside, mut hasher) = (0, 0, false, DefaultHasher::new());
        text::each_chunk(text::open(&path)?, |chunk| {
            for byte in chunk {
                tokens += u64::from(!inside && !byte.is_ascii_whitespace());
                inside = !byte.is_ascii_whitespace();
            }
            bytes += chunk.len() as u64;
            hasher.write(chunk);
            Ok(())
        })?;
        Ok(Input { origin, path, tokens, bytes, hash: hasher.finish(), scratch })
    }

    pub fn judge(&self, input: Input) -> Result<Trial> {
        let folder = &input.scratch.0;
        let ask = |brute| self.run_helper("brute force", process::command(brute, folder), Some(&input.path), folder);
        let case = Case { input: input.path.clone(), answer: self.brute.as_deref().map(ask).transpose()? };
        Ok(Trial { ruling: self.judge.rule(&case, folder)?, answer: case.answer, input })
    }

    fn run_helper(&self, role: &str, mut command: Command, input: Option<&Path>, folder: &Path) -> Result<PathBuf> {
        let outcome = Job::new(folder, role, self.judge.settings.helper_limits()).run(&mut command, input)?;
        match outcome.failure() {
            Some((_, cause)) => {
                Err(format!("the {role} failed: {cause}\n{}", excerpt::tail(&outcome.job.stderr, 4)).into())
            }
            None => Ok(outcome.job.stdout),
        }
    }

    /// The first item, in order, for which `attempt` gives something: the same whatever `jobs` is.
    pub fn first<T, Found: Send>(
        &self,
        items: impl Iterator<Item = T> + Send,
        attempt: impl Fn(T) -> Option<Found> + Sync,
    ) -> Option<(usize, Found)> {
        let (items, found) = (Mutex::new(items.enumerate()), Mutex::new(Vec::new()));
        let next =
            || (found.lock().unwrap().is_empty() && !platform::interrupted()).then(|| items.lock().unwrap().next())?;
        let work = || {
            while let Some((index, item)) = next() {
                if let Some(result) = attempt(item) {
                    found.lock().unwrap().push((index, result));
                }
            }
        };
        thread::scope(|scope| (0..self.jobs).for_each(|_| _ = scope.spawn(work)));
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
    /// Empty for a generator that does not use the kit.
    pub fn recording(&self) -> Recording {
        Recording::parse(&fs::read_to_string(working_file(&self.scratch.0, "record")).unwrap_or_default())
    }
}

/// Redraws one line on a terminal, ten times a second at most.
pub fn show_progress(line: impl FnOnce() -> String) {
    static SHOWN: Mutex<Option<Instant>> = Mutex::new(None);
    let mut shown = SHOWN.lock().unwrap();
    if shown.map_or(true, |time| time.elapsed() > Duration::from_millis(100)) {
        *shown = Some(Instant::now());
        if std::io::stdout().is_terminal() {
            eprint!("\r{}\x1b[K\r", line());
        }
    }
}
