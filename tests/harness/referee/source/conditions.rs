//! Which code is compiled: C++'s `#if`, Rust's `#[cfg]`, and an `if` on a constant such as `LOCAL`.

use super::lexer::{self, Syntax, Token, TokenKind};
use super::tree::{ahead, is_code, nest, statements};
use std::collections::HashMap;

/// In this order, "and" is the minimum and "or" is the maximum.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Truth {
    No,
    Maybe,
    Yes,
}
use Truth::{Maybe, No, Yes};

/// The macros and `cfg` names of a build.
pub struct Macros<'a> {
    /// Whether each is defined, and whether its value is true.
    known: HashMap<&'a str, (Truth, Truth)>,
    /// What holds for any other name.
    others: Truth,
    /// Code that is less sure to be compiled is dropped.
    least_kept: Truth,
}

/// One `#if` that is still open.
struct Branch {
    is_taken: Truth,
    earlier_is_taken: Truth,
}

/// The nested tokens, without comments and without the code that these macros switch off.
pub fn compiled<'a>(source: &'a str, syntax: Syntax, mut macros: Macros<'a>) -> Vec<Token<'a>> {
    let mut flat = lexer::tokens(source, syntax);
    flat.retain(is_code);
    if syntax == Syntax::Cpp {
        flat = macros.preprocess(flat);
    }
    let mut tokens = nest(flat).tokens;
    macros.prune(&mut tokens);
    tokens
}

impl<'a> Macros<'a> {
    /// Any build but that of unit tests.
    pub fn of_any_build() -> Self {
        Self { known: HashMap::from([("test", (No, No))]), others: Maybe, least_kept: Maybe }
    }

    /// `defined` has the judge's macros, with spaces between them.
    pub fn of_judge(defined: &'a str) -> Self {
        let mut known = HashMap::from([("LOCAL", (No, No)), ("debug_assertions", (No, No))]);
        known.extend(defined.split_whitespace().map(|name| (name, (Yes, Yes))));
        Self { known, others: No, least_kept: Maybe }
    }

    /// For a judge on Windows. Code that only might be compiled there is dropped too.
    pub fn surely_on_windows(defined: &'a str) -> Self {
        let mut macros = Self::of_judge(defined);
        let set = ["_WIN32", "_WIN64", "WIN32", "__MINGW32__", "__MINGW64__", "windows"];
        macros.known.extend(set.map(|name| (name, (Yes, Yes))));
        macros.known.extend(["__linux__", "__unix__", "__APPLE__"].map(|name| (name, (No, No))));
        macros.least_kept = Yes;
        macros
    }

    /// Whether the tokens start with a Rust attribute that removes what follows it.
    pub fn is_removed_by_attribute(&self, tokens: &[Token]) -> bool {
        let ["#", "[", ..] = ahead(tokens) else { return false };
        let attribute = &tokens[1].inner;
        let is_condition = matches!(ahead(attribute), ["cfg", "(", ..] | ["test", "", ..]);
        is_condition && self.truth(attribute, self.others) < self.least_kept
    }

    fn is_never_entered(&self, tokens: &[Token]) -> bool {
        let condition = match ahead(tokens) {
            ["if", "(", ..] => &tokens[1..2],
            ["if", _, ..] if tokens.len() > 1 => &tokens[1..tokens.len() - 1],
            _ => return false,
        };
        // Here a name that is not known is a variable.
        self.truth(condition, Maybe) == No
    }

    fn prune(&self, tokens: &mut Vec<Token>) {
        let mut is_kept = Vec::new();
        for statement in statements(tokens) {
            let is_off = |rest| self.is_removed_by_attribute(rest) || self.is_never_entered(rest);
            let first_off = (0..statement.len()).find(|&at| is_off(&statement[at..]));
            let kept_length = first_off.unwrap_or(statement.len());
            is_kept.extend((0..statement.len()).map(|at| at < kept_length));
        }
        let mut is_kept = is_kept.into_iter();
        tokens.retain(|_| is_kept.next() == Some(true));
        for token in tokens {
            self.prune(&mut token.inner);
        }
    }

    /// Drops the branches that are not taken, and makes each other directive one token.
    fn preprocess(&mut self, flat: Vec<Token<'a>>) -> Vec<Token<'a>> {
        let mut kept = Vec::new();
        let mut branches = Vec::new();
        let mut flat = flat.into_iter().peekable();
        while let Some(mut token) = flat.next() {
            if token.text == "#" && token.starts_line {
                let words = std::iter::from_fn(|| flat.next_if(|word| !word.starts_line));
                token.inner = nest(words).tokens;
                token.kind = TokenKind::Directive;
                self.follow_directive(&token.inner, &mut branches);
            }
            if is_reached(&branches) >= self.least_kept {
                kept.push(token);
            }
        }
        kept
    }

    fn follow_directive(&mut self, words: &[Token<'a>], branches: &mut Vec<Branch>) {
        let [directive, name, ..] = ahead(words);
        let condition = match directive {
            "if" | "elif" => self.truth(&words[1..], self.others),
            "ifdef" => self.look_up(name, self.others).0,
            "ifndef" => not(self.look_up(name, self.others).0),
            _ => Yes,
        };
        match (directive, is_reached(branches), branches.last_mut()) {
            ("if" | "ifdef" | "ifndef", ..) => {
                branches.push(Branch { is_taken: condition, earlier_is_taken: No });
            }
            ("elif" | "else", _, Some(branch)) => {
                branch.earlier_is_taken = branch.earlier_is_taken.max(branch.is_taken);
                branch.is_taken = condition.min(not(branch.earlier_is_taken));
            }
            ("endif", ..) => _ = branches.pop(),
            ("define", Yes, _) => {
                let value = self.truth(words.get(2..).unwrap_or(&[]), Maybe);
                self.known.insert(name, (Yes, value));
            }
            ("undef", Yes, _) => _ = self.known.insert(name, (No, No)),
            ("define" | "undef", Maybe, _) => _ = self.known.insert(name, (Maybe, Maybe)),
            _ => {}
        }
    }

    /// `others` is what holds for a name that is not known.
    fn truth(&self, condition: &[Token], others: Truth) -> Truth {
        let each = |tokens: &[Token], separator: &str| -> Vec<Truth> {
            let parts = tokens.split(|token| token.text == separator);
            parts.filter(|part| !part.is_empty()).map(|part| self.truth(part, others)).collect()
        };
        let has = |sign| condition.iter().any(|token| token.text == sign);
        let is_word = condition.first().is_some_and(|token| token.kind == TokenKind::Word);
        let inner = condition.last().map_or(&[][..], |last| &last.inner);
        match ahead(condition) {
            _ if has("||") => each(condition, "||").into_iter().max().unwrap_or(Maybe),
            _ if has("&&") => each(condition, "&&").into_iter().min().unwrap_or(Maybe),
            ["any", "(", "", _] => each(inner, ",").into_iter().max().unwrap_or(No),
            ["all", "(", "", _] => each(inner, ",").into_iter().min().unwrap_or(Yes),
            ["!", ..] => not(self.truth(&condition[1..], others)),
            ["not", "(", "", _] => not(self.truth(inner, others)),
            ["(", "", ..] | ["cfg", "(", "", _] => self.truth(inner, others),
            ["cfg", "!", "(", ""] => self.truth(inner, self.others),
            ["defined", "(", "", _] => self.look_up(ahead(inner)[0], others).0,
            ["defined", name, "", _] => self.look_up(name, others).0,
            ["0" | "false", "", ..] => No,
            ["1" | "true", "", ..] => Yes,
            [name, "", ..] | [name @ "feature", "=", ..] if is_word => self.look_up(name, others).1,
            ["System", ".", "getProperty", "("] if tests_property(condition) => {
                self.look_up(ahead(&condition[3].inner)[0].trim_matches('"'), others).0
            }
            _ => Maybe,
        }
    }

    fn look_up(&self, name: &str, others: Truth) -> (Truth, Truth) {
        let is_set_by_compiler = name.starts_with("__") || name == "unix";
        let unknown = if is_set_by_compiler { Maybe } else { others };
        self.known.get(name).copied().unwrap_or((unknown, unknown))
    }
}

/// Java's `System.getProperty("NAME") != null`.
fn tests_property(condition: &[Token]) -> bool {
    ahead(&condition[4..]) == ["!", "=", "null", ""]
}

fn is_reached(branches: &[Branch]) -> Truth {
    branches.iter().map(|branch| branch.is_taken).min().unwrap_or(Yes)
}

fn not(truth: Truth) -> Truth {
    match truth {
        No => Yes,
        Maybe => Maybe,
        Yes => No,
    }
}
