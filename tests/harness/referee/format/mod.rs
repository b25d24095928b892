//! `format.txt`: a problem's input, described as its statement does. See docs/formats.md.
//!
//! `notation/` reads the file, and `plan/` binds its names. `read.rs` follows the plan through an
//! input, and `generate/` follows it to write one. Both keep their state in `values.rs`. Reading
//! gives the very draws that generating takes, so any input that fits can be shrunk.

mod notation;
mod plan;
mod sizes;
optimised_modules!(format: formula, generate, ids, interval, kit, mistake, model);
optimised_modules!(format: properties, read, terms, values, words);

use crate::text::{excerpt, files, normalize, quantity, Result};
use generate::stretch::Stretch;
use generate::writer::DrawFailure;
use generate::Generated;
use ids::Line;
use kit::draws::Source;
use kit::Generator;
use mistake::Mistake;
use model::{InputPlan, MOST_VALUES};
use read::{FittedInput, Misfit};
use std::path::Path;

const LARGEST_FILE: u64 = quantity::MEGABYTE / 10;
/// An input is held whole while it is read.
pub const LARGEST_INPUT: u64 = 32 * quantity::MEGABYTE;

pub struct Format {
    /// What messages call it.
    pub name: String,
    lines: Vec<String>,
    plan: InputPlan,
}

impl Format {
    /// There is none while the file has only comments.
    pub fn open(path: &Path, is_function: bool) -> Result<Option<Self>> {
        let name = path.to_string_lossy();
        if files::size(path) > LARGEST_FILE {
            let limit = quantity::size(LARGEST_FILE);
            return Err(format!("{name} is too large: a format has at most {limit}").into());
        }
        let format = Self::parse(&name, &normalize::read(path)?, is_function)?;
        Ok((!format.plan.items.is_empty()).then_some(format))
    }

    pub fn parse(name: &str, text: &str, is_function: bool) -> Result<Self> {
        let plan = notation::parse(text).and_then(|notation| plan::make(notation, is_function));
        let plan =
            plan.map_err(|Mistake { line, cause }| format!("{name}, line {line}: {cause}"))?;
        Ok(Self { name: name.into(), lines: text.lines().map(String::from).collect(), plan })
    }

    /// The error says which line of the input does not fit, and which line of the format it breaks.
    pub fn read(&self, input: &str) -> Result<FittedInput> {
        self.read_within(input, false)
    }

    /// As `read`, of a file. One that is too large to hold is not looked at.
    pub fn check(&self, input: &Path) -> Result<()> {
        if files::size(input) <= LARGEST_INPUT {
            self.read(&normalize::read(input)?)?;
        }
        Ok(())
    }

    /// As `check`, but one that is too large to hold is refused.
    pub fn require_fit(&self, input: &Path) -> Result<()> {
        if files::size(input) > LARGEST_INPUT {
            return Err(format!("a format reads at most {}", quantity::size(LARGEST_INPUT)).into());
        }
        self.check(input)
    }

    /// Whether the input fits the `small` bounds too.
    pub fn is_small(&self, input: &str) -> bool {
        self.read_within(input, true).is_ok()
    }

    fn read_within(&self, input: &str, is_small: bool) -> Result<FittedInput> {
        let words = if self.plan.is_function {
            words::of_literals(input)
                .map_err(|cause| format!("{cause}, so it does not fit {}", self.name))?
        } else {
            words::of_text(input)
        };
        read::read(&self.plan, &words, is_small).map_err(|Misfit { line, format_line, found }| {
            let broken = self.quote(format_line);
            format!("line {line} of the input does not fit {broken}: {found}").into()
        })
    }

    /// Dictated draws may lead to no input, and that is no error.
    pub fn generate(&self, random: &mut Generator) -> Result<Option<Generated>> {
        self.write(random, &mut Stretch::default())
    }

    /// As `generate`, but a case gives the values. See `generate/stretch.rs`.
    pub fn generate_near(
        &self,
        case: Option<&Path>,
        random: &mut Generator,
    ) -> Result<Option<Generated>> {
        let Some(case) = case else { return self.generate(random) };
        let draws = self.read(&normalize::read(case)?)?.draws;
        let mut stretch = Stretch::new(&self.plan, random.variety.chance.bits() as usize);
        self.write(&mut Generator::with_source(0, Some(100), Source::Replay(draws)), &mut stretch)?;
        self.write(random, &mut stretch)
    }

    fn write(&self, random: &mut Generator, stretch: &mut Stretch) -> Result<Option<Generated>> {
        let is_seeded = random.draws.is_seeded();
        if let Some(recording) = &mut random.draws.recording {
            recording.knows_counts = true;
        }
        let (line, cause) = match generate::generate(&self.plan, random, stretch) {
            Ok(generated) => return Ok(Some(generated)),
            Err(DrawFailure::Mistake(Mistake { line, cause })) => (line, cause),
            Err(_) if !is_seeded => return Ok(None),
            Err(DrawFailure::TooLarge(line)) => {
                let advice = "lower a bound, or limit a total as in `sum N <= 2*10^5`";
                (line, format!("an input would have more than {MOST_VALUES} values; {advice}"))
            }
            Err(DrawFailure::Broken(line)) => {
                let advice = "bound the earlier values so that it can hold, or write a generator";
                (line, format!("drawing again did not meet this; {advice}"))
            }
        };
        Err(format!("{}: {cause}", self.quote(line)).into())
    }

    pub fn quote(&self, line: Line) -> String {
        let text = self.lines.get(line - 1).map_or("", |text| text.trim());
        format!("{}, line {line}, `{}`", self.name, excerpt::clip(text.as_bytes(), 80))
    }
}
