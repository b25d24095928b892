//! What a judge may not like in a solution that passes here.

use super::describe::Description;
use super::judges;
use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::{self, Syntax, Token};
use crate::source::windows_names::{self, Use};
use crate::source::{debugging, portability};

pub fn find(description: &Description) -> Vec<String> {
    let Description { source, settings, .. } = description;
    let name = &settings.source;
    let judge = settings.rules.judge;
    let mut warnings = Vec::new();
    if !settings.rules.takes_language {
        warnings.push(format!("{judge} does not take this language"));
    }
    for line in source.outline.all("stderr") {
        warnings.push(format!("{name}:{line}: sys.stderr is left in"));
    }
    let Some(syntax) = source.language.syntax() else { return warnings };
    let macros = settings.rules.fact("macros");
    let tokens = compiled(&source.text, syntax, Macros::of_judge(macros));
    for (line, writer) in debugging::find(&tokens, syntax) {
        warnings.push(format!("{name}:{line}: {writer} is left in"));
    }
    let usual_class = settings.main_class(&source.outline);
    if let Some(class) = description.main_class().filter(|class| class != usual_class) {
        let advice = format!("many judges want it in `{usual_class}`, with no package");
        warnings.push(format!("{name}:1: `main` is in `{class}`; {advice}"));
    }
    if syntax == Syntax::Cpp && settings.rules.fact("system") == "windows" {
        if let Some(line) = portability::bare_long(&tokens) {
            let advice = "write `long long` and `1LL`";
            warnings.push(format!("{name}:{line}: `long` has only 32 bits on {judge}; {advice}"));
        }
        for used in windows_names::find(&source.text, macros) {
            let Use { line, name: word, difference, advice } = used;
            warnings.push(format!("{name}:{line}: `{word}` {difference} on {judge}; {advice}"));
        }
    }
    // Java asks for a macro by a string.
    let is_macro = |token: &Token| token.text.trim_matches('"') == macros;
    if judge == judges::UNKNOWN && lexer::tokens(&source.text, syntax).iter().any(is_macro) {
        let advice = "which not every judge sets; name yours with `url` or `judge`";
        warnings.push(format!("{name} depends on {macros}, {advice}"));
    }
    warnings
}
