//! The text that a solution has once its copies of blocks are up to date. Nothing is saved here.

use super::library::{marked_copy, parse, path_of, Library};
use super::markers::{self, checksum, Copy};
use super::names::Names;
use crate::source::lexer::{self, Syntax};
use crate::text::Result;
use std::collections::HashSet;
use std::ops::Range;

pub enum WantedBlocks<'a> {
    /// These blocks; or with none, those that the file uses and does not have.
    Named(&'a [String]),
    /// The blocks that the file has a copy of.
    Copied,
}

pub enum Drafted {
    Ready(Draft),
    /// The file is not one to change, for this reason.
    Unfit(String),
}

#[derive(Default)]
pub struct Draft {
    pub text: String,
    /// What was done to each copy. With none, the text is as it was.
    pub changes: Vec<String>,
    /// About each copy that stays because the user has edited it.
    pub edited: Vec<String>,
    pub warnings: Vec<String>,
    pub overwrites_an_edit: bool,
}

struct Editor<'a> {
    library: &'a Library,
    original: &'a str,
    copies: Vec<Copy<'a>>,
    names: Names<'a>,
    replaces_edits: bool,
    /// The blocks that have been dealt with.
    settled: HashSet<String>,
    /// What to put in the place of each range of the original.
    replacements: Vec<(Range<usize>, String)>,
    appended: String,
    draft: Draft,
}

pub fn write(
    original: &str,
    library: &Library,
    wanted: WantedBlocks,
    replaces_edits: bool,
) -> Result<Drafted> {
    let tree = parse(original);
    // An open quote would hide the copies that are there.
    if let Some(line) = tree.broken_line {
        let cause = format!("line {line} has an unmatched bracket, quote or comment");
        return Ok(Drafted::Unfit(cause));
    }
    let copies = match markers::find(original, &lexer::tokens(original, Syntax::Rust)) {
        Ok(copies) => copies,
        Err(cause) => return Ok(Drafted::Unfit(cause)),
    };
    let mut editor = Editor {
        library,
        original,
        copies,
        names: Names::read(&tree.tokens),
        replaces_edits,
        settled: HashSet::new(),
        replacements: Vec::new(),
        appended: String::new(),
        draft: Draft::default(),
    };
    let names = match wanted {
        WantedBlocks::Named([]) => editor.missing_blocks()?,
        WantedBlocks::Named(given) => given.to_vec(),
        WantedBlocks::Copied => editor.copied_blocks(),
    };
    for name in names {
        editor.bring(&name, &[])?;
    }
    editor.draft.text = editor.text();
    Ok(Drafted::Ready(editor.draft))
}

impl Editor<'_> {
    /// The blocks that the file uses and does not have.
    fn missing_blocks(&mut self) -> Result<Vec<String>> {
        let missing = self.library.missing_from(&self.names);
        self.draft.warnings.extend(missing.warnings);
        let mut names = missing.blocks;
        for (name, line) in &self.names.module_files {
            if !path_of(name).is_file() {
                let advice = format!("move the file of 'mod {name};' to bins/blocks/{name}.rs");
                return Err(format!("{advice}, and delete line {line}").into());
            }
            names.push(name.to_string());
        }
        Ok(names)
    }

    fn copied_blocks(&mut self) -> Vec<String> {
        let mut names = Vec::new();
        for Copy { name, .. } in &self.copies {
            if path_of(name).is_file() {
                names.push(name.to_string());
            } else {
                let cause = format!("{} is gone", path_of(name).display());
                self.draft.warnings.push(format!("its {} is kept as it is: {cause}", title(name)));
            }
        }
        names
    }

    /// Gives the draft the block as it is now, and those that it needs. `chain` led to it.
    fn bring(&mut self, name: &str, chain: &[&str]) -> Result<()> {
        let longer_chain = [chain, &[name]].concat();
        if chain.contains(&name) {
            let cycle = longer_chain.join(" -> ");
            return Err(format!("blocks need each other in a cycle: {cycle}").into());
        }
        if !self.settled.insert(name.into()) {
            return Ok(());
        }
        let block = self.library.load(name)?;
        let index = self.copies.iter().position(|copy| copy.name == name);
        if index.is_some_and(|index| self.is_edited(&self.copies[index], &block.module)) {
            if !self.replaces_edits {
                self.draft.edited.push(format!("its {} was edited", title(name)));
                return Ok(());
            }
            self.draft.overwrites_an_edit = true;
        }
        self.draft.warnings.extend(block.needs.warnings);
        for need in &block.needs.blocks {
            self.bring(need, &longer_chain)?;
        }
        match index {
            Some(index) => self.update(index, block.module),
            None => self.add(name, &block.module)?,
        }
        Ok(())
    }

    /// An edit that was made in the block's file too is not lost by replacing it.
    fn is_edited(&self, copy: &Copy, module: &str) -> bool {
        let present = checksum(&self.original[copy.body.clone()]);
        present != copy.checksum && present != checksum(module)
    }

    fn update(&mut self, index: usize, module: String) {
        let copy = &self.copies[index];
        let new_checksum = checksum(&module);
        let is_same_text = self.original[copy.body.clone()].lines().eq(module.lines());
        if is_same_text && copy.checksum == new_checksum {
            return;
        }
        self.draft.changes.push(format!("{} updated", title(copy.name)));
        self.replacements.push((copy.checksum_range.clone(), new_checksum));
        self.replacements.push((copy.body.clone(), module));
    }

    fn add(&mut self, name: &str, module: &str) -> Result<()> {
        let line_in = |list: &[(&str, usize)]| Some(list.iter().find(|entry| entry.0 == name)?.1);
        if let Some(line) = line_in(&self.names.module_files) {
            let advice = format!("delete 'mod {name};' on line {line}, and its #[path]");
            return Err(format!("{advice}: the copy takes its place").into());
        }
        if let Some(line) = line_in(&self.names.taken) {
            let cause = format!("line {line} has its own '{name}', as the block would");
            return Err(format!("{cause}: rename or delete it").into());
        }
        if self.appended.is_empty() && !self.original.ends_with('\n') {
            self.appended.push('\n');
        }
        self.appended += &format!("\n{}", marked_copy(name, module));
        self.draft.changes.push(format!("{} added", title(name)));
        Ok(())
    }

    /// What is new gets the line ends of the solution's first line.
    fn text(&mut self) -> String {
        let first_line = self.original.split('\n').next().unwrap_or("");
        let line_end = if first_line.ends_with('\r') { "\r\n" } else { "\n" };
        let mut text = self.original.to_owned() + &self.appended.replace('\n', line_end);
        // From the last, so that the earlier ranges stay true.
        self.replacements.sort_by_key(|(range, _)| range.start);
        for (range, replacement) in self.replacements.iter().rev() {
            text.replace_range(range.clone(), &replacement.replace('\n', line_end));
        }
        text
    }
}

fn title(name: &str) -> String {
    format!("{} block", if name == "io" { "I/O" } else { name })
}
