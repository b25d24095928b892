"""Each judge's further flags and limits, and what `make paste` knows of its compilers."""

import subprocess
import unittest

from test_other_judges import CPP_MAIN, Judges, java
from workspace import ECHO, needs, needs_gcc

PROCESSOR = subprocess.getoutput("g++ -march=native -E -dM -x c++ /dev/null")
PRINT_ONE = "System.out.println(1);"
VECTORS = """#include <cstdio>
#include <immintrin.h>
int main(int count, char**) {
    __m256i ones = _mm256_set1_epi32(count);
    printf("%d\\n", _mm256_extract_epi32(_mm256_mullo_epi32(ones, ones), 3));
}
"""


def needs_processor(macro):
    return unittest.skipUnless(macro in PROCESSOR, f"needs a processor with {macro}")


def factorials(count):
    return f"""#include <array>
#include <cstdio>
constexpr auto table = [] {{
    std::array<long long, {count}> all{{1}};
    for (int i = 1; i < {count}; i++) all[i] = all[i - 1] * i % 998244353;
    return all;
}}();
int main(int count, char**) {{ printf("%lld\\n", table[count]); }}
"""


@needs("g++")
class CompilerFlags(Judges):
    def assert_passes_every_build(self, judge, code, **environment):
        self.write("bins/a.cpp", f"//! - judge: {judge}\n{code}")
        self.assertRegex(self.succeeds("test", "P=a", **environment).out, r"\A(note: .*too old.*\n)?AC .*\n1 passed")
        self.assertEqual(self.succeeds("run", "P=a", **environment).out, "1\n")

    @needs_gcc
    def test_atcoder_limits_the_work_of_constexpr(self):
        self.source("cpp", "atcoder", factorials(40_000))
        self.assert_entry(self.fails("test"), "a", "CE", "when the program runs")
        self.assertEqual(self.fails("paste", "P=a").out, "")
        self.assert_pasted("cpp", "dmoj", factorials(40_000))

    @needs_gcc
    def test_the_limit_on_constexpr_is_not_spent_on_checks(self):
        self.assert_passes_every_build("atcoder", factorials(16_000))

    @needs_gcc
    def test_atcoder_lets_constexpr_go_deeper(self):
        deep = "constexpr int depth(int n) { return n ? 1 + depth(n - 1) : 0; }\nstatic_assert(depth(1000) == 1000);\n"
        self.assert_passes_every_build("atcoder", deep + CPP_MAIN)

    @needs_processor("__AVX2__")
    def test_intrinsics_need_no_pragma_where_the_judge_builds_for_its_processor(self):
        for judge in ["atcoder", "yosupo", "dmoj"]:
            self.assert_passes_every_build(judge, VECTORS)
        self.source("cpp", "codeforces", VECTORS)
        self.assert_entry(self.fails("test"), "a", "CE")

    def test_a_flag_that_the_compiler_lacks_is_left_out(self):
        refusal = 'case "$*" in *-march=* | *-fconstexpr-loop*) echo "error: unknown argument" >&2; exit 1 ;; esac'
        compiler = self.script("../other++", f'{refusal}\nexec g++ "$@"')
        self.assert_pasted("cpp", "atcoder", CPP_MAIN, CXX=str(compiler))

    def test_a_program_for_another_processor_is_built_again(self):
        compiler = self.script("../moved++", 'case "$*" in *=native*) set -- "$@" "-DCPU=$CPU" ;; esac\nexec g++ "$@"')
        self.source("cpp", "dmoj", '#include <cstdio>\nint main() { printf("%d\\n", CPU); }\n')
        self.assert_entry(self.fails("test", CXX=str(compiler), CPU="2"), "a/1", "WA")
        self.succeeds("test", CXX=str(compiler), CPU="1")

    @needs_processor("__FMA__")
    def test_the_checked_build_rounds_as_the_judges_does(self):
        self.case("a/1", "0.1 10 1\n")
        body = 'double a, b, c; if (scanf("%lf %lf %lf", &a, &b, &c) == 3) printf("%d\\n", a * b - c > 0);'
        self.write("bins/a.cpp", f"//! - judge: atcoder\n#include <cstdio>\nint main() {{ {body} }}\n")
        self.succeeds("test")

    @needs_gcc
    @needs_processor("__AVX512F__")
    def test_wide_vectors_pass_where_the_system_guards_the_stack(self):
        compiler = self.script("../guarded++", 'exec g++ -fstack-protector-strong "$@"')
        code = """#include <cstdio>
#include <immintrin.h>
// The default since GCC 13.
extern "C" const char* __asan_default_options() { return "detect_stack_use_after_return=1"; }
[[gnu::noipa]] void keep(void*) {}
[[gnu::noipa]] int first(int n) { __m512i all = _mm512_set1_epi64(n); keep(&n); keep(&all); return all[0]; }
int main(int count, char**) { printf("%d\\n", first(count)); }
"""
        self.assert_passes_every_build("yosupo", code, CXX=str(compiler))

    def test_names_that_differ_on_windows_get_a_warning(self):
        code = "#include <cstdio>\n#include <cstdlib>\nuint next() { return getchar_unlocked() + rand(); }\n" + CPP_MAIN
        warnings = self.assert_pasted("cpp", "codeforces", code).err
        for start in ["`uint` may not be declared", "`getchar_unlocked` may not", "`rand` draws numbers only up to"]:
            self.assertIn(f"warning: bins/a.cpp:5: {start}", warnings)
        self.assertNotIn("warning", self.assert_pasted("cpp", "kattis", code).err)


@needs("javac")
class JavaClasses(Judges):
    hidden_main = java(PRINT_ONE).replace("public class", "class")

    def test_where_the_file_is_main_java_only_main_may_be_public(self):
        for judge, kind in [("atcoder", "class"), ("yosupo", "interface")]:
            self.assert_refused("java", judge, f"public {kind} Solver {{}}\n{self.hidden_main}", "from `Solver`")
        self.assert_refused("java", "yosupo", java(PRINT_ONE, "Solver"), "takes `main` in the class `Main`")
        self.assert_refused("java", "atcoder", "package mine;\n" + java(PRINT_ONE), "with no package")
        self.assert_pasted("java", "atcoder", "class Solver {}\n" + self.hidden_main)

    def test_dmoj_starts_the_public_class(self):
        self.assert_refused("java", "dmoj", self.hidden_main, "dmoj needs a public class")
        self.assert_refused("java", "dmoj", "public class Solver {}\n" + self.hidden_main, "in the class `Solver`")
        self.assert_refused("java", "dmoj", "package mine;\n" + java(PRINT_ONE), "with no package")
        other_main = self.hidden_main.replace("(1)", "(2)")
        self.assertNotIn("warning", self.assert_pasted("java", "dmoj", other_main + java(PRINT_ONE, "Solver")).err)


class Sizes(Judges):
    def test_each_judge_has_its_own_limit_on_the_source(self):
        for header, most, refusal in [
            ("judge: yosupo", 1 << 20, "over the limit of 1.0 MB"),
            ("judge: kattis", 128 << 10, "over the limit of 128 KB"),
            ("judge: codeforces", (64 << 10) - 1, "not under 64 KB"),
            ("judge: atcoder", (64 << 10) - 1, "set `code_limit`"),
            ("judge: yosupo\n# - code_limit: 2 KB", 2 << 10, "over the limit of 2 KB"),
        ]:
            with self.subTest(header):
                code = f"# - {header}\nprint(1)\n"
                self.write("bins/a.py", code.ljust(most, "\n"))
                self.succeeds("paste", "P=a")
                self.write("bins/a.py", code.ljust(most + 1, "\n"))
                self.assertEqual(self.fails("paste", "P=a", saying=refusal).out, "")

    def test_the_source_is_measured_in_a_language_that_the_judge_does_not_take(self):
        self.solution("a", ECHO.ljust(64 << 10), judge="swea")
        self.fails("paste", "P=a", saying="not under 64 KB")

    def test_the_output_limit_is_the_headers_or_else_the_judges(self):
        long_line = "print('1'.ljust(9 << 20))\n"
        self.source("py", "kattis", long_line)
        self.assert_entry(self.fails("test"), "a/1", "OLE", "limit of 8.0 MB", "set `output_limit`")
        self.source("py", "kattis", "# - output_limit: 10 MB\n" + long_line)
        self.succeeds("test")
        self.source("py", "none", "# - Output limit: 1 KB\nprint('1'.ljust(1023))\n")
        self.succeeds("test")
        self.source("py", "none", "# - output_limit: 1 KB\nprint('1'.ljust(1024))\n")
        self.assert_entry(self.fails("test"), "a/1", "OLE", "limit of 1 KB")
        self.source("py", "none", "# - output_limit: 1 KB\n# - files: a b\nopen('b', 'w').write('1'.ljust(1025))\n")
        self.assert_entry(self.fails("test"), "a/1", "OLE")
        self.source("py", "none", "# - output_limit: plenty\nprint(1)\n")
        self.assert_entry(self.fails("test"), "a", "JE", "cannot read `output_limit: plenty`")

    def test_standard_error_and_a_conversation_are_not_output(self):
        self.source("py", "none", "# - output_limit: 1 KB\nimport sys\nsys.stderr.write('x' * 5000)\nprint(1)\n")
        self.succeeds("test")
        self.source("py", "none", "# - output_limit: 1 KB\nprint('x' * 5000)\n")
        self.script("tests/problems/a/interact.sh", "read -r line")
        self.succeeds("test")

    def test_an_output_above_the_usual_limit_is_kept_whole(self):
        code = "import sys\nfor _ in range(257): sys.stdout.buffer.write(b' ' * (1 << 20))\nprint(1)\n"
        self.source("py", "none", "# - output_limit: 300 MB\n# - time: 60 s\n" + code)
        self.script("tests/problems/a/check.sh", '[ "$(tail -c 2 "$2")" = 1 ]')
        self.succeeds("test")

    def test_kattis_gives_a_gigabyte(self):
        code = "# - time: 60 s\nbig = b'x' * (300 << 20)\nprint(1)\n"
        self.source("py", "kattis", code)
        self.succeeds("test")
        self.source("py", "kattis", "# - memory: 256 MB\n" + code)
        self.assert_entry(self.fails("test"), "a/1", "MLE")

    def test_a_validator_for_kattis_has_its_minute(self):
        self.write(
            "tests/problems/a/check.py", "import sys, time\nwhile time.process_time() < 11: pass\nsys.exit(42)\n"
        )
        self.solution("a", protocol="kattis")
        self.succeeds("test")
