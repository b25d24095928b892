//! Finds output to standard error that is left in the code.

use super::lexer::{Syntax, Token};
use super::tree::ahead;
use std::collections::{BTreeMap, HashSet};

struct WriterSearch<'a> {
    syntax: Syntax,
    /// The names that write to standard error: the language's own, and macros that use them.
    writers: HashSet<&'a str>,
}

/// What each line that writes to standard error uses for it.
pub fn find<'a>(tokens: &[Token<'a>], syntax: Syntax) -> BTreeMap<usize, String> {
    let writers = match syntax {
        Syntax::Rust => HashSet::from(["dbg", "eprint", "eprintln"]),
        Syntax::Cpp => HashSet::from(["cerr", "clog", "stderr"]),
        Syntax::Java => HashSet::new(),
    };
    let mut search = WriterSearch { syntax, writers };
    // The first pass learns the macros, since a block at the end of the file may export one.
    search.uses_in(tokens);
    search.uses_in(tokens)
}

impl<'a> WriterSearch<'a> {
    fn uses_in(&mut self, mut tokens: &[Token<'a>]) -> BTreeMap<usize, String> {
        let mut uses = BTreeMap::new();
        while let Some(token) = tokens.first() {
            let mut length = 1;
            match (ahead(tokens), ahead(&token.inner)) {
                (["macro_rules", "!", name, "{" | "("], _) => {
                    self.define(name, &tokens[3].inner);
                    length = 4;
                }
                (["#", ..], ["define", name, _, _]) if !name.is_empty() => {
                    self.define(name, &token.inner[2..]);
                }
                (["#", ..], _) => {}
                // These only set the stream up.
                (["freopen", "(", ..] | ["cerr" | "clog", ".", ..], _) => length = 2,
                (["System", ".", "err", _], _) => {
                    uses.insert(token.line, "System.err".into());
                }
                ([name, next, ..], _) if self.writers.contains(name) => {
                    if self.syntax != Syntax::Rust {
                        uses.insert(token.line, format!("output to standard error ({name})"));
                    } else if next == "!" {
                        let article = if name.starts_with('e') { "an" } else { "a" };
                        uses.insert(token.line, format!("{article} {name}!"));
                    }
                }
                _ => uses.extend(self.uses_in(&token.inner)),
            }
            tokens = &tokens[length..];
        }
        uses
    }

    fn define(&mut self, name: &'a str, body: &[Token<'a>]) {
        if self.uses_in(body).is_empty() {
            self.writers.remove(name);
        } else {
            self.writers.insert(name);
        }
    }
}
