//! A solution's settings: its header's, then its judge's, then the defaults.

pub mod describe;
mod function;
mod header;
mod judges;
pub mod language;
pub mod parsed;
pub mod paste_warnings;
mod shared;
pub mod stated;
pub mod templates;
mod units;

use crate::run::watchdog::Limits;
use crate::text::compare::Rule;
use crate::text::quantity::MEGABYTE;
use crate::text::record::Record;
use crate::text::Result;
use judges::Rules;
use language::Language;
use stated::{Compare, Method, Stated};
use std::time::Duration;

#[derive(Clone)]
pub struct Settings {
    pub source: String,
    pub language: Language,
    pub stated: Stated,
    pub rules: Rules,
    pub limits: Limits,
    pub stack: u64,
    pub compare: Compare,
    pub is_function: bool,
}

impl Settings {
    /// From the record that `describe` wrote at the start of the run.
    pub fn new(record: &Record) -> Result<Self> {
        let language = Language::named(record.first("language"))?;
        let mut stated = Stated::default();
        for (key, value) in record.all("stated").filter_map(|line| line.split_once(": ")) {
            stated.set(key, value, &language)?;
        }
        let by_convention = judges::named(record.first("convention"));
        let judge = stated.judge.or(judges::at_url(&stated.url)).or(by_convention);
        let rules = judges::rules(judge.unwrap_or(judges::UNKNOWN), &language.name);
        let limits = Limits {
            time: stated.time.or(rules.time).unwrap_or(Duration::from_secs(2)),
            memory: stated.memory.unwrap_or(256 * MEGABYTE),
            allowance: language.facts.first("allowance").parse().unwrap_or(0),
        };
        let is_function = record.has_key("convention");
        let method = if is_function {
            Method::Values { any_order: false }
        } else {
            Method::Text(Rule::Lines)
        };
        Ok(Self {
            source: record.first("source").into(),
            stack: rules.stack.unwrap_or(u64::MAX).min(limits.memory).max(8 * MEGABYTE),
            compare: stated.compare.unwrap_or(Compare { method, any_case: false }),
            language,
            stated,
            rules,
            limits,
            is_function,
        })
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
