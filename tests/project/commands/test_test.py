"""`make test` and `make run`: choosing problems, building, and the report's form."""

import os
import re

from workspace import ECHO, OLD_RUSTC, WorkspaceTest, needs, needs_old_rustc, rust

CPP_ECHO = "#include <iostream>\nint main() { std::cout << std::cin.rdbuf(); }\n"


class Building(WorkspaceTest):
    shares_builds = False

    def test_a_broken_draft_blocks_nothing_and_no_old_binary_is_used(self):
        for name in "ab":
            self.solution(name)
            self.case(f"{name}/1")
        self.succeeds("test")
        self.solution("a", rust("nonsense"))
        for _ in range(2):
            report = self.fails("test")
            self.assertRegex(report.entry("a"), r"^CE +a\n.*cannot find value `nonsense`")
            self.assertEqual(report.summary, "1 passed, 1 failed")

    def test_a_warning_or_a_stale_list_fails_nothing(self):
        self.solution("1000", "fn unused() {}\n" + ECHO)
        self.case("1000/1")
        self.write("Cargo.toml", "not even TOML")
        self.succeeds("test")

    def test_content_decides_a_rebuild_not_time(self):
        self.case("a/1")
        for printed, status in [(1, 0), (2, 2), (1, 0)]:
            os.utime(self.solution("a", rust(f'println!("{printed}");')), (1e9, 1e9))
            self.assertEqual(self.make("test").status, status)

    def test_a_file_that_is_pulled_in_counts_too(self):
        self.case("a/1")
        self.solution("a", rust('print!("{}", include_str!("my part.txt"));'))
        for printed, status in [("1", 0), ("2", 2)]:
            self.write("bins/my part.txt", printed)
            self.assertEqual(self.make("test").status, status)

    @needs("g++")
    def test_another_compiler_rebuilds_and_the_same_one_does_not(self):
        body = '[ "$1" = --version ] && exec echo "$VERSION"\necho "$@" >>calls\nexec g++ "$@"'
        compiler = self.script("tools/c++", body)
        self.write("bins/a.cpp", "//! - checked: no\nint main() {}\n")
        self.case("a/1", answer="")
        for version, calls in [("one", 1), ("one", 1), ("two", 2)]:
            self.succeeds("test", CXX=str(compiler), VERSION=version)
            self.assertEqual(self.read("calls").count("bins/a.cpp"), calls)

    @needs_old_rustc
    def test_the_harness_and_the_kit_work_on_rust_1_70(self):
        path = self.path_with(rustc=OLD_RUSTC)
        self.succeeds("clean")
        # The first command builds the referee, and any rustc's is kept.
        self.succeeds("new", "P=a", "HELPERS=generate", PATH=path)
        self.write("tests/problems/a/generate.rs", re.sub("kit::fail.*", "", self.read("tests/problems/a/generate.rs")))
        self.solution("a", rust('println!("{}", std::hint::black_box(i32::MAX) + 1);'))
        self.fails("stress", saying="at bins/a.rs:2:16: attempt to add with overflow", PATH=path)

    def test_the_judges_build_is_flagged_and_the_debug_one_is_not(self):
        self.solution("a", rust('println!("{} {}", cfg!(ONLINE_JUDGE), cfg!(debug_assertions));'), checked="no")
        self.case("a/1", answer="true false")
        self.succeeds("test")
        self.assertEqual(self.succeeds("run", "P=a").out, "false true\n")

    @needs("g++")
    def test_both_languages_are_judged_and_a_path_picks_one(self):
        self.solution("a")
        self.write("bins/a.cpp", CPP_ECHO)
        self.case("a/1")
        self.assertRegex(self.succeeds("test", "P=a").out, r"\AAC +a/1 .*MB\nAC +a/1 .* c\+\+\n2 passed, 0 failed\n\Z")
        self.assertRegex(self.succeeds("test", "P=./bins/a.cpp").out, r"\AAC .* c\+\+\n1 passed, 0 failed\n\Z")

    def test_a_missing_optional_tool_is_a_skip_by_name(self):
        self.solution("a")
        self.write("bins/a.cpp", CPP_ECHO)
        self.solution("b")
        self.write("tests/problems/b/check.py", "")
        self.case("a/1")
        self.case("b/1")
        report = self.succeeds("test", PATH=self.path_without(r".*\+\+.*|python3"), CXX="")
        self.assertIn("bins/a.cpp needs a C++ compiler", report.out)
        self.assertIn("check.py needs python3", report.out)
        self.assertEqual(report.summary, "1 passed, 0 failed, 2 skipped")


class Choosing(WorkspaceTest):
    def test_p_is_an_id_a_unique_part_or_a_path(self):
        for name in ["boj_13034", "boj_1303", "cses_1068"]:
            self.solution(name)
            self.case(f"{name}/1")
        for given in ["boj_13034", "j_13034", "bins/boj_13034.rs", str(self.root / "bins/boj_13034.rs")]:
            self.assertRegex(self.succeeds("test", f"P={given}").out, r"\AAC +boj_13034/1 .*\n1 passed")
        self.assert_entry(self.succeeds("test", "P=boj_1303"), "boj_1303/1", "AC")
        self.fails("test", "P=boj", saying="ambiguous: boj_1303 boj_13034")
        self.fails("test", "P=cses_1086", saying="the nearest are: cses_1068\n")

    def test_the_environment_is_not_ours_and_bad_numbers_are_refused(self):
        self.solution("a")
        self.case("a/1")
        self.succeeds("test", P="other", CASE="other", INPUTS="other", JOBS="many")
        for bad in ["0", "many", "a[$(touch ran)]"]:
            self.fails("test", f"JOBS={bad}", saying="JOBS must be a whole number")

    def test_colour_is_for_terminals_that_want_it(self):
        self.solution("a")
        self.case("a/1")
        self.assertNotRegex(self.succeeds("test").text, "[\x1b\r]")
        self.assertIn("\x1b[32mAC", self.start("test").finish())
        self.assertNotRegex(self.start("test", NO_COLOR="1").finish(), r"\x1b\[\d+m")


class OtherCommands(WorkspaceTest):
    def test_run_prints_the_programs_output_and_nothing_else(self):
        os.utime(self.solution("newer_name_older_file", rust("")), (1e9, 1e9))
        self.solution("a")
        self.case("a/my case", b"\xef\xbb\xbf1\r\n2")
        report = self.succeeds("run", stdin="typed")
        self.assertEqual((report.out, report.err), ("typed", "using bins/a.rs, the file edited last\n"))
        self.assertEqual(self.succeeds("run", "P=a", "CASE=my case").out, "1\n2\n")
        self.fails("run", "P=a", "CASE=other", saying="inputs/a/other.in")

    def test_run_shows_a_backtrace_or_the_compilers_text(self):
        self.solution("a", rust('let n = std::env::args().count(); println!("{}", n - 2);'))
        self.assertEqual(self.fails("run", saying="stack backtrace", RUST_BACKTRACE="0").out, "")
        self.solution("a", rust("nonsense"))
        self.assertEqual(self.fails("run", saying="cannot find value").out, "")

    def test_bare_make_is_the_help_and_clean_removes_only_target(self):
        described = re.findall(r"(?m)^make (\w+).*\n    \w", self.succeeds().out)
        self.assertEqual(
            " ".join(described),
            "help new listen add use test watch run debug shrink stress table paste list sync check lint bench clean",
        )
        self.solution("a")
        self.succeeds("run")
        self.succeeds("clean")
        self.assertEqual([(self.root / name).exists() for name in ("target", "bins/a.rs")], [False, True])
