//! The lexer: tokens that are written out here, and random texts built from them.

use crate::source::lexer::{tokens, Syntax, TokenKind};
use crate::source::tree::{nest, walk};
use crate::support::Random;
use Syntax::{Cpp, Java, Rust};
use TokenKind::{Comment, Literal, Sign, Unclosed, Word};

/// Each text is exactly one token, by the language's own reference.
fn whole_tokens(syntax: Syntax) -> Vec<(TokenKind, &'static str)> {
    let mut pieces = vec![
        (Word, "main"),
        (Word, "_가1"),
        (Word, "R"),
        (Sign, "::"),
        (Sign, "{"),
        (Sign, ")"),
        (Literal, "0x1f"),
        (Literal, "'가'"),
        (Literal, "'\"'"),
        (Literal, r"'\''"),
        (Literal, r"'\\'"),
        (Literal, "'{'"),
        (Literal, r#""a \" // b""#),
        (Literal, r#""/* \\""#),
        (Comment, "/* \" ' \n // */"),
        (Comment, "/***/"),
        (Comment, "// \" /* '"),
    ];
    pieces.extend(match syntax {
        Rust => vec![
            (Word, "r#fn"),
            (Literal, r#"r"\""#),
            (Literal, r###"br##""# fn main() {"##"###),
            (Literal, "\"two\nlines\""),
            (Literal, r"'\u{22}'"),
            (Comment, "/* /* */ fn main */"),
            (Comment, "// ends in a backslash \\"),
        ],
        Cpp => vec![
            (Literal, "1'000'000"),
            (Literal, "R\"x(\n)\" int main(){} )x\""),
            (Literal, r#"u8R"(\)""#),
            (Literal, "\"two\\\r\nlines\""),
            (Comment, "/* /* */"),
            (Comment, "// goes on \\\n int main"),
        ],
        Java => vec![
            (Literal, "\"\"\"\n \" \\\"\"\" void main() {\n\"\"\""),
            (Literal, "1_000L"),
            (Comment, "/* /* */"),
            (Comment, "// ends in a backslash \\"),
        ],
    });
    pieces
}

fn lex(source: &str, syntax: Syntax) -> Vec<(TokenKind, &str)> {
    tokens(source, syntax).iter().map(|token| (token.kind, token.text)).collect()
}

#[test]
fn tokens_in_any_order_come_back_with_their_lines() {
    let mut random = Random(18);
    for _ in 0..6000 {
        let syntax = random.pick(&[Rust, Cpp, Java]);
        let pieces = whole_tokens(syntax);
        let mut source = String::new();
        let mut expected = Vec::new();
        for _ in 0..random.below(12) {
            let (kind, text) = random.pick(&pieces);
            expected.push((kind, text, 1 + source.matches('\n').count()));
            source += text;
            source += match text.starts_with("//") {
                true => "\n",
                false => random.pick(&[" ", "\t", "\n", "\r\n", " \n\n"]),
            };
        }
        let found = tokens(&source, syntax);
        let found: Vec<_> =
            found.iter().map(|token| (token.kind, token.text, token.line)).collect();
        assert_eq!(found, expected, "{syntax:?}: {source}");
    }
}

#[test]
fn any_text_is_covered_by_its_tokens_and_blanks() {
    const PIECES: [&str; 22] = [
        "\"", "\"\"\"", "'", "\\", "/", "*", "r", "R", "#", "(", ")", "{", "]", "가", "1", "a",
        " ", "\n", "\r", "u8R\"", "r#\"", "\\\n",
    ];
    let is_blank = |gap: &str| gap.chars().all(|letter| letter.is_whitespace() || letter == '\\');
    let mut random = Random(19);
    for _ in 0..30_000 {
        let syntax = random.pick(&[Rust, Cpp, Java]);
        let source: String = (0..random.below(10)).map(|_| random.pick(&PIECES)).collect();
        let mut end = 0;
        for token in tokens(&source, syntax) {
            assert!(is_blank(&source[end..token.start]), "{syntax:?}: {source:?}");
            assert!(!token.text.is_empty() && token.text == &source[token.start..token.end]);
            end = token.end;
        }
        assert!(is_blank(&source[end..]), "{syntax:?}: {source:?}");
    }
}

#[test]
fn a_lifetime_opens_no_character() {
    let found = lex("<'a, 'b'>", Rust);
    let expected = [(Sign, "'"), (Word, "a"), (Sign, ","), (Literal, "'b'")];
    assert_eq!(found[1..5], expected);
}

#[test]
fn an_open_quote_ends_with_its_line_where_the_language_says_so() {
    assert_eq!(lex("don't\nmain", Cpp), [(Word, "don"), (Unclosed, "'t"), (Word, "main")]);
    assert_eq!(lex("\"a\nmain", Java), [(Unclosed, "\"a"), (Word, "main")]);
    assert_eq!(lex("\"a\nmain", Rust), [(Unclosed, "\"a\nmain")]);
    assert_eq!(lex("/* /* */", Rust), [(Unclosed, "/* /* */")]);
}

#[test]
fn brackets_nest_and_the_first_unmatched_one_is_found() {
    let tree = nest(tokens("a(b[c]) d", Rust));
    assert_eq!(tree.tokens.iter().map(|token| token.end).collect::<Vec<_>>(), [1, 7, 9]);
    assert_eq!(tree.tokens[1].inner[1].inner[0].text, "c");
    assert_eq!((tree.broken_line, tree.open_line), (None, None));
    assert_eq!(nest(tokens("()\n}\n}", Rust)).broken_line, Some(2));
    assert_eq!(nest(tokens("\n{\n(", Rust)).open_line, Some(2));
}

#[test]
fn no_depth_overflows_the_stack() {
    let source = "(".repeat(200_000);
    let mut count = 0;
    walk(&nest(tokens(&source, Cpp)).tokens, &mut |_| count += 1);
    assert_eq!(count, 200_000);
}
