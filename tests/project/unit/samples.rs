//! Samples that were copied with their headings.

use crate::import::samples::{find_heading, parse, parse_halves, Sample};

fn sample(input: &str, answer: &str) -> Sample {
    Sample { input: input.into(), answer: answer.into() }
}

#[test]
fn each_judges_headings_part_the_input_from_the_answer() {
    let headings = [
        ("Input", "Output"),
        ("input\nCopy", "output\nCopy"),
        ("Example\ninputCopy", "outputCopy"),
        ("Input:", "Output:"),
        ("Sample Input 1\nCopy", "Sample Output 1\nCopy"),
        ("Sample Input", "Output for Sample Input"),
        ("SAMPLE INPUT (file add.in):", "SAMPLE OUTPUT (file add.out):"),
        ("Example Input", "Expected Output"),
        ("### Sample Input 2\n```", "```\n### Sample Output 2\n```text"),
        ("예제 입력 1  복사", "예제 출력 1  복사"),
        ("입력 예시", "출력 예시"),
        ("入力例 1Copy\nCopy", "出力例 1Copy\nCopy"),
        ("输入输出样例\n输入 #1复制", "输出 #1复制"),
        ("Входные данные\nСкопировать", "Выходные данные\nСкопировать"),
    ];
    for (input, output) in headings {
        let text = format!("\n{input}\n2\n\n 1 2\n\n{output}\n3\n\n");
        assert_eq!(parse(&text), [sample("2\n\n 1 2\n", "3\n")], "{text}");
    }
}

#[test]
fn a_blank_line_that_starts_only_the_answer_is_its_own() {
    assert_eq!(parse("Input\n1\nOutput\n\n2\n"), [sample("1\n", "\n2\n")]);
    assert_eq!(parse("Input\n\n1\n\nOutput\n\n2\n"), [sample("1\n", "2\n")]);
}

#[test]
fn a_whole_statement_gives_only_its_samples() {
    let text =
        "Add them.\nInput\nTwo numbers.\nOutput\nTheir sum.\nExamples\nInput\n1 2\nOutput\n3\n\
        Input\n4 5\nOutput\n9\nNote\nIn the first one, 1 + 2 = 3.\n";
    assert_eq!(parse(text), [sample("1 2\n", "3\n"), sample("4 5\n", "9\n")]);
}

#[test]
fn an_input_that_only_has_those_words_is_no_sample() {
    for text in [
        "2\ninput\n1\noutput\n2\n",
        "input\noutput\n",
        "Input\n3\n",
        "Input: 3\nOutput: 4\n",
        "Input\n1\nOutput\n2\nOutput\n3\n",
        "Sample Input 1\tSample Output 1\n1 2\n3\n",
    ] {
        assert_eq!(parse(text), [], "{text}");
        assert!(find_heading(text).is_some(), "{text}");
    }
    assert_eq!(find_heading("1\n2\n--- \n3\n"), Some(3));
    assert_eq!(find_heading("3\ninputs\nput 1\n----\n"), None);
}

#[test]
fn either_half_may_have_its_heading() {
    for (input, answer) in
        [("Input\n1\n", "2\n"), ("1\n", "Output\n2\n"), ("입력\n1\n", "출력\n2\n")]
    {
        assert_eq!(parse_halves(input, answer), [sample("1\n", "2\n")]);
    }
    assert_eq!(parse_halves("input\n", "output\n"), []);
}

#[test]
fn a_sentence_below_an_answer_may_be_an_explanation() {
    for line in ["Take the first two", "1+2=3 holds.", "答えは 3 です。", "합은 3이다"] {
        assert_eq!(sample("", &format!("3\n\n{line}\n")).explanation(), Some(line));
    }
    for answer in
        ["Case #1: 5\nCase #2: IMPOSSIBLE\n", "YES\n#.#.\n1.5\n", "It is odd.\nIt is even.\n"]
    {
        assert_eq!(sample("", answer).explanation(), None, "{answer}");
    }
}
