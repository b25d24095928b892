//! Which problem package some tests belong to, if any.

use crate::text::Result;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Kattis,
    Polygon,
    LibraryChecker,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Package {
    pub folder: PathBuf,
    pub format: Format,
}

impl Format {
    const ALL: [Self; 3] = [Self::Kattis, Self::Polygon, Self::LibraryChecker];

    fn tests_name(self) -> &'static str {
        match self {
            Self::Kattis => "data",
            Self::Polygon => "tests",
            Self::LibraryChecker => "in",
        }
    }

    fn settings_name(self) -> &'static str {
        match self {
            Self::Kattis => "problem.yaml",
            Self::Polygon => "problem.xml",
            Self::LibraryChecker => "info.toml",
        }
    }
}

impl Package {
    /// The one package that has tests among these inputs.
    pub fn find(inputs: &[PathBuf], root: &Path) -> Result<Option<Self>> {
        let packages: BTreeSet<Self> =
            inputs.iter().filter_map(|input| Self::of(input, root)).collect();
        let names: Vec<_> = packages.iter().filter_map(|one| one.folder.file_name()).collect();
        if let [first, second, ..] = names[..] {
            let both = format!("{} and {}", first.to_string_lossy(), second.to_string_lossy());
            return Err(
                format!("{both} are different problems; give FROM the folder of one").into()
            );
        }
        Ok(packages.into_iter().next())
    }

    /// Tests belong to their package even if `root`, the folder that is imported, is deep inside it.
    fn of(input: &Path, root: &Path) -> Option<Self> {
        for folder in input.ancestors().skip(1) {
            for format in Format::ALL {
                let package = Self { folder: folder.into(), format };
                // Many contests publish Kattis's folders and no settings.
                let is_bare = format == Format::Kattis && package.tests().starts_with(root);
                if package.has_test(input) && (is_bare || package.settings().is_file()) {
                    return Some(package);
                }
            }
        }
        None
    }

    pub fn tests(&self) -> PathBuf {
        self.folder.join(self.format.tests_name())
    }

    pub fn settings(&self) -> PathBuf {
        self.folder.join(self.format.settings_name())
    }

    pub fn has_test(&self, input: &Path) -> bool {
        let Ok(name) = input.strip_prefix(self.tests()) else { return false };
        self.format != Format::Kattis || name.starts_with("sample") || name.starts_with("secret")
    }
}
