//! Why a judge would not take a solution that passes here.

use super::describe::{Description, Source};
use super::{function, units, Settings};
use crate::source::headers::{self, WHOLE_LIBRARY};
use crate::source::portability;
use crate::text::normalize;
use std::path::{Path, PathBuf};

/// Codeforces takes only a smaller source.
const USUAL_CODE_LIMIT: u64 = 64 * 1024;

/// `size` is that of the text that will be pasted.
pub fn find(description: &Description, size: u64) -> Option<String> {
    let Description { source, settings, .. } = description;
    if let Some(cause) = too_large(size, settings) {
        return Some(cause);
    }
    if !settings.rules.takes_language {
        return None;
    }
    let causes =
        [wrong_form(description), wrong_class(description), wrong_system(source, settings)];
    let cause = causes.into_iter().flatten().next()?;
    Some(format!("{} {cause}", settings.rules.judge))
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

fn wrong_form(description: &Description) -> Option<String> {
    let Description { source, settings, .. } = description;
    let forms: Vec<&str> = settings.rules.fact("form").split_whitespace().collect();
    let has_main = !settings.is_function && !source.main_needs_local(settings.rules.fact("macros"));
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

fn wrong_class(description: &Description) -> Option<String> {
    let Description { source, settings, .. } = description;
    if settings.rules.fact("class").is_empty() {
        return None;
    }
    let class = description.main_class().unwrap_or_default();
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

/// The first of the files that a build has `read` that the judge will not have. The compiler has
/// `searched` these folders.
pub fn find_pulled_in<'a>(
    settings: &Settings,
    read: &'a [PathBuf],
    searched: &[PathBuf],
) -> Option<&'a PathBuf> {
    let mut provided = Vec::new();
    for library in settings.rules.fact("provides").split_whitespace() {
        let folders = searched.iter().map(|folder| folder.join(library));
        provided.extend(folders.filter_map(|folder| folder.canonicalize().ok()));
    }
    read.iter().find(|file| !headers::is_within(file, &provided) && !is_copy_of_whole_library(file))
}

/// On a Mac, many keep one for their editor.
fn is_copy_of_whole_library(file: &Path) -> bool {
    file.ends_with(WHOLE_LIBRARY)
        && normalize::read(file).is_ok_and(|text| headers::only_includes_others(&text))
}
