//! Writing a new solution, for `make new`, `make listen` and a package.

use crate::report::lines::Report;
use crate::settings::language::Language;
use crate::settings::{judges, start};
use crate::source::blocks::draft::{self, Drafted, WantedBlocks};
use crate::source::blocks::library::Library;
use crate::text::Result;
use crate::workspace::problem::{self, Problem};
use crate::workspace::{examples, saving, templates};
use std::path::{Path, PathBuf};

pub struct NewSolution {
    pub title: String,
    /// The `key: value` lines of its header. One with no value only removes the template's line.
    pub settings: Vec<String>,
    pub judge: &'static str,
    /// `program`, or the judge whose kind of function it is.
    pub form: &'static str,
}

impl NewSolution {
    /// The address says which judge it is for, or else the start of the ID does.
    pub fn new(id: &str, url: &str) -> Self {
        let mut settings = Vec::new();
        if !url.is_empty() {
            settings.push(format!("url: <{url}>"));
        }
        let by_url = judges::at_url(url);
        let by_id = judges::of_id(id).filter(|_| by_url.is_none());
        settings.extend(by_id.map(|judge| format!("judge: {judge}")));
        let judge = by_url.or(by_id).unwrap_or(judges::UNKNOWN);
        Self { title: id.into(), settings, judge, form: judges::usual_form(judge) }
    }

    /// Gives the file, and a note if its judge will not take it.
    pub fn write(
        &self,
        problem: &Problem,
        extension: &str,
        report: &mut Report,
    ) -> Result<(PathBuf, Vec<String>)> {
        refuse_hidden_example(problem)?;
        let source = problem::solution(&problem.id, extension);
        let language = Language::of(&source)?;
        let template = templates::for_solution(self.form, language, extension);
        let started = start::write(&template, &self.title, &self.settings);
        let (name, from) = (source.display(), template.display());
        let mut text =
            started.map_err(|cause| format!("{cause}\ncannot start {name} from {from}"))?;

        let mut notes = Vec::new();
        let rules = judges::rules(self.judge, &language.name);
        if let (Some(class), Ok(java)) = (rules.class_name(), std::str::from_utf8(&text)) {
            text = templates::rename_class(java, "Main", class).into();
        }
        if language.name == "rs" {
            // In a contest, the file is wanted all the same.
            match with_blocks(&text) {
                Ok(fuller) => text = fuller.into(),
                Err(cause) => report.printer.warn(&format!(
                    "the blocks of {from} were not copied; after mending it, run make use: {cause}"
                )),
            }
        }
        saving::create(&source, &text)?;
        if !rules.takes_language {
            let command = format!("make new P={} EXT=cpp", problem.id);
            let cause = format!("{} does not take this language", self.judge);
            notes.push(format!("note: {cause}; for a file to paste: {command}"));
        }
        Ok((source, notes))
    }

    /// As `write`, and says so.
    pub fn create(
        &self,
        problem: &Problem,
        extension: &str,
        report: &mut Report,
    ) -> Result<PathBuf> {
        let (source, notes) = self.write(problem, extension, report)?;
        say_created(&source, report);
        notes.iter().for_each(|note| report.printer.say(note));
        Ok(source)
    }
}

pub fn say_created(path: &Path, report: &mut Report) {
    report.printer.say(&format!("created {}", path.display()));
}

pub fn refuse_hidden_example(problem: &Problem) -> Result<()> {
    if !examples::is_put_away(&problem.id) {
        return Ok(());
    }
    let cause =
        format!("{} is an example that was put away, so Git would hide its files", problem.id);
    Err(format!("{cause}; choose another ID, or see docs/updating.md to bring it back").into())
}

fn with_blocks(text: &[u8]) -> Result<String> {
    match draft::write(
        std::str::from_utf8(text)?,
        &Library::open(),
        WantedBlocks::Named(&[]),
        false,
    )? {
        Drafted::Ready(draft) => Ok(draft.text),
        Drafted::Unfit(reason) => Err(reason.into()),
    }
}
