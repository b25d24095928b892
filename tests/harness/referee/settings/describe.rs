//! The one reading of a source. After it, only the compiler and the cache open the file, so a save
//! during a run changes no verdict.

use super::function::{self, Function};
use super::language::Language;
use super::parsed::Parsed;
use super::{shared, Settings};
use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::Syntax;
use crate::source::outline::{has_main, outline};
use crate::source::tree;
use crate::text::record::Record;
use crate::text::{normalize, Result};
use std::path::{Path, PathBuf};

/// A solution's or a helper's file.
#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: &'static Language,
    pub text: String,
    /// What it declares. For a language that the lexer does not know, its recipe fills this in.
    pub outline: Record,
}

/// A solution, with what its header and its problem's other headers say.
pub struct Description {
    pub source: Source,
    pub header: Parsed,
    pub settings: Settings,
    pub function: Option<Function>,
}

impl Description {
    /// `problem_files` are all of the problem's solutions.
    pub fn new(source: Source, problem_files: &[PathBuf]) -> Result<Self> {
        let own = Parsed::parse(&source.path, &source.text, source.language);
        let mut header = shared::header_for(&source.path, own, problem_files)?;
        if header.lines.iter().all(|(key, _)| key != "standard") {
            let standard = source.language.standard_in_shebang(&source.text);
            header.lines.extend(standard.map(|standard| ("standard".into(), standard.into())));
        }
        let name = source.path.to_string_lossy();
        let convention = source.convention();
        let mut settings = Settings::new(&name, source.language, &header.lines, convention)?;
        settings.has_unsafe_code = source.outline.has("uses", "unsafe");
        let function = source.function(&settings.stated.function);
        if let Some(Function { choice: Some(choice), .. }) = &function {
            header.notes.push(format!("{name} {choice}"));
        }
        Ok(Self { source, header, settings, function })
    }

    /// The class that has Java's `main`.
    pub fn main_class(&self) -> Option<String> {
        self.source.main_class(self.settings.main_class(&self.source.outline))
    }

    /// Whether LeetCode calls it, with all cases in one process.
    pub fn is_leetcode(&self) -> bool {
        self.source.convention() == Some("leetcode")
    }
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let language = Language::of(path)?;
        let text = normalize::read_source(path)?;
        let outline = language.syntax().map(|syntax| outline(&text, syntax)).unwrap_or_default();
        Ok(Self { path: path.into(), language, text, outline })
    }

    /// The judge whose kind of function it is. A file with an entry point is a program, whatever
    /// else it has.
    pub fn convention(&self) -> Option<&'static str> {
        function::convention(&self.outline, self.language)
            .filter(|_| !self.outline.has_key("entry"))
    }

    /// Whether it is a program, though it has a function that a judge would call.
    pub fn has_uncalled_function(&self) -> bool {
        self.convention().is_none() && function::convention(&self.outline, self.language).is_some()
    }

    /// `wanted` is the header's `function`.
    pub fn function(&self, wanted: &str) -> Option<Function> {
        Some(Function::new(&self.outline, self.convention()?, wanted))
    }

    /// Of several classes with a `main`, the `usual` one counts.
    pub fn main_class(&self, usual: &str) -> Option<String> {
        let mut class = self.outline.all("entry").find(|class| !class.is_empty())?;
        if self.outline.has("entry", usual) {
            class = usual;
        }
        match self.outline.first("package") {
            "" => Some(class.into()),
            package => Some(format!("{package}.{class}")),
        }
    }

    /// Whether it is C++ whose `main` is left out under the judge's macros.
    pub fn main_needs_local(&self, macros: &str) -> bool {
        if self.language.syntax() != Some(Syntax::Cpp) || !self.outline.has_key("entry") {
            return false;
        }
        !has_main(&compiled(&self.text, Syntax::Cpp, Macros::of_judge(macros)), Syntax::Cpp)
    }

    /// A pragma or another header before `<bits/stdc++.h>` would not reach into a precompiled one.
    pub fn starts_with_whole_library(&self, macros: &str) -> bool {
        if self.language.syntax() != Some(Syntax::Cpp) {
            return false;
        }
        let tokens = compiled(&self.text, Syntax::Cpp, Macros::of_judge(macros));
        let directives = tokens.iter().filter(|token| token.text == "#").map(|token| &token.inner);
        let mut relevant =
            directives.filter(|words| matches!(tree::ahead(words)[0], "include" | "pragma"));
        let Some(first) = relevant.next() else { return false };
        first.iter().map(|word| word.text).collect::<String>() == "include<bits/stdc++.h>"
    }
}
