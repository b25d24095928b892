"""What each judge takes: its stack, its standards, its form of submission, and its system."""

import shutil
import unittest

from workspace import ACTOR, ECHO, IS_PYPY, WorkspaceTest, needs, rust

CPP_MAIN = '#include <cstdio>\nint main() { puts("1"); }\n'
CPP_FUNCTION = "int solution(int n) { return n; }\n"


def java(body, name="Main"):
    return f"public class {name} {{\npublic static void main(String[] words) throws Exception {{\n{body}\n}}\n}}\n"


class Judges(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.case("a/1")

    def source(self, ending, judge, code):
        for old in self.root.glob("bins/a.*"):
            old.unlink()
        marker = "#" if ending == "py" else "//!"
        return self.write(f"bins/a.{ending}", f"{marker} - judge: {judge}\n{marker} - checked: no\n{code}")

    def assert_pasted(self, ending, judge, code, **environment):
        source = self.source(ending, judge, code)
        report = self.succeeds("paste", "P=a", **environment)
        self.assertEqual(report.bytes, source.read_bytes())
        return report

    def assert_refused(self, ending, judge, code, cause):
        self.source(ending, judge, code)
        report = self.fails("paste", "P=a", saying=cause)
        self.assertEqual(report.out, "")
        self.assertIn("1 passed, 0 failed", report.err)


class Rust(Judges):
    def test_the_stack_is_the_headers_and_helpers_keep_their_own(self):
        self.case("a/1", "dig 4096", "ok")
        self.solution("a", ACTOR, stack="1 MB")
        self.assert_entry(self.fails("test"), "a/1", "RE", "stack overflow: the header's `stack` is 1.0 MB")
        self.solution("a", ACTOR, url="https://swexpertacademy.com/main/code/problem/problemDetail.do")
        self.assert_entry(self.fails("test"), "a/1", "RE", "the stack on swea is 1.0 MB")
        self.solution("a", ACTOR, judge="swea", stack="8 MB")
        self.script("tests/problems/a/check", '[ "$(ulimit -s)" -gt 8192 ]')
        self.succeeds("test")

    def test_a_header_may_still_describe_a_stack(self):
        self.solution("a", "//! - stack: the open brackets\n//! - depth: how many there are\n" + ECHO)
        self.assertNotIn("note", self.succeeds("test").text)

    def test_unixs_library_is_refused_for_windows(self):
        used = "use std::os::unix::process::parent_id;\nparent_id();"
        self.assert_refused("rs", "codeforces", rust(f'{used}\nprintln!("1");'), "no std::os::unix; see bins/a.rs:4")
        self.assert_pasted("rs", "codeforces", rust(f'#[cfg(unix)]\n{{ {used} }}\nprintln!("1");'))
        self.assert_pasted("rs", "kattis", rust(f'{used}\nprintln!("1");'))

    def test_the_bytes_that_are_pasted_are_the_ones_that_compile(self):
        self.write("bins/a.rs", "struct Other;\r// a comment\rfn solution(n: i32) -> i32 { n }\r")
        self.succeeds("test")
        self.fails("paste", "P=a", saying="does not compile alone")


@needs("g++")
class Cpp(Judges):
    def test_atcoder_has_the_newest_standard(self):
        code = (
            '#include <cstdio>\n#include <string>\nint main() { printf("%d\\n", std::string("ab").contains("b")); }\n'
        )
        self.assert_pasted("cpp", "atcoder", code)

    def test_the_atcoder_library_is_pasted_only_where_the_judge_has_it(self):
        self.write("library/atcoder/all", "#include <atcoder/dsu>\n")
        self.write("library/atcoder/dsu", "")
        self.write("library/atcoder/debug.h", "")
        code = "#include <atcoder/all>\n" + CPP_MAIN
        self.assert_pasted("cpp", "yosupo", code, CXXFLAGS="-Ilibrary")
        self.source("cpp", "dmoj", code)
        self.fails("paste", "P=a", CXXFLAGS="-Ilibrary", saying="pulls in library/atcoder/all")
        self.source("cpp", "atcoder", "#include <debug.h>\n" + CPP_MAIN)
        self.fails("paste", "P=a", CXXFLAGS="-Ilibrary/atcoder", saying="pulls in library/atcoder/debug.h")

    def test_each_judge_takes_its_own_form(self):
        local_main = f"#ifdef LOCAL\n{CPP_MAIN}#endif\n"
        leetcode = "class Solution { public: int same(int n) { return n; } };\n"
        self.assert_refused("cpp", "codeforces", local_main, "codeforces takes a whole program")
        self.assert_refused("cpp", "programmers", CPP_FUNCTION + CPP_MAIN, "takes only the function `solution`")
        self.assert_refused("cpp", "programmers", leetcode, "takes the function `solution`")
        self.assert_refused("cpp", "leetcode", leetcode + CPP_MAIN, "takes only the class `Solution`")
        self.assert_pasted("cpp", "programmers", CPP_FUNCTION + local_main)
        self.assert_pasted("cpp", "programmers", CPP_MAIN)

    def test_windows_has_a_short_long_and_fewer_headers(self):
        self.assert_refused(
            "cpp", "codeforces", "#include <sys/mman.h>\n" + CPP_MAIN, "no <sys/mman.h>; see bins/a.cpp:3"
        )
        guarded = "#ifndef _WIN32\n#include <sys/mman.h>\n#endif\n"
        self.assertNotIn("warning", self.assert_pasted("cpp", "codeforces", guarded + "long long n;\n" + CPP_MAIN).err)
        short = "long n = 10000000000;\n" + CPP_MAIN
        self.assertIn("bins/a.cpp:3: `long` has only 32 bits", self.assert_pasted("cpp", "codeforces", short).err)
        self.assertNotIn("warning", self.assert_pasted("cpp", "dmoj", "#include <sys/mman.h>\n" + short).err)


@needs("javac")
class Java(Judges):
    def test_the_stack_is_the_judges_unless_a_thread_has_its_own(self):
        depth = "class Deep { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); } }\n"
        header = "//! - time: 20 s\n//! - memory: 1 GB\n"
        self.source("java", "codeforces", header + depth + java("System.out.println(Deep.f(5_000_000) / 5_000_000);"))
        self.assert_entry(self.fails("test"), "a/1", "RE", "the stack on codeforces is 64.0 MB")
        thread = 'new Thread(null, () -> System.out.println(Deep.f(5_000_000) / 5_000_000), "", 1 << 28).start();'
        self.source("java", "codeforces", header + depth + java(thread))
        self.succeeds("test")

    def test_atcoder_sets_its_property(self):
        opens = 'if (System.getProperty("ONLINE_JUDGE") == null) new java.io.FileReader("input.txt");'
        self.assert_pasted("java", "atcoder", java(opens + "System.out.println(1);"))

    def test_the_release_is_the_judges_or_the_headers(self):
        newer = java("System.out.println(java.util.List.of(1).size());")
        self.source("java", "swea", "//! - standard: 8\n" + newer)
        self.assert_entry(self.fails("test"), "a", "CE", "built as Java 8", "`//! - standard: ")
        self.source("java", "swea", "//! - standard: 8\n" + java("nonsense();"))
        self.assertNotIn("standard", self.fails("test").text)
        self.source("java", "programmers", "//! - standard: 8\nclass Solution { int solution(int n) { return n; } }")
        self.succeeds("test")

    def test_programmers_has_no_records(self):
        code = "class Solution { record Box(int n) {} int solution(int n) { return new Box(n).n(); } }\n"
        self.source("java", "programmers", "//! - standard: 17\n" + code)
        if "too old" in self.make("test").text:
            self.skipTest("needs JDK 17")
        self.succeeds("test")
        self.source("java", "programmers", code)
        self.assert_entry(self.fails("test"), "a", "CE", "`//! - standard: ")

    def test_swea_takes_main_in_the_class_solution(self):
        body = "System.out.println(1);"
        self.assertNotIn("warning", self.assert_pasted("java", "swea", java(body, "Solution")).err)
        self.assert_refused("java", "swea", java(body), "swea takes `main` in the class `Solution`")

    def test_a_byte_order_mark_is_not_pasted(self):
        code = java("System.out.println(1);").replace("\n", "\r\n")
        self.write("bins/a.java", "\ufeff" + code)
        self.assertEqual(self.succeeds("paste", "P=a").bytes, code.encode())

    def test_a_colon_in_the_workspaces_path(self):
        self.root = self.root.rename(self.outside / "round 10:30")
        self.write("bins/a.java", java("System.out.println(1);"))
        self.succeeds("test")
        self.assertEqual(self.succeeds("run").out, "1\n")


class Python(Judges):
    def test_atcoder_prints_long_integers(self):
        self.assert_pasted("py", "atcoder", "print(len(str(10**5000)) - 5000)\n")

    def test_builtins_is_a_module_as_in_a_script(self):
        self.assert_pasted("py", "none", "from math import *\nprint(__builtins__.pow(2, 3, 7))\n")

    def test_each_judge_takes_its_own_form(self):
        function = "def solution(n):\n    return n\n"
        self.assert_refused("py", "codeforces", function, "codeforces takes a whole program")
        self.assert_refused("py", "programmers", function + "print(solution(input()))\n", "takes only the function")
        self.assert_pasted("py", "programmers", function)

    def test_unixs_modules_are_refused_for_windows(self):
        self.assert_refused("py", "codeforces", "import resource\nprint(1)\n", "Windows, which has no `resource`")

    def test_what_python_would_not_read_is_not_pasted(self):
        self.write("bins/a.py", "\n\nprint(1)  # 풀이\n".encode("cp949"))
        self.assertEqual(self.fails("paste", "P=a", saying="UTF-8").out, "")

    @needs("pypy3")
    def test_pypy_is_chosen_by_the_header_the_first_line_or_the_judge(self):
        program = "import pypyjit\nprint(1)\n"
        function = "import pypyjit\ndef solution(n):\n    return n\n"
        for code in ["# - standard: PyPy\n", "#!/usr/bin/env pypy3\n", "# - judge: kattis\n"]:
            self.write("bins/a.py", code + program)
            self.succeeds("paste", "P=a")
        self.write("bins/a.py", function)
        self.succeeds("test", PATH=self.path_with(python3=shutil.which("pypy3")))
        self.write("bins/a.py", "# - standard: cpython\nprint(1)\n")
        report = self.fails("test", PATH=self.path_with(python3=shutil.which("pypy3")))
        self.assertRegex(report.out, "SKIP a: bins/a.py needs a python3 that is CPython")

    @unittest.skipIf(IS_PYPY, "python3 is PyPy")
    def test_without_pypy_a_file_that_asks_for_it_is_skipped(self):
        path = self.path_without("pypy.*")
        self.write("bins/a.py", "# - judge: kattis\n# - standard: pypy\nprint(1)\n")
        self.assertIn("SKIP a: bins/a.py needs pypy3", self.fails("test", PATH=path).out)
        self.write("bins/a.py", "# - judge: kattis\nprint(1)\n")
        self.assertIn("there is no pypy3 here, so python3 is used", self.succeeds("test", PATH=path).out)
