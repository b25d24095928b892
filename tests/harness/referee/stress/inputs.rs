//! Makes inputs, by the generator or else by the format.

use super::request::{Near, Request, Size};
use super::trials::Trials;
use crate::format::generate::reach::Reach;
use crate::format::generate::Generated;
use crate::format::kit::draws::Source;
use crate::format::kit::recording::Recording;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::judge::program::Case;
use crate::judge::second_referee;
use crate::run::process::Job;
use crate::run::scratch::Scratch;
use crate::text::normalize::{self, Layout};
use crate::text::{files, measure, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// Above this SIZE, an input may be too large for this referee to hold.
const LARGEST_SIZE_HERE: u64 = 1000;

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
    /// Only a format knows it.
    pub reach: Reach,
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

    pub fn generate_near(&self, request: &Request) -> Result<Input> {
        Ok(self.make_requested(request, false).input?.ok_or("these draws give no input")?)
    }

    pub fn make_requested(&self, request: &Request, is_recorded: bool) -> Made {
        let Request { seed, size, ref near } = *request;
        let origin = Origin { seed, size: size.number(seed) };
        let seeded = if is_recorded { Draws::Recorded } else { Draws::Seeded };
        match (near, &self.referee.format) {
            (Near::Case(case), Some(format)) if size == Size::BySeed => {
                self.make(origin, Draws::Replayed(&case.changed(format, seed)))
            }
            _ => self.make_near(origin, seeded, near),
        }
    }

    pub fn generate_recorded(&self, origin: Origin, draws: Draws) -> Result<(Input, Recording)> {
        let Made { input, recording } = self.make(origin, draws);
        let input = input?.ok_or("these draws give no input")?;
        Ok((input, recording.unwrap_or_default()))
    }

    pub fn make(&self, origin: Origin, draws: Draws) -> Made {
        self.make_near(origin, draws, &Near::Nothing)
    }

    fn make_near(&self, origin: Origin, draws: Draws, near: &Near) -> Made {
        let mut recording = None;
        let input = match (&self.generator, &self.referee.format) {
            (Some(generator), _) => {
                self.run_generator(generator, origin, draws, &near.literals(), &mut recording)
            }
            (None, Some(format)) => self.follow_format(format, origin, draws, near, &mut recording),
            (None, None) => Err("there is no generator, and the format has only comments".into()),
        };
        Made { input, recording }
    }

    fn run_generator(
        &self,
        generator: &Path,
        origin: Origin,
        draws: Draws,
        literals: &str,
        recording: &mut Option<Recording>,
    ) -> Result<Option<Input>> {
        let scratch = self.new_scratch()?;
        let mut job = Job::new(generator, &scratch, "generator", self.helper_limits);
        job.stdout = Some(scratch.file("generated"));
        job.command.args([origin.seed.to_string(), origin.size_text()]);
        job.command.env("KIT_LITERALS", literals);
        dictate(&mut job, draws, &scratch)?;
        let _shared = self.referee.share_cores();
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
        near: &Near,
        recording: &mut Option<Recording>,
    ) -> Result<Option<Input>> {
        let scratch = self.new_scratch()?;
        let literals = near.literals();
        if origin.size.map_or(true, |size| size > LARGEST_SIZE_HERE) && !draws.are_recorded() {
            let (seed, size) = (origin.seed.to_string(), origin.size_text());
            let case = near.case().unwrap_or(Path::new(""));
            let words = [seed.as_ref(), size.as_ref(), literals.as_ref(), case.as_os_str()];
            let reach = second_referee::generate(&self.referee, words, &scratch)?;
            return Ok(Some(Input { reach, ..Input::measure(origin, scratch)? }));
        }
        let size = origin.size.map(|size| size as usize);
        let mut random = Generator::with_source(origin.seed, size, draws.source());
        if draws.are_recorded() {
            random.draws.recording = Some(Recording::default());
        }
        random.variety.literals.set(&literals);
        let generated = format.generate_near(near.case(), &mut random);
        *recording = random.draws.recording.take();
        let Some(Generated { text, reach }) = generated? else { return Ok(None) };
        files::write(&scratch.file("input"), text)?;
        Ok(Some(Input { reach, ..Input::measure(origin, scratch)? }))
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
    /// The origin of an input that was read, and not generated. Shrinking never tries this seed.
    pub const READ: Self = Self { seed: 0, size: None };

    pub fn size_text(self) -> String {
        self.size.map_or("max".into(), |size| size.to_string())
    }
}

impl Input {
    /// Of the file `input` in `scratch`.
    pub fn measure(origin: Origin, scratch: Scratch) -> Result<Self> {
        let path = scratch.file("input");
        let measure::Measures { tokens, bytes, checksum } = measure::file(&path)?;
        Ok(Self { origin, path, tokens, bytes, hash: checksum, reach: Reach::default(), scratch })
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
