//! What the referee is told of a language: the `facts` file in its folder. See docs/design.md.

use crate::source::lexer::Syntax;
use crate::text::pattern::{self, Match};
use crate::text::record::Record;
use crate::text::Result;
use std::collections::HashMap;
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

    /// The variables under these keys, in order: `NAME=VALUE` sets one, and `NAME+=VALUE` adds to it.
    pub fn variables(&self, keys: &[&'static str]) -> HashMap<&str, String> {
        let mut variables: HashMap<&str, String> = HashMap::new();
        for line in keys.iter().flat_map(|key| self.facts.all(key)) {
            let Some((name, value)) = line.split_once('=') else { continue };
            match name.strip_suffix('+') {
                Some(name) => variables.entry(name).or_default().push_str(value),
                None => _ = variables.insert(name, value.into()),
            }
        }
        variables
    }

    /// The standard that the text's first line names, as `#!/usr/bin/env pypy3` does.
    pub fn standard_in_shebang(&self, text: &str) -> Option<&str> {
        let shebang = text.lines().next()?.strip_prefix("#!")?;
        self.facts.all("shebang").find(|standard| shebang.contains(standard))
    }

    /// Whether a program's standard error holds one of this key's texts.
    pub fn shows(&self, key: &str, stderr: &str) -> bool {
        self.facts.all(key).any(|sign| stderr.contains(sign))
    }

    /// What the first of this key's patterns that fits says.
    pub fn find<'a>(&self, key: &str, text: &'a str) -> Option<Match<'a>> {
        self.facts.all(key).find_map(|pattern| pattern::find(pattern, text))
    }
}
