//! The one reading of a source: all that a run needs from it goes into a settings record.

use super::language::Language;
use super::parsed::Parsed;
use super::{function, shared, Settings};
use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::{Syntax, Token};
use crate::source::outline::{has_main, outline};
use crate::source::tree;
use crate::text::quantity::MEGABYTE;
use crate::text::record::Record;
use crate::text::{files, normalize, Result};
use std::io;
use std::path::Path;

pub struct Source<'a> {
    path: &'a Path,
    pub language: Language,
    pub text: String,
    pub outline: Record,
}

/// `referee settings`: writes `FOLDER/settings`. `files` are the problem's solutions. After a fault
/// in a header, the record still says whether the file is a function.
pub fn solution(path: &Path, files: &[&Path], folder: &Path) -> Result<()> {
    let mut record = Record::default();
    let described = Source::read(path).and_then(|source| source.add_solution(files, &mut record));
    if let Err(error) = &described {
        record.add_text("error", error);
    }
    files::create_folder(folder)?;
    record.write(&folder.join("settings"))?;
    described
}

/// `referee helper_settings`: a brute force may be an earlier solution, so it is built much as the
/// solution is.
pub fn helper(path: &Path, solution_settings: &Path) -> Result<()> {
    let source = Source::read(path)?;
    let solution = Record::read(solution_settings)?;
    let mut record = Record::of("memory", 1536 * MEGABYTE);
    record.add("stack", 256 * MEGABYTE);
    record.add_all("standard", source.language.standard_in_shebang(&source.text));
    let mut macros = "";
    if path.file_stem().is_some_and(|role| role == "brute") {
        let is_same_language = solution.has("language", &source.language.name);
        macros = if is_same_language { solution.first("macros") } else { "ONLINE_JUDGE" };
        if is_same_language {
            record.add("flags", solution.first("flags"));
        }
        if let Some(convention) = source.convention() {
            record.add("convention", convention);
            let wanted = solution.first("function");
            function::add_calls(&source.outline, convention, wanted, &mut record);
        }
    }
    source.add_build(macros, "Main", &mut record);
    print!("{}", record.text);
    Ok(())
}

/// `referee programs`: prints the sources that are not functions.
pub fn print_programs(paths: &[&Path]) -> Result<()> {
    for path in paths {
        if !Source::read(path).is_ok_and(|source| source.convention().is_some()) {
            files::print_path(path)?;
        }
    }
    Ok(())
}

impl<'a> Source<'a> {
    /// The outline of a language that the lexer does not know comes on standard input.
    pub fn read(path: &'a Path) -> Result<Self> {
        let language = Language::of(path)?;
        let text = normalize::read_source(path)?;
        let outline = match language.syntax() {
            Some(syntax) => outline(&text, syntax),
            None => Record { text: io::read_to_string(io::stdin())? },
        };
        Ok(Self { path, language, text, outline })
    }

    /// A file with an entry point is a program, whatever else it has.
    fn convention(&self) -> Option<&'static str> {
        function::convention(&self.outline, &self.language)
            .filter(|_| !self.outline.has_key("entry"))
    }

    fn add_solution(&self, files: &[&Path], record: &mut Record) -> Result<()> {
        record.add("source", self.path.display());
        record.add("language", &self.language.name);
        let convention = self.convention();
        if let Some(convention) = convention {
            record.add("convention", convention);
        } else if function::convention(&self.outline, &self.language).is_some() {
            record.add("has_uncalled_function", "yes");
        }
        let own = Parsed::parse(self.path, &self.text, &self.language);
        let header = shared::header_for(self.path, own, files)?;
        record.add_text("title", &header.title);
        record.add_all("stated", header.lines.iter().map(|(key, value)| format!("{key}: {value}")));
        if header.lines.iter().all(|(key, _)| key != "standard") {
            let standard = self.language.standard_in_shebang(&self.text);
            record.add_all("stated", standard.map(|standard| format!("standard: {standard}")));
        }
        for note in &header.notes {
            record.add_text("note", note);
        }
        let settings = Settings::new(record)?;
        add_settings(&settings, record);
        if let Some(convention) = convention {
            function::add_calls(&self.outline, convention, &settings.stated.function, record);
        }
        let usual_class = settings.main_class(&self.outline);
        self.add_build(settings.rules.fact("macros"), usual_class, record);
        Ok(())
    }

    /// What the language's compiler must be told of this text.
    fn add_build(&self, macros: &str, usual_class: &str, record: &mut Record) {
        record.add("macros", macros);
        record.add_all("uses", self.outline.all("uses"));
        for key in ["public", "macro"] {
            record.add(key, self.outline.all(key).collect::<Vec<_>>().join(" "));
        }
        record.add_all("main_class", self.main_class(usual_class));
        if self.language.syntax() != Some(Syntax::Cpp) {
            return;
        }
        let tokens = compiled(&self.text, Syntax::Cpp, Macros::of_judge(macros));
        if self.outline.has_key("entry") && !has_main(&tokens, Syntax::Cpp) {
            record.add("main_needs_local", "yes");
        }
        if starts_with_whole_library(&tokens) {
            record.add("can_precompile", "yes");
        }
    }

    fn main_class(&self, usual: &str) -> Option<String> {
        let mut class = self.outline.all("entry").find(|class| !class.is_empty())?;
        if self.outline.has("entry", usual) {
            class = usual;
        }
        match self.outline.first("package") {
            "" => Some(class.into()),
            package => Some(format!("{package}.{class}")),
        }
    }
}

fn add_settings(settings: &Settings, record: &mut Record) {
    let Settings { stated, rules, .. } = settings;
    let yes_or_no = |holds: bool| if holds { "yes" } else { "no" };
    let judges_standard = rules.fact("standard");
    record.add("url", &stated.url);
    record.add("judge", rules.judge);
    record.add("taken", yes_or_no(rules.takes_language));
    record.add("judge_standard", judges_standard);
    record.add("stated_standard", &stated.standard);
    record.add(
        "standard",
        if stated.standard.is_empty() { judges_standard } else { &stated.standard },
    );
    record.add("flags", rules.fact("flags"));
    record.add("system", rules.fact("system"));
    record.add("memory", settings.limits.memory);
    record.add("stack", settings.limits.stack);
    record.add("checked", yes_or_no(settings.is_checked));
    record.add("function", &stated.function);
    record.add("input_file", stated.files.input.as_deref().unwrap_or(""));
    record.add("output_file", stated.files.output.as_deref().unwrap_or(""));
}

/// A pragma or another header before `<bits/stdc++.h>` would not reach into a precompiled one.
fn starts_with_whole_library(tokens: &[Token]) -> bool {
    let directives = tokens.iter().filter(|token| token.text == "#").map(|token| &token.inner);
    let mut relevant =
        directives.filter(|words| matches!(tree::ahead(words)[0], "include" | "pragma"));
    let Some(first) = relevant.next() else { return false };
    first.iter().map(|word| word.text).collect::<String>() == "include<bits/stdc++.h>"
}
