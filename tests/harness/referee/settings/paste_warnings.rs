//! `referee paste_warnings`: what a judge may not like in a solution that passes here.

use super::describe::Source;
use super::Settings;
use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::{self, Syntax, Token};
use crate::source::windows_names::{self, Use};
use crate::source::{debugging, portability};
use crate::text::{excerpt, record::Record, Result};
use std::path::Path;

pub fn print(path: &Path, settings: &Path) -> Result<()> {
    let source = Source::read(path)?;
    let settings = Record::read(settings)?;
    let usual_class = Settings::new(&settings)?.main_class(&source.outline);
    let name = excerpt::escape(settings.first("source").as_bytes());
    for line in source.outline.all("stderr") {
        println!("warning: {name}:{line}: sys.stderr is left in");
    }
    let Some(syntax) = source.language.syntax() else { return Ok(()) };
    let macros = settings.first("macros");
    let tokens = compiled(&source.text, syntax, Macros::of_judge(macros));
    for (line, writer) in debugging::find(&tokens, syntax) {
        println!("warning: {name}:{line}: {writer} is left in");
    }
    if let Some(class) = settings.all("main_class").find(|class| *class != usual_class) {
        let advice = format!("many judges want it in `{usual_class}`, with no package");
        println!("warning: {name}:1: `main` is in `{class}`; {advice}");
    }
    if syntax == Syntax::Cpp && settings.has("system", "windows") {
        let judge = settings.first("judge");
        if let Some(line) = portability::bare_long(&tokens) {
            let advice = "write `long long` and `1LL`";
            println!("warning: {name}:{line}: `long` has only 32 bits on {judge}; {advice}");
        }
        for used in windows_names::find(&source.text, macros) {
            let Use { line, name: word, difference, advice } = used;
            println!("warning: {name}:{line}: `{word}` {difference} on {judge}; {advice}");
        }
    }
    // Java asks for a macro by a string.
    let is_macro = |token: &Token| token.text.trim_matches('"') == macros;
    if settings.has("judge", "none") && lexer::tokens(&source.text, syntax).iter().any(is_macro) {
        let advice = "which not every judge sets; name yours with `url` or `judge`";
        println!("warning: {name} depends on {macros}, {advice}");
    }
    Ok(())
}
