//! The small requests that run no program: a header's settings, and the forms of a case.

use super::case::{present, with_ending, INPUT_ENDINGS};
use super::language::Language;
use super::options::Options;
use super::record::Record;
use super::settings::Settings;
use crate::text::normalize::{self, Layout};
use crate::text::{examples, files, literal, Result};
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// Prints the settings that building, `make run`, `make paste` and `make list` need.
pub fn settings(options: &Options) -> Result<()> {
    let language = Language::read(&options.path("language")?)?;
    let settings = Settings::read(options, &language)?;
    let yes_or_no = |holds: bool| if holds { "yes" } else { "no" };
    let has_checked_build = language.first("checked") == "yes" && settings.wants_checked_build;
    let mut record = Record::default();
    record.add("title", &settings.title);
    record.add("url", &settings.url);
    record.add("judge", settings.rules.judge);
    record.add("taken", yes_or_no(settings.rules.takes_language));
    record.add("judge_standard", settings.rules.standard);
    record.add("standard", &settings.standard);
    record.add("macros", settings.rules.macros);
    record.add("provides", settings.rules.provides);
    record.add("memory", settings.limits.memory);
    record.add("stack", settings.stack);
    record.add("checked", yes_or_no(has_checked_build));
    record.add("style", if settings.is_function { "function" } else { "program" });
    record.add("function", &settings.function);
    record.add("input_file", settings.files.input.unwrap_or_default());
    record.add("output_file", settings.files.output.unwrap_or_default());
    for line in &settings.lines {
        record.add("stated", line);
    }
    for note in &settings.notes {
        record.add_note(note);
    }
    Ok(io::stdout().write_all(record.text.as_bytes())?)
}

/// Prints a case file as a judge would send it.
pub fn normalize(file: &Path) -> Result<()> {
    normalize::write(file, io::stdout().lock(), Layout::Judges)
}

/// The same for a recorded case's input, whatever its ending.
pub fn case_input(stem: &Path) -> Result<()> {
    match present(stem, &INPUT_ENDINGS).first() {
        Some(input) => normalize(input),
        None => normalize(&with_ending(stem, ".in")),
    }
}

/// Prints standard input's literals as a function's driver reads them.
pub fn arguments() -> Result<()> {
    let mut sink = BufWriter::new(io::stdout().lock());
    literal::normalize(io::stdin().lock(), &mut sink)?;
    Ok(sink.flush()?)
}

/// Writes each example of a pasted statement as `N.in` and `N.out`, and prints how many there are.
pub fn examples(pasted: &Path, folder: &Path) -> Result<()> {
    let text = normalize::read(pasted)?;
    let found = examples::parse(&text)?;
    files::create_folder(folder)?;
    for (number, example) in (1..).zip(&found) {
        files::write(&folder.join(format!("{number}.in")), &example.input)?;
        files::write(&folder.join(format!("{number}.out")), &example.answer)?;
    }
    let mut record = Record::default();
    record.add("count", found.len());
    for hint in examples::hints(&text) {
        record.add_note(&hint);
    }
    Ok(io::stdout().write_all(record.text.as_bytes())?)
}
