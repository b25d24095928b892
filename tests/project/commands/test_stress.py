"""`make stress`: what it finds, saves and says."""

import re

from workspace import ECHO, KIT, UNHURRIED, WorkspaceTest, needs, rust

LIST = KIT + rust("""let mut random = kit::Generator::new();
let n = random.length(1, 100, 200_000);
println!("{n}\\n{}", kit::join(random.list(n, |random| random.int(0, 100))));""")


def echo_unless(test):
    """A solution that prints its input, after `test` has looked at the `values` that follow the first."""
    return rust(f"""let text = std::io::read_to_string(std::io::stdin()).unwrap();
let values: Vec<i32> = text.split_whitespace().skip(1).map(|value| value.parse().unwrap()).collect();
{test};
print!("{{text}}");""")


NEEDLES = echo_unless("if [17, 42, 99].iter().all(|needle| values.contains(needle)) { return }")


class Stress(WorkspaceTest):
    def make(self, command, *arguments, **options):
        shrinking = [UNHURRIED] if command == "stress" else []
        return super().make(command, *shrinking, *arguments, **options)

    def problem(self, solution=ECHO, generator=LIST, brute="exec cat", **settings):
        self.solution("a", solution, **settings)
        if generator.startswith(KIT):
            self.write("tests/problems/a/generate.rs", generator)
        else:
            self.script("tests/problems/a/generate", generator)
        if brute:
            self.script("tests/problems/a/brute", brute)

    def test_a_failure_is_shrunk_from_the_middle_saved_once_and_replayed(self):
        self.problem(NEEDLES)
        self.case("a/stress_1", "0\n", "0\n")
        report = self.fails("stress", "P=a", saying="saved: inputs/a/stress_2.in")
        self.assertRegex(report.out, r"shrunk from \d\d+ tokens .* to 4 tokens")
        saved = self.files("inputs/a")
        self.assertEqual(sorted(saved["stress_2.in"].split()), [b"17", b"3", b"42", b"99"])
        self.assertEqual((saved["stress_2.out"], saved["stress_1.in"]), (saved["stress_2.in"], b"0\n"))
        self.assertEqual(self.fails("test").summary, "1 passed, 1 failed")
        replay = re.search(r"replay: make (.*)", report.out)[1].split()
        self.assertEqual(self.fails(*replay, saying="already there").summary, "0 passed, 1 failed")
        self.assertEqual(self.files("inputs/a"), saved)

    def test_shrinking_stops_when_its_time_is_up(self):
        self.problem(NEEDLES)
        self.assertRegex(self.fails("stress", "SHRINK=0").out, r"from (\d+) tokens .* to \1 tokens .* stopped early")

    def test_the_first_failing_seed_does_not_depend_on_jobs(self):
        # Seed 5 fails last by the clock.
        generator = "[ $1 = 5 ] && sleep 0.3; echo 1 $1"
        self.problem(echo_unless("if values[0] >= 5 { return }"), generator)
        for jobs in (1, 8):
            report = self.fails("stress", f"JOBS={jobs}", "SIZE=1", saying="SEED=5 SIZE=1 N=1")
            self.assertEqual(report.summary, "4 passed, 1 failed")

    def test_seeds_count_up_and_sizes_follow_from_them(self):
        self.problem(generator=f"echo $1 $2 | tee -a {self.outside}/calls")
        self.assertEqual(self.succeeds("stress", "SEED=0501", "N=100").summary, "100 passed, 0 failed")
        calls = [line.split() for line in (self.outside / "calls").read_text().splitlines()[:100]]
        self.assertEqual(sorted(int(seed) for seed, _ in calls), list(range(501, 601)))
        self.assertEqual(sorted(int(size) for _, size in calls), list(range(1, 101)))
        for bad in ["N=0", "SEED=-1", "SIZE=101", "SIZE=huge"]:
            self.fails("stress", bad, saying="must be a whole number")

    def test_a_helpers_failure_is_the_judges_error_and_saves_no_case(self):
        rows = [
            ("[ $1 = 3 ] && exit 7; echo $1", "exec cat", "the generator failed"),
            ("echo $1", "read -r seed; [ $seed != 3 ] && echo $seed", "the brute force failed"),
            ("echo $1", "read -r seed; [ $seed = 3 ] && sleep 1000; echo $seed", "the brute force failed: idle"),
        ]
        for generator, brute, message in rows:
            self.problem(ECHO, generator, brute)
            self.assert_entry(self.fails("stress", "N=5"), "a/seed_3", "JE", message, "SEED=3")
            self.assertEqual(self.files("inputs"), {})

    def test_an_unsteady_generator_gets_a_warning_and_its_failure_is_kept(self):
        self.problem(generator="echo $$")
        self.assertIn("different text", self.succeeds("stress", "N=3").out)
        self.problem(rust(""), "echo $$")
        self.fails("stress", saying="different text")
        self.fails("test", saying="0 passed, 1 failed")

    def test_with_nothing_to_compare_only_crashes_count(self):
        self.problem(rust(""), brute=None)
        self.assertIn("only crashes and limits", self.succeeds("stress", "N=20").out)
        self.solution("a", echo_unless("assert!(values.len() < 3)"))
        kept = re.search(r"kept.*(target/.*)", self.fails("stress", saying="only crashes and limits").out)[1]
        self.assertEqual((self.read(kept), self.files("inputs")), ("3\n0 0 0\n", {}))

    def test_a_checker_without_a_brute_force_gets_an_empty_answer(self):
        self.problem(brute=None)
        self.script("tests/problems/a/check", '[ -f "$3" ] && [ ! -s "$3" ] || exit 3; ! grep -qw 7 "$2"')
        self.fails("stress", saying="WA ")
        self.assertEqual(self.files("inputs/a"), {"stress_1.in": b"1\n7\n"})
        self.fails("test", saying="WA ")

    def test_size_max_reports_the_worst_and_any_overflow_without_the_brute_force(self):
        self.problem(brute="exit 1")
        self.assertRegex(self.succeeds("stress", "SIZE=max").out, r"worst \d+ ms of 2000 ms, \S+ MB of 256.0 MB")
        self.solution("a", echo_unless("std::hint::black_box(values.iter().fold(0, |sum, value| sum + value * 200))"))
        self.assertRegex(self.fails("stress", "SIZE=max").out, r"^RE .*\n.*bins/a.rs:4:.*overflow")
        self.assertEqual(self.files("inputs"), {})

    def test_shrinking_keeps_to_its_verdict(self):
        self.problem(echo_unless("assert!(values.len() >= 5); return"), brute="exec cat")
        self.fails("stress", "SIZE=100", "SEED=2", saying="WA ")
        self.assertEqual(self.read("inputs/a/stress_1.in"), "5\n0 0 0 0 0\n")

    def test_an_endless_loop_shrinks_too(self):
        self.problem(echo_unless("while std::hint::black_box(values.len() > 2) {}"), time="300 ms")
        self.fails("stress", "SIZE=100", saying="time limit of 300 ms")
        self.assertEqual(self.read("inputs/a/stress_1.in").split()[0], "3")

    def assert_shrinks_by_size_and_seed(self, name, generator):
        """The generator prints SIZE, and then SEED that many times."""
        self.solution("a", echo_unless("if values.len() > 1 { return }"))
        self.script("tests/problems/a/brute", "exec cat")
        self.write(f"tests/problems/a/{name}", generator)
        self.fails("stress", "SEED=1000", "SIZE=90", saying="from 91 tokens")
        self.assertRegex(self.read("inputs/a/stress_1.in"), r"^2 \d \d\n")

    def test_a_python_generator_shrinks_by_size_and_seed(self):
        generator = "import sys\nseed, size = map(int, sys.argv[1:])\nprint(size, *[seed] * size)"
        self.assert_shrinks_by_size_and_seed("generate.py", generator)

    @needs("g++")
    def test_a_cpp_generator_shrinks_by_size_and_seed(self):
        generator = '#include <cstdio>\n#include <cstdlib>\nint main(int, char **words) { printf("%s", words[2]);\n'
        generator += 'for (int left = atoi(words[2]); left > 0; left--) printf(" %s", words[1]); }\n'
        self.assert_shrinks_by_size_and_seed("generate.cpp", generator)

    def test_ctrl_c_says_how_far_it_got(self):
        self.problem()
        terminal = self.start("stress", "N=100000000")
        terminal.expect("a second")
        found = re.search(
            r"interrupted after (\d+) of .* SEED=(\d+)\s+(\d+) passed", terminal.interrupt().replace("\x1b[K", "")
        )
        self.assertTrue(int(found[2]) - 1 <= int(found[1]) == int(found[3]), found[0])
        self.assertNotEqual(terminal.process.returncode, 0)

    def test_ctrl_c_keeps_the_best_failure_so_far(self):
        self.problem(echo_unless("if values.len() > 20 { return }"), brute="sleep 0.05; exec cat")
        terminal = self.start("stress", "SIZE=100", UNHURRIED)
        terminal.expect("shrinking")
        before, after = map(
            int, re.search(r"from (\d+) tokens .* to (\d+) tokens .* stopped early", terminal.interrupt()).groups()
        )
        self.assertTrue(len(self.read("inputs/a/stress_1.in").split()) == after <= before)
        self.fails("test", saying="WA ")
