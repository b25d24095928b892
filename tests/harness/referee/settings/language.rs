//! What the referee is told of a language: the `facts` file in its folder. The keys are
//! explained in `languages/README.md`.

use crate::source::lexer::Syntax;
use crate::text::pattern::{self, Match};
use crate::text::record::Record;
use crate::text::{files, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const LANGUAGES: &str = "tests/harness/languages";

pub struct Language {
    pub name: String,
    pub folder: PathBuf,
    pub facts: Record,
    extensions: Vec<String>,
}

impl Language {
    /// In the order that `make run` prefers.
    pub fn all() -> &'static [Self] {
        static ALL: OnceLock<Vec<Language>> = OnceLock::new();
        ALL.get_or_init(|| {
            let folders = files::entries(Path::new(LANGUAGES)).unwrap_or_default();
            let mut all: Vec<Self> = folders.into_iter().filter_map(Self::read).collect();
            all.sort_by_cached_key(|language| language.rank("run_rank"));
            all
        })
    }

    fn read(folder: PathBuf) -> Option<Self> {
        let facts = Record::read(&folder.join("facts")).ok()?;
        let extensions = facts.all("ending").map(String::from).collect();
        Some(Self { name: files::name(&folder), folder, facts, extensions })
    }

    pub fn all_extensions() -> Vec<&'static str> {
        Self::all().iter().flat_map(|language| &language.extensions).map(String::as_str).collect()
    }

    pub fn with_extension(extension: &str) -> Option<&'static Self> {
        Self::all().iter().find(|language| language.extensions.iter().any(|own| own == extension))
    }

    pub fn of(source: &Path) -> Result<&'static Self> {
        match Self::with_extension(files::extension(source)) {
            Some(language) => Ok(language),
            None => {
                Err(format!("{} is in a language that is not known here", source.display()).into())
            }
        }
    }

    /// `key` is `run_rank` or `paste_rank`.
    pub fn rank(&self, key: &str) -> u32 {
        self.facts.first(key).parse().unwrap_or(u32::MAX)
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
