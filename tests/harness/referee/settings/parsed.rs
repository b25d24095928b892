//! Decides which of the lines that look like settings count, which are errors, and which get a note.

use super::comments::Place;
use super::header::{self, Item};
use super::language::Language;
use super::limits::starts_with_digit;
use super::stated::{Fault, Stated};
use super::units;
use crate::text::{self, normalize};
use std::path::Path;

/// A line with one of these keys and a value that can be read is surely meant as a setting.
const CLOSED_KEYS: [&str; 10] = [
    "time",
    "memory",
    "stack",
    "output_limit",
    "code_limit",
    "compare",
    "protocol",
    "checked",
    "judge",
    "standard",
];
const LIMIT_KEYS: [&str; 5] = ["time", "memory", "stack", "output_limit", "code_limit"];
/// These take almost any value, so prose may look like them.
const OPEN_KEYS: [&str; 4] = ["url", "files", "arguments", "function"];

pub struct Parsed {
    pub title: String,
    /// The key and the value of each line that counts.
    pub lines: Vec<(String, String)>,
    /// About lines that look like settings, and do not count.
    pub notes: Vec<String>,
}

impl Parsed {
    pub fn read(path: &Path) -> text::Result<Self> {
        Self::parse(path, &normalize::read_source(path)?, Language::of(path)?)
    }

    pub fn parse(path: &Path, source: &str, language: &Language) -> text::Result<Self> {
        let name = path.display();
        let mut header = header::read(source, language.facts.first("header"));
        header.items.sort_by_key(|item| item.place);
        let is_listed_setting = |item: &Item| {
            item.place == Place::FirstList
                && item.has_colon
                && is_key(&item.key)
                && !is_about_a_stack(item)
        };
        let has_settings = header.items.iter().any(is_listed_setting);
        let mut reading = Reading { language, stated: Stated::default(), taken: Vec::new() };
        let mut notes = Vec::new();
        for item in header.items.iter().filter(|item| !is_complexity(item)) {
            let error = |fault| format!("{name}:{}: {fault}", item.line);
            if item.place == Place::FirstList {
                reading.take_listed(item, has_settings).map_err(error)?;
                continue;
            }
            if item.place == Place::Prose {
                reading.refuse_unread_limit(item).map_err(error)?;
            }
            if let Err(fault) = reading.take_unlisted(item) {
                notes.push(format!("{name}:{}: not taken as a setting: {fault}", item.line));
            }
        }
        let lines = reading.taken.iter().map(|item| (item.key.clone(), item.value.clone()));
        Ok(Self { title: header.title.clone(), lines: lines.collect(), notes })
    }
}

/// A header that is being read.
struct Reading<'a> {
    language: &'a Language,
    stated: Stated,
    taken: Vec<&'a Item>,
}

impl<'a> Reading<'a> {
    /// In the first list, a fault is an error.
    fn take_listed(&mut self, item: &'a Item, has_settings: bool) -> Result<(), Fault> {
        if is_about_a_stack(item) && !has_settings {
            return Ok(());
        }
        if names_a_key(item) {
            return self.set_once(item);
        }
        self.refuse_typo(item)?;
        self.refuse_unread_limit(item)?;
        if item.has_colon && has_settings && !item.key.contains(' ') {
            let keys = [&CLOSED_KEYS[..], &OPEN_KEYS].concat().join(", ");
            return Err(format!("unknown setting `{}`; the settings are {keys}", item.key));
        }
        Ok(())
    }

    /// Elsewhere a line may well be prose, so a fault is only a note.
    fn take_unlisted(&mut self, item: &'a Item) -> Result<(), Fault> {
        if is_about_a_stack(item) {
            return Ok(());
        }
        if !names_a_key(item) {
            return self.refuse_typo(item);
        }
        let is_closed = CLOSED_KEYS.contains(&item.key.as_str());
        let is_sure = is_closed || item.key == "url" && item.value.contains("://");
        let mut changed = self.stated.clone();
        let is_readable = changed.set(&item.key, &item.value, self.language).is_ok();
        if is_readable && changed == self.stated {
            return Ok(());
        }
        match item.place {
            // A statement is pasted into any kind of comment.
            Place::Comment if item.is_limit && starts_with_digit(&item.value) => {
                self.set_once(item)
            }
            Place::Comment | Place::Body if is_readable && (is_closed || item.has_bullet) => {
                let marker = self.language.facts.first("header");
                Err(format!("write `{marker} - {}: {}` at the top", item.key, item.value))
            }
            Place::Comment | Place::Body => Ok(()),
            _ if is_sure || !item.has_capital => self.set_once(item),
            _ if item.has_bullet => Err(format!("write `{}` in lower case", item.key)),
            _ => Ok(()),
        }
    }

    /// Anywhere in the header, a limit that would be skipped is an error: a pass must not rest on it.
    fn refuse_unread_limit(&self, item: &Item) -> Result<(), Fault> {
        if !starts_with_digit(&item.value) {
            return Ok(());
        }
        if names_a_key(item) {
            let is_limit = item.has_colon && LIMIT_KEYS.contains(&item.key.as_str());
            if is_limit && (item.is_limit || item.has_bullet) {
                Stated::of(&item.key, &item.value, self.language)?;
            }
            return Ok(());
        }
        if item.key.contains(char::REPLACEMENT_CHARACTER) {
            return Err("this line may be a limit, and is not UTF-8: save the file as UTF-8".into());
        }
        let Item { key, value, .. } = item;
        if item.has_bullet && units::time(value).is_some() {
            return Err(format!("unknown setting `{key}`; did you mean `time: {value}`?"));
        }
        if item.has_bullet && units::size(value).is_some() {
            return Err(format!("unknown setting `{key}`; did you mean `memory: {value}`?"));
        }
        Ok(())
    }

    fn set_once(&mut self, item: &'a Item) -> Result<(), Fault> {
        if self.taken.iter().any(|earlier| earlier.key == item.key) {
            return Err(format!("`{}` is set twice", item.key));
        }
        self.stated.set(&item.key, &item.value, self.language)?;
        self.taken.push(item);
        Ok(())
    }

    /// A fault if the line would be a setting, but for a mistyped key or a missing colon.
    fn refuse_typo(&self, item: &Item) -> Result<(), Fault> {
        for key in CLOSED_KEYS.into_iter().filter(|key| is_near(key, &item.key)) {
            if Stated::of(key, &item.value, self.language).is_ok() {
                return Err(format!("did you mean `{key}: {}`?", item.value));
            }
        }
        if item.key == "url" && item.value.contains("://") {
            return Err("`url` needs a colon after it".into());
        }
        Ok(())
    }
}

fn names_a_key(item: &Item) -> bool {
    item.is_limit || item.has_colon && is_key(&item.key)
}

pub fn is_key(key: &str) -> bool {
    CLOSED_KEYS.contains(&key) || OPEN_KEYS.contains(&key)
}

/// `Time: O(n log n)` is an analysis, not a limit.
fn is_complexity(item: &Item) -> bool {
    item.value.trim_start_matches('$').starts_with(['O', 'Θ']) && item.value.contains('(')
}

/// `stack: the open brackets` names a variable, not a size.
fn is_about_a_stack(item: &Item) -> bool {
    item.key == "stack" && !starts_with_digit(&item.value)
}

/// Whether `typed` could be `key` with a typo: it starts alike, and has most of the key's letters.
fn is_near(key: &str, typed: &str) -> bool {
    let missing = key.chars().filter(|&letter| !typed.contains(letter)).count();
    let is_short_for = typed.len() >= 3 && key.starts_with(typed);
    is_short_for || typed.starts_with(&key[..1]) && missing <= 1 && typed.len() <= key.len() + 3
}
