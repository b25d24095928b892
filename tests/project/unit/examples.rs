//! Reading pasted examples. The texts are made up, in the forms that the judges' pages have.

use crate::import::examples::{hint, parse};
use crate::support::Random;

/// Each example as `ARGUMENT;ARGUMENT;=ANSWER;`.
fn read(pasted: &str) -> Vec<String> {
    let examples = parse(pasted).unwrap_or_else(|error| panic!("{pasted}\n{error}"));
    let lines = examples.iter().map(|example| format!("{}={}", example.input, example.answer));
    lines.map(|text| text.replace('\n', ";")).collect()
}

fn assert_refused(pasted: &str, start: &str) {
    let Err(error) = parse(pasted) else { panic!("{pasted}\nwas read as {:?}", read(pasted)) };
    assert!(error.starts_with(start), "{pasted}\n{error}");
}

const BOTH: [&str; 2] = [r#"["tea","a b"];1500;="차";"#, r#"[];1;="x";"#];

#[test]
fn every_form_of_a_table_gives_the_same_examples() {
    // A bar stands for a tab.
    for table in [
        "words|k|result\n[\"tea\", \"a b\"]|1500|\"차\"\n[]|1|\"x\"\n",
        "['tea', 'a b']|1500|'차'\n[]|1|'x'",
        "\u{feff}words|k|return\r\n\r\n['tea',\u{a0}'a\u{a0}b'] |1500|'차'|\r\n\r\n[]|1|'x'\u{200b}",
        "|words|k|Answer\n|['tea','a b']|1500|'차'\n|[]|1|'x'",
        "words|k|result\n[tea, a b]|1,500|차\n[]|1|x",
        "낱말(words)|개수|걸린 시간\n['tea','a b']|1500|'차'\n[]|1|'x'",
        "no|words|k|result\n예1|['tea','a b']|1500|'차'\n예2|[]|1|'x'",
        "```text\n['tea','a b']|1500|'차'\n[]|1|'x'\n```",
        "#1|['tea','a b']|1500|'차'\n#2|[]|1|'x'",
        "예제|words|k|answer|설명\n1|['tea','a b']|1500|'차'|3 * 500\n2|[]|1|'x'|",
        "words|k|result\n['tea',\n'a b']|1500|'차'\n[]|1|'x'",
        "words  k  result\n['tea', 'a b']  1,500  '차'\n[]  1  'x'",
        "words|['tea','a b']|[]\nk|1500|1\nresult|'차'|'x'",
        "매개변수|값\nw|['tea','a b']\nk|1500\n출력|'차'\n\n매개변수|값\nw|[]\nk|1\n출력|'x'",
        "값|뜻\n0|빈 칸\n입출력 예\nw|k|result\n['tea','a b']|1500|'차'\n[]|1|'x'\n입출력 예 설명\n1|2",
        "w|e|result\n['tea','a b']|1500|'차'\n[]|1|'x'\n[입출력 예 설명]\nw|e|result\n[]|1|'x'",
        "w|e|result\n['tea','a b']|1500|'차'\n[]|1|'x'\n입출력 예 설명\n차례|칸|값\n1|2|3",
        "w|e|result\n['tea','a b']|1500|'차'\nand mine:\nw|e|result\n[]|1|'x'",
    ] {
        assert_eq!(read(&table.replace('|', "\t")), BOTH, "{table}");
    }
}

#[test]
fn a_column_is_dropped_only_if_it_surely_is_no_argument() {
    assert_eq!(read("n\tk\tresult\n1\t5\t6\n2\t5\t7"), ["1;5;=6;", "2;5;=7;"]);
    assert_eq!(read("no\tk\tresult\n7\t5\t6"), ["7;5;=6;"]);
    assert_eq!(read("answer\tresult\n[1]\t2"), ["[1];=2;"]);
    assert_eq!(read("1\t94.0"), ["1;=94.0;"]);
}

#[test]
fn a_list_keeps_its_commas() {
    assert_eq!(read("[1,500,20]\t[[1,500], [2,200]]"), ["[1,500,20];=[[1,500],[2,200]];"]);
    assert_eq!(read("[1,500, 2,3]\t'1,000, 007'"), ["[1,500,2,3];=\"1,000, 007\";"]);
}

#[test]
fn a_doubtful_table_is_refused_by_example_and_cell() {
    for (table, start) in [
        ("a|result\n[1]|1\n[1,000]|2", "example 2, `a`: cannot read `[1,000]`"),
        ("a|result\n[1,500, 20]|2", "example 1, `a`: cannot read `[1,500, 20]`"),
        ("a|result\n1,50|2", "example 1, `a`: cannot read `1,50`"),
        ("a|result\n007|2", "example 1, `a`: cannot read `007`"),
        ("a|result\n1|TRUE", "example 1, `result`: cannot read `TRUE`"),
        ("a|result\n1|10^9", "example 1, `result`: cannot read `10^9`"),
        ("a|result\n12|1\n1O|2", "example 2, `a`: cannot read `1O`"),
        ("a|result\n[1, 2, ...]|1", "example 1, `a`: cannot read"),
        ("a|result\n“x”|1", "example 1, `a`: cannot read"),
        ("1|2|3\n4||6", "example 2, cell 2: it is empty"),
        ("a|b|result\n1|2|3\n4|5", "example 2, `4 5`: the table has 3 columns"),
        ("a|result\n1|2\n[3", "example 2, `[3`: the table has 2 columns"),
        ("a|result|b\n1|2|3", "the column `b` follows the answer"),
        ("a|result", "the table has a header and no example"),
        ("abc|cba\n123|321", "cannot tell whether the row `abc cba` is a header"),
        ("\"a\"|\"result\"\n\"1\"|\"2\"", "cannot tell whether the row"),
        ("a|1\nresult|2\na|3", "example 2 lacks a row"),
        ("1|2\nor\n3|4", "the text has several tables"),
        ("s result\nab 1", "the table has no tabs"),
    ] {
        assert_refused(&table.replace('|', "\t"), start);
    }
}

#[test]
fn plain_arguments_are_no_examples() {
    for text in [
        "",
        "[[1, 1], [1, 0]], [1, 0], 5",
        "[1, 2]\n3\n",
        "\t[1, 2]\t\n\t3\n",
        "[\n\t[1,\t2],\n\t[3,\t4]\n]\n",
        "\"a\tb\"",
        "[1]\t[2]\n3",
        "nums = [1], s = \"Input: 1\"",
        "3\nabc def\n",
    ] {
        assert!(read(text).is_empty(), "{text}");
    }
}

#[test]
fn every_layout_of_a_statement_gives_the_same_examples() {
    for text in [
        "Return it.\n\u{a0}\nExample 1:\n\nInput: words = [\"tea\",\"a b\"], k = 1500\n\
         Output: \"차\"\nExplanation: k = 3,\n[1]\nstep\tresult\n1\t2\nExample 2:\n\n\
         Input: words = [], k = 1\nOutput: \"x\"\n\u{a0}\n\nConstraints:\n\n1 <= k <= 104\n\
         Follow up: is it linear?",
        "Input: w = ['tea','a b'], k = 1500\nOutput: 'wrong'\nExpected: '차'\n\
         input: w = [], k = 1\noutput: 'x'\nExplanation:\nexpected: 'y'",
        "테스트 1\n입력값 〉\t['tea', 'a b'], 1500\n기댓값 〉\t'차'\n실행 결과 〉\t다릅니다.\n출력 〉\t7\n\
         테스트 2\n입력값 〉\t[], 1\n기댓값 〉\t'x'",
        "示例 1：\n输入：w = ['tea','a b'], k = 1500\n输出：'차'\n解释：k = 3\n\
         示例 2：\n输入：w = []，k = 1\n输出：'x'\n提示：\n1 <= k",
        "**Input:** w = ['tea','a b'], k = 1500\n**Output:** '차'\nConstraints:\nk > 0\n\
         Example 2:\n> Input 2: w = [], k = 1\n> Output 2: 'x'",
        "Example 1:\r\n\r\nInput:\u{a0}words = ['tea','a b'], k = 1,500\r\n\r\nOutput: '차'\r\n\r\n\
         Explanation:\r\n\r\n2\r\n\r\nExample 2:\r\nInput: words = [], k = 1\r\n\r\nOutput: 'x'",
        "Input: \nwords = [\n  'tea',\n  'a b'\n]\nk = 1500\nOutput:\n'차'\nIt's so.\n\
         Input: words=[],k=1\nOutput:'x'",
        "입력: ['tea', 'a b'], 1500\n출력: '차'\n\n입력: [], 1\n출력: 'x'\n\n해설 보러가기",
        "Input\nwords =\n['tea','a b']\nk =\n1500\nStdout\n7\nOutput\n'wrong'\nExpected\n'차'\n\
         Input\nwords =\n[]\nk =\n1\nOutput\n'x'",
    ] {
        assert_eq!(read(text), BOTH, "{text}");
    }
}

#[test]
fn strings_may_hold_what_parts_arguments() {
    let text = "Input: s = \"a, b = [\\\"\", t = \"it's: \\\\\"\nOutput: [\n\"]=\",\n\"\"]";
    assert_eq!(read(text), [r#""a, b = [\"";"it's: \\";=["]=",""];"#]);
}

#[test]
fn a_doubtful_statement_is_refused_whole() {
    for (second, start) in [
        ("Input: a = 1, b = [x]\nOutput: 1", "example 2, `b`: cannot read `[x]`"),
        ("Input: a = 1, b = 2\nOutput: no cycle", "example 2, output: cannot read `no cycle`"),
        ("Input: a = 1, b = 2\nOutput: 1, a = [1,_]", "example 2, output: cannot read"),
        ("Input: a = 1, b = 2\nOutput: 1\n2", "example 2, output: cannot read `1 2`"),
        ("Input: a = 1, b = 2\nOutput: [1,", "example 2, output: cannot read `[1,`"),
        ("Input: a = 1, b = 2\nOutput:\nExplanation: 1", "example 2, output: it is empty"),
        ("Input: a = 1, b = 2", "example 2, output: no line starts"),
        ("Example 2:\nOutput: 1", "example 2, input: no line starts"),
        ("Output: 1", "example 1, output: two lines"),
        ("Input: a = 1\nOutput: 1", "example 2, input: its count of arguments is 1"),
        ("Input: b = 1, a = 2\nOutput: 1", "example 2, `b`: example 1 has it elsewhere"),
    ] {
        assert_refused(&format!("Input: a = 1, b = 2\nOutput: 3\n{second}"), start);
    }
}

#[test]
fn a_class_to_drive_is_refused_by_name() {
    let text = "Input\n[\"Shelf\", \"put\", \"take\"]\n[[2], [1], []]\nOutput\n[null, null, 1]";
    assert_refused(text, "example 1, input: it drives the class `Shelf`");
    assert_eq!(read("Input: a = [\"Shelf\"], b = [[2]]\nOutput: 1"), ["[\"Shelf\"];[[2]];=1;"]);
}

#[test]
fn a_line_that_looks_like_an_example_is_never_left_out() {
    let first = "Input: n = 1\nOutput: 2";
    for (text, start) in [
        ("n|result\n1|2\nmine\n3|6".to_owned(), "line 4, `3 6`"),
        ("n|result\n1|2\n\nmine\n3 6".into(), "line 5, `3 6`"),
        ("s|result\nab|ba\nmine\ncd|dc".into(), "line 4, `cd dc`"),
        ("3|6\n입출력 예\nn|result\n1|2".into(), "line 1, `3 6`"),
        ("n|result\n1|2\n입출력 예 설명\n둘입니다\n3|6".into(), "line 5, `3 6`"),
        ("n|result\n1|2\n입출력 예 설명\nn|result\n3|6".into(), "line 5, `3 6`"),
        (format!("{first}\nConstraints:\n\nInput: n = 3\nOutput: 6"), "line 5, `Input: n = 3`"),
        (format!("{first}\nmine is input: n = 3, output: 6"), "line 3, `mine is input"),
        (format!("{first}\nn|result\n3|6"), "line 4, `3 6`"),
        (format!("{first}\nExpected: 3\nExpected: 4"), "example 1, output: two lines"),
    ] {
        assert_refused(&text.replace('|', "\t"), start);
    }
}

#[test]
fn hints_follow_the_prose() {
    let hint = |text| hint(text).unwrap_or("");
    assert!(hint("Return them in ANY\u{a0}\norder.").contains("- compare: values, any order"));
    assert!(hint("[2,1] would also be accepted.").contains("checker"));
    assert!(hint("The order of the pairs does not matter.").contains("any order"));
    assert!(!hint("Return any valid order. Edges come in any order.").contains("any order"));
    assert!(hint("Do not return anything. Keep the order. Case does not matter.").is_empty());
}

fn random_json(random: &mut Random, depth: usize) -> String {
    match random.below(if depth == 0 { 3 } else { 5 }) {
        0 => random.between(-2000, 2000).to_string(),
        1 => random.pick(&["true", "null", "2.50000", "1e-7"]).into(),
        2 => {
            let pieces =
                ["a", "한", " ", ", ", "[", "]", "=", "'", "\\\"", "\\\\", "Output:", "00"];
            let text: String = (0..random.below(5)).map(|_| random.pick(&pieces)).collect();
            format!("\"{text}\"")
        }
        _ => {
            let items: Vec<_> =
                (0..random.below(4)).map(|_| random_json(random, depth - 1)).collect();
            format!("[{}]", items.join(","))
        }
    }
}

#[test]
fn any_values_come_back_from_a_table_and_from_a_statement() {
    let mut random = Random(5);
    for _ in 0..1000 {
        let names = &["a", "b_2", "k"][..1 + random.below(3)];
        let mut table = String::new();
        let mut statement = String::new();
        let mut expected = Vec::new();
        for number in 1..=1 + random.below(3) {
            let values: Vec<_> = names.iter().map(|_| random_json(&mut random, 2)).collect();
            let answer = random_json(&mut random, 2);
            let named: Vec<_> =
                names.iter().zip(&values).map(|(a, b)| format!("{a} = {b}")).collect();
            table += &format!("{}\t{answer}\n", values.join("\t"));
            statement += &format!("Example {number}:\nInput: {}\n", named.join(", "));
            statement += &format!("Output: {answer}\nExplanation: it's [so.\n");
            expected.push(format!("{};={answer};", values.join(";")));
        }
        assert_eq!(read(&table), expected, "{table}");
        assert_eq!(read(&format!("{}\tresult\n{table}", names.join("\t"))), expected, "{table}");
        assert_eq!(read(&statement), expected, "{statement}");
    }
}

#[test]
fn any_text_gives_whole_examples_or_an_error() {
    let pieces = [
        "\t",
        "\t",
        "\n",
        "\n",
        "1",
        "1",
        " ",
        ",",
        "[",
        "]",
        "\"",
        "'",
        "\\",
        "=",
        "한",
        "no",
        "result",
        "매개변수",
        "\nInput:",
        "\nOutput:",
        "\u{2003}",
    ];
    let mut random = Random(6);
    let mut found = 0;
    for _ in 0..30_000 {
        let text: String = (0..random.below(14)).map(|_| random.pick(&pieces)).collect();
        for example in parse(&text).unwrap_or_default() {
            assert!(example.input.ends_with('\n'), "{text:?}");
            assert_eq!(example.answer.lines().count(), 1, "{text:?}");
            found += 1;
        }
    }
    assert!(found > 100);
}
