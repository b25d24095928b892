//! `referee use` and `referee sync`: the text that a solution has once its copies are up to date.
//! The shell saves it, so a step that fails here leaves the solution as it was.

use super::library::{marked_copy, parse, path_of, Library};
use super::markers::{self, checksum, Copy};
use super::names::Names;
use crate::source::lexer::{self, Syntax};
use crate::text::record::Record;
use crate::text::{files, Result};
use std::collections::HashSet;
use std::fs;
use std::ops::Range;
use std::path::Path;

pub enum Wanted<'a> {
    /// These blocks; or with none, those that the file uses and does not have.
    Named(&'a [&'a Path]),
    /// The blocks that the file has a copy of.
    Copied,
}

struct Draft<'a> {
    library: Library,
    original: &'a str,
    copies: Vec<Copy<'a>>,
    names: Names<'a>,
    replaces_edits: bool,
    /// The blocks that have been dealt with.
    settled: HashSet<String>,
    /// What to put in the place of each range of the original.
    replacements: Vec<(Range<usize>, String)>,
    appended: String,
    record: Record,
}

/// Writes `draft`, and the record `changes`, beside the solution's text in `FOLDER/original`.
pub fn write(folder: &Path, wanted: Wanted, replaces_edits: bool) -> Result<()> {
    let record = match fs::read_to_string(folder.join("original")) {
        Ok(original) => draft(&original, folder, wanted, replaces_edits)?,
        Err(error) => Record::of("unfit", error),
    };
    record.write(&folder.join("changes"))
}

fn draft(original: &str, folder: &Path, wanted: Wanted, replaces_edits: bool) -> Result<Record> {
    let tree = parse(original);
    // An open quote would hide the copies that are there.
    if let Some(line) = tree.broken_line {
        let cause = format!("line {line} has an unmatched bracket, quote or comment");
        return Ok(Record::of("unfit", cause));
    }
    let copies = match markers::find(original, &lexer::tokens(original, Syntax::Rust)) {
        Ok(copies) => copies,
        Err(cause) => return Ok(Record::of("unfit", cause)),
    };
    let mut draft = Draft {
        library: Library::open(),
        original,
        copies,
        names: Names::read(&tree.tokens),
        replaces_edits,
        settled: HashSet::new(),
        replacements: Vec::new(),
        appended: String::new(),
        record: Record::default(),
    };
    let names = match wanted {
        Wanted::Named([]) => draft.missing_blocks()?,
        Wanted::Named(given) => given.iter().map(|name| name.display().to_string()).collect(),
        Wanted::Copied => draft.copied_blocks(),
    };
    for name in names {
        draft.bring(&name, &[])?;
    }
    files::write(&folder.join("draft"), draft.text())?;
    Ok(draft.record)
}

impl Draft<'_> {
    /// The blocks that the file uses and does not have.
    fn missing_blocks(&self) -> Result<Vec<String>> {
        let mut names = self.library.missing_from(&self.names);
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
                self.record.add("gone", format!("its {} is kept as it is: {cause}", title(name)));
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
                self.record.add("edited", format!("its {} was edited", title(name)));
                return Ok(());
            }
            self.record.add("overwritten", name);
        }
        for need in &block.needs {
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
        self.record.add("change", format!("{} updated", title(copy.name)));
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
        self.record.add("change", format!("{} added", title(name)));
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
