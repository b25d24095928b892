//! Where a build goes, and whether it may be used again.
//!
//! `target/build/SOURCE/KIND.stamp` is a record that names a program beside it. That is used again
//! only while its signature holds: the tool, the settings, and the text of every file that was read.
//! A program is never changed, and each run takes a link of its own, so nothing is swapped under it.

use super::order::{BuildKind, BuildOrder};
use super::pulled_in::PulledIn;
use super::recipe;
use crate::text::record::Record;
use crate::text::{files, measure, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// What is known of a program besides its bytes.
pub struct Stamp {
    pub signature: String,
    pub pulled_in: PulledIn,
    /// Its `note:`, `warning:` and `if_failed:` lines.
    pub remarks: Record,
}

impl Stamp {
    /// Whether building again would give the same program.
    pub fn is_current(&self, order: &BuildOrder) -> bool {
        self.pulled_in.are_headers_in_place()
            && signature(order, &self.pulled_in.read).is_ok_and(|now| now == self.signature)
    }
}

pub fn folder_of(source: &Path) -> PathBuf {
    PathBuf::from(format!("target/build/{}", source.to_string_lossy().replace("..", "up")))
}

/// The recipe's own files count too.
pub fn signature(order: &BuildOrder, other_files: &[PathBuf]) -> Result<String> {
    let mut text = format!("{}\n{}", order.identity, order.settings.text);
    let mut paths = vec![order.source.clone(), recipe::SCRIPT.into()];
    paths.extend(files::walk(&order.recipe.language.folder)?);
    for path in paths.iter().chain(other_files) {
        text += &format!("{} {}\n", measure::file(path)?.checksum, path.display());
    }
    Ok(measure::checksum(&text).to_string())
}

/// Puts the stored program at `output`, if there is one that is current.
pub fn fetch(order: &BuildOrder, kind: BuildKind, output: &Path) -> Option<Stamp> {
    let folder = folder_of(&order.source);
    let record = Record::read(&stamp_file(&folder, kind)).ok()?;
    let stamp = Stamp {
        signature: record.first("signature").into(),
        pulled_in: PulledIn::from_record(&record),
        remarks: Record { text: record.all("remark").map(|line| format!("{line}\n")).collect() },
    };
    if !stamp.is_current(order) {
        return None;
    }
    link_or_copy(&folder.join(record.first("program")), output).ok()?;
    Some(stamp)
}

pub fn store(order: &BuildOrder, kind: BuildKind, program: &Path, stamp: &Stamp) -> Result<()> {
    let folder = folder_of(&order.source);
    files::create_folder(&folder)?;
    let start = format!("{}-", kind.name());
    for older in files::entries(&folder)? {
        if files::name(&older).starts_with(&start) {
            _ = fs::remove_file(older);
        }
    }
    let name = format!("{start}{}", stamp.signature);
    let hidden = files::hidden_name_beside(&folder.join(&name));
    link_or_copy(program, &hidden)?;
    files::rename(&hidden, &folder.join(&name))?;

    let mut record = Record::of("program", name);
    record.add("signature", &stamp.signature);
    stamp.pulled_in.add_to(&mut record);
    record.add_all("remark", stamp.remarks.text.lines());
    files::write_whole(&stamp_file(&folder, kind), record.text.as_bytes())
}

fn stamp_file(folder: &Path, kind: BuildKind) -> PathBuf {
    folder.join(format!("{}.stamp", kind.name()))
}

fn link_or_copy(from: &Path, to: &Path) -> Result<()> {
    _ = fs::remove_file(to);
    if fs::hard_link(from, to).is_err() {
        fs::copy(from, to)?;
    }
    Ok(())
}
