//! Which problem package some tests belong to, if any.

use crate::import::xml::Element;
use crate::text::{normalize, Result};
use std::path::{Path, PathBuf};

pub const DOMJUDGE_SETTINGS: &str = "domjudge-problem.ini";

#[derive(Clone, Copy, PartialEq)]
pub enum PackageFormat {
    Kattis,
    Polygon,
    LibraryChecker,
}

#[derive(Clone)]
pub struct Package {
    pub folder: PathBuf,
    pub format: PackageFormat,
    test_folders: Vec<PathBuf>,
}

impl PackageFormat {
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

    fn has_settings_in(self, folder: &Path) -> bool {
        let has_domjudges = self == Self::Kattis && folder.join(DOMJUDGE_SETTINGS).is_file();
        has_domjudges || folder.join(self.settings_name()).is_file()
    }
}

impl Package {
    /// The one package that has tests among these inputs. Packages inside it are only its examples.
    pub fn find(inputs: &[PathBuf], root: &Path) -> Result<Option<Self>> {
        let mut packages: Vec<Self> = Vec::new();
        for input in inputs {
            if !packages.iter().any(|package| package.has_test(input)) {
                packages.extend(Self::of(input, root));
            }
        }
        let (inner, outer): (Vec<&Self>, Vec<&Self>) =
            packages.iter().partition(|package| package.is_inside_another(&packages, root));
        let name = |package: &Self| package.folder.file_name().unwrap_or_default().to_owned();
        let cause = match (&outer[..], &inner[..]) {
            ([], []) => return Ok(None),
            ([only], _) => return Ok(Some((*only).clone())),
            ([], [example, ..]) => format!(
                "the package has no tests, but {} inside it has; to import that, give FROM its folder",
                name(example).to_string_lossy()
            ),
            ([first, second, ..], _) => format!(
                "{} and {} are different problems; give FROM the folder of one",
                name(first).to_string_lossy(),
                name(second).to_string_lossy()
            ),
        };
        Err(cause.into())
    }

    /// Tests belong to their package even if `root`, the folder that is imported, is deep inside it.
    fn of(input: &Path, root: &Path) -> Option<Self> {
        for folder in input.ancestors().skip(1) {
            for format in PackageFormat::ALL {
                let package = Self::at(folder, format);
                // Many contests publish Kattis's folders and no settings.
                let is_bare = format == PackageFormat::Kattis && package.tests().starts_with(root);
                if package.has_test(input) && (is_bare || format.has_settings_in(folder)) {
                    return Some(package);
                }
            }
        }
        None
    }

    fn at(folder: &Path, format: PackageFormat) -> Self {
        let tests = folder.join(format.tests_name());
        let test_folders = match format {
            PackageFormat::Kattis => vec![tests.join("sample"), tests.join("secret")],
            PackageFormat::Polygon => [vec![tests], testset_folders(folder)].concat(),
            PackageFormat::LibraryChecker => vec![tests],
        };
        Self { folder: folder.into(), format, test_folders }
    }

    fn is_inside_another(&self, packages: &[Self], root: &Path) -> bool {
        let is_package = |folder: &Path| {
            let has_settings =
                PackageFormat::ALL.iter().any(|format| format.has_settings_in(folder));
            has_settings || packages.iter().any(|package| package.folder == folder)
        };
        let above = self.folder.ancestors().skip(1);
        above.take_while(|folder| folder.starts_with(root)).any(is_package)
    }

    /// The usual folder of its tests.
    pub fn tests(&self) -> PathBuf {
        self.folder.join(self.format.tests_name())
    }

    pub fn settings(&self) -> PathBuf {
        self.folder.join(self.format.settings_name())
    }

    pub fn has_test(&self, input: &Path) -> bool {
        self.test_folders.iter().any(|folder| input.starts_with(folder))
    }
}

/// A fault in problem.xml is reported when its rules are read.
fn testset_folders(package: &Path) -> Vec<PathBuf> {
    let text =
        normalize::read(&package.join(PackageFormat::Polygon.settings_name())).unwrap_or_default();
    let problem = Element::parse(&text).unwrap_or_default();
    let mut folders = Vec::new();
    for testset in problem.all("testset") {
        let pattern = input_pattern(testset);
        folders.extend(pattern.rsplit_once('/').map(|(folder, _)| package.join(folder)));
    }
    folders
}

/// The path of a Polygon testset's inputs, with `%02d` or the like for a test's number.
pub fn input_pattern(testset: &Element) -> String {
    match testset.first("input-path-pattern") {
        Some(pattern) => pattern.text.clone(),
        None => format!("{}/%02d", testset.attribute("name")),
    }
}
