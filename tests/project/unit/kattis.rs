//! `compare: kattis`. Each expectation follows from the Problem Package Format's specification.

use crate::run::scratch::Scratch;
use crate::text::kattis::{first_mismatch, Flags};
use crate::text::Result;

fn flags(line: &str) -> Result<Flags> {
    Flags::parse(&line.split_whitespace().map(String::from).collect::<Vec<_>>())
}

fn assert_decides(line: &str, rows: &[(&str, &str, bool)]) {
    let scratch = Scratch::new(&std::env::temp_dir()).unwrap();
    for (answer, output, is_accepted) in rows {
        std::fs::write(scratch.file("answer"), answer).unwrap();
        std::fs::write(scratch.file("output"), output).unwrap();
        let found =
            first_mismatch(&scratch.file("answer"), &scratch.file("output"), flags(line).unwrap());
        assert_eq!(found.unwrap().is_none(), *is_accepted, "{line}: {answer:?} {output:?}");
    }
}

#[test]
fn with_no_flags_only_ascii_case_and_layout_are_free() {
    assert_decides(
        "",
        &[
            ("Yes\n", "YES", true),
            ("1 2\n", "\n1\x0b\x0c\r\t2  ", true),
            ("", " \n", true),
            ("é\n", "É\n", false),
            ("1.0\n", "1.00\n", false),
            ("1 2\n", "12\n", false),
            ("1 2\n", "1\n", false),
            ("1\n", "1 2\n", false),
        ],
    );
    assert_decides("case_sensitive", &[("Yes\n", "YES\n", false), ("Yes\n", " Yes", true)]);
}

#[test]
fn every_space_can_count() {
    assert_decides(
        "space_change_sensitive",
        &[
            ("a b\n", "A B\n", true),
            ("a\n", "a \n", false),
            ("a\n", "a", false),
            ("a", "a\n", false),
            ("a\n", " a\n", false),
            ("a b\n", "a\tb\n", false),
        ],
    );
}

#[test]
fn a_number_must_be_within_one_of_the_tolerances() {
    assert_decides(
        "float_relative_tolerance 1e-6",
        &[
            ("0.0000005", "0.0", false),
            ("1000000007", "1000000008", true),
            ("-2", "-2.000001", true),
        ],
    );
    assert_decides(
        "float_absolute_tolerance 0.5",
        &[("1", "1.5", true), ("1000", "1000.6", false), ("0.0314", "+.314E-1", true)],
    );
    assert_decides(
        "float_absolute_tolerance 1e-3 float_relative_tolerance 1e-6",
        &[("0.5", "0.5005", true), ("1e6", "1000000.5", true), ("1e6", "1000002", false)],
    );
    assert_decides(
        "float_tolerance 1e-6 case_sensitive",
        &[
            ("1e3", "1E3", true),
            ("0", "0.0000005", true),
            ("1", "nan", false),
            ("1e308", "inf", false),
            ("16", "0x10", false),
            ("nan", "nan", true),
            ("a", "A", false),
        ],
    );
}

#[test]
fn a_long_token_is_compared_to_its_end() {
    for length in [4095, 4096, 4097, 8192] {
        let token = "a".repeat(length);
        assert_decides(
            "",
            &[
                (&format!("{token} b"), &format!("{} b", token.to_uppercase()), true),
                (&format!("{token} b"), &format!("{token}b"), false),
                (&format!("{token}b"), &format!("{token} b"), false),
                (&format!("{token}b"), &format!("{token}c"), false),
            ],
        );
    }
}

#[test]
fn an_unknown_flag_or_a_missing_tolerance_is_refused() {
    for line in ["case", "float_tolerance", "float_tolerance tiny", "float_tolerance -1"] {
        assert!(flags(line).is_err(), "{line}");
    }
}
