//! A solution's settings: its header's, then its judge's, then the defaults.

pub mod amend;
pub mod describe;
pub mod function;
pub mod judges;
pub mod language;
pub mod parsed;
pub mod paste_refusal;
pub mod paste_warnings;
pub mod shared;
pub mod start;
pub mod stated;
optimised_modules!(settings: comments, header, limits, units);

use crate::run::watchdog::{Limits, OUTPUT_CAP};
use crate::text::compare::Rule;
use crate::text::quantity::MEGABYTE;
use crate::text::record::Record;
use crate::text::values::Order;
use crate::text::{kattis, Result};
use judges::JudgeRules;
use language::Language;
use stated::{Compare, Method, Protocol, Stated};
use std::time::Duration;

/// What Linux gives a program, however small the memory limit is.
const LEAST_STACK: u64 = 8 * MEGABYTE;

#[derive(Clone)]
pub struct Settings {
    pub source: String,
    pub language: &'static Language,
    pub stated: Stated,
    pub rules: JudgeRules,
    pub limits: Limits,
    /// The most bytes that the source may have, where that is known.
    pub code_limit: Option<u64>,
    pub compare: Compare,
    /// Only `compare: kattis` has any.
    pub kattis_flags: kattis::Flags,
    pub is_function: bool,
    pub is_checked: bool,
    pub has_unsafe_code: bool,
}

impl Settings {
    /// `lines` are the header's keys and values. `convention` is the judge whose function it is.
    pub fn new(
        source: &str,
        language: &'static Language,
        lines: &[(String, String)],
        convention: Option<&'static str>,
    ) -> Result<Self> {
        let mut stated = Stated::default();
        for (key, value) in lines {
            stated.set(key, value, language)?;
        }
        let judge = stated.judge.or(judges::at_url(&stated.url)).or(convention);
        let rules = judges::rules(judge.unwrap_or(judges::UNKNOWN), &language.name);
        let time = stated.time.or(units::time(rules.fact("time")));
        let memory = stated.memory.or(units::size(rules.fact("memory")));
        let memory = memory.unwrap_or(256 * MEGABYTE);
        let stack = stated.stack.or(units::size(rules.fact("stack")));
        let output = stated.output_limit.or(units::file_size(rules.fact("output_limit")));
        let limits = Limits {
            time: time.unwrap_or(Duration::from_secs(2)),
            memory,
            allowance: language.facts.first("allowance").parse().unwrap_or(0),
            stack: stack.unwrap_or(u64::MAX).min(memory.max(LEAST_STACK)),
            output: output.unwrap_or(OUTPUT_CAP),
        };
        let is_function = convention.is_some();
        let method =
            if is_function { Method::Values(Order::Fixed) } else { Method::Text(Rule::Lines) };
        let compare = stated.compare.unwrap_or(Compare { method, any_case: false });
        let flags = if compare.method == Method::Kattis { &stated.arguments[..] } else { &[] };
        let kattis_flags = kattis::Flags::parse(flags)
            .map_err(|cause| format!("{source}: cannot read `arguments`: {cause}"))?;
        Ok(Self {
            source: source.into(),
            is_checked: language.facts.has("checked", "yes") && stated.checked != Some(false),
            has_unsafe_code: false,
            code_limit: stated.code_limit.or(units::file_size(rules.fact("code_limit"))),
            compare,
            kattis_flags,
            language,
            stated,
            rules,
            limits,
            is_function,
        })
    }

    /// The header's, or else the judge's.
    pub fn standard(&self) -> &str {
        match self.stated.standard.as_str() {
            "" => self.rules.fact("standard"),
            stated => stated,
        }
    }

    /// The class in which the judge looks for Java's `main`, as far as is known.
    pub fn main_class<'a>(&self, outline: &'a Record) -> &'a str {
        match self.rules.fact("class") {
            "" => "Main",
            "public" => outline.first("public_class"),
            class => class,
        }
    }

    /// What a checker, interactor, generator or brute force may use.
    pub fn helper_limits(&self) -> Limits {
        Limits {
            time: (2 * self.limits.time).max(Duration::from_secs(10)),
            memory: self.limits.memory.max(2048 * MEGABYTE),
            allowance: 0,
            stack: self.roomy_stack(),
            output: self.limits.output.max(OUTPUT_CAP),
        }
    }

    /// What a checker or an interactor may use. One that was written for Kattis counts on its time.
    pub fn checker_limits(&self) -> Limits {
        let mut limits = self.helper_limits();
        if self.stated.protocol == Protocol::Kattis {
            let time = units::time(judges::fact("kattis", "checker_time"));
            limits.time = limits.time.max(time.unwrap_or_default());
        }
        limits
    }

    /// The stack of every program but the judge's build, whose own may be smaller.
    pub fn roomy_stack(&self) -> u64 {
        self.limits.memory.max(LEAST_STACK)
    }
}
