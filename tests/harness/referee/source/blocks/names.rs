//! What a Rust file expects to find at its top level, and what it puts there.

use crate::source::lexer::{Token, TokenKind};
use crate::source::tree::ahead;
use std::collections::HashSet;

/// `use std::*` brings in these modules, whose names a block may have too.
const STD_MODULES: &str =
    "array cmp collections fmt fs hash io iter mem num ops slice string time vec";
const ROOT: usize = 0;

/// A module and a macro may have the same name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ItemName<'a> {
    Module(&'a str),
    Macro(&'a str),
}

#[derive(Default)]
pub struct Names<'a> {
    pub exported_macros: Vec<&'a str>,
    /// The top level's names that a module could not share, with their lines.
    pub taken: Vec<(&'a str, usize)>,
    /// Each `mod NAME;`, with its line.
    pub module_files: Vec<(&'a str, usize)>,
    scopes: Vec<Scope<'a>>,
    /// Each name that is looked for, with the scope where the search starts.
    wanted: Vec<(usize, ItemName<'a>)>,
}

/// A module. Scopes refer to each other by their index.
#[derive(Default)]
struct Scope<'a> {
    parent: usize,
    /// It is the root, or imports all of the root with a `*`.
    sees_root: bool,
    names: HashSet<ItemName<'a>>,
}

impl<'a> Names<'a> {
    pub fn read(tokens: &[Token<'a>]) -> Self {
        let root = Scope { sees_root: true, ..Scope::default() };
        let mut names = Self { scopes: vec![root], ..Self::default() };
        names.read_level(tokens, ROOT, true);
        names
    }

    /// The names that the file looks for at its top level, and does not have.
    pub fn missing(&self) -> impl Iterator<Item = ItemName<'a>> + '_ {
        self.wanted.iter().filter(|(scope, name)| self.is_missing(*scope, *name)).map(|pair| pair.1)
    }

    fn is_missing(&self, mut scope: usize, name: ItemName) -> bool {
        if matches!(name, ItemName::Module(_)) && !self.scopes[scope].sees_root {
            return false;
        }
        while !self.scopes[scope].names.contains(&name) {
            if scope == ROOT {
                return true;
            }
            scope = self.scopes[scope].parent;
        }
        false
    }

    fn read_level(&mut self, mut tokens: &[Token<'a>], scope: usize, is_top: bool) {
        let mut is_exporting = false;
        while let Some(token) = tokens.first() {
            let mut length = 1;
            match ahead(tokens) {
                ["#", "[", ..] => is_exporting |= ahead(&tokens[1].inner)[0] == "macro_export",
                ["macro_rules", "!", name, _] => {
                    self.scopes[scope].names.insert(ItemName::Macro(name));
                    if std::mem::take(&mut is_exporting) {
                        self.scopes[ROOT].names.insert(ItemName::Macro(name));
                        self.exported_macros.push(name);
                    }
                }
                ["use", ..] => {
                    length = tokens.iter().position(|end| end.text == ";").unwrap_or(1);
                    self.read_use(&tokens[1..length], &[], scope, is_top);
                }
                ["mod" | "struct" | "enum" | "trait" | "type", ..] => {
                    length = self.read_item(tokens, scope, is_top);
                }
                // A macro's variable, and a path that starts after a type or at a crate.
                ["$", "crate", ..] => {}
                ["$" | "::", ..] if path_at(&tokens[1..]).1 > 0 => {
                    length += path_at(&tokens[1..]).1
                }
                _ if token.kind == TokenKind::Word => length = self.read_path(tokens, scope),
                _ => self.read_level(&token.inner, scope, false),
            }
            tokens = &tokens[length..];
        }
    }

    /// Each of the `read_` functions with a result gives how many tokens it has dealt with.
    fn read_item(&mut self, tokens: &[Token<'a>], scope: usize, is_top: bool) -> usize {
        let [keyword, name, next, _] = ahead(tokens);
        self.scopes[scope].names.insert(ItemName::Module(name));
        if (keyword, next) == ("mod", ";") {
            self.module_files.push((name, tokens[0].line));
        } else if is_top {
            self.taken.push((name, tokens[0].line));
        }
        if (keyword, next) != ("mod", "{") {
            return 1;
        }
        self.scopes.push(Scope { parent: scope, ..Scope::default() });
        self.read_level(&tokens[2].inner, self.scopes.len() - 1, false);
        3
    }

    fn read_path(&mut self, tokens: &[Token<'a>], scope: usize) -> usize {
        let (path, length) = path_at(tokens);
        let is_macro = matches!(ahead(&tokens[length..]), ["!", "(" | "[" | "{", ..]);
        match self.resolve(&path, scope) {
            (from, [name]) if is_macro => self.wanted.push((from, ItemName::Macro(name))),
            (from, [name, _, ..]) => self.wanted.push((from, ItemName::Module(name))),
            _ => {}
        }
        length
    }

    /// One branch of a `use`, such as `b::{c, d as e}`. `stem` is the path that leads to it.
    fn read_use(&mut self, branch: &[Token<'a>], stem: &[&'a str], scope: usize, is_top: bool) {
        let Some(last) = branch.last() else { return };
        let parts = branch.iter().map(|token| token.text).take_while(|part| *part != "as");
        let mut path = stem.to_vec();
        path.extend(parts.filter(|part| !matches!(*part, "::" | "$" | "{" | "self")));
        if last.text == "{" {
            for inner in last.inner.split(|token| token.text == ",") {
                self.read_use(inner, &path, scope, is_top);
            }
            return;
        }
        let name = if last.text == "self" { path.last().unwrap_or(&"") } else { last.text };
        let (from, rest) = self.resolve(&path, scope);
        match rest {
            ["*"] => self.scopes[scope].sees_root |= self.scopes[from].sees_root,
            ["std", "*"] => {
                self.scopes[scope].names.extend(STD_MODULES.split(' ').map(ItemName::Module))
            }
            ["std" | "core", _] if is_top => self.taken.push((name, last.line)),
            [only] => {
                self.wanted.extend([(from, ItemName::Module(only)), (from, ItemName::Macro(only))])
            }
            [first, ..] => self.wanted.push((from, ItemName::Module(first))),
            [] => {}
        }
        // `use lca::lca` and `use crate::lca` ask for the module. They do not supply it.
        if rest.first() != Some(&name) {
            self.scopes[scope].names.extend([ItemName::Module(name), ItemName::Macro(name)]);
        }
    }

    /// The scope in which a path starts, and the path from there.
    fn resolve<'p>(&self, path: &'p [&'a str], scope: usize) -> (usize, &'p [&'a str]) {
        match path {
            ["crate", rest @ ..] => (ROOT, rest),
            ["self", rest @ ..] => self.resolve(rest, scope),
            ["super", rest @ ..] => self.resolve(rest, self.scopes[scope].parent),
            _ => (scope, path),
        }
    }
}

/// The words of the path that the tokens start with, and its length in tokens.
fn path_at<'a>(tokens: &[Token<'a>]) -> (Vec<&'a str>, usize) {
    let mut path = Vec::new();
    for pair in tokens.chunks(2).take_while(|pair| pair[0].kind == TokenKind::Word) {
        path.push(pair[0].text);
        if ahead(pair)[1] != "::" {
            break;
        }
    }
    let length = (2 * path.len()).saturating_sub(1);
    (path, length)
}
