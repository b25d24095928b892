//! A format holds an input whole, and a program's measured memory starts from the referee's own. So
//! a second referee writes and reads the large inputs.

use super::referee::Referee;
use crate::format::generate::reach::Reach;
use crate::format::kit::draws::Source;
use crate::format::kit::Generator;
use crate::format::Format;
use crate::run::process::{Job, Outcome};
use crate::run::scratch::Scratch;
use crate::text::{files, normalize, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// The first word of the second referee's command line.
pub const COMMAND: &str = "second_referee";
/// An input of up to this many bytes takes little memory.
const SMALL_INPUT: u64 = 1 << 15;
/// How it says that the format refuses. The cause is on standard error.
const REFUSED: i32 = 2;

/// Writes the file `input` in `scratch`. `request` has the seed, the size, the literals, and the
/// case to stretch. The last two may be empty.
pub fn generate(referee: &Referee, request: [&OsStr; 4], scratch: &Scratch) -> Result<Reach> {
    let input = scratch.file("input");
    let mut words = vec!["write".as_ref(), input.as_os_str()];
    words.extend(request);
    let outcome = ask(referee, &words, scratch)?;
    require_success(referee, &outcome)?;
    let reach = Reach::parse(&normalize::read(&outcome.stderr).unwrap_or_default());
    Ok(reach.ok_or("the second referee did not say how large the input is")?)
}

pub fn require_fit(referee: &Referee, input: &Path, scratch: &Scratch) -> Result<()> {
    require_success(referee, &ask(referee, &["read".as_ref(), input.as_ref()], scratch)?)
}

/// If the problem has a format, why the input does not fit it. No verdict depends on this.
pub fn find_misfit(referee: &Referee, input: &Path, scratch: &Scratch) -> Option<String> {
    let format = referee.format.as_ref()?;
    if files::size(input) <= SMALL_INPUT {
        return format.check(input).err().map(|cause| cause.to_string());
    }
    refusal(&ask(referee, &["read".as_ref(), input.as_ref()], scratch).ok()?)
}

/// What the second referee does. `words` follow `COMMAND`.
pub fn serve(words: &[PathBuf]) -> Result<()> {
    let [file, form, action, input, request @ ..] = words else {
        return Err("too few words".into());
    };
    let format = Format::open(file, form == Path::new("function"))?.ok_or("there is no format")?;
    if action == Path::new("read") {
        return format.check(input);
    }
    let [seed, size, literals, case] = request else { return Err("too few words".into()) };
    let [seed, size, literals] = [seed, size, literals].map(|word| word.to_string_lossy());
    let mut random = Generator::with_source(seed.parse()?, size.parse().ok(), Source::Seed);
    random.variety.literals.set(&literals);
    let case = Some(case.as_path()).filter(|case| !case.as_os_str().is_empty());
    let generated = format.generate_near(case, &mut random)?.ok_or("the format gave no input")?;
    eprint!("{}", generated.reach);
    files::write(input, generated.text)
}

fn ask(referee: &Referee, words: &[&OsStr], scratch: &Scratch) -> Result<Outcome> {
    let format = referee.format.as_ref().ok_or("there is no format")?;
    let form = if referee.settings.is_function { "function" } else { "program" };
    let own_path = PathBuf::from(std::env::args_os().next().unwrap_or_default());
    let mut job = Job::new(&own_path, scratch, "format", referee.settings.helper_limits());
    job.command.current_dir(".").args([COMMAND, &format.name, form]).args(words);
    let _shared = referee.share_cores();
    job.run(None)
}

fn refusal(outcome: &Outcome) -> Option<String> {
    let cause = normalize::read(&outcome.stderr).ok()?;
    (outcome.status.code() == Some(REFUSED)).then(|| cause.trim_end().into())
}

fn require_success(referee: &Referee, outcome: &Outcome) -> Result<()> {
    if outcome.succeeded() {
        return Ok(());
    }
    let failure = || format!("the format failed: {}", referee.describe_exit(outcome));
    Err(refusal(outcome).unwrap_or_else(failure).into())
}
