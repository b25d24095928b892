"""A function fails here where it fails on its site, and passes where it passes."""

from workspace import WorkspaceTest, needs

# Each adds n to a total that outlives the call, after the statement RESET.
TOTALS = {
    "py": "class Solution:\n    total = 0\n    def add(self, n: int) -> int:\n"
    "        RESET\n        Solution.total += n\n        return Solution.total\n",
    "cpp": "int total;\nclass Solution { public: int add(int n) { RESET; return total += n; } };\n",
    "java": "class Solution { static int total; public int add(int n) { RESET; return total += n; } }\n",
    "rs": "static mut TOTAL: i32 = 0;\n"
    "impl Solution { pub fn add(n: i32) -> i32 { unsafe { RESET; TOTAL += n; TOTAL } } }\n",
}
RESETS = {"py": "Solution.total = 0", "cpp": "total = 0", "java": "total = 0", "rs": "TOTAL = 0"}


def method(signature, *body):
    return f"class Solution:\n    def {signature}:\n" + "".join(f"        {line}\n" for line in body)


class SiteTest(WorkspaceTest):
    def judge(self, ending, code, *cases):
        for old in [*self.root.glob("bins/p.*"), *self.root.glob("inputs/p/*")]:
            old.unlink()
        self.write(f"bins/p.{ending}", code)
        for number, (given, answer) in enumerate(cases, 1):
            self.case(f"p/{number}", given, answer)
        return self.make("test", "P=p")

    def assert_verdict(self, ending, code, case, verdicts, *phrases):
        self.assert_entry(self.judge(ending, code, case), "p/1", verdicts, *phrases)


class StateCarriesOver(SiteTest):
    def assert_state_counts(self, ending):
        cases = [("1", "1"), ("2", "2")]
        report = self.judge(ending, TOTALS[ending].replace("RESET", "pass" if ending == "py" else ""), *cases)
        self.assert_entry(report, "p/1", "AC")
        self.assert_entry(report, "p/2", "WA", "expected 2, got 3", "passes alone", "one process")
        self.assertEqual(report.summary, "1 passed, 1 failed")
        self.assert_entry(self.fails("test", "P=p", "CASE=2"), "p/2", "WA", "passes alone")
        self.fails("paste", "P=p", saying="does not pass its cases")
        report = self.judge(ending, TOTALS[ending].replace("RESET", RESETS[ending]), *cases)
        self.assertEqual(report.summary, "2 passed, 0 failed", report.text)

    def test_in_rust(self):
        self.assert_state_counts("rs")

    def test_in_python(self):
        self.assert_state_counts("py")

    @needs("g++")
    def test_in_cpp(self):
        self.assert_state_counts("cpp")

    @needs("javac")
    def test_in_java(self):
        self.assert_state_counts("java")

    def test_a_python_cache_and_a_new_object_for_each_case_pass(self):
        body = ["self.calls += 1", "return square(n) * self.calls"]
        code = "square = cache(lambda n: n * n)\n" + method("f(self, n: int) -> int", *body) + "    calls = 0\n"
        self.assertEqual(self.judge("py", code, ("2", "4"), ("3", "9")).summary, "2 passed, 0 failed")

    def test_a_later_python_crash_or_loop_is_that_cases_verdict(self):
        for fault, verdict in [("assert len(seen) < 3", "RE"), ("while len(seen) > 2: pass", "TLE")]:
            code = "# - time: 1 s\nseen = []\n" + method("f(self, n: int) -> int", "seen.append(n)", fault, "return n")
            report = self.judge("py", code, ("1", "1"), ("2", "0"), ("3", "3"), ("4", "4"))
            self.assertNotIn("passes alone", self.assert_entry(report, "p/2", "WA"))
            self.assert_entry(report, "p/4", verdict, "passes alone")
            self.assertEqual(report.summary, "2 passed, 2 failed")

    def test_programmers_gives_each_python_case_a_process(self):
        code = "seen = []\ndef solution(n):\n    seen.append(n)\n    return sum(seen)\n"
        self.assertEqual(self.judge("py", code, ("1", "1"), ("2", "2")).summary, "2 passed, 0 failed")


class PythonResults(SiteTest):
    def test_a_result_of_another_type_than_the_declared_one_fails(self):
        own_class = "class ListNode:\n    def __init__(self, val):\n        self.val, self.next = val, None\n"
        for code, case, cause in [
            (method("f(self, n: int) -> int", "return n / 2"), ("4", "2"), "float"),
            (method("f(self, n: int) -> List[List[int]]", "return [[n / 2]]"), ("4", "[[2]]"), "float"),
            (method("f(self, n: int) -> Optional[ListNode]", "return [n]"), ("4", "[4]"), "declared as ListNode"),
            (method("f(self, n: int) -> Optional[TreeNode]", "return []"), ("4", "[]"), "declared as TreeNode"),
            (method("f(self, n: int) -> List[int]", "return ListNode(n)"), ("4", "[4]"), "of the type ListNode"),
            (
                own_class + method("f(self, n: int) -> Optional[ListNode]", "return ListNode(n)"),
                ("4", "[4]"),
                "own class",
            ),
        ]:
            with self.subTest(code=code):
                self.assert_verdict("py", code, case, "RE", cause)

    def test_a_method_that_works_in_place_is_judged_by_its_argument(self):
        signature, case = "f(self, s: List[int]) -> None", ("[1,2]", "[2,1]")
        self.assert_verdict("py", method(signature, "return s[::-1]"), case, "WA", "what it returns is ignored")
        self.assert_verdict("py", method(signature, "s.reverse()", "return s"), case, "AC")

    def test_what_the_sites_accept_passes(self):
        nodes = "f(self, a: ListNode, b: ListNode, c: TreeNode, d: TreeNode) -> List[bool]"
        for code, case in [
            (method("f(self, n: int) -> float", "return n // 2"), ("4", "2.00000")),
            ("def solution(n: int) -> int:\n    return n / 2\n", ("4", "2")),
            (method("f(self, a: List[int]) -> int", "return min(maxsize, loads(dumps(mean(a))))"), ("[1,3]", "2")),
            (
                method(nodes, "return [str(a) == str(b), str(c) == str(d)]"),
                ("[1,2] [1,2] [1,2] [1,null,2]", "[true,false]"),
            ),
        ]:
            with self.subTest(code=code):
                self.assert_verdict("py", code, case, "AC")

    def test_the_report_names_the_method_that_was_called(self):
        code = (
            method("twice(self, n: int) -> int", "return 2 * n")
            + "    def debug(self, n):\n        return self.twice(n)\n"
        )
        self.assertIn("several public methods, and `debug` is called", self.judge("py", code, ("1", "2")).out)
        self.assertNotIn("several", self.judge("py", "# - function: twice\n" + code, ("1", "2")).out)
        code = code.replace("debug(self, n)", "debug(self, n, m)").replace("self.twice(n)", "m")
        self.assertIn("1 for `twice`, 2 for `debug`", self.judge("py", code, ("1", "2")).out)


class CompiledResults(SiteTest):
    @needs("g++")
    def test_a_missing_return_in_cpp_is_a_compile_error_on_leetcode_alone(self):
        function = "int solution(std::vector<int>& a) { for (int x : a) if (x % 2 == 0) return x; }"
        report = self.judge("cpp", f"class Solution {{ public: {function} }};\n", ("[2]", "2"))
        self.assert_entry(report, "p", "CE", "return")
        self.assert_verdict("cpp", f"#include <vector>\n{function}\n", ("[2]", "2"), "AC")

    @needs("g++")
    def test_a_large_float_is_compared_as_a_float_in_rust_and_cpp(self):
        case = ("4", "30000000000000000.0")
        self.assert_verdict("rs", "impl Solution { pub fn f(x: f64) -> f64 { 3e16 + x } }\n", case, "AC")
        self.assert_verdict("cpp", "class Solution { public: double f(double x) { return 3e16 + x; } };\n", case, "AC")

    def test_rust_is_told_to_remove_self(self):
        report = self.judge("rs", "impl Solution { pub fn twice(&self, n: i32) -> i32 { 2 * n } }\n", ("1", "2"))
        self.assert_entry(report, "p", "CE", "remove `self`")

    @needs("javac")
    def test_java_is_told_that_its_main_is_missing(self):
        for member in ["public void main", "public static void Main", "static void main", "public void run"]:
            report = self.judge("java", f"public class Main {{ {member}(String[] words) {{}} }}\n", ("1", ""))
            self.assertNotEqual(report.status, 0)
            self.assertRegex(report.out, "`public static void main.*` is missing|no `public static void main`")


class Examples(SiteTest):
    def add(self, ending, code, pasted):
        self.judge(ending, code)
        return self.succeeds("add", "P=p", stdin=pasted)

    def test_a_last_value_that_equals_the_answer_is_an_argument_in_python(self):
        self.add("py", "def solution(a):\n    return 3\n", "7\t3\t3\n")
        self.assert_entry(self.fails("test", "P=p"), "p/sample_1", "JE", "extra value is `3`", "inputs/p/sample_1.in")
        self.write("bins/p.py", "def solution(a, b=0):\n    return b\n")
        self.succeeds("test", "P=p")

    def test_columns_go_by_name_if_they_have_exactly_the_parameters_names(self):
        table = "money\tprice\tresult\n10\t3\t7\n"
        for ending, code, stored in [
            ("py", "def solution(price, money):\n    return 0\n", b"3\n10\n"),
            ("py", "def solution(price, cash):\n    return 0\n", b"10\n3\n"),
            ("py", method("f(self, price, money)", "return 0"), b"3\n10\n"),
            ("rs", "fn solution(mut price: Map<i32, i32>, money: i32) -> i32 { 0 }\n", b"3\n10\n"),
            ("cpp", "int solution(const std::pair<int, int>& price, int money = 0) { return 0; }\n", b"3\n10\n"),
            (
                "java",
                "class Solution { public int solution(int price[], final int money) { return 0; } }\n",
                b"3\n10\n",
            ),
        ]:
            with self.subTest(code=code):
                report = self.add(ending, code, table)
                self.assertEqual(self.files("inputs/p")["sample_1.in"], stored)
                self.assertEqual("function's order: price, money" in report.out, stored == b"3\n10\n")

    def test_the_panel_of_a_run_gives_its_expected_answer(self):
        for pasted, given, answer in [
            ("Input: n = 3\nOutput: 4\nExpected: 6\n", b"3\n", b"6\n"),
            ("입력값 〉\t3\n기댓값 〉\t5\n", b"3\n", b"5\n"),
            ("输入：a = [5,6], k = 1\n输出：6\n", b"[5,6]\n1\n", b"6\n"),  # noqa: RUF001 (the site's own colon)
        ]:
            self.add("py", "def solution(n):\n    return 0\n", pasted)
            self.assertEqual(self.files("inputs/p"), {"sample_1.in": given, "sample_1.out": answer})

    def test_a_later_example_is_stored_or_its_line_is_named(self):
        first = "Input: n = 1\nOutput: 2\n"
        self.add("py", "def solution(n):\n    return 2 * n\n", first + "input: n = 3\noutput: 6\n")
        self.assertEqual(self.succeeds("test", "P=p").summary, "2 passed, 0 failed")
        stored = self.files("inputs")
        self.fails("add", "P=p", stdin="n\tresult\n5\t10\nmine\n4\t8\n", saying="line 4, `4 8`")
        self.fails(
            "add", "P=p", stdin=first + "Constraints:\nInput: n = 4\nOutput: 8\n", saying="line 4, `Input: n = 4`"
        )
        self.assertEqual(self.files("inputs"), stored)

    def test_advice_on_order_says_when_it_applies(self):
        code, example = "def solution(n):\n    return [0, 2, 1]\n", "Input: n = 3\nOutput: [0,1,2]\n"
        self.add("py", code, example)
        entry = self.assert_entry(self.fails("test", "P=p"), "p/sample_1", "WA", "if every order is right", "checker")
        self.assertIn("`compare: values, any order`", entry)
        added = self.add("py", code, "Edges come in any order. Return any valid order.\n" + example)
        entry = self.assert_entry(self.fails("test", "P=p"), "p/sample_1", "WA", "only a checker")
        self.assertNotIn("any order", added.out + entry)

    def test_inner_lists_may_come_in_any_order_too(self):
        code, case = "def solution(n):\n    return [['ox', 'up'], ['elk']]\n", ("1", '[["elk"],["up","ox"]]')
        self.assert_verdict("py", "# - compare: values, any order\n" + code, case, "WA", "any order at any depth`")
        self.assert_verdict("py", "# - compare: values, any order at any depth\n" + code, case, "AC")
