//! What a recipe is told: the source, the kind of build, and the settings record.

use super::recipe::{Recipe, Toolbox};
use crate::settings::describe::{Description, Source};
use crate::settings::function::Function;
use crate::settings::language::Language;
use crate::text::quantity::MEGABYTE;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum BuildKind {
    Judge,
    Debug,
    Helper,
    /// The check before a paste. It makes no program.
    Alone,
    Checked,
    /// The optimised checked build of a solution, and that of a brute force.
    CheckedFast,
    CheckedHelper,
}

impl BuildKind {
    /// What recipes and the cache call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Judge => "judge",
            Self::Debug => "debug",
            Self::Helper => "helper",
            Self::Alone => "alone",
            Self::Checked => "checked",
            Self::CheckedFast => "checked_fast",
            Self::CheckedHelper => "checked_helper",
        }
    }
}

/// One file that is ready to be built, in any kind.
pub struct BuildOrder {
    pub source: PathBuf,
    pub recipe: Arc<Recipe>,
    pub settings: Record,
    /// The same, for the recipe to read.
    pub settings_file: PathBuf,
    /// What decides a build besides the files and the settings.
    pub identity: String,
    /// For its programs. It goes when the run's toolbox does.
    pub folder: PathBuf,
}

/// The order, or a sentence that names the file and the tool that it lacks.
pub type Placed = std::result::Result<Arc<BuildOrder>, String>;

impl BuildOrder {
    pub fn place(toolbox: &Toolbox, source: &Path, settings: Record) -> Result<Placed> {
        let language = Language::of(source)?;
        let lacking = |tool: &str| format!("{} needs {tool}", source.display());
        let Some(recipe) = toolbox.recipe(language)? else {
            return Ok(Err(lacking(language.facts.first("needs"))));
        };
        let folder = toolbox.scratch.new_subfolder()?;
        let settings_file = folder.join("settings");
        settings.write(&settings_file)?;
        let missing = recipe.ask("missing_tool", &[&settings_file])?;
        if !missing.trim().is_empty() {
            return Ok(Err(lacking(missing.trim())));
        }
        let identity = recipe.tool() + &recipe.ask("identity", &[&settings_file])?;
        let source = source.into();
        Ok(Ok(Arc::new(Self { source, recipe, settings, settings_file, identity, folder })))
    }

    /// As `place`, where a missing tool is an error.
    pub fn require(toolbox: &Toolbox, source: &Path, settings: Record) -> Result<Arc<Self>> {
        let placed = Self::place(toolbox, source, settings)?;
        Ok(placed?)
    }
}

pub fn solution_settings(description: &Description) -> Record {
    let Description { source, settings, function, .. } = description;
    let rules = &settings.rules;
    let mut record = Record::of("source", source.path.display());
    record.add("language", &source.language.name);
    record.add("judge", rules.judge);
    record.add("judge_standard", rules.fact("standard"));
    record.add("stated_standard", &settings.stated.standard);
    record.add("standard", settings.standard());
    record.add("flags", rules.fact("flags"));
    record.add("system", rules.fact("system"));
    record.add("memory", settings.limits.memory);
    record.add("stack", settings.limits.stack);
    record.add_all("main_class", description.main_class());
    add_source(&mut record, source, function.as_ref(), rules.fact("macros"));
    record
}

/// A brute force may be an earlier solution, so it is built much as the `solution` is.
pub fn helper_settings(source: &Source, solution: Option<&Description>) -> Record {
    let mut record = Record::of("memory", 1536 * MEGABYTE);
    record.add("stack", 256 * MEGABYTE);
    record.add_all("standard", source.language.standard_in_shebang(&source.text));
    record.add_all("main_class", source.main_class("Main"));
    let is_brute_force = files::name(&source.path).starts_with("brute.");
    let Some(Description { settings, .. }) = solution.filter(|_| is_brute_force) else {
        add_source(&mut record, source, None, "");
        return record;
    };
    let mut macros = "ONLINE_JUDGE";
    if settings.language.name == source.language.name {
        macros = settings.rules.fact("macros");
        record.add("flags", settings.rules.fact("flags"));
    }
    let function = source.function(&settings.stated.function);
    add_source(&mut record, source, function.as_ref(), macros);
    record
}

/// What the compiler must be told of this text.
fn add_source(record: &mut Record, source: &Source, function: Option<&Function>, macros: &str) {
    record.add("macros", macros);
    record.add_all("uses", source.outline.all("uses"));
    for key in ["public", "macro"] {
        record.add(key, source.outline.all(key).collect::<Vec<_>>().join(" "));
    }
    if source.main_needs_local(macros) {
        record.add("main_needs_local", "yes");
    }
    if source.starts_with_whole_library(macros) {
        record.add("can_precompile", "yes");
    }
    let Some(function) = function else { return };
    record.add("convention", function.convention);
    match &function.names {
        Ok(names) => record.add("call", names.join(" ")),
        Err(cause) => record.add("refusal", cause),
    }
    record.add_all("hint", &function.hint);
}

/// For a build that is only asked whether it compiles. After a fault in the header, the defaults do.
pub fn settings_to_check(source: Source, problems_files: &[PathBuf]) -> Record {
    match Description::new(source.clone(), problems_files) {
        Ok(description) => solution_settings(&description),
        Err(_) => helper_settings(&source, None),
    }
}
