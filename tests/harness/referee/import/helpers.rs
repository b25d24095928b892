//! A package's checker or interactor, and the files that it needs.

use super::unsupported;
use crate::settings::language::Language;
use crate::source::conditions::{compiled, Macros};
use crate::source::lexer::{Syntax, Token, TokenKind as Kind};
use crate::text::normalize::{self, fingerprint};
use crate::text::options::Options;
use crate::text::record::Record;
use crate::text::{files, Result};
use std::path::{Component, Path, PathBuf};

const ROLES: [(&str, &str); 2] = [("check", "checker"), ("interact", "interactor")];

pub struct Helper {
    /// `check` or `interact`.
    pub role: &'static str,
    pub source: PathBuf,
    /// Each file's name beside the helper, and its path in the package.
    needed: Vec<(PathBuf, PathBuf)>,
}

impl Helper {
    pub fn new(role: &'static str, source: &Path) -> Result<Self> {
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

    /// Copies to `staged` what `destination` does not have yet, and lists each as a `file`. The
    /// helper itself comes last, so that it is never there without the rest.
    pub fn stage(&self, destination: &Path, staged: &Path, record: &mut Record) -> Result<()> {
        let ending = self.source.extension().unwrap_or_default();
        let own = (Path::new(self.role).with_extension(ending), self.source.clone());
        for (name, file) in self.needed.iter().chain([&own]) {
            let present = [destination.join(name), staged.join(name)];
            match present.iter().find(|path| files::is_present(path)) {
                Some(path) if is_same_text(path, file) => {}
                Some(path) => {
                    let cause = "is not the file of that name that the package's helper needs";
                    return Err(format!("{} {cause}; rename it first", path.display()).into());
                }
                None => {
                    let copy = staged.join(name);
                    files::create_folder(copy.parent().unwrap_or(staged))?;
                    files::copy(file, &copy)?;
                    record.add("file", name.display());
                }
            }
        }
        Ok(())
    }
}

/// Drops each of the package's helpers whose job the user's own has, and says so. Gives whether
/// one of the user's judges in place of the package's rules.
pub fn keep_users_own(
    options: &Options,
    helpers: &mut Vec<Helper>,
    record: &mut Record,
) -> Result<bool> {
    let has_helpers = !helpers.is_empty();
    let mut is_replaced = false;
    for (role, noun) in ROLES {
        let Some(own) = options.path(role) else { continue };
        let difference = match helpers.iter().position(|helper| helper.role == role) {
            Some(at) if is_same_text(own, &helpers[at].source) => continue,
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
        record.add_text("note", format!("{} stays, though {difference}", own.display()));
    }
    Ok(is_replaced)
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
    let directives = tokens.iter().filter(|token| token.kind == Kind::Directive);
    Ok(directives.filter_map(included_name).collect())
}

fn included_name(directive: &Token) -> Option<PathBuf> {
    let words: String = directive.inner.iter().map(|word| word.text).collect();
    Some(words.strip_prefix("include")?.trim_matches(['"', '<', '>'].as_slice()).into())
}
