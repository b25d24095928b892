//! The outline of a file: the names that it declares. Types are left to the compiler.
//!
//! It is a record, so that Python's `outline.py` can write the same. languages/README.md has the keys.

use super::conditions::{compiled, Macros};
use super::lexer::{Syntax, Token, TokenKind};
use super::tree::{ahead, statements, walk};
use crate::text::record::Record;
use std::collections::{BTreeSet, HashSet};

const TYPE_KEYWORDS: [&str; 6] = ["class", "struct", "enum", "interface", "record", "impl"];
/// LeetCode supplies these to a few problems, and the harness does not.
const UNSUPPORTED_NAMES: &str = "Node NodeCopy NestedInteger Employee Interval MountainArray \
    CustomFunction ArrayReader BinaryMatrix ImmutableListNode HtmlParser Master Robot Sea Relation \
    VersionControl GuessGame SolBase Reader4 isBadVersion guess rand7 read4 knows";

/// A function or a type, with its body.
struct Declaration<'t, 'a> {
    /// `fn` for a function of any language, or the type's own keyword.
    keyword: &'a str,
    name: &'a str,
    is_public: bool,
    parameters: Vec<&'a str>,
    body: &'t [Token<'a>],
}

pub fn outline(source: &str, syntax: Syntax) -> Record {
    let tokens = compiled(source, syntax, Macros::of_any_build());
    let mut record = Record::default();
    let mut methods = Vec::new();
    for item in declarations(&tokens, syntax, "") {
        if item.keyword == "fn" {
            record.add("function", item.name);
            describe_parameters(&item, &mut record);
            continue;
        }
        describe_type(&item, syntax, &mut record);
        if item.name == "Solution" {
            methods.extend(functions_in(&item, syntax).filter(|member| !is_constructor(member)));
        }
    }
    if syntax != Syntax::Java && has_main(&tokens, syntax) {
        record.add("entry", "");
    }
    describe_methods(&methods, &mut record);
    describe_top_level(&tokens, syntax, &mut record);
    describe_uses(&tokens, syntax, &mut record);
    if !record.has_key("entry") {
        record.add_all("unsupported", unsupported_name(&tokens, &methods));
    }
    record
}

pub fn has_main(tokens: &[Token], syntax: Syntax) -> bool {
    if syntax == Syntax::Cpp {
        // Deeper down, `main` can only be a member, a variable or a call.
        let declares_main = |level: &[Token]| level.iter().any(|token| token.text == "main");
        let is_directive = |token: &Token| token.kind == TokenKind::Directive;
        return declares_main(tokens)
            || tokens.iter().any(|token| is_directive(token) && declares_main(&token.inner));
    }
    let mut is_found = false;
    // Java's `Main` for `main` is a typo, which its launcher names.
    walk(tokens, &mut |rest| {
        is_found |=
            matches!(ahead(rest), ["fn", "main", "(", _] | ["void", "main" | "Main", "(", _]);
    });
    is_found
}

/// `owner` is the keyword of the type that the tokens are the body of, if they are.
fn declarations<'t, 'a>(
    tokens: &'t [Token<'a>],
    syntax: Syntax,
    owner: &str,
) -> Vec<Declaration<'t, 'a>> {
    let mut found = Vec::new();
    let mut is_public = owner == "struct";
    for statement in statements(tokens) {
        let head = plain_head(statement);
        // In C++, a label holds for all the members after it.
        is_public &= syntax == Syntax::Cpp;
        for token in &head {
            match token.text {
                "public" | "pub" => is_public = true,
                "private" | "protected" => is_public = false,
                _ => {}
            }
        }
        let Some(body) = statement.last().filter(|last| last.text == "{") else { continue };
        let Some((keyword, name)) = declared_name(&head, syntax) else { continue };
        let list = head.iter().rev().find(|token| token.text == "(");
        let parameters = list.map_or(Vec::new(), |list| parameter_names(&list.inner));
        found.push(Declaration { keyword, name, is_public, parameters, body: &body.inner });
    }
    found
}

/// A declaration up to its parameters, without generic arguments and annotations.
fn plain_head<'t, 'a>(statement: &'t [Token<'a>]) -> Vec<&'t Token<'a>> {
    let mut head = Vec::new();
    let mut angle_depth = 0;
    let mut at = 0;
    while let Some(token) = statement.get(at) {
        match ahead(&statement[at..]) {
            ["@", _, "(", _] => at += 2,
            ["__attribute__" | "alignas" | "decltype", "(", ..] => at += 1,
            ["<", ..] => angle_depth += 1,
            [">", ..] if angle_depth > 0 => angle_depth -= 1,
            _ if angle_depth > 0 => {}
            ["pub", "(", ..] => {
                head.push(token);
                at += 1;
            }
            ["(", ..] => {
                head.push(token);
                break;
            }
            _ => head.push(token),
        }
        at += 1;
    }
    head
}

/// A name is the last word before a default value, or before Rust's type.
fn parameter_names<'a>(list: &[Token<'a>]) -> Vec<&'a str> {
    let mut angle_depth = 0;
    let is_separator = |token: &Token| {
        match token.text {
            "<" => angle_depth += 1,
            ">" => angle_depth -= 1,
            _ => {}
        }
        token.text == "," && angle_depth <= 0
    };
    let mut names = Vec::new();
    for parameter in list.split(is_separator) {
        let start = parameter.iter().take_while(|token| !matches!(token.text, "=" | ":"));
        names.extend(
            start.filter(|token| token.kind == TokenKind::Word).last().map(|word| word.text),
        );
    }
    names
}

fn describe_parameters(function: &Declaration, record: &mut Record) {
    record.add("parameters", [&[function.name], &function.parameters[..]].concat().join(" "));
}

fn declared_name<'a>(head: &[&Token<'a>], syntax: Syntax) -> Option<(&'a str, &'a str)> {
    let words: Vec<&str> = head.iter().map(|token| token.text).collect();
    // A variable's value, an operator and a trait's implementation declare no name to call.
    if words.iter().any(|word| matches!(*word, "=" | "operator" | "for")) {
        return None;
    }
    match words[..] {
        [.., "fn", name, "("] => return Some(("fn", name)),
        [.., "record", name, "("] if syntax == Syntax::Java => return Some(("record", name)),
        [.., name, "("] if syntax != Syntax::Rust => return Some(("fn", name)),
        _ => {}
    }
    let at = words.iter().rposition(|word| TYPE_KEYWORDS.contains(word))?;
    let name = head.get(at + 1).filter(|name| name.kind == TokenKind::Word)?;
    Some((words[at], name.text))
}

fn functions_in<'t, 'a>(
    item: &Declaration<'t, 'a>,
    syntax: Syntax,
) -> impl Iterator<Item = Declaration<'t, 'a>> {
    let members = declarations(item.body, syntax, item.keyword);
    members.into_iter().filter(|member| member.keyword == "fn")
}

fn is_constructor(member: &Declaration) -> bool {
    member.name == "Solution" || member.name == "new"
}

fn describe_type(item: &Declaration, syntax: Syntax, record: &mut Record) {
    // LeetCode's node types cannot be defined again, but Rust may give them methods.
    if item.keyword == "impl" && matches!(item.name, "ListNode" | "TreeNode") {
        return;
    }
    record.add("type", item.name);
    if syntax == Syntax::Java && item.is_public {
        record.add("public", item.name);
        if item.keyword == "class" {
            record.add("public_class", item.name);
        }
    }
    if syntax == Syntax::Java && has_main(item.body, syntax) {
        record.add("entry", item.name);
    }
    let is_design = functions_in(item, syntax).any(|member| match (item.name, syntax) {
        ("Main", _) => false,
        ("Solution", _) => is_constructor(&member) && !member.parameters.is_empty(),
        // LeetCode's design classes in Rust have no `pub`, but all have a `new`.
        (_, Syntax::Rust) => is_constructor(&member),
        _ => member.is_public,
    });
    if is_design {
        record.add("design", item.name);
    }
}

/// The judge might call any public method that no other method uses.
fn describe_methods(methods: &[Declaration], record: &mut Record) {
    let has_public = methods.iter().any(|method| method.is_public);
    let mut used = HashSet::new();
    let mut callable = Vec::new();
    let mut listed = HashSet::new();
    for method in methods {
        record.add("method", method.name);
        describe_parameters(method, record);
        used.extend(used_names(method.body).into_iter().filter(|name| *name != method.name));
        if (method.is_public || !has_public) && listed.insert(method.name) {
            callable.push(method.name);
        }
    }
    record.add_all("callable", &callable);
    // If they all use each other, only the number of arguments can settle it.
    if callable.iter().any(|name| !used.contains(name)) {
        callable.retain(|name| !used.contains(name));
    }
    record.add_all("candidate", callable);
}

/// The names that a body calls on its own object, or passes on, as to a sort.
fn used_names<'a>(body: &[Token<'a>]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for (at, token) in body.iter().enumerate() {
        let before = |distance| at.checked_sub(distance).map_or("", |at| body[at].text);
        let after = ahead(&body[at..])[1];
        let is_used = match (before(2), before(1), after) {
            ("Self" | "Solution" | "this", "." | "::", _) => true,
            (_, "." | "::", _) => false,
            (_, _, "(") | (_, ",", "") => true,
            _ => false,
        };
        if is_used {
            names.push(token.text);
        }
        names.extend(used_names(&token.inner));
    }
    names
}

fn describe_top_level(tokens: &[Token], syntax: Syntax, record: &mut Record) {
    for (at, token) in tokens.iter().enumerate() {
        match (syntax, ahead(&tokens[at..]), ahead(&token.inner)) {
            (Syntax::Cpp, ["#", ..], ["define", name, ..]) => record.add("macro", name),
            (Syntax::Cpp, ["#", ..], ["include", file, ..]) if file != "<" => {
                record.add("include", file);
            }
            (Syntax::Rust, ["include", "!", ..] | ["mod", _, ";", _] | ["::", "main", ..], _) => {
                record.add("include", token.line);
            }
            (Syntax::Rust, ["struct", "Solution", ..], _) => record.add("struct", "Solution"),
            (Syntax::Java, ["package", ..], _) => {
                let path = tokens[at + 1..].iter().take_while(|part| part.text != ";");
                record.add("package", path.map(|part| part.text).collect::<String>());
            }
            _ => {}
        }
    }
}

/// What the file uses that bears on how it is built or judged.
fn describe_uses(tokens: &[Token], syntax: Syntax, record: &mut Record) {
    let mut uses = BTreeSet::new();
    walk(tokens, &mut |rest| match (syntax, ahead(rest)) {
        (Syntax::Cpp, ["long", "double", ..]) => _ = uses.insert("long double"),
        (Syntax::Cpp, ["double" | "float", ..]) => _ = uses.insert("floating point"),
        (Syntax::Rust, ["unsafe", ..]) => _ = uses.insert("unsafe"),
        _ => {}
    });
    if syntax == Syntax::Rust && other_file(tokens).is_some() {
        uses.insert("other files");
    }
    record.add_all("uses", uses);
}

/// How Rust code pulls in another file, if it does.
pub fn other_file(tokens: &[Token]) -> Option<String> {
    let mut reference = None;
    walk(tokens, &mut |rest| match ahead(rest) {
        ["mod", name, ";", _] => reference = Some(format!("mod {name};")),
        [name @ ("include" | "include_str" | "include_bytes"), "!", "(" | "[" | "{", _] => {
            reference = Some(format!("{name}!"));
        }
        _ => {}
    });
    reference
}

/// The first of LeetCode's other names that the file uses and does not declare.
fn unsupported_name(tokens: &[Token], methods: &[Declaration]) -> Option<&'static str> {
    let mut used = HashSet::new();
    let mut declared: HashSet<&str> = methods.iter().map(|method| method.name).collect();
    walk(tokens, &mut |rest| {
        let [word, next, ..] = ahead(rest);
        if TYPE_KEYWORDS.contains(&word) || matches!(word, "using" | "type" | "fn") {
            declared.insert(next);
        }
        if word.starts_with(char::is_uppercase) || next == "(" {
            used.insert(word);
        }
    });
    let mut names = UNSUPPORTED_NAMES.split_whitespace();
    names.find(|name| used.contains(name) && !declared.contains(name))
}
