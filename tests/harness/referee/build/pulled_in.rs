//! The user's other files that a build has read, and those that it would have read.

use crate::source::headers;
use crate::text::record::Record;
use std::path::{Path, PathBuf};

#[derive(Clone, Default)]
pub struct PulledIn {
    pub read: Vec<PathBuf>,
    /// The places where a header that the code names is, and those where it is not.
    pub found: Vec<PathBuf>,
    pub absent: Vec<PathBuf>,
    /// The folders in which the compiler looks for headers.
    pub searched: Vec<PathBuf>,
}

impl PulledIn {
    /// `listed` is what the recipe wrote: each file that was `read`, each folder that is `searched`,
    /// and the files and folders that are the compiler's `own`. `is_ours` tells what the harness
    /// has added.
    pub fn sort_out(source: &Path, listed: &Record, is_ours: impl Fn(&Path) -> bool) -> Self {
        let own: Vec<PathBuf> =
            listed.paths("own").iter().filter_map(|path| path.canonicalize().ok()).collect();
        let real_source = source.canonicalize().ok();
        let mut read = listed.paths("read");
        read.retain(|file| !headers::is_within(file, &own) && !is_ours(file));
        read.retain(|file| file.canonicalize().ok() != real_source);
        let searched = listed.paths("searched");
        if searched.is_empty() {
            return Self { read, ..Self::default() };
        }
        let users_files = [&read[..], &[source.into()]].concat();
        let places = headers::places_to_look(&users_files, &searched);
        let (found, absent) = places.into_iter().partition(|place| place.exists());
        Self { read, found, absent, searched }
    }

    /// Whether every header would still be found in the same place.
    pub fn are_headers_in_place(&self) -> bool {
        self.found.iter().all(|path| path.exists()) && !self.absent.iter().any(|path| path.exists())
    }

    /// Every path at which a change could change the build.
    pub fn places(&self) -> Vec<PathBuf> {
        [&self.read[..], &self.found, &self.absent].concat()
    }

    pub fn add_to(&self, record: &mut Record) {
        record.add_paths("read", &self.read);
        record.add_paths("found", &self.found);
        record.add_paths("absent", &self.absent);
        record.add_paths("searched", &self.searched);
    }

    pub fn from_record(record: &Record) -> Self {
        let [read, found, absent, searched] =
            ["read", "found", "absent", "searched"].map(|key| record.paths(key));
        Self { read, found, absent, searched }
    }
}
