"""Building as the judge does: its macros, standard and stack, and the checked build of C++."""

from workspace import ACTOR, ECHO, WorkspaceTest, needs, needs_edition_2024, needs_gcc, rust

CODEFORCES = "//! - url: <https://codeforces.com/contest/1/problem/A>\n"


def cpp(body, header=""):
    """With no header, the body starts on line 4."""
    return f"{header}#include <cstdio>\n#include <vector>\nint main() {{\n{body}\n}}\n"


class Rust(WorkspaceTest):
    def test_each_judge_sets_its_own_macros(self):
        code = rust('println!("{} {} {}", cfg!(ONLINE_JUDGE), cfg!(atcoder), cfg!(LOCAL));')
        rows = {"none": "true false", "codeforces": "true false", "atcoder": "false true", "kattis": "false false"}
        for judge, macros in rows.items():
            self.solution(judge, code, judge=judge, checked="no")
            self.case(f"{judge}/1", answer=f"{macros} false")
        self.assertEqual(self.succeeds("test").summary, "4 passed, 0 failed")
        self.assertEqual(self.succeeds("run", "P=codeforces").out, "false false true\n")

    def test_output_that_only_a_macro_hides_fails_where_the_judge_lacks_it(self):
        code = rust('#[cfg(not(ONLINE_JUDGE))]\nprintln!("debug");\nprintln!("1");')
        self.case("a/1")
        self.solution("a", code, url="<https://judge.yosupo.jp/problem/aplusb>")
        self.assert_entry(self.fails("test"), "a/1", "WA")
        self.assertEqual(self.fails("paste").out, "")
        self.solution("a", code)
        self.assertIn("depends on ONLINE_JUDGE", self.succeeds("paste").err)

    @needs_edition_2024
    def test_the_edition_is_the_judges_or_the_headers(self):
        code = rust('if let Some(n) = Some(1) && n > 0 { println!("{n}"); }')
        self.case("a/1")
        self.solution("a", code)
        self.assert_entry(self.fails("test"), "a", "CE", "standard: 2024")
        for setting in [{"url": "https://atcoder.jp/contests/abc1/tasks/abc1_a"}, {"standard": "2024"}]:
            self.solution("a", code, **setting)
            self.succeeds("paste")

    def test_the_stack_is_the_judges_and_a_lower_cap_is_named(self):
        self.case("a/1", f"dig {400 << 10}", "ok")
        self.solution("a", ACTOR, memory="512 MB", time="20 s", checked="no")
        self.succeeds("test")
        capped = self.run_command(["sh", "-c", "ulimit -s 8192 && make test"])
        self.assert_entry(capped, "a/1", "RE", "caps the stack at 8.0 MB", "a judge may allow more")
        self.solution("a", CODEFORCES + ACTOR, memory="512 MB", time="20 s", checked="no")
        self.assert_entry(self.fails("test"), "a/1", "RE", "the stack on codeforces is 256.0 MB")

    def test_a_setting_below_a_wrapped_address_counts(self):
        self.write("bins/a.rs", "//! - url:\n//!   <https://example.org/a>\n//! - memory: 16 MB\n" + ACTOR)
        self.case("a/1", "touch 100", "ok")
        self.assert_entry(self.fails("test"), "a/1", "MLE", "16.0 MB")

    def test_a_setting_in_a_plain_comment_gets_a_note(self):
        self.solution("a", "// - time: 1 s\n" + ECHO)
        self.case("a/1")
        self.assertRegex(self.succeeds("test").out, r"note: bins/a.rs:1: .*`//! - time: 1 s`")

    def test_rusts_own_variables_are_refused_by_name(self):
        self.fails("test", "RUSTFLAGS=-O", saying="RUSTFLAGS is not used")


@needs("g++")
class Cpp(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.case("a/1")

    def test_the_checked_build_names_the_line_of_each_kind_of_fault(self):
        body = """int kind; if (scanf("%d", &kind) != 1) return 1;
std::vector<long long> a(4); volatile int most = 2147483647; int* volatile plain = new int[2];
if (kind == 1) a[kind + 3] = 1;
if (kind == 2 || kind == 4) most = most + 1;
if (kind == 3) most = plain[kind - 1];
if (kind == 5) *(volatile int*)(long)(kind - 5) = 1;
if (kind == 6) most = a.at(kind);
puts(kind == 4 ? "2" : "1");"""
        self.write("bins/a.cpp", cpp(body))
        rows = [(0, "AC"), (1, "RE", "a.cpp:6"), (2, "RE", "a.cpp:7", "overflow"), (3, "RE", "a.cpp:8", "heap-buffer")]
        rows += [(4, "WA", "a.cpp:7"), (5, "RE", "SIGSEGV", "a.cpp:9"), (6, "RE", "a.cpp:10", "out_of_range")]
        for kind, *_ in rows:
            self.case(f"a/{kind}", f"{kind}\n")
        report = self.fails("test", "P=a")
        for kind, *expected in rows:
            with self.subTest(kind):
                self.assert_entry(report, f"a/{kind}", *expected)
        self.write("bins/a.cpp", cpp(body, "//! - checked: no\n"))
        self.succeeds("test", "CASE=2")

    def test_an_unknown_name_in_std_asks_for_its_header(self):
        for text in ["int solution(std::string word) { return 1; }", "int main() { std::string word; }"]:
            self.write("bins/a.cpp", "#include <cstddef>\n" + text + "\n")
            self.assert_entry(self.fails("test"), "a", "CE", "add its #include")
        self.write("bins/a.cpp", cpp("return word;"))
        self.assertNotIn("add its #include", self.fails("test").text)

    def test_the_checked_builds_memory_does_not_count(self):
        body = 'std::vector<char*> all; while (all.size() < 300000) all.push_back(new char[1]);\nputs("1");'
        self.write("bins/a.cpp", cpp(body, "//! - memory: 24 MB\n//! - time: 20 s\n"))
        self.assertRegex(self.succeeds("test", "P=a").out, r"\AAC .*\n1 passed")

    def test_a_compiler_without_sanitizers_is_named_once(self):
        refusal = 'case "$*" in *fsanitize*) echo "ld: cannot find -lasan" >&2; exit 1 ;; esac'
        compiler = self.script("../plain++", f'{refusal}\nexec g++ "$@"')
        self.case("b/1")
        self.write("bins/a.cpp", cpp('puts("1");'))
        self.write("bins/b.cpp", cpp('std::vector<int> a(1); volatile int at = 1; a[at] = 1; puts("1");'))
        report = self.fails("test", CXX=str(compiler))
        self.assertEqual((report.out.count("has no sanitizers"), report.summary), (1, "1 passed, 1 failed"))

    def test_local_is_for_make_run_and_online_judge_for_the_rest(self):
        body = '#ifndef ONLINE_JUDGE\n#include "debug.h"\n#endif\n#ifdef LOCAL\nputs("2");\n#else\nputs("1");\n#endif'
        self.write("bins/debug.h", "")
        self.write("bins/a.cpp", cpp(body, CODEFORCES))
        self.assertNotIn("warning", self.succeeds("paste").err)
        self.assertEqual(self.succeeds("run").out, "2\n")
        self.case("a/1", answer="2")
        self.assert_entry(self.fails("test"), "a/1", "WA")

    def test_the_standard_is_the_judges_and_an_error_suggests_the_setting(self):
        modern = "#include <bit>\n" + cpp('printf("%d\\n", std::popcount(4u));')
        self.write("bins/a.cpp", modern)
        self.assert_entry(self.fails("test"), "a", "CE", "standard: c++20")
        self.succeeds("test", "CXX=g++ -std=c++20")
        self.succeeds("test", "CXXFLAGS=-std=c++20")
        self.fails("test", "CXX=/nonexistent", saying="CXX=/nonexistent")
        for source in [
            CODEFORCES + modern,
            "//! - standard: C++23\n" + modern,
            cpp('typeof(1) n = 1; printf("%d", n);'),
        ]:
            self.write("bins/a.cpp", "//! - checked: no\n" + source)
            self.succeeds("test")

    def test_a_compiler_too_old_for_the_standard_says_so(self):
        compiler = self.script("../old++", 'case "$*" in *++2*) exit 1 ;; esac\nexec g++ "$@"')
        self.write("bins/a.cpp", cpp('puts("1");', CODEFORCES))
        self.assertIn("too old for c++20, so c++17 is used", self.succeeds("test", CXX=str(compiler)).out)

    def test_a_header_on_the_include_path_is_tracked_and_never_pasted(self):
        self.write("bins/a.cpp", "//! - checked: no\n#include <mine.h>\n" + cpp("puts(ANSWER);"))
        path = str(self.write("../my include/mine.h", '#define ANSWER "1"\n').parent)
        self.succeeds("test", CPLUS_INCLUDE_PATH=path)
        self.assertEqual(self.fails("paste", CPLUS_INCLUDE_PATH=path, saying="mine.h").out, "")
        self.write("../my include/mine.h", '#define ANSWER "2"\n')
        self.assert_entry(self.fails("test", CPLUS_INCLUDE_PATH=path), "a/1", "WA")

    @needs_gcc
    def test_the_library_is_precompiled_once_and_paste_does_without_it(self):
        compiler = self.script("../logged++", f'echo "$*" >>"{self.outside}/calls"\nexec g++ "$@"')
        for comment in ["first", "second"]:
            include = "#include <bits/stdc++.h>\n"
            self.write("bins/a.cpp", cpp(f"std::cout << 1; // {comment}", f"//! - checked: no\n{include * 2}"))
            self.succeeds("test", CXX=str(compiler))
        self.succeeds("paste", CXX=str(compiler))
        calls = (self.outside / "calls").read_text().splitlines()
        self.assertEqual(sum("c++-header" in call for call in calls), 1)
        builds = [call for call in calls if "a.cpp -o" in call]
        self.assertEqual(["target/precompiled" in call for call in builds], [True, True, False])

    def test_cc_is_an_ending_for_solutions_and_helpers(self):
        self.write("bins/a.cc", cpp('puts("7");', "//! - checked: no\n"))
        self.write("tests/problems/a/check.cc", cpp("return 0;"))
        self.assertEqual(self.succeeds("test").summary, "1 passed, 0 failed")


class Languages(WorkspaceTest):
    def test_adding_a_language_is_adding_a_folder(self):
        self.copy_harness()
        facts = "label shell\nneeds sh\nrun_rank 9\npaste_rank 9\nending sh\nheader #\n"
        self.write("tests/harness/languages/sh/facts", facts)
        self.write("tests/harness/languages/sh/templates/program.sh", "exec cat\n")
        definition = """sh_find_tool() { has sh; }
sh_identity() { echo sh; }
sh_compile() { { echo '#!/bin/sh' && cat "$2"; } >"$3" && chmod +x "$3"; }
"""
        self.write("tests/harness/languages/sh/language.sh", definition)
        self.succeeds("new", "P=a", "EXT=sh")
        self.succeeds("add", stdin="1\n---\n1\n")
        self.assertRegex(self.succeeds("test", "P=a").out, r"\AAC +a/case_1 .* shell\n")
        self.assertEqual(self.succeeds("run", stdin="5").out, "5")
        self.assertEqual(self.succeeds("paste").out, self.read("bins/a.sh"))

    def test_a_file_in_an_unknown_language_is_named(self):
        self.write("bins/a.kt", "fun main() {}")
        self.fails("test", "P=a", saying="bins/a.kt is in a language that is not known")
        self.fails("test", saying="bins/a.kt is in a language that is not known")

    @needs("g++")
    def test_paste_passes_over_a_language_that_the_judge_does_not_take(self):
        self.case("a/1")
        self.solution("a", judge="programmers")
        self.assertIn("programmers does not take this language", self.succeeds("paste").err)
        source = self.write("bins/a.py", "# - judge: programmers\nprint(1)\n")
        self.assertEqual(self.succeeds("paste", "P=a").out, source.read_text())
