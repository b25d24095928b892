//! Which reader a package needs.

use super::package::{Package, PackageFormat};
use super::rules::Rules;
use super::{kattis, library_checker, polygon};
use crate::text::Result;
use std::path::PathBuf;

/// The rules for `tests`, which are all of the package's if `is_whole`.
pub fn read_rules(package: &Package, tests: &[PathBuf], is_whole: bool) -> Result<Rules> {
    match package.format {
        PackageFormat::Kattis => kattis::read(package, tests),
        PackageFormat::Polygon => polygon::read(package, tests, is_whole),
        PackageFormat::LibraryChecker => library_checker::read(package),
    }
}
