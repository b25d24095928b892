//! Makes inputs, by the generator or else by the format.

use super::trials::Trials;
use crate::format::kit::draws::Source;
use crate::format::kit::recording::Recording;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::judge::program::Case;
use crate::run::process::Job;
use crate::run::scratch::Scratch;
use crate::text::normalize::{self, Layout};
use crate::text::{files, Result};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The generator's arguments. No size means `max`.
#[derive(Clone, Copy)]
pub struct Origin {
    pub seed: u64,
    pub size: Option<u64>,
}

/// Where a format, or a generator that uses the kit, takes its draws from. See `kit/draws.rs`.
#[derive(Clone, Copy)]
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

/// Even draws that gave no input may have been recorded.
pub struct Made {
    /// There is none where dictated draws lead nowhere.
    pub input: Result<Option<Input>>,
    /// There is none from a generator that does not use the kit.
    pub recording: Option<Recording>,
}

impl Trials {
    /// What messages call the maker of the inputs.
    pub fn maker(&self) -> &'static str {
        if self.generator.is_some() {
            "the generator"
        } else {
            "the format"
        }
    }

    pub fn generate(&self, origin: Origin) -> Result<Input> {
        let input = self.make(origin, Draws::Seeded).input?;
        Ok(input.ok_or("the generator gave no input")?)
    }

    pub fn generate_recorded(&self, origin: Origin, draws: Draws) -> Result<(Input, Recording)> {
        let Made { input, recording } = self.make(origin, draws);
        let input = input?.ok_or("these draws give no input")?;
        Ok((input, recording.unwrap_or_default()))
    }

    pub fn make(&self, origin: Origin, draws: Draws) -> Made {
        let mut recording = None;
        let input = match (&self.generator, &self.format) {
            (Some(generator), _) => self.run_generator(generator, origin, draws, &mut recording),
            (None, Some(format)) => self.follow_format(format, origin, draws, &mut recording),
            (None, None) => Err("there is no generator, and the format has only comments".into()),
        };
        Made { input, recording }
    }

    fn run_generator(
        &self,
        generator: &Path,
        origin: Origin,
        draws: Draws,
        recording: &mut Option<Recording>,
    ) -> Result<Option<Input>> {
        let scratch = self.new_scratch()?;
        let mut job = Job::new(generator, &scratch, "generator", self.helper_limits);
        job.stdout = Some(scratch.file("generated"));
        job.command.args([origin.seed.to_string(), origin.size_text()]);
        dictate(&mut job, draws, &scratch)?;
        let _turn = self.referee.take_turn()?;
        let outcome = job.run(None)?;
        if draws.are_recorded() {
            if let Ok(text) = fs::read_to_string(scratch.file("recording")) {
                *recording = Some(Recording::parse(&text));
            }
        }
        if recording.as_ref().is_some_and(|recording| recording.ran_out) {
            return Ok(None);
        }
        self.require_success("generator", &outcome)?;
        normalize::copy(&scratch.file("generated"), &scratch.file("input"), Layout::Judges)?;
        Input::measure(origin, scratch).map(Some)
    }

    fn follow_format(
        &self,
        format: &Format,
        origin: Origin,
        draws: Draws,
        recording: &mut Option<Recording>,
    ) -> Result<Option<Input>> {
        let scratch = self.new_scratch()?;
        if origin.size.is_none() && !draws.are_recorded() {
            let seed = format!("seed={}", origin.seed);
            self.ask_second_referee(&["generate", &seed], None, &scratch)?;
            files::rename(&scratch.file("reply"), &scratch.file("input"))?;
            return Input::measure(origin, scratch).map(Some);
        }
        let size = origin.size.map(|size| size as usize);
        let mut random = Generator::with_source(origin.seed, size, draws.source());
        if draws.are_recorded() {
            random.draws.recording = Some(Recording::default());
        }
        let text = format.generate(&mut random);
        *recording = random.draws.recording.take();
        let Some(text) = text? else { return Ok(None) };
        files::write(&scratch.file("input"), text)?;
        Input::measure(origin, scratch).map(Some)
    }

    /// See `format/requests.rs`.
    pub fn ask_second_referee(
        &self,
        request: &[&str],
        input: Option<&Path>,
        scratch: &Scratch,
    ) -> Result<()> {
        let mut job = Job::new(&env::current_exe()?, scratch, "format", self.helper_limits);
        job.stdout = Some(scratch.file("reply"));
        job.command.current_dir(".");
        job.command.args(request).arg("--").arg(&self.referee.folder).args(input);
        let _turn = self.referee.take_turn()?;
        let outcome = job.run(None)?;
        if outcome.status.code() == Some(1) {
            return Err(normalize::read(&outcome.stderr)?.into());
        }
        self.require_success("format", &outcome)
    }
}

fn dictate(generator: &mut Job, draws: Draws, scratch: &Scratch) -> Result<()> {
    if draws.are_recorded() {
        generator.command.env("KIT_RECORD", scratch.file("recording"));
    }
    if let Draws::Replayed(values) = draws {
        let lines: Vec<String> = values.iter().map(i128::to_string).collect();
        files::write(&scratch.file("replay"), lines.join("\n"))?;
        generator.command.env("KIT_REPLAY", scratch.file("replay"));
    }
    if let Draws::Ranked(ranks) = draws {
        let words: Vec<String> = ranks.iter().map(|(at, rank)| format!("{at}:{rank}")).collect();
        generator.command.env("KIT_RANKS", words.join(" "));
    }
    Ok(())
}

impl Draws<'_> {
    fn are_recorded(self) -> bool {
        !matches!(self, Draws::Seeded)
    }

    fn source(self) -> Source {
        match self {
            Draws::Seeded | Draws::Recorded => Source::Seed,
            Draws::Replayed(values) => Source::Replay(values.into()),
            Draws::Ranked(ranks) => {
                Source::Ranks(ranks.iter().map(|&(at, rank)| (at, rank.into())).collect())
            }
        }
    }
}

impl Origin {
    /// Of an input that was read, and not generated. Shrinking tries only other seeds than this.
    pub const READ: Self = Self { seed: 0, size: None };

    pub fn size_text(self) -> String {
        self.size.map_or("max".into(), |size| size.to_string())
    }
}

impl Input {
    /// Of the file `input` in `scratch`.
    pub fn measure(origin: Origin, scratch: Scratch) -> Result<Self> {
        let path = scratch.file("input");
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

    /// A copy of a stored input, as a judge would send it.
    pub fn read(path: &Path, scratch: Scratch) -> Result<Self> {
        normalize::copy(path, &scratch.file("input"), Layout::Judges)?;
        Self::measure(Origin::READ, scratch)
    }

    pub fn as_case(&self) -> Case {
        Case { input: self.path.clone(), answer: None, name: "the input".into() }
    }

    pub fn describe(&self) -> String {
        let plural = if self.tokens == 1 { "" } else { "s" };
        format!("{} token{plural} ({} bytes)", self.tokens, self.bytes)
    }
}
