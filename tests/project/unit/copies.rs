//! The parts of copying a block: its markers, the names that a file lacks, and its unit tests.

use crate::source::blocks::library::{marked_copy, parse};
use crate::source::blocks::names::{ItemName, Names};
use crate::source::blocks::{markers, unit_tests};
use crate::source::lexer::{tokens, Syntax};
use crate::support::Random;
use std::io::Write;
use std::process::{Command, Stdio};

/// Each copy's name and body.
fn copies(source: &str) -> Result<Vec<(&str, &str)>, String> {
    let found = markers::find(source, &tokens(source, Syntax::Rust))?;
    Ok(found.into_iter().map(|copy| (copy.name, &source[copy.body])).collect())
}

#[test]
fn the_checksum_is_that_of_cksum() {
    let mut random = Random(21);
    for length in [0, 1, 7, 255, 256, 70_000] {
        let text: String = (0..length).map(|_| random.pick(&["a", "{\n", "가"])).collect();
        let text = text + ";\n";
        let mut command = Command::new("cksum");
        let mut cksum = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        cksum.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
        let printed = String::from_utf8(cksum.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(printed.split(' ').next().unwrap(), markers::checksum(&text));
        assert_eq!(markers::checksum(&text.replace('\n', " \r\n")), markers::checksum(&text));
    }
}

#[test]
fn a_copy_is_found_whatever_follows_its_markers() {
    let copy = marked_copy("io", "mod io {\n}\n");
    assert_eq!(copies(&copy).unwrap(), [("io", "mod io {\n}\n")]);
    let noted = copy.replacen('\n', " my note\n", 1).replace("END fast I/O", "END fast I/O too");
    assert_eq!(copies(&noted).unwrap(), [("io", "mod io {\n}\n")]);
}

#[test]
fn comments_and_strings_of_the_users_own_are_no_markers() {
    for source in [
        "// BEGIN block decomposition\nfn split() {}\n// END block decomposition\n",
        "// BEGIN block size 300\nconst SIZE: usize = 300;\n// END block size\nmod other {}",
        "const TEXT: &str = \"\n// BEGIN block dsu 1\nmod dsu {}\n\";",
    ] {
        assert_eq!(copies(source).unwrap(), [], "{source}");
    }
}

#[test]
fn markers_that_do_not_pair_up_are_refused() {
    let copy = marked_copy("dsu", "mod dsu {\n}\n");
    for source in [copy.replace("// END", "//"), copy.repeat(2)] {
        assert!(copies(&source).unwrap_err().contains("'// END block dsu'"), "{source}");
    }
}

#[test]
fn a_name_is_missing_only_if_the_top_level_would_have_to_supply_it() {
    for (source, is_missing) in [
        ("fn main() { dsu::Dsu::new(1); }", true),
        ("use dsu::{self, Dsu};", true),
        ("use crate::{a, dsu::*};", true),
        ("mod own { fn f() { super::dsu::new(); } }", true),
        ("mod own { use super::*; fn f() { dsu::new(); } }", true),
        ("fn main() { dsu!(1); }", true),
        ("mod own { fn f() { dsu::new(); } }", false),
        ("fn main() { dsu::new(); } mod dsu {}", false),
        ("use library::dsu; fn main() { dsu::new(); }", false),
        ("fn main() { let dsu = \"dsu::new\"; library::dsu::new(); } // dsu::new", false),
        ("macro_rules! dsu { ($dsu:ident) => { $dsu::new() } } fn main() { dsu!(A); }", false),
    ] {
        let tree = parse(source);
        let is_dsu = |name| matches!(name, ItemName::Module("dsu") | ItemName::Macro("dsu"));
        assert_eq!(Names::read(&tree.tokens).missing().any(is_dsu), is_missing, "{source}");
    }
}

#[test]
fn the_items_of_unit_tests_go_and_all_else_stays() {
    const KEPT: [&str; 5] = [
        "pub fn f() {}\n",
        "const TEXT: &str = \"\n#[cfg(test)]\nfn f() {}\";\n",
        "#[cfg(not(test))]\nuse std::fmt;\n",
        "struct Count {\n    #[cfg(test)]\n    calls: usize,\n}\n",
        "// #[test]\n",
    ];
    const REMOVED: [&str; 5] = [
        "#[cfg(test)]\nmod tests {\n    const OPEN: char = '{';\n}\n",
        "/// Checks it.\n#[test]\n#[should_panic]\nfn check() {}\n",
        "#[cfg(test)]\nuse std::{fmt, io};\n",
        "#[cfg(all(test, unix))]\npub(crate) const ONE: u8 = if true { 1 } else { 2 };\n",
        "#[cfg(test)]\nmod tests;\n",
    ];
    let mut random = Random(22);
    for _ in 0..500 {
        let mut source = String::new();
        let mut expected = String::new();
        for _ in 0..random.below(6) {
            let kept = random.pick(&["", KEPT[0], KEPT[1], KEPT[2], KEPT[3], KEPT[4]]);
            source += kept;
            source += random.pick(&REMOVED);
            expected += kept;
        }
        assert_eq!(unit_tests::remove(&source), expected, "{source}");
    }
}
