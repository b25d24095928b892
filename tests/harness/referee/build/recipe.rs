//! Calls a language's recipe. `languages/README.md` says what each of its functions does.

use crate::run::scratch::Scratch;
use crate::run::tool;
use crate::settings::describe::Source;
use crate::settings::language::Language;
use crate::text::record::Record;
use crate::text::{files, measure, Result};
use crate::workspace::changes::Snapshot;
use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex};

pub const SCRIPT: &str = "tests/harness/scripts/recipe.sh";
const REMEMBERED_TOOLS: &str = "target/build/tools";
/// How the script says that the tool is not installed.
const NOT_INSTALLED: i32 = 1;

/// The compilers and interpreters that this run has looked for, and its folder for their files.
pub struct Toolbox {
    pub scratch: Scratch,
    found: Mutex<HashMap<String, Option<Arc<Recipe>>>>,
}

/// A language whose tool is installed.
pub struct Recipe {
    pub language: &'static Language,
    /// Its `tool`, the `function`s that it defines, and the `file`s that decide which tool it is.
    answer: Record,
}

impl Toolbox {
    pub fn open() -> Result<Self> {
        Ok(Self { scratch: Scratch::open()?, found: Mutex::default() })
    }

    /// There is none if the language's tool is missing.
    pub fn recipe(&self, language: &'static Language) -> Result<Option<Arc<Recipe>>> {
        let mut found = self.found.lock().unwrap();
        if !found.contains_key(&language.name) {
            let answer = find_tool(language)?;
            let recipe = answer.map(|answer| Arc::new(Recipe { language, answer }));
            found.insert(language.name.clone(), recipe);
        }
        Ok(found[&language.name].clone())
    }

    /// As `Source::read`, with the outline of a language that the lexer does not know.
    pub fn read_source(&self, path: &Path) -> Result<Source> {
        let mut source = Source::read(path)?;
        if source.language.syntax().is_some() {
            return Ok(source);
        }
        if let Some(recipe) = self.recipe(source.language)? {
            source.outline.text = recipe.ask("outline", &[path])?;
        }
        Ok(source)
    }
}

impl Recipe {
    /// Its version, and whatever else tells it from another.
    pub fn tool(&self) -> String {
        self.answer.all("tool").collect::<Vec<_>>().join("\n")
    }

    pub fn defines(&self, function: &str) -> bool {
        self.answer.has("function", function)
    }

    pub fn command(&self, function: &str) -> Command {
        let mut command = script(self.language, function);
        command.env("TOOL", self.tool());
        command
    }

    /// What the function prints. One that is not defined prints nothing.
    pub fn ask(&self, function: &str, arguments: &[&Path]) -> Result<String> {
        if !self.defines(function) {
            return Ok(String::new());
        }
        let output = tool::run(self.command(function).args(arguments))?;
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }
}

fn script(language: &Language, function: &str) -> Command {
    let mut command = Command::new("bash");
    command.args([SCRIPT, &language.name, function]);
    command
}

/// Asking can take longer than all the rest of a run. So where the recipe names the files that
/// decide its answer, that is remembered for as long as they stay as they are.
fn find_tool(language: &Language) -> Result<Option<Record>> {
    let path = Path::new(REMEMBERED_TOOLS).join(&language.name);
    if let Ok(remembered) = Record::read(&path) {
        if remembered.has("signature", &signature(language, &remembered)) {
            return Ok(Some(remembered));
        }
    }
    let output = tool::run(&mut script(language, "describe"))?;
    if output.status.code() == Some(NOT_INSTALLED) {
        return Ok(None);
    }
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).trim().into());
    }
    let mut answer = Record { text: String::from_utf8_lossy(&output.stdout).into() };
    if answer.has_key("file") {
        answer.add("signature", signature(language, &answer));
        _ = files::write_whole(&path, answer.text.as_bytes());
    }
    Ok(Some(answer))
}

fn signature(language: &Language, answer: &Record) -> String {
    let mut deciding: Vec<PathBuf> = answer.paths("file");
    deciding.push(language.folder.join("language.sh"));
    let variables: Vec<_> = language.facts.all("tool_variable").map(env::var_os).collect();
    let dates = Snapshot::of_files(&deciding).checksum();
    measure::checksum(&format!("{variables:?} {:?} {dates}", env::current_dir())).to_string()
}
