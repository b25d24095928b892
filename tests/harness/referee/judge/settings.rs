//! A solution's settings: its header's, then its judge's, then the defaults.

use super::judges::{self, Rules};
use super::language::Language;
use super::options::Options;
use super::parsed::Parsed;
use super::stated::{Compare, Method, NamedFiles, Protocol};
use crate::run::watchdog::Limits;
use crate::text::compare::Rule;
use crate::text::quantity::MEGABYTE;
use crate::text::Result;
use std::time::Duration;

#[derive(Clone)]
pub struct Settings {
    pub title: String,
    pub url: String,
    pub limits: Limits,
    pub stack: u64,
    pub compare: Compare,
    pub protocol: Protocol,
    pub wants_checked_build: bool,
    pub rules: Rules,
    /// From the header; the judge's is in `rules`.
    pub standard: String,
    pub files: NamedFiles,
    pub arguments: Vec<String>,
    pub function: String,
    pub is_function: bool,
    /// The header's settings, as `key: value`.
    pub lines: Vec<String>,
    /// About lines that look like settings, and do not count.
    pub notes: Vec<String>,
}

impl Settings {
    /// With the option `header`, another file's header gives the problem's settings.
    pub fn read(options: &Options, language: &Language) -> Result<Self> {
        let function_judge = options.text("function_judge");
        let own = Parsed::read(&options.path("source")?, language);
        let Ok(other) = options.path("header") else {
            return Ok(Self::new(own?, language, function_judge));
        };
        let is_fallback = options.text("header_is_fallback").is_some();
        if is_fallback && !own.as_ref().is_ok_and(|own| own.lines.is_empty()) {
            return Ok(Self::new(own?, language, function_judge));
        }
        let other_language = Language::read(&options.path("header_language")?)?;
        let mut parsed = Parsed::read(&other, &other_language)?;
        if other_language.name != language.name {
            parsed.stated.standard.clear();
            parsed.stated.function.clear();
        }
        // These two are about the file, not about the problem.
        if let Ok(own) = own {
            if !own.stated.standard.is_empty() {
                parsed.stated.standard = own.stated.standard;
            }
            if !own.stated.function.is_empty() {
                parsed.stated.function = own.stated.function;
            }
            if !own.lines.is_empty() {
                parsed.notes.push(format!("the limits and rules are those of {}", other.display()));
            }
        }
        Ok(Self::new(parsed, language, function_judge))
    }

    /// `function_judge` names the judge whose convention the file follows, if it is a function.
    fn new(parsed: Parsed, language: &Language, function_judge: Option<&str>) -> Self {
        let Parsed { title, stated, lines, notes } = parsed;
        let by_convention = function_judge.and_then(judges::named);
        let judge = stated.judge.or(judges::at_url(&stated.url)).or(by_convention);
        let rules = judges::rules(judge.unwrap_or(judges::UNKNOWN), &language.name);
        let limits = Limits {
            time: stated.time.or(rules.time).unwrap_or(Duration::from_secs(2)),
            memory: stated.memory.unwrap_or(256 * MEGABYTE),
            allowance: language.first("allowance").parse().unwrap_or(0),
        };
        let is_function = function_judge.is_some();
        let method = if is_function {
            Method::Values { any_order: false }
        } else {
            Method::Text(Rule::Lines)
        };
        Self {
            title,
            url: stated.url,
            limits,
            stack: rules.stack.unwrap_or(u64::MAX).min(limits.memory).max(8 * MEGABYTE),
            compare: stated.compare.unwrap_or(Compare { method, any_case: false }),
            protocol: stated.protocol.unwrap_or(Protocol::Testlib),
            wants_checked_build: stated.checked.unwrap_or(true),
            rules,
            standard: stated.standard,
            files: stated.files,
            arguments: stated.arguments,
            function: stated.function,
            is_function,
            lines,
            notes,
        }
    }

    /// What a checker, interactor, generator or brute force may use.
    pub fn helper_limits(&self) -> Limits {
        Limits {
            time: (2 * self.limits.time).max(Duration::from_secs(10)),
            memory: self.limits.memory.max(2048 * MEGABYTE),
            allowance: 0,
        }
    }
}

#[cfg(test)]
#[path = "../../../unit/settings.rs"]
mod tests;
