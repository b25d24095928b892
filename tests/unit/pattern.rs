//! Patterns for what a runtime prints.

use crate::text::pattern::find;

#[test]
fn blanks_are_filled_from_the_first_line_that_fits() {
    let text = "noise\nthread 'main' panicked at a.rs:2:5:\nit broke\nmore";
    let found = find("panicked at {place}:\\n{message}", text).unwrap();
    assert_eq!((found.place, found.message, found.rest), ("a.rs:2:5", "it broke", &text[6..]));
    let found = find("{place}: runtime error: {message}", "x\na.cpp:3: runtime error: y: z");
    assert_eq!(found.map(|found| (found.place, found.message)), Some(("a.cpp:3", "y: z")));
    assert_eq!(find("at {place}!", "at one line\nand another!"), None);
}
