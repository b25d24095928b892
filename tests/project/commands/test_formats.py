"""format.txt and validate.*: stress with no generator, shrinking a recorded case, and checking cases."""

import re

from workspace import UNHURRIED, WorkspaceTest, needs, rust

LIST = "N\nA_1 A_2 ... A_N\n\n1 <= N <= 2*10^5\n1 <= A_i <= 10^9\n"
TESTS = "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T, N <= 100\n1 <= A_i <= 10^9\n"
READ = """let text = std::io::read_to_string(std::io::stdin()).unwrap();
let values: Vec<i64> = text.split_whitespace().skip(1).map(|token| token.parse().unwrap()).collect();
"""
SUM = rust(READ + 'println!("{}", values.iter().sum::<i64>());')
NARROW_SUM = rust(READ + 'println!("{}", values.iter().map(|&value| value as i32).sum::<i32>());')
# No seed is likely to come upon this value.
NEEDLE = 123456789
MISSES_NEEDLE = rust(READ + f'println!("{{}}", values.iter().filter(|&&value| value != {NEEDLE}).sum::<i64>());')
CRASHES_ON_NEEDLE = rust(READ + f'assert!(!values.contains(&{NEEDLE}));\nprintln!("0");')
AWK_SUM = """exec awk 'NR == 2 { for (i = 1; i <= NF; i++) sum += $i; printf "%.0f\\n", sum }'"""


def listed(values):
    return f"{len(values)}\n{' '.join(map(str, values))}\n"


class FormatTest(WorkspaceTest):
    def problem(self, code, layout=LIST, brute=AWK_SUM, **settings):
        self.solution("a", code, **settings)
        self.write("tests/problems/a/format.txt", layout)
        if brute:
            self.script("tests/problems/a/brute", brute)

    def hidden_case(self, length):
        values = [1000 + number for number in range(length)]
        values[length * 2 // 3] = NEEDLE
        self.case("a/hidden", listed(values), f"{sum(values)}\n")


class Stress(FormatTest):
    def test_a_brute_force_is_all_that_it_needs(self):
        self.problem(SUM)
        self.assert_entry(self.succeeds("stress", "N=100"), "a", "AC", "100 cases")
        self.solution("a", NARROW_SUM)
        self.fails("stress", UNHURRIED, saying="saved: inputs/a/stress_1.in")
        count, *values = map(int, self.read("inputs/a/stress_1.in").split())
        self.assertEqual((count, sum(values)), (3, 2**31))

    def test_with_none_it_finds_an_overflow(self):
        self.problem(NARROW_SUM, brute=None)
        self.assertRegex(self.fails("stress", saying="attempt to add with overflow").out, "(?m)^RE ")

    def test_max_reaches_the_limits_and_the_referee_adds_no_memory(self):
        self.problem(rust(""), LIST.replace("2*10^5", "3*10^6"), brute=None, memory="16 MB", checked="no")
        entry = self.succeeds("stress", "SIZE=max", "N=1").entry("a")
        self.assertGreater(int(re.search(r"has (\d+) bytes", entry)[1]), 32_000_000)
        self.assertLess(float(re.search(r"([\d.]+) MB", entry)[1]), 12)

    def test_a_referee_that_holds_large_inputs_causes_no_mle(self):
        layout = LIST.replace("1 <= N <= 2*10^5", "N = 2*10^6")
        self.problem(rust(""), layout, brute=None, memory="16 MB", checked="no")
        self.succeeds("stress", "N=1")

    def test_the_table_and_size_all_list_every_input(self):
        self.problem(SUM, "N\nA_1 ... A_N\n\n1 <= N <= 2\n1 <= A_i <= 9\nA: distinct\nsmall: A <= 3")
        rows = self.succeeds("table").out.splitlines()
        pairs = [f"2 {a} {b}\t{a + b}" for a in (1, 2, 3) for b in (1, 2, 3) if a != b]
        self.assertCountEqual(rows, ["1 1\t1", "1 2\t2", "1 3\t3", *pairs])
        covered = "covered the 9 smallest inputs; that is every input that the format can make"
        self.assert_entry(self.succeeds("stress", "SIZE=all"), "a", "AC", covered)

    def check_function(self, ending, wrong):
        self.write(f"bins/a.{ending}", wrong)
        self.write("tests/problems/a/format.txt", "A_1 ... A_N\ns\n\n1 <= N, |s| <= 9\n-9 <= A_i <= 9\ns: letters ab")
        self.write("tests/problems/a/brute.py", "def solution(values, word):\n    return max(values) + len(word)\n")
        self.fails("stress", "SHRINK=60", saying="saved: inputs/a/stress_1.in")
        self.assertEqual(self.read("inputs/a/stress_1.in"), '[-1]\n"a"\n')
        self.assertEqual(self.read("inputs/a/stress_1.out"), "0\n")

    def test_a_python_function(self):
        self.check_function("py", "def solution(values, word):\n    return max(0, *values) + len(word)\n")

    def test_a_rust_function(self):
        body = "values.into_iter().fold(0, i32::max) + word.len() as i32"
        self.check_function("rs", f"fn solution(values: Vec<i32>, word: String) -> i32 {{ {body} }}\n")

    @needs("g++")
    def test_a_cpp_function(self):
        body = "int best = 0; for (int value : values) best = std::max(best, value); return best + word.size();"
        head = "#include <string>\n#include <vector>\nint solution(std::vector<int> values, std::string word)"
        self.check_function("cpp", f"{head} {{ {body} }}\n")

    @needs("javac")
    def test_a_java_function(self):
        body = "int best = 0; for (int value : values) best = Math.max(best, value); return best + word.length();"
        self.check_function("java", f"class Solution {{ public int solution(int[] values, String word) {{ {body} }} }}")

    def test_a_value_with_no_bounds_is_refused(self):
        self.problem(SUM, "N\nA_1 ... A_N\n\n1 <= N <= 9\n")
        for size in ["SIZE=1", "SIZE=max"]:
            self.assert_entry(self.fails("stress", size), "a/seed_1", "JE", "line 2", "`A` needs two bounds")


class WithGenerator(FormatTest):
    def test_the_format_shrinks_the_input_of_one_without_the_kit(self):
        self.problem(MISSES_NEEDLE)
        self.script("tests/problems/a/generate", f"echo 100; echo $(seq 60) {NEEDLE} $(seq 39)")
        self.fails("stress", UNHURRIED, saying="shrunk from 101 tokens")
        self.assertEqual(self.read("inputs/a/stress_1.in"), listed([NEEDLE]))

    def test_an_input_that_is_not_valid_is_the_generators_fault(self):
        self.problem(SUM)
        self.script("tests/problems/a/generate", "echo 1; echo $((3 - $1))")
        for size in ["SIZE=1", "SIZE=max"]:
            self.assert_entry(self.fails("stress", size), "a/seed_3", "JE", "is not valid", "`1 <= A_i <= 10^9`")
        self.script("tests/problems/a/validate", "echo too plain >&2; exit 1")
        self.assert_entry(self.fails("stress"), "a/seed_1", "JE", "generator's input is not valid", "too plain")
        self.assertEqual(self.files("inputs"), {})


class Validator(FormatTest):
    EVEN_LENGTH = 'read -r length; [ $((length % 2)) = 0 ] || { echo "odd length" >&2; exit 3; }'

    def test_what_it_rejects_is_skipped_and_counted(self):
        self.problem(rust(READ + 'assert!(values.len() % 2 == 0);\nprintln!("{}", values.iter().sum::<i64>());'))
        self.script("tests/problems/a/validate", self.EVEN_LENGTH)
        report = self.succeeds("stress", "N=100")
        rejected = int(re.search(r"the validator rejected (\d+) of 100 inputs", report.out)[1])
        self.assertEqual(report.summary, f"{100 - rejected} passed, 0 failed")
        self.assertRegex(self.succeeds("table", "N=2").text, r"(?s)2 1 1\t2\n2 1 2\t3\n.*the validator rejected")

    def test_shrinking_keeps_to_what_it_accepts(self):
        self.problem(MISSES_NEEDLE)
        self.script("tests/problems/a/validate", self.EVEN_LENGTH)
        self.hidden_case(4)
        self.assertEqual(self.succeeds("shrink", "P=a", UNHURRIED).out.count("to 3 tokens"), 1)
        self.hidden_case(5)
        self.fails("shrink", "P=a", "CASE=hidden", saying="odd length")

    def test_one_that_rejects_everything_is_a_je(self):
        self.problem(SUM)
        self.script("tests/problems/a/validate", "exit 42")
        self.assertRegex(self.fails("stress", saying="each of 200 inputs").out, "(?ms)^JE .*set `protocol: kattis`")
        self.write("tests/problems/a/format.txt", "N\n\n1 <= N <= 3")
        self.assert_entry(self.fails("stress", "SIZE=all"), "a/input_1", "JE", "the validator rejected 3")
        self.problem(SUM, protocol="kattis")
        for status in [42, 0]:
            self.script("tests/problems/a/validate", f"exit {status}")
            self.assertEqual(self.succeeds("stress", "N=5").summary, "5 passed, 0 failed")


class Shrink(FormatTest):
    def test_a_large_wa_is_saved_small_with_its_own_answer(self):
        self.problem(MISSES_NEEDLE)
        self.hidden_case(100_000)
        before = self.files("inputs/a")
        report = self.succeeds("shrink", "P=a", UNHURRIED)
        self.assert_entry(report, "a/shrunk_1", "WA", "shrunk from 100001 tokens", "CASE=shrunk_1")
        saved = {"shrunk_1.in": listed([NEEDLE]).encode(), "shrunk_1.out": b"%d\n" % NEEDLE}
        self.assertEqual(self.files("inputs/a"), {**before, **saved})

    def test_a_case_that_must_stay_long_is_saved(self):
        layout = "N\nrepeat N:\n  A\n\n1 <= N <= 10^5\n0 <= A <= 9"
        self.problem(rust(READ + "assert!(values.len() < 20_000);"), layout, brute=None)
        self.case("a/1", "50000\n" + "7\n" * 50_000, "")
        report = self.succeeds("shrink", "P=a", "SHRINK=5")
        self.assertRegex(report.out, r"(?m)all of it is in inputs/a/shrunk_1.in$")

    def test_a_wa_needs_a_brute_force(self):
        self.problem(MISSES_NEEDLE, brute=None)
        self.hidden_case(50)
        self.fails("shrink", "P=a", saying="a WA needs a brute force")
        self.script("tests/problems/a/check", 'read -r got <"$2"; [ "$got" = "$(sh -c "$SUM" <"$1")" ]')
        self.succeeds("shrink", "P=a", UNHURRIED, SUM=AWK_SUM)
        self.assertEqual(self.read("inputs/a/shrunk_1.in"), listed([NEEDLE]))

    def test_a_brute_force_that_fails_is_named(self):
        self.problem(MISSES_NEEDLE, brute="echo not written yet >&2; exit 1")
        self.hidden_case(3)
        self.assertIn("not written yet", self.fails("shrink", "P=a", saying="the brute force failed").text)

    def test_a_case_within_the_small_bounds_stays_within_them(self):
        code = rust(READ + "assert!(values[0] != 777 || values[1..].iter().sum::<i64>() < 3000);")
        self.problem(code, LIST.replace("N", "N K", 1) + "0 <= K <= 999\nsmall: A <= 1500", brute=None)
        self.case("a/1", "5 777\n1000 1000 1000 1000 1000\n", "")
        self.succeeds("shrink", "P=a", UNHURRIED)
        self.assertEqual(self.read("inputs/a/shrunk_1.in"), "2 777\n1500 1500\n")

    def test_a_crash_needs_nothing_and_stays_a_crash_with_no_answer(self):
        self.problem(CRASHES_ON_NEEDLE, brute=None)
        self.hidden_case(50)
        self.assert_entry(self.succeeds("shrink", "P=a", UNHURRIED), "a/shrunk_1", "RE", "with no answer")
        self.assertEqual(self.read("inputs/a/shrunk_1.in"), listed([NEEDLE]))
        self.solution("a", SUM)
        self.assert_entry(self.succeeds("test", "P=a"), "a/shrunk_1", "LOOK", "shrunk_1.out is missing")

    def test_a_tle_and_an_mle_need_nothing(self):
        faults = {"TLE": "loop {}", "MLE": "std::hint::black_box(vec![1u8; 1 << 28]);"}
        for number, (verdict, fault) in enumerate(faults.items(), 1):
            code = rust(READ + f"if values.len() >= {number} {{ {fault} }}")
            self.problem(code, brute=None, time="250 ms" if verdict == "TLE" else "10 s", memory="64 MB")
            self.hidden_case(9)
            report = self.succeeds("shrink", "P=a", "CASE=hidden", UNHURRIED)
            self.assert_entry(report, f"a/shrunk_{number}", verdict)
            self.assertEqual(self.read(f"inputs/a/shrunk_{number}.in"), listed([1] * number))

    def test_a_case_that_does_not_fit_or_cannot_shrink_is_left_alone(self):
        self.problem(CRASHES_ON_NEEDLE, brute=None)
        self.case("a/1", listed([NEEDLE, 0]))
        self.fails("shrink", "P=a", saying="line 2 of the input does not fit")
        self.case("a/1", listed([NEEDLE]))
        self.fails("shrink", "P=a", UNHURRIED, saying="no smaller input")
        self.assertEqual(sorted(self.files("inputs/a")), ["1.in", "1.out"])

    def test_the_sub_test_is_taken_out_first(self):
        sums = "NR > 1 && NR % 2 { sum = 0; for (i = 1; i <= NF; i++) sum += $i; print sum }"
        adds_two = "for _ in range(int(input())):\n    input()\n    print(sum(map(int, input().split()[:2])))\n"
        self.write("bins/a.py", adds_two)
        self.write("tests/problems/a/format.txt", TESTS)
        self.case("a/1", "3\n1\n5\n4\n1 2 3 4\n2\n6 7\n", "5\n10\n13\n")
        report = self.fails("shrink", "P=a", saying="it shrank no further: a smaller input needs")
        self.assertRegex(report.out, r"input:\n +1\n +4\n +1 2 3 4\n +nothing was saved")
        self.script("tests/problems/a/brute", f"exec awk '{sums}'")
        self.assertIn("this comes from sub-test 2 of 3", self.succeeds("shrink", "P=a", "CASE=1", UNHURRIED).out)
        self.assertEqual(self.read("inputs/a/shrunk_1.in"), "1\n3\n1 1 1\n")


class Cases(FormatTest):
    def test_the_format_settles_where_sub_tests_begin(self):
        """Each has three runs of lines, which is more than any guessed shape."""
        code = """for _ in range(int(input())):
    print(sum(max(int(input()) for _ in range(int(input()))) for _ in range(3)))
"""
        self.write("bins/a.py", code)
        tests = ["1\n70\n2\n80\n81\n1\n90\n", "3\n50\n60\n70\n1\n80\n2\n90\n91\n", "1\n60\n3\n70\n71\n72\n1\n80\n"]
        self.case("a/1", "3\n" + "".join(tests), "241\n0\n212\n")
        self.assertNotIn("SUBTEST=2", self.fails("test").out)
        self.write("tests/problems/a/format.txt", "T\nrepeat T:\n  repeat 3:\n    N\n    repeat N:\n      x\n")
        self.assert_entry(self.fails("test"), "a/1", "WA", "sub-test 2 of 3, from line 9", "SUBTEST=2")


class Starting(FormatTest):
    def test_the_example_in_a_new_format_works_and_nothing_is_overwritten(self):
        self.solution("a", rust(""))
        self.assertIn("created tests/problems/a/format.txt", self.succeeds("new", "P=a", "HELPERS=format").out)
        self.fails("stress", saying="the format has only comments")
        example = re.sub("(?m)^# ?", "", self.read("tests/problems/a/format.txt").split("example:\n")[1])
        self.write("tests/problems/a/format.txt", example)
        self.assertIn("kept tests/problems/a/format.txt", self.succeeds("new", "P=a", "HELPERS=format").out)
        self.succeeds("stress", "N=20")

    @needs("g++", "javac")
    def test_a_new_validator_says_that_it_is_not_written(self):
        self.problem(SUM)
        for ending in ["rs", "cpp", "java", "py"]:
            self.succeeds("new", "P=a", "HELPERS=validate", f"EXT={ending}")
            self.fails("stress", "N=1", saying="the validator is not written yet")
            (self.root / f"tests/problems/a/validate.{ending}").unlink()
