"""Sub-tests: naming the one that fails, running it alone, and `make shrink`. Answers are worked out here."""

import re

from workspace import WorkspaceTest, needs, rust

LISTS = [[1, 2, 3], [4, 5], [7], [1, 1], [9, 9, 9, 9], [6]]
READ = """let text = std::io::read_to_string(std::io::stdin()).unwrap();
let mut tokens = text.split_whitespace().map(|token| token.parse::<i64>().unwrap());
let mut next = || tokens.next().unwrap();
"""
PYTHON_SUMS = """for _ in range(int(input())):
    n = int(input())
    print(sum(map(int, input().split())) + (n == 4))
"""
CPP_SUMS = """#include <cstdio>
int main() {
    int t, n, value;
    for (scanf("%d", &t); t--;) {
        scanf("%d", &n);
        int sum = n == 4;
        while (n-- && scanf("%d", &value) == 1) sum += value;
        printf("%d\\n", sum);
    }
}
"""
JAVA_SUMS = """public class Main {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int t = in.nextInt(); t > 0; t--) {
            int n = in.nextInt(), sum = n == 4 ? 1 : 0;
            while (n-- > 0) sum += in.nextInt();
            System.out.println(sum);
        }
    }
}
"""


def given(lists):
    return f"{len(lists)}\n" + "".join(f"{len(items)}\n{' '.join(map(str, items))}\n" for items in lists)


def sums(lists, form="{sum}\n"):
    return "".join(form.format(sum=sum(items), number=number) for number, items in enumerate(lists, 1))


def attachment(entry, title):
    return re.search(rf"\n {{5}}{title}.*:\n((?: {{7}}.*\n)*)", entry)[1].replace(" " * 7, "")


class SubTestsTest(WorkspaceTest):
    def each_list(self, body, before="", **settings):
        """A solution that has `number`, `values` and `sum` for each sub-test."""
        loop = "let values: Vec<i64> = (0..next()).map(|_| next()).collect(); let sum: i64 = values.iter().sum();"
        self.solution("a", rust(f"{READ}{before}\nfor number in 1..=next() {{\n{loop}\n{body}\n}}"), **settings)

    def brute_force(self, statement):
        loop = "for _ in range(int(input())):\n    input()\n    values = list(map(int, input().split()))"
        self.write("tests/problems/a/brute.py", f"{loop}\n    {statement}\n")

    def entry(self, verdict, *phrases, label="a/1"):
        return self.assert_entry(self.fails("test", "P=a"), label, verdict, *phrases)

    def shrunk(self, *arguments):
        name = re.search(r"saved: (.*)\.in", self.succeeds("shrink", "P=a", *arguments).out)[1]
        return self.read(f"{name}.in"), self.read(f"{name}.out")


class Naming(SubTestsTest):
    def check_fifth(self):
        self.case("a/1", given(LISTS), sums(LISTS))
        entry = self.entry("WA", "sub-test 5 of 6, from line 10", "fails alone too", "CASE=1 SUBTEST=5\n")
        self.assertEqual(attachment(entry, "input"), "4\n9 9 9 9\n")
        self.assertEqual(attachment(entry, "diff"), "-36\n+37\n")

    def test_a_wrong_answer_shows_only_its_sub_test(self):
        self.each_list('println!("{}", sum + i64::from(values.len() == 4));')
        self.check_fifth()
        self.brute_force("print(sum(values))")
        self.assertEqual(self.shrunk(), ("1\n4\n9 9 9 9\n", "36\n"))
        self.assertIn("already there: inputs/a/shrunk_1.in", self.succeeds("shrink", "P=a", "CASE=1").out)

    def test_in_python(self):
        self.write("bins/a.py", PYTHON_SUMS)
        self.check_fifth()

    @needs("g++")
    def test_in_cpp(self):
        self.write("bins/a.cpp", CPP_SUMS)
        self.check_fifth()

    @needs("javac")
    def test_in_java(self):
        self.write("bins/a.java", JAVA_SUMS)
        self.check_fifth()

    def test_a_crash_and_a_fault_that_only_the_checked_build_sees(self):
        self.case("a/1", given(LISTS), sums(LISTS))
        for body in ["assert!(sum != 7);", "std::hint::black_box(i64::MAX - 6 + sum % 8);"]:
            self.each_list(body + ' println!("{sum}");')
            entry = self.entry("RE", "sub-test 3 of 6", "fails alone too")
            self.assertEqual((attachment(entry, "input"), attachment(entry, "answer")), ("1\n7\n", "7\n"))

    def test_a_line_that_is_missing_or_extra_is_its_own_sub_tests_fault(self):
        lists = [[1], [1], [0, 1], [1], [2]]
        self.case("a/1", given(lists), sums(lists))
        for times in [0, 2]:
            self.each_list(f'for _ in 0..if values.len() == 2 {{ {times} }} else {{ 1 }} {{ println!("{{sum}}"); }}')
            self.entry("WA", "sub-test 3 of 5")

    def test_answers_of_different_lengths(self):
        answers = [f"YES\n{sum(items)}\n" if len(items) > 1 else "NO\n" for items in LISTS]
        self.case("a/1", given(LISTS), "".join(answers))
        self.each_list('if values.len() > 1 && sum != 2 { println!("YES\\n{sum}") } else { println!("NO") }')
        self.assertEqual(attachment(self.entry("WA", "sub-test 4 of 6"), "diff"), "-YES\n-2\n+NO\n")
        self.brute_force("print(f'YES\\n{sum(values)}' if values[1:] else 'NO')")
        self.assertEqual(self.shrunk(), ("1\n2\n1 1\n", "YES\n2\n"))

    def test_a_checker_and_a_tolerance_decide_as_for_the_whole_case(self):
        self.case("a/1", given(LISTS), sums(LISTS))
        self.each_list('println!("{}", sum as f64 + if sum == 2 { 0.5 } else { 1e-9 });', compare="float 1e-6")
        self.entry("WA", "sub-test 4 of 6", "fails alone too")
        self.each_list('println!("{}", if sum == 7 { 0 } else { -sum });')
        self.script("tests/problems/a/check", 'tr -d - <"$2" | cmp -s - "$3"')
        entry = self.entry("WA", "sub-test 3 of 6", "fails alone too")
        self.assertEqual((attachment(entry, "answer"), attachment(entry, "output")), ("7\n", "0\n"))

    def test_the_solution_settles_between_splits(self):
        # Four lines each would fit too, and then the second would pass alone.
        self.case("a/1", "2\n2\n1\n2\n4\n1\n2\n2\n1\n", "SMALL\nSMALL\n")
        self.each_list('println!("{}", if sum > 5 { "BIG" } else { "SMALL" });')
        self.assertEqual(attachment(self.entry("WA", "sub-test 2 of 2"), "input"), "4\n1\n2\n2\n1\n")

    def test_with_no_shape_it_is_only_named(self):
        text = "3\n5 1 2\n3 4 5\n1 9\n4 1 1 1 1\n"
        self.case("a/1", text, "15\n8\n4\n")
        self.each_list('println!("{sum}");')
        entry = self.entry("WA", "sub-test 2 of 3\n")
        self.assertEqual(attachment(entry, "input"), text)
        self.assertNotIn("alone", entry)
        self.fails("shrink", "P=a", saying="where it begins is uncertain")
        self.fails("test", "P=a", "SUBTEST=2", saying="do not confirm")

    def test_ten_thousand_take_a_few_runs(self):
        lists = [[number] * (number % 3 + 1) for number in range(10**4)]
        log = self.outside / "runs"
        count = f'std::io::Write::write_all(&mut std::fs::File::options().append(true).open("{log}").unwrap(), b".");'
        self.each_list('assert!(sum != 3 * 7001); println!("{sum}");', count, checked="no")
        self.case("a/1", given(lists), sums(lists))
        log.write_text("")
        self.entry("RE", "sub-test 7002 of 10000")
        self.assertLess(len(log.read_text()), 30)
        self.case("a/1", given(lists[:7000]), sums(lists[:7000]))
        log.write_text("")
        self.succeeds("test", "P=a")
        self.assertEqual(log.read_text(), ".")

    def test_a_failure_under_stress_is_narrowed_too(self):
        self.each_list('println!("{}", sum + i64::from(values.len() == 4));')
        self.script("tests/problems/a/generate", f"printf '{given(LISTS)}'")
        self.write("tests/problems/a/brute.py", PYTHON_SUMS.replace(" + (n == 4)", ""))
        self.fails("stress", "P=a", "SHRINK=0", saying="alone: make test P=a CASE=stress_1 SUBTEST=5")

    def test_files_as_people_save_them(self):
        self.each_list('println!("{}", sum + i64::from(values.len() == 4));')
        saved = ["\ufeff" + text.replace("\n", " \r\n") + "\r\n" for text in [given(LISTS), sums(LISTS)]]
        self.case("a/1", saved[0], saved[1].encode("utf-16-le"))
        self.entry("WA", "sub-test 5 of 6, from line 10")


class NoClaims(SubTestsTest):
    def assert_no_claim(self):
        self.assertNotIn("sub-test", self.entry("WA RE"))
        self.fails("shrink", "P=a", saying="cannot shrink inputs/a/1.in")
        self.assertEqual(sorted(self.files("inputs/a")), ["1.in", "1.out"])

    def test_a_count_and_a_plain_list(self):
        running = 'let mut sum = 0; for _ in 0..next() { sum += next(); println!("{}", sum + i64::from(sum == 6)); }'
        self.solution("a", rust(READ + running))
        for text, answer in [("4\n1\n2\n3\n4\n", "1\n3\n6\n10\n"), ("4\n1 2 3 4\n", "1\n3\n6\n10\n")]:
            self.case("a/1", text, answer)
            self.assert_no_claim()
            self.fails("test", "P=a", "SUBTEST=3", saying="has no sub-test 3")
        self.case("a/1", "4\n1\n2\n3\n4\n", "10\n")
        self.assert_no_claim()

    def test_a_sorted_list(self):
        body = 'let mut v: Vec<i64> = (0..next()).map(|_| next()).collect(); v.sort(); for x in v { println!("{x}") }'
        self.solution("a", rust(READ + body))
        self.case("a/1", "4\n3\n1\n4\n2\n", "4\n3\n2\n1\n")
        self.assert_no_claim()

    def test_a_line_that_could_belong_to_either_neighbour(self):
        self.case("a/1", given(LISTS), sums(LISTS, "sum\n{sum}\n"))
        self.each_list('println!("sum"); if sum != 7 { println!("{sum}"); }')
        self.assertNotIn("sub-test 4", self.entry("WA"))
        self.assert_entry(self.fails("test", "P=a", "SUBTEST=3"), "a/1", "WA JE")

    def test_a_list_whose_first_output_depends_on_its_length(self):
        body = "let mut v: Vec<i64> = (0..next()).map(|_| next()).collect(); if v.len() == 3 { v[0] = 0 }"
        self.solution("a", rust(READ + body + ' for x in v { println!("{x}") }'))
        self.case("a/1", "3\n7\n8\n9\n", "1\n8\n9\n")
        self.assert_no_claim()

    def test_a_checker_that_cannot_judge_a_part(self):
        self.case("a/1", given(LISTS), "a\n" + sums(LISTS))
        self.each_list('println!("{}", if sum == 7 { 0 } else { sum });')
        self.script("tests/problems/a/check", '[ "$(head -n 1 "$1")" = 6 ] || exit 3; ! grep -qx 0 "$2"')
        self.assert_no_claim()

    def test_a_wrong_split_that_hides_the_crash_is_not_preferred(self):
        self.case("a/1", "2\n2\n1 1\n1 1\n4\n1 9\n1 9\n1 9\n1 9\n", "YES\nYES\n")
        body = 'let n = next(); for _ in 0..2 * n { next(); } assert!(n != 4); println!("YES");'
        self.solution("a", rust(f"{READ}for _ in 0..next() {{ {body} }}"))
        self.assertNotIn("passes alone", self.entry("RE"))

    def test_only_the_blank_lines_between_them_are_wrong(self):
        self.case("a/1", given(LISTS), sums(LISTS, "{sum}\n\n"))
        self.each_list('println!("{sum}");')
        self.assert_no_claim()


class Alone(SubTestsTest):
    def test_state_that_is_left_over(self):
        lists = [[1], [2], [50, 50], [3], [4], [5], [8, 9], [6]]
        form = "Case #{number}: {sum}\n"
        self.case("a/1", given(lists), sums(lists, form))
        body = 'println!("Case #{number}: {}", sum + if sum == 17 { big } else { 0 }); big = big.max(sum / 100);'
        self.each_list(body, "let mut big = 0;")
        entry = self.entry("WA", "sub-test 7 of 8", "passes alone, so state is probably left over")
        self.assertEqual(attachment(entry, "diff"), "-Case #7: 17\n+Case #7: 18\n")
        self.assertIn("only sub-test 7 of 8", self.succeeds("test", "P=a", "CASE=1", "SUBTEST=7").out)
        self.assertEqual(self.succeeds("run", "P=a", "SUBTEST=7").out, "Case #1: 17\n")
        self.assertIn("WA", self.succeeds("list").out)
        self.assertEqual(self.shrunk(), (given([lists[2], lists[6]]), sums([lists[2], lists[6]], form)))

    def test_state_that_spoils_every_later_answer_of_several_lines(self):
        answers = ["".join(f"{value}\n" for value in items) for items in LISTS]
        self.case("a/1", given(LISTS), "".join(answers))
        self.each_list('all.extend(values); for value in &all { println!("{value}"); }', "let mut all = vec![];")
        self.entry("WA", "sub-test 2 of 6", "passes alone")
        self.brute_force("print(*values, sep='\\n')")
        self.assertEqual(self.shrunk(), (given(LISTS[:2]), "".join(answers[:2])))

    def test_each_sub_test_gets_its_own_verdict(self):
        self.case("a/1", given(LISTS), sums(LISTS))
        self.each_list('println!("{}", sum + i64::from(values.len() == 2));')
        passed = [self.make("test", "P=a", f"SUBTEST={number}").status == 0 for number in range(1, 7)]
        self.assertEqual(passed, [len(items) != 2 for items in LISTS])

    def test_bad_requests(self):
        self.each_list('println!("{sum}");')
        self.case("a/1", given(LISTS), sums(LISTS))
        self.fails("shrink", "P=a", saying="nothing to shrink")
        self.fails("test", "SUBTEST=1", saying="name it with P=ID")
        for command in ["test", "run", "debug"]:
            self.fails(command, "P=a", "SUBTEST=7", saying="inputs/a/1.in has no sub-test 7: its first line says 6")
            self.fails(command, "P=a", "SUBTEST=x", saying="SUBTEST must be a whole number")
        self.case("a/2")
        for command in ["test", "run"]:
            self.fails(command, "P=a", "SUBTEST=1", saying="such as CASE=1")


class Memory(SubTestsTest):
    """The search for a sub-test makes the referee large, and no program may be charged for that."""

    def test_in_the_same_run_or_in_the_next_one_of_watch(self):
        pause = "std::thread::sleep(std::time::Duration::from_millis(20));"
        self.each_list('println!("{}", sum + i64::from(number == 5));', pause, memory="12 MB", checked="no")
        lists = [[1]] * 200_000
        self.case("a/1", given(lists), sums(lists))
        for number in range(2, 22):
            self.case(f"a/{number}", given([[1]]), sums([[1]]))
        terminal = self.start("watch", "P=a", "JOBS=1")
        terminal.expect("20 passed, 1 failed")
        self.case("a/22", given([[1]]), sums([[1]]))
        terminal.expect("21 passed, 1 failed")
        self.assertNotIn("near the memory limit", terminal.interrupt())
