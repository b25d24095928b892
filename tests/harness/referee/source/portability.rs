//! Finds code that means one thing here and another on a judge.

use super::conditions::{compiled, Macros};
use super::headers;
use super::lexer::{Syntax, Token};
use super::tree::{ahead, walk};

/// MinGW has none of these. A name that ends in a slash is a whole folder.
const UNIX_HEADERS: &str = "sys/mman.h sys/resource.h sys/wait.h sys/ioctl.h sys/select.h \
    sys/socket.h sys/syscall.h sys/sysinfo.h sys/times.h sys/uio.h sys/utsname.h alloca.h \
    dlfcn.h execinfo.h poll.h termios.h ucontext.h arpa/ linux/ netinet/";
const TYPE_WORDS: [&str; 6] = ["long", "int", "signed", "unsigned", "const", "double"];

/// The line and the name of the first library that Windows lacks, in code that it surely compiles.
pub fn unix_library(text: &str, syntax: Syntax, macros: &str) -> Option<(usize, String)> {
    let tokens = compiled(text, syntax, Macros::surely_on_windows(macros));
    let mut uses = Vec::new();
    walk(&tokens, &mut |rest| match (syntax, ahead(rest)) {
        (Syntax::Cpp, ["include", "<", ..]) => {
            let name = headers::name_at(&text[rest[1].start..]).unwrap_or("");
            if is_unix_header(name) {
                uses.push((rest[0].line, format!("<{name}>")));
            }
        }
        (Syntax::Rust, ["os", "::", name @ ("unix" | "fd" | "linux"), _]) => {
            uses.push((rest[0].line, format!("std::os::{name}")));
        }
        _ => {}
    });
    uses.into_iter().next()
}

fn is_unix_header(name: &str) -> bool {
    let is_in = |folder: &str| folder.ends_with('/') && name.starts_with(folder);
    UNIX_HEADERS.split_whitespace().any(|known| known == name || is_in(known))
}

/// The first line of C++ with a `long` that is neither `long long` nor `long double`, or with a
/// shift such as `1L << 40`.
pub fn bare_long(tokens: &[Token]) -> Option<usize> {
    let is_macro = tokens.iter().any(|token| ahead(&token.inner)[..2] == ["define", "long"]);
    let mut lines = Vec::new();
    // Where the run of a type's words ends that was looked at last.
    let mut seen_until = 0;
    walk(tokens, &mut |rest| {
        if is_shifted_long(rest) {
            lines.push(rest[0].line);
        }
        if is_macro || rest[0].start < seen_until {
            return;
        }
        let words: Vec<&Token> =
            rest.iter().take_while(|token| TYPE_WORDS.contains(&token.text)).collect();
        let count = |wanted| words.iter().filter(|word| word.text == wanted).count();
        if count("long") == 1 && count("double") == 0 {
            lines.push(rest[0].line);
        }
        seen_until = words.last().map_or(0, |word| word.end);
    });
    lines.first().copied()
}

fn is_shifted_long(tokens: &[Token]) -> bool {
    let [number, "<", "<", _] = ahead(tokens) else { return false };
    let is_number = number.starts_with(|letter: char| letter.is_ascii_digit());
    is_number && number.matches(['l', 'L']).count() == 1
}
