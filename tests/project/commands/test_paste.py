"""`make paste`."""

from workspace import ECHO, WorkspaceTest, needs, needs_edition_2024, rust

CLIPBOARDS = r"pbcopy|wl-copy|xclip|clip\.exe"


class Paste(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.case("a/1")

    def test_a_pipe_gets_exactly_the_file(self):
        source = self.write("bins/a.rs", f"// 풀이 %s \\n\r\n{ECHO}\n\n// no newline").read_bytes()
        report = self.succeeds("paste")
        self.assertEqual(report.bytes, source)
        self.assertNotIn("warning", report.err)

    def test_a_failed_check_copies_nothing_unless_forced(self):
        self.write("bins/part.txt", "1")
        rows = [
            (rust("nonsense"), "does not compile alone"),
            (rust('print!("{}", include_str!("part.txt"));'), "does not compile alone"),
            (rust(f'print!("{{}}", include_str!("{self.root}/bins/part.txt"));'), "pulls in"),
            (ECHO.ljust(65536), "not under 64 KB"),
            (rust('println!("2");'), "does not pass its cases"),
        ]
        for code, message in rows:
            with self.subTest(message):
                self.solution("a", code)
                self.assertEqual(self.fails("paste", "P=a", saying=message).out, "")
                self.assertEqual(self.succeeds("paste", "P=a", "FORCE=1").out, code)
        self.solution("untested")
        self.assertEqual(self.fails("paste", "P=untested", saying="no cases", FORCE="1").out, "")

    @needs_edition_2024
    @needs("clippy-driver")
    def test_warnings_do_not_stop_it(self):
        self.solution("a", rust('// dbg!(0);\nlet gen = 7 / dbg!(7u32);\nprintln!("{}", gen.isqrt());'))
        warnings = [line for line in self.succeeds("paste").err.splitlines() if line.startswith("warning")]
        self.assertRegex("\n".join(warnings), r"\A.*bins/a.rs:3: a dbg!.*\n.*edition 2024.*\n.*bins/a.rs:4:.*1\.84.*\Z")

    @needs("g++")
    def test_the_cpp_twin_is_chosen_and_must_compile_without_local(self):
        self.solution("a")
        code = '#ifdef LOCAL\n#include <cstdio>\nint main() { puts("1"); }\n#endif\n'
        self.write("bins/a.cpp", code)
        self.assertEqual(self.succeeds("paste", "P=a").out, code)
        self.write("bins/a.cpp", code + 'int solution() { return puts(""); }\n')
        self.fails("paste", "P=a", saying="does not compile alone")
        self.assertEqual(self.succeeds("paste", "P=bins/a.rs").out, ECHO)

    def test_a_terminal_gets_the_first_clipboard_that_works_or_else_the_text(self):
        self.solution("a")
        bare = self.path_without(CLIPBOARDS)
        self.assertIn(ECHO.strip(), self.start("paste", PATH=bare).finish())
        self.script("tools/pbcopy", "exit 1")
        for tool in ["clip.exe", "xclip", "wl-copy", "pbcopy"]:
            self.script(f"tools/{tool}", f"cat >'{self.root}/{tool}.got'")
            shown = self.start("paste", PATH=f"{self.root}/tools:{bare}").finish()
            self.assertEqual((self.read(f"{tool}.got"), "fn main" in shown), (ECHO, False))
