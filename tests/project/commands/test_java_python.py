"""Java and Python as solutions and as helpers."""

from workspace import WorkspaceTest, needs

JAVA_ACTOR = """\ufeff//! - memory: 128 MB
//! - time: 10 s

import java.util.*; // 한글 주석
public class Main {
    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    static int fail(int zero) { return 1 / zero; }
    static class Broken { static int value = fail(0); }
    public static void main(String[] words) throws Exception {
        String order = new Scanner(System.in).next();
        if (order.equals("deep")) depth(500_000);
        if (order.equals("endless")) depth(-1);
        if (order.equals("divide")) fail(0);
        if (order.equals("static")) Broken.value++;
        if (order.equals("large")) Arrays.fill(new byte[100 << 20], (byte) 1);
        if (order.equals("huge")) Arrays.fill(new byte[200 << 20], (byte) 1);
        if (order.equals("exit")) System.exit(3);
        if (order.equals("thread")) {
            Thread thread = new Thread(() -> fail(0));
            thread.start();
            thread.join();
        }
        System.out.println(order);
    }
}
"""

PYTHON_ACTOR = """\ufeff# - memory: 256 MB
# - time: 10 s
import functools, sys, threading  # 한글 주석
def fail():
    return 1 // 0
@functools.lru_cache(None)
def depth(n):
    return n and 1 + depth(n - 1)
def plain_depth(n):
    return n and 1 + plain_depth(n - 1)
if __name__ == "__main__":
    order = open(0).read().strip()
    if order == "deep":
        sys.setrecursionlimit(10**6)
        plain_depth(100_000)
        depth(400 if sys.version_info >= (3, 12) else 50_000)
    if order == "shallow": plain_depth(990)
    # PyPy's limit is a size of stack, not a count.
    if order == "limited": plain_depth(100_000 if sys.implementation.name == "pypy" else 1010)
    if order == "divide": fail()
    if order == "huge": bytearray(1 << 60)
    if order == "exit": exit(3)
    if order == "thread": threading.Thread(target=fail).start()
    print(order)
    exit()
"""


class Language(WorkspaceTest):
    def act(self, file, code, orders, **environment):
        """Each order is a case, whose answer is the order itself."""
        self.write(f"bins/{file}", code.replace("\n", "\r\n"))
        for number, order in enumerate(orders.split()):
            self.case(f"p/{order if order.isascii() else number}", f"{order}\n", f"{order}\n")
        return self.make("test", "P=p", **environment)

    def check_template(self, ending):
        self.succeeds("new", "P=p", f"EXT={ending}")
        self.case("p/one", "7\n", "7\n")
        self.succeeds("test", "P=p")


@needs("javac")
class Java(Language):
    def test_verdicts_in_a_locale_without_korean(self):
        report = self.act("p.java", JAVA_ACTOR, "한글 deep endless divide static large huge exit thread", LC_ALL="C")
        for name in ("0", "deep", "large"):
            self.assert_entry(report, f"p/{name}", "AC")
        self.assert_entry(report, "p/endless", "RE MLE", "stack overflow")
        for name in ("divide", "static", "thread"):
            entry = self.assert_entry(report, f"p/{name}", "RE", "ArithmeticException: / by zero, at bins/p.java:7")
            self.assertNotIn("harness", entry)
        self.assert_entry(report, "p/huge", "MLE")
        self.assert_entry(report, "p/exit", "RE", "status 3")

    def test_a_compile_error_has_the_users_path(self):
        report = self.act("p.java", "public class Main {\n    int n = m;\n}\n", "one")
        self.assertRegex(report.text, r"(?m)^CE(.*\n)+ *bins/p\.java:2: error")
        self.assertIn("no `public static void main`", self.act("p.java", "public class Main {}", "one").text)

    def test_the_template(self):
        self.check_template("java")

    def test_local_is_for_run_alone_and_paste_warns_of_what_it_does_not_guard(self):
        code = """public class Main {
            static final boolean LOCAL = System.getProperty("LOCAL") != null;
            public static void main(String[] words) {
                // System.err.println("comment");
                if (LOCAL) {
                    System.err.println("guarded");
                    System.out.println("local");
                } else {
                    System.err.println("left in");
                }
                if (LOCAL) System.err.println("guarded");
                System.err.println("left in");
                System.out.println("one");
            }
        }"""
        self.assert_entry(self.act("p.java", code, "one"), "p/one", "AC")
        self.assertIn("local\n", self.succeeds("run", "P=p").out)
        report = self.make("paste", "P=p")
        self.assertEqual(report.status, 0, report.text)
        warned = [line for line in range(1, 16) if f"bins/p.java:{line}: System.err" in report.text]
        self.assertEqual(warned, [9, 12])

    def test_a_checker_uses_a_file_beside_it_and_its_crash_is_no_rejection(self):
        self.solution("p")
        checker = """public class Judge {
            public static void main(String[] files) throws Exception {
                String output = java.nio.file.Files.readString(java.nio.file.Path.of(files[1]));
                System.exit(Integer.parseInt(output.trim()) <= Rules.most() ? 0 : 1);
            }
        }"""
        self.write("tests/problems/p/check.java", checker)
        self.write("tests/problems/p/Rules.java", "class Rules { static int most() { return 5; } }")
        for name, given in {"low": "5\n", "high": "6\n", "word": "six\n"}.items():
            self.case(f"p/{name}", given)
        report = self.make("test", "P=p")
        self.assert_entry(report, "p/low", "AC")
        self.assert_entry(report, "p/high", "WA")
        self.assert_entry(report, "p/word", "JE", "NumberFormatException", "check.java:4")
        self.write("tests/problems/p/Rules.java", "class Rules { static int most() { return 6; } }")
        self.assert_entry(self.make("test", "P=p"), "p/high", "AC")


class Python(Language):
    def test_verdicts_in_a_locale_without_korean(self):
        report = self.act("p.py", PYTHON_ACTOR, "한글 deep shallow limited divide huge exit thread", LC_ALL="C")
        for name in ("0", "deep", "shallow"):
            self.assert_entry(report, f"p/{name}", "AC")
        self.assert_entry(report, "p/limited", "RE", "RecursionError", "sys.setrecursionlimit")
        for name in ("divide", "thread"):
            entry = self.assert_entry(report, f"p/{name}", "RE", "ZeroDivisionError", "at bins/p.py:5")
            self.assertNotIn("harness", entry)
        self.assert_entry(report, "p/huge", "MLE")
        self.assert_entry(report, "p/exit", "RE", "status 3")

    def test_a_syntax_error_is_a_compile_error(self):
        for code in ("print(1)\nif True print(2)\n", "print(1)\nreturn 2\n"):
            self.assertRegex(self.act("p.py", code, "one").text, r"(?m)^CE(.*\n)+ *bins/p\.py:2: SyntaxError")
        self.assertRegex(self.make("test", "P=p").text, r"it was read by (CPython|PyPy) 3\.")

    def test_the_template(self):
        self.check_template("py")

    def test_local_is_for_run_alone_and_paste_warns_of_what_it_does_not_guard(self):
        code = """import os, sys
# print("comment", file=sys.stderr)
if "LOCAL" in os.environ:
    print("guarded", file=sys.stderr)
    print("local")
else:
    print("left in", file=sys.stderr)
print("one")
"""
        self.assert_entry(self.act("p.py", code, "one", LOCAL="1"), "p/one", "AC")
        self.assertIn("local\n", self.succeeds("run", "P=p").out)
        report = self.make("paste", "P=p")
        self.assertEqual(report.status, 0, report.text)
        warned = [line for line in range(1, 9) if f"bins/p.py:{line}: sys.stderr" in report.text]
        self.assertEqual(warned, [7])

    def test_a_file_beside_it_is_imported_but_not_pasted_and_hides_no_library(self):
        self.write("bins/shared.py", "WORD = 'one'\n")
        self.write("bins/queue.py", "raise ValueError\n")
        self.assert_entry(self.act("p.py", "import queue, shared\nprint(shared.WORD)\n", "one"), "p/one", "AC")
        report = self.make("paste", "P=p")
        self.assertNotEqual(report.status, 0)
        self.assertIn("bins/shared.py, which the judge will not have", report.text)
        self.assertEqual(list(self.root.rglob("__pycache__")), [])

    def test_an_interactor_that_crashes_is_at_fault_unless_its_input_ended(self):
        self.write("bins/p.py", "order = input()\nif order != 'leave': print(order)\n")
        self.write("tests/problems/p/rules.py", "def is_right(reply):\n    return int(reply) == 1\n")
        talk = "import sys, rules\nprint(open(sys.argv[1]).read().strip(), flush=True)\n"
        self.write("tests/problems/p/interact.py", talk + "sys.exit(0 if rules.is_right(input()) else 1)\n")
        for name, given in {"right": "1\n", "wrong": "2\n", "leave": "leave\n", "word": "one\n"}.items():
            self.case(f"p/{name}", given, None)
        report = self.make("test", "P=p")
        self.assert_entry(report, "p/right", "AC")
        self.assert_entry(report, "p/wrong", "WA")
        self.assert_entry(report, "p/leave", "WA")
        self.assert_entry(report, "p/word", "JE", "ValueError", "tests/problems/p/rules.py:2")
