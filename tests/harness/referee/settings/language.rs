//! What the referee is told of a language: the `facts` file in its folder. See docs/design.md.

use crate::source::lexer::Syntax;
use crate::text::pattern::{self, Match};
use crate::text::record::Record;
use crate::text::Result;
use std::path::{Path, PathBuf};

const LANGUAGES: &str = "tests/harness/languages";

#[derive(Clone)]
pub struct Language {
    pub name: String,
    pub folder: PathBuf,
    pub facts: Record,
}

impl Language {
    pub fn named(name: &str) -> Result<Self> {
        let folder = Path::new(LANGUAGES).join(name);
        Ok(Self { name: name.into(), facts: Record::read(&folder.join("facts"))?, folder })
    }

    pub fn every() -> impl Iterator<Item = Self> {
        let entries = Path::new(LANGUAGES).read_dir().into_iter().flatten().flatten();
        entries.filter_map(|entry| Self::named(entry.file_name().to_str()?).ok())
    }

    pub fn of(source: &Path) -> Result<Self> {
        let ending = source.extension().unwrap_or_default().to_string_lossy();
        let found = Self::every().find(|language| language.facts.has("ending", &ending));
        Ok(found.ok_or(format!("{} is in a language that is not known here", source.display()))?)
    }

    /// A language that the lexer does not know writes its own outlines.
    pub fn syntax(&self) -> Option<Syntax> {
        match self.facts.first("syntax") {
            "rust" => Some(Syntax::Rust),
            "cpp" => Some(Syntax::Cpp),
            "java" => Some(Syntax::Java),
            _ => None,
        }
    }

    /// The `NAME=VALUE` pairs under this key.
    pub fn variables<'a>(&'a self, key: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.facts.all(key).filter_map(|pair| pair.split_once('='))
    }

    /// Whether a program's standard error holds one of this key's texts.
    pub fn shows(&self, key: &str, stderr: &str) -> bool {
        self.facts.all(key).any(|sign| stderr.contains(sign))
    }

    /// What the first of this key's patterns that fits says.
    pub fn find<'a>(&self, key: &str, stderr: &'a str) -> Option<Match<'a>> {
        self.facts.all(key).find_map(|text| pattern::find(text, stderr))
    }
}
