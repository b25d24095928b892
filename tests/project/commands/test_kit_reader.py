"""`kit::Reader`: helpers read with the same calls as solutions, and read a function's literals."""

import random

from workspace import (
    ACCEPTED,
    JUDGE_FAULT,
    KIT,
    OLD_RUSTC,
    WRONG,
    WorkspaceTest,
    needs_edition_2024,
    needs_old_rustc,
    rust,
)

JURY = "let kit::Jury { mut input, mut output, mut answer } = kit::Jury::checker();\n"

EVERY_CALL = """
let (n, name): (usize, String) = input.read();
let edges = input.vec::<(u8, i64, f64)>(n);
let [[a, b], [c, d]]: [[i128; 2]; 2] = input.read();
let (bytes, letters, letter) = input.read::<(Vec<u8>, Vec<char>, char)>();
let line = input.line();
println!("{name} {edges:?} {} {bytes:?} {letters:?} {letter} {line:?} {}", a * d - b * c, input.at_end());
"""

# The first token says which call to make at each step.
ANY_CALLS = """
for call in input.read::<Vec<u8>>() {
    match call {
        b'e' => println!("{}", input.at_end()),
        b'l' => println!("{:?}", input.line()),
        _ => println!("{}", input.read::<String>()),
    }
}
"""

TWO_SUM = """impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let pairs = (0..nums.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
        let (i, j) = pairs.filter(|&(i, j)| nums[i] + nums[j] == target).last().unwrap();
        vec![i as i32, j as i32]
    }
}
"""
TWO_SUM_CHECKER = """
let nums: Vec<i32> = input.literal();
let target: i32 = input.literal();
let (i, j): (usize, usize) = output.literal();
if i == j || i.max(j) >= nums.len() || nums[i] + nums[j] != target {
    kit::reject("that pair has another sum");
}
kit::accept();
"""


class KitTest(WorkspaceTest):
    def build(self, name, code, rustc="rustc", edition="2021"):
        source = self.write(f"tests/problems/a/{name}.rs", code)
        report = self.run_command([rustc, "--edition", edition, source, "-o", self.root / name])
        self.assertEqual(report.status, 0, report.text)

    def check(self, output, status, saying="", given="", answer=""):
        for name, text in {"input": given, "output": output, "answer": answer}.items():
            self.write(name, text)
        report = self.run_command(["./check", "input", "output", "answer"])
        self.assertEqual(report.status, status, f"{output}: {report.text}")
        self.assertIn(saying, report.text)


class SameCalls(KitTest):
    def build_both(self, calls, **compiler):
        self.build("helper", KIT + rust("let mut input = kit::Reader::stdin();" + calls), **compiler)
        block = '#[path = "../../../bins/blocks/io.rs"]\nmod io;\n'
        self.build("solution", block + rust("let mut input = io::Io::new();" + calls), **compiler)

    def read_everything(self, **compiler):
        self.build_both(EVERY_CALL, **compiler)
        given = "2 tea\r\n1 -2 0.5\n3 4 1e1\n1 2\n3 4\nab 가나 x\n  the last line"
        expected = "tea [(1, -2, 0.5), (3, 4, 10.0)] -2 [97, 98] ['가', '나'] x \"  the last line\" true\n"
        for program in ["./helper", "./solution"]:
            self.assertEqual(self.run_command([program], stdin=given).text, expected)

    def test_one_text_compiles_and_reads_alike_in_both(self):
        self.read_everything()

    @needs_edition_2024
    def test_also_as_edition_2024(self):
        self.read_everything(edition="2024")

    @needs_old_rustc
    def test_also_on_the_oldest_rust(self):
        self.read_everything(rustc=OLD_RUSTC)

    def test_any_mix_of_tokens_and_lines_reads_alike(self):
        self.build_both(ANY_CALLS)
        chance = random.Random(1)
        for _ in range(200):
            calls = "".join(chance.choices("elr", k=12))
            text = calls + " " + "".join(chance.choices(["a", "12", " ", "\t", "\n", "\r\n", "\u3000"], k=30))
            helper, solution = (self.run_command([name], stdin=text) for name in ["./helper", "./solution"])
            self.assertEqual((helper.out, helper.status == 0), (solution.out, solution.status == 0), repr(text))

    def test_a_type_of_the_users_own_is_parsed(self):
        self.build("check", KIT + rust(JURY + 'println!("{}", output.parse::<std::net::Ipv4Addr>().is_loopback());'))
        self.check("127.0.0.1", ACCEPTED, "true")
        self.check("127", WRONG, "Ipv4Addr in the output, got 127")

    def test_a_float_that_is_no_number_is_rejected(self):
        body = 'if (output.read::<f64>() - answer.read::<f64>()).abs() > 1e-6 { kit::reject("too far"); }'
        self.build("check", KIT + rust(JURY + body))
        self.check("0.5", ACCEPTED, answer="0.5")
        for output in ["nan", "NaN", "inf", "1e999"]:
            self.check(output, WRONG, f"expected f64 in the output, got {output}", answer="0.5")

    def test_a_count_from_the_solution_cannot_exhaust_the_checker(self):
        self.build("check", KIT + rust(JURY + "let n = output.read(); output.vec::<u64>(n);"))
        self.check(f"{10**18} 1 2", WRONG, "the output ends early")


class Literals(KitTest):
    def test_a_rust_checker_judges_a_function(self):
        self.write("bins/leetcode_1.rs", TWO_SUM)
        self.write("tests/problems/leetcode_1/check.rs", KIT + rust(JURY + TWO_SUM_CHECKER))
        self.case("leetcode_1/stored", "[1,4,2,3]\n5\n", "[0,1]\n")
        self.case("leetcode_1/typed", "\ufeffnums = [ 1, 4,\r\n 2, +3 ], target = 5", "[0, 1]")
        self.assertEqual(self.succeeds("test").summary, "2 passed, 0 failed")
        self.write("bins/leetcode_1.rs", TWO_SUM.replace("j as i32", "i as i32"))
        self.assert_entry(self.fails("test"), "leetcode_1/typed", "WA", "that pair has another sum")
        self.write("bins/leetcode_1.rs", TWO_SUM.replace(", j as i32", ""))
        self.assert_entry(self.fails("test"), "leetcode_1/typed", "WA", "the list is shorter than the tuple")

    def test_what_the_kit_writes_it_reads_back(self):
        body = r"""
        type All = (Vec<Vec<i64>>, Vec<Option<i32>>, String, Vec<(char, bool)>, f64, u128);
        let text = "a \"b\" \\ ]\n\u{1},가".to_string();
        let value: All = (vec![vec![], vec![-1, 2]], vec![None, Some(1)], text, vec![(' ', true)], -0.5, u128::MAX);
        if std::env::args().len() == 1 {
            return println!("{}", kit::literal(&value));
        }
        assert_eq!(kit::Jury::checker().output.literal::<All>(), value);
        """
        self.build("check", KIT + rust(body))
        self.check(self.run_command(["./check"]).out, ACCEPTED)

    def test_a_bad_literal_is_blamed_on_its_writer(self):
        body = "input.literal::<Vec<String>>(); output.literal::<Vec<(u8, u8)>>(); output.finish();"
        self.build("check", KIT + rust(JURY + body))
        self.check("[[1, 2]]", ACCEPTED, given="['a', \"b\"]")
        faults = {
            "[[1, 2], [3, 256]]": "the output at [1]: expected u8, found 256",
            "[[1, 2, 3]]": "the list is longer than the tuple",
            "[7]": "expected a list, found 7",
            "[[1, 2]": "cannot read the output: the text ends before the list's `]`",
            "[] []": "extra output",
            "[" * 1000: "nested more than 100 deep",
            "": "the output ends early",
        }
        for output, cause in faults.items():
            self.check(output, WRONG, cause, given="[]")
        self.check("[]", JUDGE_FAULT, "the input at [0]: expected a string, found 1", given="[1]")
