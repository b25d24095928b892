//! Finds the names in C++ that Linux's library has, and that MinGW lacks or gives another meaning.
//! The lists are from the headers of MinGW-w64 10.

use super::conditions::{compiled, Macros};
use super::lexer::{Syntax, Token, TokenKind};
use super::tree::ahead;

const MISSING_TYPES: &str = "uint ulong ushort u_int u_int8_t u_int32_t u_int64_t \
    __int32_t __int64_t __uint32_t __uint64_t";
const MISSING_STREAM_FUNCTIONS: &str = "getchar_unlocked putchar_unlocked getc_unlocked \
    putc_unlocked fgetc_unlocked fputc_unlocked fgets_unlocked fputs_unlocked fread_unlocked \
    fwrite_unlocked fflush_unlocked";
const MISSING_RANDOM_FUNCTIONS: &str = "random srandom drand48 lrand48 mrand48 srand48";
const OTHER_MISSING_FUNCTIONS: &str =
    "bzero bcopy strsep memmem ffs ffsll aligned_alloc posix_memalign";
/// There `RAND_MAX` is 32767.
const NARROW_RANDOM_FUNCTIONS: &str = "rand random_shuffle";
/// After any other word, a name is being declared.
const WORDS_BEFORE_A_USE: &str = "const constexpr consteval static inline extern volatile \
    register mutable friend virtual operator typedef new return else do case sizeof and or not";

pub struct Use<'a> {
    pub line: usize,
    pub name: &'a str,
    pub difference: &'static str,
    pub advice: &'static str,
}

#[derive(Default)]
struct NameSearch<'a> {
    uses: Vec<Use<'a>>,
    declared: Vec<&'a str>,
}

/// The first use of each name that the file does not declare, in code that Windows surely compiles.
pub fn find<'a>(text: &'a str, macros: &'a str) -> Vec<Use<'a>> {
    let mut names = NameSearch::default();
    names.collect(&compiled(text, Syntax::Cpp, Macros::surely_on_windows(macros)));
    let NameSearch { mut uses, declared } = names;
    uses.retain(|used| !declared.contains(&used.name));
    uses
}

impl<'a> NameSearch<'a> {
    fn collect(&mut self, tokens: &[Token<'a>]) {
        for (at, token) in tokens.iter().enumerate() {
            match (token.kind, ahead(&token.inner)) {
                (TokenKind::Directive, ["define", name, ..]) if !name.is_empty() => {
                    self.declared.push(name);
                    self.collect(&token.inner[2..]);
                }
                (TokenKind::Directive, _) => {}
                (TokenKind::Word, _) => self.take_word(&tokens[..at], &tokens[at..]),
                _ => self.collect(&token.inner),
            }
        }
    }

    /// `rest` starts with the word.
    fn take_word(&mut self, before: &[Token], rest: &[Token<'a>]) {
        let [name, next, ..] = ahead(rest);
        if follows_a_type(before) {
            self.declared.push(name);
            return;
        }
        // A macro may end in a function's name, as `#define gc getchar_unlocked` does.
        let may_be_function = matches!(next, "(" | "");
        let Some((difference, advice)) = describe(name, may_be_function) else { return };
        if !is_member(before) && self.uses.iter().all(|used| used.name != name) {
            self.uses.push(Use { line: rest[0].line, name, difference, advice });
        }
    }
}

/// How the name differs on Windows, and what to write instead.
fn describe(name: &str, may_be_function: bool) -> Option<(&'static str, &'static str)> {
    let missing = "may not be declared";
    if is_among(MISSING_TYPES, name) {
        Some((missing, "write a standard type, such as `unsigned` or `uint64_t`"))
    } else if !may_be_function {
        None
    } else if is_among(MISSING_STREAM_FUNCTIONS, name) {
        Some((missing, "write it without `_unlocked`"))
    } else if is_among(MISSING_RANDOM_FUNCTIONS, name) {
        Some((missing, "use `mt19937`"))
    } else if is_among(OTHER_MISSING_FUNCTIONS, name) {
        Some((missing, "use a function of standard C++"))
    } else if is_among(NARROW_RANDOM_FUNCTIONS, name) {
        Some(("draws numbers only up to 32767", "use `mt19937`"))
    } else {
        None
    }
}

fn is_among(names: &str, name: &str) -> bool {
    names.split_whitespace().any(|known| known == name)
}

/// True after `using` and `struct` too.
fn follows_a_type(before: &[Token]) -> bool {
    let Some(last) = before.last() else { return false };
    last.kind == TokenKind::Word && !is_among(WORDS_BEFORE_A_USE, last.text)
}

fn is_member(before: &[Token]) -> bool {
    match before {
        [.., dot] if dot.text == "." => true,
        [.., first, second] => first.text == "-" && second.text == ">",
        _ => false,
    }
}
