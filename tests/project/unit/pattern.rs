//! Patterns for what a runtime prints.

use crate::text::pattern::{find, find_last};

#[test]
fn blanks_are_filled_from_the_first_line_that_fits() {
    let text = "noise\nthread 'main' panicked at a.rs:2:5:\nit broke\nmore";
    let found = find("panicked at {place}:\\n{message}", text).unwrap();
    assert_eq!((found.place, found.message, found.rest), ("a.rs:2:5", "it broke", &text[6..]));
    let found = find("{place}: runtime error: {message}", "x\na.cpp:3: runtime error: y: z");
    assert_eq!(found.map(|found| (found.place, found.message)), Some(("a.cpp:3", "y: z")));
    assert_eq!(find("at {place}!", "at one line\nand another!"), None);
}

#[test]
fn the_last_match_is_the_latest_of_any_pattern() {
    let patterns = ["Error: {message}", "Assertion {message}"];
    let message = |text| find_last(&patterns, text).map(|found| found.message);
    assert_eq!(message("Error: a\nAssertion b\nError: c\nnoise\n"), Some("c"));
    assert_eq!(message("Error: a\nx: Assertion b"), Some("b"));
    assert_eq!(message("noise\n"), None);
}
