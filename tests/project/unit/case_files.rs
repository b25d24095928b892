//! Which files make a case, and the order of cases.

use crate::cases::{group, CaseFiles};
use crate::support::Random;
use std::path::{Path, PathBuf};

fn cases(names: &[&str]) -> Vec<CaseFiles> {
    group(&names.iter().map(PathBuf::from).collect::<Vec<_>>())
}

#[test]
fn an_ending_counts_in_any_letter_case_with_or_without_txt() {
    let mut random = Random(23);
    for _ in 0..500 {
        let stem = random.pick(&["1", "a.b", "in", "x.in", "sub.out/한 글", "a.txt"]);
        let mut spelled = |endings: &[&str]| {
            let ending = random.pick(endings).to_owned() + random.pick(&["", ".txt"]);
            let mut cased = |letter: char| random.pick(&[letter, letter.to_ascii_uppercase()]);
            format!("{stem}.{}", ending.chars().map(&mut cased).collect::<String>())
        };
        let input = spelled(&["in"]);
        let answer = spelled(&["out", "ans"]);
        let found = cases(&[&answer, "notes.txt", &input, "1.input", "in", "1.in.bak"]);
        let [case] = &found[..] else { panic!("{input} and {answer} are not one case") };
        assert_eq!(case.stem, Path::new(stem));
        assert_eq!((&case.inputs, &case.answers), (&vec![input.into()], &vec![answer.into()]));
    }
}

#[test]
fn an_answer_alone_names_the_input_that_it_lacks() {
    let error = cases(&["a.ans"])[0].input().unwrap_err();
    assert_eq!(error.to_string(), "a.ans has no input: a.in is missing");
}

#[test]
fn numbers_in_names_sort_by_their_value() {
    let found = cases(&["s10/1.in", "10.in", "s2/10.in", "s2/9.in", "2.in", "02.in", "1.in"]);
    let stems: Vec<_> = found.iter().map(|case| case.stem.to_str().unwrap()).collect();
    assert_eq!(stems, ["1", "02", "2", "10", "s2/9", "s2/10", "s10/1"]);
}
