//! Tells a function problem from a program by its outline, and finds the names to call.

use super::language::Language;
use crate::source::lexer::Syntax;
use crate::text::record::Record;
use std::collections::HashMap;

const ADVICE: &str = "add a `main` that reads a case and calls it";

/// The judge whose convention the file follows, if it has a function to call.
pub fn convention(outline: &Record, language: &Language) -> Option<&'static str> {
    // Java has no function outside a class.
    if language.syntax() == Some(Syntax::Java) && outline.has("method", "solution") {
        Some("programmers")
    } else if outline.has("type", "Solution") {
        Some("leetcode")
    } else if outline.has("function", "solution") {
        Some("programmers")
    } else if outline.has_key("design") && !outline.has_key("include") && !outline.has_key("entry")
    {
        // It is out of scope, but is better told so than left to the linker.
        Some("leetcode")
    } else {
        None
    }
}

/// How a driver is to call a function.
pub struct Function {
    /// The judge whose form it has.
    pub convention: &'static str,
    /// The functions that the judge might call, or why none will do.
    pub names: Result<Vec<String>, String>,
    /// For each of those, its parameters' names with spaces between them.
    pub parameters: Vec<String>,
    /// Which method is called, where there is a choice.
    pub choice: Option<String>,
    /// Only a guess, so it is shown only if the compiler fails.
    pub hint: Option<String>,
}

impl Function {
    /// `wanted` is the header's `function`.
    pub fn new(outline: &Record, convention: &'static str, wanted: &str) -> Self {
        let names = names_to_call(outline, convention, wanted);
        let by_name = parameters_by_name(outline);
        let mut parameters = Vec::new();
        for name in names.iter().flatten() {
            parameters.extend(by_name.get(name).into_iter().flatten().map(|list| list.to_string()));
        }
        let names = names.map(|names| names.into_iter().map(String::from).collect());
        let mut function = Self { convention, names, parameters, choice: None, hint: None };
        if convention != "leetcode" {
            return function;
        }
        if wanted.is_empty() && outline.all("callable").count() > 1 {
            let choice = describe_choice(outline);
            let advice = "to choose, add `- function: NAME` to the header";
            function.choice = Some(format!("has several public methods, and {choice}; {advice}"));
        }
        if let Some(name) = outline.all("unsupported").next() {
            let advice = "other node types and hidden APIs are out of scope; define it";
            function.hint = Some(format!("if LeetCode supplies `{name}`: {advice}, and {ADVICE}"));
        }
        function
    }
}

/// For each overload, its parameters' names with spaces between them.
fn parameters_by_name(outline: &Record) -> HashMap<&str, Vec<&str>> {
    let mut by_name: HashMap<&str, Vec<&str>> = HashMap::new();
    for line in outline.all("parameters") {
        let (name, parameters) = line.split_once(' ').unwrap_or((line, ""));
        by_name.entry(name).or_default().push(parameters);
    }
    by_name
}

fn describe_choice(outline: &Record) -> String {
    let candidates: Vec<&str> = outline.all("candidate").collect();
    if let [only] = candidates[..] {
        return format!("`{only}` is called");
    }
    let parameters = parameters_by_name(outline);
    let with_count = |name: &&str| {
        let count = parameters.get(name).map_or(0, |lists| lists[0].split_whitespace().count());
        format!("{count} for `{name}`")
    };
    let counts: Vec<String> = candidates.iter().map(with_count).collect();
    format!("a case's number of arguments picks one: {}", counts.join(", "))
}

fn names_to_call<'a>(
    outline: &'a Record,
    convention: &str,
    wanted: &'a str,
) -> Result<Vec<&'a str>, String> {
    if outline.has_key("package") {
        return Err("the judge takes no `package` line: delete it".into());
    }
    if convention == "programmers" {
        // A brute force gets the solution's setting, and may not have that name.
        let has_wanted = outline.has("method", wanted) || outline.has("function", wanted);
        return Ok(vec![if has_wanted { wanted } else { "solution" }]);
    }
    check_leetcode_scope(outline)?;
    if !wanted.is_empty() && !outline.has("method", wanted) {
        return Err(format!("it has no method `{wanted}`: correct `- function:` in the header"));
    }
    let names = if wanted.is_empty() { outline.all("candidate").collect() } else { vec![wanted] };
    let parameters = parameters_by_name(outline);
    let takes_self = |name: &&str| {
        parameters.get(name).is_some_and(|lists| lists[0].split(' ').next() == Some("self"))
    };
    match names.first() {
        None => Err("`Solution` has no method to call: write it inside, as the judge's starting \
            code does"
            .into()),
        Some(name) if names.iter().all(takes_self) => Err(format!(
            "LeetCode calls `Solution::{name}` without an object: remove `self` from it"
        )),
        Some(_) => Ok(names),
    }
}

fn check_leetcode_scope(outline: &Record) -> Result<(), String> {
    if outline.has("design", "Solution") || !outline.has("type", "Solution") {
        let name = outline.all("design").last().unwrap_or("");
        return Err(format!(
            "a class with several methods to drive (`{name}`) is out of scope: {ADVICE}"
        ));
    }
    for (key, name) in [("type", "ListNode"), ("type", "TreeNode"), ("struct", "Solution")] {
        if outline.has(key, name) {
            let advice = "delete yours, or make it a comment";
            return Err(format!("LeetCode defines `{name}` and refuses a second one: {advice}"));
        }
    }
    Ok(())
}

/// Whether the file has what this judge would call, whatever else it has.
pub fn has_form_of(judge: &str, outline: &Record) -> bool {
    match judge {
        "programmers" => outline.has("function", "solution") || outline.has("method", "solution"),
        _ => outline.has("type", "Solution"),
    }
}
