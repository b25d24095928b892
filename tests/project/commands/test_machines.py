"""Other people's machines: their compilers, their headers, and what a Mac needs."""

import os
import shutil
import unittest

from workspace import ECHO, IS_PYPY, WorkspaceTest, needs, needs_gcc

# Its folders have `bin/../lib` in their paths, as Homebrew's do.
RELOCATED_CXX = os.environ.get("RELOCATED_CXX")
UNCHECKED = "//! - checked: no\n"
WHOLE_LIBRARY = "#include <bits/stdc++.h>\n"
PRINT_ANSWER = '#ifndef ANSWER\n#define ANSWER "1"\n#endif\nint main() { puts(ANSWER); }\n'


@needs("g++")
class Cpp(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.case("a/1")

    def paste_template(self, compiler):
        self.succeeds("new", "P=a", "EXT=cpp")
        self.assertEqual(self.succeeds("paste", "P=a", CXX=compiler).out, self.read("bins/a.cpp"))

    @unittest.skipUnless(RELOCATED_CXX, "needs RELOCATED_CXX, the path of conda-forge's g++")
    def test_paste_with_a_relocated_compiler(self):
        self.paste_template(RELOCATED_CXX)
        self.write("bins/a.cpp", '#include <cstdio>\nint main() { volatile int n = 1 << 30; n = n * 2; puts("1"); }')
        self.assert_entry(self.fails("test", "P=a", CXX=RELOCATED_CXX), "a/1", "RE", "a.cpp:2", "overflow")

    @needs("clang++-19")
    def test_a_file_that_the_compiler_reads_for_itself_is_not_pulled_in(self):
        settings = self.write("../sdk/SDKSettings.json", "{}").resolve()
        self.paste_template(f"clang++-19 -Xclang -fdepfile-entry={settings}")

    def test_a_header_is_pulled_in_however_it_is_reached(self):
        mine = self.write("../mine/mine.h", "#include <cstdio>\n").resolve()
        rows = [
            (f'#include "/usr/include/../..{mine}"\n', ""),
            ("#include <mine.h>\n", f"-isystem {mine.parent}"),
            ("", f"-include {mine}"),
        ]
        for include, flags in rows:
            with self.subTest(include + flags):
                self.write("bins/a.cpp", UNCHECKED + include + PRINT_ANSWER)
                self.fails("paste", "P=a", CXXFLAGS=flags, saying="mine.h, which the judge will not have")

    def test_the_whole_library_is_there_with_any_compiler(self):
        code = WHOLE_LIBRARY + "int main() { std::cout << std::set<int>{1, 1}.size() << std::endl; }\n"
        self.write("bins/a.cpp", UNCHECKED + code)
        self.assertEqual(self.succeeds("paste", "P=a").out, UNCHECKED + code)

    def test_a_library_header_of_the_users_own_is_tracked(self):
        self.write("bins/a.cpp", UNCHECKED + WHOLE_LIBRARY + PRINT_ANSWER)
        path = {"CPLUS_INCLUDE_PATH": str(self.outside / "my include")}
        self.succeeds("test", **path)
        self.write("../my include/bits/stdc++.h", '#include <cstdio>\n#define ANSWER "2"\n')
        self.assert_entry(self.fails("test", **path), "a/1", "WA")
        self.write("../my include/bits/stdc++.h", '#include <cstdio>\n#define ANSWER "1"\n')
        self.fails("paste", "P=a", **path, saying="stdc++.h, which the judge will not have")
        self.write("../my include/bits/stdc++.h", "// A plain copy.\n#pragma once\n#include <cstdio>\n")
        self.succeeds("paste", "P=a", **path)

    def test_a_header_that_comes_or_goes_is_noticed(self):
        self.shares_builds = False
        optional = '#if __has_include("NAME")\n#include "NAME"\n#endif\n'
        self.write("bins/a.cpp", UNCHECKED + "#include <cstdio>\n" + optional.replace("NAME", "debug.h") + PRINT_ANSWER)
        self.succeeds("test")
        self.write("bins/debug.h", '#if __has_include("flag.h")\n#define ANSWER "2"\n#endif\n')
        self.succeeds("test")
        flag = self.write("bins/flag.h", "")
        self.assert_entry(self.fails("test"), "a/1", "WA")
        flag.unlink()
        self.succeeds("test")

    def test_watch_sees_a_header_come(self):
        optional = '#if __has_include("debug.h")\n#define ANSWER "2"\n#endif\n'
        self.write("bins/a.cpp", UNCHECKED + "#include <cstdio>\n" + optional + PRINT_ANSWER)
        terminal = self.start("watch", "P=a")
        terminal.expect("1 passed, 0 failed")
        self.write("bins/debug.h", "")
        terminal.expect("0 passed, 1 failed")
        self.assertEqual(terminal.interrupt().count("watching"), 2)

    @needs_gcc
    def test_precompiled_headers_stay_under_their_cap(self):
        # A small library is quick to precompile. With this neighbour it passes for GCC's own.
        self.write("../small/bits/c++config.h", "#include_next <bits/c++config.h>\n")
        self.write("../small/bits/stdc++.h", "#include <cstdio>\n")
        path = {"CPLUS_INCLUDE_PATH": str(self.outside / "small")}
        self.write("bins/a.cpp", UNCHECKED + WHOLE_LIBRARY + PRINT_ANSWER)
        self.succeeds("test", **path)
        (used,) = (self.root / "target/precompiled").iterdir()
        os.utime(used, (1, 1))
        for age, name in enumerate(["oldest", "older", "recent"], 2):
            os.utime(self.write(f"target/precompiled/{name}/size", "").parent, (age, age))
        # Each of those three counts as 341 MB, so the two real ones take the sum past 1 GB.
        du = self.script("../du", f'[ -f "$3/size" ] && exec echo 349184 "$3"\nexec {shutil.which("du")} "$@"')
        self.write("bins/a.cpp", UNCHECKED + WHOLE_LIBRARY + PRINT_ANSWER + "// edited\n")
        self.succeeds("test", **path)
        self.succeeds("test", **path, CXXFLAGS="-DOTHER", PATH=self.path_with(du=du))
        kept = {folder.name for folder in (self.root / "target/precompiled").iterdir()}
        self.assertEqual(
            (len(kept), kept & {used.name, "oldest", "older", "recent"}), (4, {used.name, "older", "recent"})
        )

    def test_char_is_signed_where_the_compiler_would_have_it_unsigned(self):
        compiler = self.script("../arm++", 'exec g++ -funsigned-char "$@"')
        self.write("bins/a.cpp", '#include <cstdio>\nint main() { char c = -1; printf("%d\\n", c < 0); }\n')
        self.succeeds("test", CXX=str(compiler))

    @unittest.skipUnless(os.uname().machine == "x86_64", "needs x86-64")
    def test_a_failure_says_where_long_double_is_short(self):
        code = (
            '#include <cstdio>\nint main() { volatile long double x = 1e18; x = x + 1; printf("%d\\n", x > 1e18); }\n'
        )
        self.write("bins/a.cpp", UNCHECKED + code)
        self.assert_entry(self.fails("test", CXXFLAGS="-mlong-double-64"), "a/1", "WA", "only as precise as `double`")
        self.case("a/1", answer="0\n")
        self.assertNotIn("precise", self.succeeds("test", "P=a", CXXFLAGS="-mlong-double-64").text)
        self.assertNotIn("precise", self.fails("test").text)

    def test_a_compiler_for_macos_links_the_stack_in(self):
        compiler = logging_tool(self, "apple++", "g++", 'case "$*" in *-dM*) echo "#define __APPLE__ 1" ;; esac')
        for header, size in [("//! - stack: 1 MB\n", "0x100000"), ("//! - memory: 2 GB\n", "0x20000000")]:
            self.write("bins/a.cpp", header + UNCHECKED + "#include <cstdio>\n" + PRINT_ANSWER)
            self.succeeds("test", CXX=str(compiler))
            self.assertEqual(self.read("../stacks").split()[-1], f"-Wl,-stack_size,{size}")


def logging_tool(test, name, tool, first):
    """Stands in for a tool on macOS. It notes the stack that it is asked for, which Linux's linker would refuse."""
    body = f"""{first}
for word; do
    shift
    case $word in
    *-stack_size*) echo "$word" >>'{test.outside}/stacks'; word=${{word%-Wl,*}}-Wl,-O1 ;;
    esac
    set -- "$@" "$word"
done
exec {shutil.which(tool)} "$@"
"""
    return test.script(f"../{name}", body)


class Rust(WorkspaceTest):
    def test_a_compiler_for_macos_links_the_stack_in(self):
        rustc = logging_tool(self, "rustc", "rustc", '[ "$1" = -vV ] && exec echo "rustc 1.70.0 aarch64-apple-darwin"')
        self.case("a/1")
        self.solution("a", ECHO)
        self.succeeds("test", PATH=self.path_with(rustc=rustc))
        sizes = ["link-arg=-Wl,-stack_size,0x10000000", "link-arg=-Wl,-stack_size,0x20000000"]
        self.assertEqual(sorted(self.read("../stacks").split()), sizes)


class Python(WorkspaceTest):
    @unittest.skipIf(IS_PYPY, "PyPy keeps to the process's limit")
    def test_it_gets_its_stack_where_the_main_thread_cannot_have_it(self):
        code = """import functools, sys
@functools.lru_cache(None)
def depth(n):
    return n and 1 + depth(n - 1)
def plain_depth(n):
    return n and 1 + plain_depth(n - 1)
order = input()
if order == "deep":
    sys.setrecursionlimit(10**6)
    depth(400 if sys.version_info >= (3, 12) else 50_000)
if order == "shallow": plain_depth(990)
if order == "limited": plain_depth(1010)
if order == "exit": sys.exit(3)
print(1)
"""
        self.write("bins/a.py", "# - time: 10 s\n" + code)
        for order in ["deep", "shallow", "limited", "exit"]:
            self.case(f"a/{order}", order)
        report = self.run_command(["sh", "-c", "ulimit -s 8192 && make test P=a"])
        self.assert_entry(report, "a/deep", "AC")
        self.assert_entry(report, "a/shallow", "AC")
        self.assert_entry(report, "a/limited", "RE", "RecursionError", "at bins/a.py:7")
        self.assert_entry(report, "a/exit", "RE", "status 3")
