//! Decides which of the lines that look like settings count, which are errors, and which get a note.

use super::header::{self, Item, Place};
use super::language::Language;
use super::stated::{Fault, Stated};
use crate::text::{self, normalize};
use std::path::Path;

/// A line with one of these keys and a value that can be read is surely meant as a setting.
const CLOSED_KEYS: [&str; 8] =
    ["time", "memory", "stack", "compare", "protocol", "checked", "judge", "standard"];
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
        Self::parse(path, &normalize::read_source(path)?, &Language::of(path)?)
    }

    pub fn parse(path: &Path, source: &str, language: &Language) -> text::Result<Self> {
        let name = path.display();
        let header = header::read(source, language.facts.first("header"));
        let mut reading = Reading { language, stated: Stated::default(), taken: Vec::new() };
        let (list, others): (Vec<_>, Vec<_>) =
            header.items.iter().partition(|item| item.place == Place::FirstList);
        let is_setting =
            |item: &Item| item.has_colon && is_key(&item.key) && !is_about_a_stack(item);
        let has_settings = list.iter().any(|item| is_setting(item));
        for item in list {
            let taken = reading.take_listed(item, has_settings);
            taken.map_err(|fault| format!("{name}:{}: {fault}", item.line))?;
        }
        let mut notes = Vec::new();
        for item in others {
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
        if is_complexity(item) || is_about_a_stack(item) && !has_settings {
            return Ok(());
        }
        if item.has_colon && is_key(&item.key) {
            return self.set_once(item);
        }
        self.refuse_typo(item)?;
        if item.has_colon && has_settings && !item.key.contains(' ') {
            let keys = [&CLOSED_KEYS[..], &OPEN_KEYS].concat().join(", ");
            return Err(format!("unknown setting `{}`; the settings are {keys}", item.key));
        }
        Ok(())
    }

    /// Elsewhere a line may well be prose, so a fault is only a note.
    fn take_unlisted(&mut self, item: &'a Item) -> Result<(), Fault> {
        if is_complexity(item) || is_about_a_stack(item) {
            return Ok(());
        }
        if !item.has_colon || !is_key(&item.key) {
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
            Place::Outside if is_readable && (is_closed || item.has_bullet) => {
                let marker = self.language.facts.first("header");
                Err(format!("write `{marker} - {}: {}` at the top", item.key, item.value))
            }
            Place::Outside => Ok(()),
            _ if is_sure || !item.has_capital => self.set_once(item),
            _ if item.has_bullet => Err(format!("write `{}` in lower case", item.key)),
            _ => Ok(()),
        }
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
            if Stated::default().set(key, &item.value, self.language).is_ok() {
                return Err(format!("did you mean `{key}: {}`?", item.value));
            }
        }
        if item.key == "url" && item.value.contains("://") {
            return Err("`url` needs a colon after it".into());
        }
        Ok(())
    }
}

fn is_key(key: &str) -> bool {
    CLOSED_KEYS.contains(&key) || OPEN_KEYS.contains(&key)
}

/// `Time: O(n log n)` is an analysis, not a limit.
fn is_complexity(item: &Item) -> bool {
    item.value.trim_start_matches('$').starts_with(['O', 'Θ']) && item.value.contains('(')
}

/// `stack: the open brackets` names a variable, not a size.
fn is_about_a_stack(item: &Item) -> bool {
    item.key == "stack" && !item.value.starts_with(|letter: char| letter.is_ascii_digit())
}

/// Whether `typed` could be `key` with a typo: it starts alike, and has most of the key's letters.
fn is_near(key: &str, typed: &str) -> bool {
    let missing = key.chars().filter(|&letter| !typed.contains(letter)).count();
    let is_short_for = typed.len() >= 3 && key.starts_with(typed);
    is_short_for || typed.starts_with(&key[..1]) && missing <= 1 && typed.len() <= key.len() + 3
}
