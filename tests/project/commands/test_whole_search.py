"""`make stress` with neither N nor SIZE: what it finds beyond tiny inputs, and what it says of a pass."""

import re
import shlex

from workspace import KIT, UNHURRIED, WorkspaceTest, rust

LIST = "N\nA_1 ... A_N\n\n1 <= N <= 300\n1 <= A_i <= 10^9\n"
READ = """let text = std::io::read_to_string(std::io::stdin()).unwrap();
let values: Vec<i64> = text.split_whitespace().skip(1).map(|value| value.parse().unwrap()).collect();
"""


def summing(before=""):
    """It prints the sum of the values, after this statement has looked at them."""
    return rust(READ + before + ';\nprintln!("{}", values.iter().sum::<i64>());')


class WholeSearchTest(WorkspaceTest):
    def problem(self, solution="", brute="", layout=LIST, **settings):
        self.solution("a", summing(solution), **{"checked": "no", **settings})
        self.write("tests/problems/a/format.txt", layout)
        if brute is not None:
            self.write("tests/problems/a/brute.rs", summing(brute))

    def replay(self, report):
        return shlex.split(re.search(r"replay: make (.*)", report.out)[1])

    def kept(self, report):
        return self.read(re.search(r"kept, but not as a case: (.*)", report.out)[1])


class Passes(WholeSearchTest):
    def test_a_fast_reference_is_compared_up_to_the_limits(self):
        self.problem()
        covered = r"answers were compared on \d+ inputs, up to N = 300\n"
        covered += r" +at the limits it ran on \d+ inputs, up to N = 300"
        self.assertRegex(self.succeeds("stress").entry("a"), rf"(?s)^AC .*{covered}\n$")

    def test_a_narrow_brute_force_raises_no_alarm(self):
        self.problem(brute="assert!(values.len() <= 10)")
        entry = self.succeeds("stress").entry("a")
        self.assertRegex(entry, r"(?s)^AC .*up to N = 10\n.*only crashes and limits .* the brute force failed.*N = 300")

    def test_a_brute_force_that_fails_on_a_tiny_input_is_still_a_je(self):
        self.problem(brute="assert!(values.len() < 10)")
        self.assertRegex(self.fails("stress").out, r"(?m)^JE .*\n.*the brute force failed")

    def test_a_generator_that_knows_no_max_is_a_look(self):
        self.problem()
        self.script("tests/problems/a/generate", '[ "$2" != max ] && echo 1 $(($1 + 1))')
        self.assert_entry(self.succeeds("stress"), "a", "LOOK", "the limits were not reached: the generator failed")
        self.fails("stress", "SIZE=full", saying="for a generator, SIZE must be")


class Limits(WholeSearchTest):
    def test_an_input_that_the_validator_rejects_is_replaced(self):
        self.problem(brute=None)
        self.script("tests/problems/a/validate", "read -r n; read -r first rest; [ $first -gt 999999990 ]")
        report = self.succeeds("stress", "SIZE=max")
        self.assert_entry(report, "a", "AC", "7 cases", "the validator rejected")

    def test_too_few_valid_inputs_are_a_look(self):
        self.problem(brute=None)
        self.script("tests/problems/a/validate", f"mkdir {self.outside}/once || {{ echo no cycle >&2; exit 1; }}")
        self.assert_entry(self.succeeds("stress", "SIZE=max"), "a", "LOOK", "only 1 of 70 inputs", "no cycle")
        (self.outside / "once").rmdir()
        self.assert_entry(self.succeeds("stress", "N=20"), "a", "LOOK", "the validator left too few inputs")

    def test_a_look_names_the_line_in_the_way(self):
        self.problem(brute=None, layout=LIST.replace("10^9", "20") + "A_i >= i\n")
        self.assert_entry(self.succeeds("stress", "SIZE=max"), "a", "LOOK", "of 300, for", "line 6, `A_i >= i`")
        self.problem(brute=None, layout="repeat:\n  x\n\n1 <= x <= 9\n")
        self.assert_entry(self.succeeds("stress", "SIZE=max"), "a", "LOOK", "line 1, `repeat:`", "repeat up to")
        self.problem(brute=None, layout="N M\nA_1 ... A_N\nB_1 ... B_M\n\n1 <= N, M <= 99\nN * M <= 30\nA, B = 1\n")
        self.assert_entry(self.succeeds("stress", "SIZE=max"), "a", "AC")


class Failures(WholeSearchTest):
    def test_a_larger_disagreement_is_kept_until_small_decides_it(self):
        self.problem("if values.len() > 17 { return }")
        report = self.fails("stress", UNHURRIED, saying="either program may be wrong")
        self.assertIn("`small: N <= 18` stores the case; if not, `small: N <= 17` rules it out", report.out)
        self.assertEqual((self.kept(report).split(), self.files("inputs")), (["18"] + ["1"] * 18, {}))
        self.case("a/1", "1\n1\n")
        self.fails("paste", "P=a", saying="does not pass that input yet")
        self.write("tests/problems/a/format.txt", LIST + "small: N <= 17\n")
        self.succeeds("paste", "P=a")
        self.write("tests/problems/a/format.txt", LIST + "small: N <= 18\n")
        self.fails("stress", UNHURRIED, saying="saved: inputs/a/stress_1.in")

    def test_a_disagreement_that_the_brute_forces_checks_do_not_repeat_is_none(self):
        self.problem(brute="if values.len() > 10 && !cfg!(debug_assertions) { return }")
        self.assert_entry(self.succeeds("stress", "SIZE=1000", "N=5"), "a", "AC", "gives another answer")

    def test_a_slow_brute_force_leaves_the_limits_to_show_a_crash(self):
        self.problem("assert!(values.len() < 299)", "while std::hint::black_box(values.len() > 12) {}")
        report = self.fails("stress", UNHURRIED, saying="SIZE=max N=1")
        self.assertRegex(report.out, "^RE ")
        self.assertEqual((self.kept(report).split()[0], self.files("inputs")), ("299", {}))

    def test_a_large_failure_is_stored_if_it_shrinks_to_a_usual_size(self):
        self.problem("if values.iter().any(|value| value % 7 == 3) { return }")
        self.fails("stress", "SIZE=full", "SEED=2", UNHURRIED, saying="shrunk from 301 tokens")
        self.assertRegex(self.read("inputs/a/stress_1.in"), r"^1\n\d+\n$")

    def test_shrinking_goes_on_with_the_checked_build_after_it_has_once_not_finished(self):
        hangs_or_overflows = "while cfg!(debug_assertions) && values[0] == 1 {}; let _ = values[0] + (i64::MAX - 49)"
        self.problem(hangs_or_overflows, layout=LIST.replace("300", "1"), checked="yes", time="200 ms")
        self.fails("stress", "SEED=2", "SIZE=full", "N=1", UNHURRIED, saying="saved")
        self.assertEqual(self.read("inputs/a/stress_1.in"), "1\n50\n")

    def test_shrinking_does_not_wait_long_for_a_checked_build(self):
        sleeps = "std::thread::sleep(std::time::Duration::from_secs(30))"
        lingers = f'{sleeps}; std::fs::write("{self.outside}/late", "").unwrap()'
        overflows = "let _ = values[0] + (i64::MAX - 49)"
        solution = f"if cfg!(debug_assertions) && values[0] == 1 {{ {lingers} }}; {overflows}"
        self.problem(solution, layout=LIST.replace("300", "1"), checked="yes", time="10 s")
        self.fails("stress", "SEED=2", "SIZE=full", "N=1", "SHRINK=2", saying="saved")
        self.assertFalse((self.outside / "late").exists())

    def check_replay(self, report, edited):
        """It gives the same input, after the solution is edited and a case is added."""
        found = self.files("inputs/a")["stress_1.in"]
        self.solution("a", summing(edited), checked="no")
        self.case("a/sample_0", "1\n5\n", "5\n")
        self.fails(*self.replay(report), "SHRINK=0", saying="already there")
        self.assertEqual(self.files("inputs/a")["stress_1.in"], found)

    def test_the_solutions_literal_is_tried_and_replayed(self):
        self.problem("if values.contains(&123_456_789) { return }", layout=LIST.replace("300", "10"))
        self.check_replay(self.fails("stress", "SHRINK=0", saying="NEAR=123456789"), "if 55 > values.len() { return }")

    def test_a_generator_gets_the_literal_too(self):
        self.problem("if values.contains(&123_456_789) { return }")
        generator = 'let mut random = kit::Generator::new();\nprintln!("1 {}", random.int(1, 1_000_000_000));'
        self.write("tests/problems/a/generate.rs", KIT + rust(generator))
        self.fails("stress", "NEAR=123456789", UNHURRIED, saying="saved")
        self.assertEqual(self.read("inputs/a/stress_1.in"), "1 123456789\n")

    def test_a_sample_leads_past_a_validator_that_rejects_random_inputs(self):
        self.problem("if values.len() > 3 { return }")
        self.script("tests/problems/a/validate", "grep -qw 31415926")
        self.case("a/sample_1", "3\n7 31415926 9\n", "31415942\n")
        self.check_replay(self.fails("stress", "SHRINK=0", saying="NEAR=inputs/a/sample_1.in"), "if true { return }")
        self.fails("stress", "NEAR=inputs/a/none.in", saying="inputs/a/none.in")
        self.fails("stress", "NEAR=inputs/a/sample_1.in", "SIZE=all", saying="takes no SEED or NEAR")

    def test_a_sample_is_stretched_to_the_limits_where_the_validator_is_in_the_way(self):
        self.problem("assert!(values.len() < 5000)", None, LIST.replace("300", "5000"))
        self.script("tests/problems/a/validate", '[ "$(grep -ow 31415926 | grep -c .)" = 1 ]')
        self.case("a/sample_1", "3\n7 31415926 9\n", "31415942\n")
        report = self.fails("stress", "SHRINK=0", saying="NEAR=inputs/a/sample_1.in")
        found = self.kept(report)
        self.assertRegex(found, r"^5000\n7 31415926 9( [79])\1{4996}\n$")
        self.assertEqual(self.kept(self.fails(*self.replay(report), "SHRINK=0")), found)

    def test_an_input_holds_hundreds_of_small_tests(self):
        layout = "T\nrepeat T:\n  N\n  A_1 ... A_N\n\n1 <= T <= 10^4\n1 <= N <= 10^5\nsum N <= 10^5\n1 <= A_i <= 9\n"
        brute = "assert!(text.lines().all(|line| line.len() < 21))"
        self.problem("if text.lines().count() > 600 { return }", brute, layout)
        self.assertRegex(self.fails("stress", "SHRINK=0").out, r"(?s)^WA .*`small: T <= \d\d\d+` stores")

    def test_a_known_failure_that_no_seed_gives_still_fails_it(self):
        self.problem("assert!(values.len() < 300)", None)
        self.fails("stress", "SIZE=max")
        self.write("tests/problems/a/format.txt", LIST.replace("300", "3"))
        report = self.fails("stress", saying="this input failed in an earlier run")
        self.assertRegex(report.out, r"(?m)^RE +target/stress/a/seed_1_size_max.in")
