//! The files in `bins/blocks`, each made ready to be copied.

use super::names::{ItemName, Names};
use super::{markers, unit_tests};
use crate::source::lexer::{self, Syntax};
use crate::source::outline::other_file;
use crate::source::tree::{is_code, nest, Tree};
use crate::text::{normalize, Result};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FOLDER: &str = "bins/blocks";
const RESERVED: &str = "_ abstract as async await become box break const continue core crate do \
    dyn else enum extern false final fn for gen if impl in let loop macro match mod move mut \
    override priv pub ref return Self self static std struct super trait true try type typeof \
    unsafe unsized use virtual where while yield";

pub struct Library {
    names: Vec<String>,
    /// The blocks that export each macro.
    exporters: BTreeMap<String, Vec<String>>,
}

pub struct Block {
    /// As an inline module. It is not indented, since that would change a string of several lines.
    pub module: String,
    pub needs: Missing,
}

/// What a file uses, and does not have.
#[derive(Default)]
pub struct Missing {
    pub blocks: Vec<String>,
    /// About each macro that several blocks export. Between those, the user chooses.
    pub warnings: Vec<String>,
}

pub fn path_of(name: &str) -> PathBuf {
    Path::new(FOLDER).join(format!("{name}.rs"))
}

pub fn parse(source: &str) -> Tree<'_> {
    nest(lexer::tokens(source, Syntax::Rust).into_iter().filter(is_code))
}

/// In order. A file whose name no module can have is left out.
pub fn block_names() -> Vec<String> {
    let mut names = Vec::new();
    for entry in Path::new(FOLDER).read_dir().into_iter().flatten().flatten() {
        let file = entry.file_name().to_string_lossy().into_owned();
        names.extend(file.strip_suffix(".rs").map(String::from));
    }
    names.retain(|name| is_module_name(name));
    names.sort();
    names
}

fn is_module_name(name: &str) -> bool {
    let is_word = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let starts_well = name.starts_with(|letter: char| !letter.is_ascii_digit());
    is_word && starts_well && !RESERVED.split(' ').any(|word| word == name)
}

impl Library {
    pub fn open() -> Self {
        let names = block_names();
        let mut exporters: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for name in &names {
            // A block that cannot be read is reported when it is asked for.
            let text = normalize::read_source(&path_of(name)).unwrap_or_default();
            if !text.contains("macro_export") {
                continue;
            }
            for exported in Names::read(&parse(&unit_tests::remove(&text)).tokens).exported_macros {
                exporters.entry(exported.into()).or_default().push(name.clone());
            }
        }
        Self { names, exporters }
    }

    pub fn missing_from(&self, names: &Names) -> Missing {
        let mut missing = Missing::default();
        for wanted in names.missing() {
            let block = match wanted {
                ItemName::Module(name) => self.names.iter().find(|block| *block == name),
                ItemName::Macro(name) => self.exporter_of(name, &mut missing.warnings),
            };
            let Some(block) = block else { continue };
            if !missing.blocks.contains(block) {
                missing.blocks.push(block.clone());
            }
        }
        missing
    }

    fn exporter_of(&self, name: &str, warnings: &mut Vec<String>) -> Option<&String> {
        let blocks = self.exporters.get(name)?;
        if blocks.iter().all(|block| *block == blocks[0]) {
            return blocks.first();
        }
        let blocks = blocks.join(" ");
        let advice = "choose one with make use BLOCKS=NAME";
        warnings.push(format!("{name}! is exported by several blocks ({blocks}): {advice}"));
        None
    }

    pub fn load(&self, name: &str) -> Result<Block> {
        let path = path_of(name);
        let refusal = |cause: String| Err(format!("{} {cause}", path.display()).into());
        if !is_module_name(name) {
            return refusal("has a name that no Rust module can have: rename it".into());
        }
        let text = normalize::read_source(&path)?;
        let tree = parse(&text);
        if let Some(line) = tree.broken_line.or(tree.open_line) {
            return refusal(format!("has an unmatched bracket, quote or comment on line {line}"));
        }
        // Under a plain #[rustfmt::skip], an exported macro cannot be found by its path.
        // The allowance is inside, since clippy objects to attributes on both sides of the brace.
        let opening =
            format!("#[cfg_attr(any(), rustfmt::skip)]\nmod {name} {{\n#![allow(unused)]");
        let code = unit_tests::remove(&text);
        let module = format!("{opening}\n{}\n}}\n", code.trim_end_matches('\n'));
        if !reads_back_whole(name, &module) {
            return refusal("holds a block's BEGIN or END marker: delete that line".into());
        }
        let tree = parse(&module);
        if let Some(reference) = other_file(&tree.tokens) {
            return refusal(format!("pulls in a file with '{reference}': a block is one file"));
        }
        let needs = self.missing_from(&Names::read(&tree.tokens));
        Ok(Block { module, needs })
    }
}

/// The copy that goes into a solution. Its checksum tells an older copy from one that was edited.
pub fn marked_copy(name: &str, module: &str) -> String {
    let label = markers::label(name);
    format!("// BEGIN {label} {}\n{module}// END {label}\n", markers::checksum(module))
}

fn reads_back_whole(name: &str, module: &str) -> bool {
    let text = marked_copy(name, module);
    let copies = markers::find(&text, &lexer::tokens(&text, Syntax::Rust)).unwrap_or_default();
    matches!(&copies[..], [copy] if copy.body.len() == module.len())
}
