//! Why a judge would not take a solution that passes here. Each request prints the cause, or nothing.

use super::describe::Source;
use super::{function, units, Settings};
use crate::source::headers::{self, WHOLE_LIBRARY};
use crate::source::portability;
use crate::text::record::Record;
use crate::text::{files, normalize, Result};
use std::fs;
use std::path::Path;

/// Codeforces takes only a smaller source.
const USUAL_CODE_LIMIT: u64 = 64 * 1024;

/// `referee paste_refusal`.
pub fn print(path: &Path, settings_file: &Path) -> Result<()> {
    let source = Source::read(path)?;
    let record = Record::read(settings_file)?;
    let settings = Settings::new(&record)?;
    if let Some(cause) = too_large(files::size(path), &settings) {
        println!("{cause}");
        return Ok(());
    }
    if !settings.rules.takes_language {
        return Ok(());
    }
    let causes = [
        wrong_form(&source, &record, &settings),
        wrong_class(&source, &record, &settings),
        wrong_system(&source, &settings),
    ];
    if let Some(cause) = causes.into_iter().flatten().next() {
        println!("{} {cause}", settings.rules.judge);
    }
    Ok(())
}

fn too_large(size: u64, settings: &Settings) -> Option<String> {
    let cause = match settings.code_limit {
        Some(limit) if size > limit => format!("over the limit of {}", units::size_text(limit)),
        None if size >= USUAL_CODE_LIMIT => {
            "not under 64 KB, the limit on Codeforces and where a judge's own is not known".into()
        }
        _ => return None,
    };
    let advice = "Shorten it or, if the problem allows more, set `code_limit` in the header";
    Some(format!("it is {cause}: it has {size} bytes. {advice}"))
}

fn wrong_form(source: &Source, record: &Record, settings: &Settings) -> Option<String> {
    let forms: Vec<&str> = settings.rules.fact("form").split_whitespace().collect();
    let has_main = !settings.is_function && !record.has_key("main_needs_local");
    let wanted = *forms.first()?;
    if wanted == "program" {
        let cause = "takes a whole program that reads standard input, and as the judge builds \
            this file, it has no `main`";
        return (!has_main).then(|| cause.into());
    }
    let name =
        if wanted == "leetcode" { "the class `Solution`" } else { "the function `solution`" };
    match (function::has_form_of(wanted, &source.outline), has_main) {
        (true, false) => None,
        (true, true) => Some(format!("takes only {name}: remove `main`, and what reads the input")),
        (false, true) if forms.contains(&"program") => None,
        (false, _) => Some(format!("takes {name}, which this file does not have")),
    }
}

fn wrong_class(source: &Source, record: &Record, settings: &Settings) -> Option<String> {
    if settings.rules.fact("class").is_empty() {
        return None;
    }
    let class = record.first("main_class");
    let wanted = settings.main_class(&source.outline);
    if wanted.is_empty() {
        let advice = "write `public` before the class that has `main`";
        return Some(format!("needs a public class, and this file has none: {advice}"));
    }
    if class != wanted {
        let place = format!("in the class `{wanted}`, with no package");
        return Some(format!("takes `main` {place}, and it is in `{class}`"));
    }
    let other = source.outline.all("public").find(|name| *name != wanted)?;
    let advice = format!("remove `public` from `{other}`");
    Some(format!("compiles it as {wanted}.java, where only `{wanted}` may be public: {advice}"))
}

fn wrong_system(source: &Source, settings: &Settings) -> Option<String> {
    if settings.rules.fact("system") != "windows" {
        return None;
    }
    let macros = settings.rules.fact("macros");
    let (line, name) = portability::unix_library(&source.text, source.language.syntax()?, macros)?;
    Some(format!("runs on Windows, which has no {name}; see {}:{line}", settings.source))
}

/// `referee pulled_in`: prints the first file that a build has read and the judge will not have.
pub fn print_pulled_in(settings_file: &Path, output: &Path) -> Result<()> {
    let settings = Settings::new(&Record::read(settings_file)?)?;
    let sought = Record::read(&files::with_ending(output, ".sought"))?;
    let mut provided = Vec::new();
    for library in settings.rules.fact("provides").split_whitespace() {
        let folders = sought.all("searched").map(|folder| Path::new(folder).join(library));
        provided.extend(folders.filter_map(|folder| folder.canonicalize().ok()));
    }
    let list = fs::read_to_string(files::with_ending(output, ".files"))?;
    for file in list.lines().map(Path::new) {
        if !headers::is_within(file, &provided) && !is_copy_of_whole_library(file) {
            println!("{}", file.display());
            break;
        }
    }
    Ok(())
}

/// On a Mac, many keep one for their editor.
fn is_copy_of_whole_library(file: &Path) -> bool {
    file.ends_with(WHOLE_LIBRARY)
        && normalize::read(file).is_ok_and(|text| headers::only_includes_others(&text))
}
