//! A package's checker or interactor, and the files that it needs.

use super::reading::unsupported;
use crate::settings::language::Language;
use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::{Syntax, Token, TokenKind};
use crate::text::normalize::{self, fingerprint};
use crate::text::{files, Result};
use crate::workspace::helpers::{self, Role};
use crate::workspace::problem::Problem;
use std::path::{Component, Path, PathBuf};

pub struct PackagedHelper {
    pub role: Role,
    pub source: PathBuf,
    /// Each file's name beside the helper, and its path in the package.
    needed: Vec<(PathBuf, PathBuf)>,
}

impl PackagedHelper {
    pub fn new(role: Role, source: &Path) -> Result<Self> {
        files::open(source)?;
        if Language::of(source).is_err() {
            return unsupported(source, "a helper in this language");
        }
        Ok(Self { role, source: source.into(), needed: Vec::new() })
    }

    /// The file keeps its place relative to `folder`.
    pub fn add_needed(&mut self, file: &Path, folder: &Path) -> Result<()> {
        if file != self.source {
            self.needed.push((file.strip_prefix(folder)?.into(), file.into()));
        }
        Ok(())
    }

    /// Adds the headers that C++ includes from its own folder, or from one of these.
    pub fn add_headers(&mut self, folders: &[PathBuf]) -> Result<()> {
        if Language::of(&self.source)?.syntax() != Some(Syntax::Cpp) {
            return Ok(());
        }
        let own_folder = self.source.with_file_name("");
        let mut pending = vec![self.source.clone()];
        while let Some(file) = pending.pop() {
            for name in included_names(&file)? {
                let mut places = [&own_folder].into_iter().chain(folders).map(|at| at.join(&name));
                let Some(header) = places.find(|place| place.is_file()) else {
                    // Only testlib is known not to come with the compiler.
                    if name.ends_with("testlib.h") {
                        let cause = "needs testlib.h, which the package does not have";
                        return Err(format!("{} {cause}", file.display()).into());
                    }
                    continue;
                };
                if !is_inside(&name) {
                    return unsupported(&file, "an #include from outside its folder");
                }
                if self.needed.iter().all(|(known, _)| *known != name) {
                    self.needed.push((name, header.clone()));
                    pending.push(header);
                }
            }
        }
        Ok(())
    }

    /// Adds to `new_files` what `destination` does not have yet. The helper itself comes last, so
    /// that it is never there without the rest.
    pub fn list_new_files(
        &self,
        destination: &Path,
        new_files: &mut Vec<(PathBuf, PathBuf)>,
    ) -> Result<()> {
        let own_name =
            Path::new(self.role.file_name()).with_extension(files::extension(&self.source));
        for (name, file) in self.needed.iter().chain([&(own_name, self.source.clone())]) {
            let place = destination.join(name);
            let listed = new_files.iter().find(|(other, _)| *other == place).map(|(_, file)| file);
            let present = Some(&place).filter(|place| files::is_present(place)).or(listed);
            match present {
                Some(present) if is_same_text(present, file) => {}
                Some(_) => {
                    let cause = "is not the file of that name that the package's helper needs";
                    return Err(format!("{} {cause}; rename it first", place.display()).into());
                }
                None => new_files.push((place, file.clone())),
            }
        }
        Ok(())
    }
}

/// Drops each of the package's helpers whose job the user's own has, and says so. Gives whether
/// one of the user's judges in place of the package's rules.
pub fn keep_users_own(
    problem: &Problem,
    helpers: &mut Vec<PackagedHelper>,
    notes: &mut Vec<String>,
) -> bool {
    let has_helpers = !helpers.is_empty();
    let mut is_replaced = false;
    for role in [Role::Checker, Role::Interactor] {
        let noun = role.noun();
        // A doubt about which file it is, `make test` will name.
        let in_doubt = problem.helpers().join(format!("{}.*", role.file_name()));
        let Some(own) = helpers::find(problem, role).unwrap_or(Some(in_doubt)) else { continue };
        let difference = match helpers.iter().position(|helper| helper.role == role) {
            Some(at) if is_same_text(&own, &helpers[at].source) => continue,
            Some(at) => {
                is_replaced = true;
                let source = helpers.remove(at).source;
                let name = source.file_name().unwrap_or_default().to_string_lossy();
                format!("it differs from the package's {noun}, {name}, which was not copied")
            }
            None => {
                is_replaced |= !has_helpers;
                format!("the package has no {noun}")
            }
        };
        notes.push(format!("{} stays, though {difference}", own.display()));
    }
    is_replaced
}

/// Whether a path that a package gives stays inside the folder that it starts from.
pub fn is_inside(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn is_same_text(first: &Path, second: &Path) -> bool {
    match (fingerprint(first), fingerprint(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => files::are_equal(first, second).unwrap_or(false),
    }
}

fn included_names(file: &Path) -> Result<Vec<PathBuf>> {
    let text = normalize::read(file)?;
    let tokens = compiled(&text, Syntax::Cpp, Macros::of_any_build());
    let directives = tokens.iter().filter(|token| token.kind == TokenKind::Directive);
    Ok(directives.filter_map(included_name).collect())
}

fn included_name(directive: &Token) -> Option<PathBuf> {
    let words: String = directive.inner.iter().map(|word| word.text).collect();
    Some(words.strip_prefix("include")?.trim_matches(['"', '<', '>'].as_slice()).into())
}
