//! A package from Polygon, which Codeforces and many contests prepare their problems in.

mod testsets;

use super::helpers::{is_inside, PackagedHelper};
use super::reading::unsupported;
use super::rules::Rules;
use crate::import::package::Package;
use crate::import::xml::Element;
use crate::text::{normalize, Result};
use crate::workspace::helpers::Role;
use std::path::{Path, PathBuf};

pub fn read(package: &Package, tests: &[PathBuf], is_whole: bool) -> Result<Rules> {
    let path = package.settings();
    let problem = Element::parse(&normalize::read(&path)?)
        .map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    // A grader is a resource that is built together with the solution.
    if problem.all("asset").iter().any(|asset| asset.attribute("name") == "solution") {
        return unsupported(&path, "a grader that is built with the solution");
    }
    let mut rules = Rules::default();
    if let Some(judging) = problem.first("judging") {
        testsets::read(package, judging, tests, is_whole, &mut rules)?;
        read_judging(package, judging, &mut rules)?;
    }
    for (name, role) in [("checker", Role::Checker), ("interactor", Role::Interactor)] {
        if let Some(element) = problem.first(name) {
            rules.helpers.push(read_helper(package, &problem, element, role)?);
        }
    }
    rules.settings.push(("protocol", "testlib".into()));
    Ok(rules)
}

fn read_judging(package: &Package, judging: &Element, rules: &mut Rules) -> Result<()> {
    if !matches!(judging.attribute("run-count"), "" | "1") {
        return unsupported(&package.settings(), "a `run-count` that runs a solution twice");
    }
    let name_or = |attribute, stream| match judging.attribute(attribute) {
        "" => stream,
        name => name,
    };
    let names = [name_or("input-file", "stdin"), name_or("output-file", "stdout")];
    rules.settings.push(("files", names.join(" ")));
    Ok(())
}

fn read_helper(
    package: &Package,
    problem: &Element,
    element: &Element,
    role: Role,
) -> Result<PackagedHelper> {
    if !matches!(element.attribute("type"), "" | "testlib") {
        return unsupported(&package.settings(), "a checker whose type is not testlib");
    }
    let places =
        [paths_of(package, element, "source")?, paths_of(package, element, "copy")?].concat();
    let Some(source) = places.iter().find(|place| place.is_file()) else {
        let cause = format!("the package does not have the source of its {}", role.noun());
        return Err(format!("{}: {cause}", package.settings().display()).into());
    };
    let mut helper = PackagedHelper::new(role, source)?;
    helper.add_headers(&[package.folder.join("files")])?;
    // Python and Java find the resources in their language without a path.
    for resources in problem.all("resources") {
        for file in paths_of(package, resources, "file")? {
            if file.extension() == source.extension() && file.is_file() {
                helper.add_needed(&file, &file.with_file_name(""))?;
            }
        }
    }
    Ok(helper)
}

/// The `path` of each element of this name.
fn paths_of(package: &Package, element: &Element, name: &str) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for found in element.all(name) {
        let path = Path::new(found.attribute("path"));
        if !is_inside(path) {
            return unsupported(&package.settings(), "a path that leads out of the package");
        }
        paths.push(package.folder.join(path));
    }
    Ok(paths)
}
