"""`make debug`, with the real debuggers."""

import os
import signal

from workspace import WorkspaceTest, needs, needs_gcc, rust

RUST_BODY = """let mut io = io::Io::new();
let index: usize = io.read();
let values = vec![10, 20, 30];
io.print(values[index]);"""
CPP_FAULTS = {
    "vector": "std::vector<int> values(3); return values[index];",
    "pointer": "int* values = new int[3]; return values[index];",
    "overflow": "return 2147483647 + index;",
    "exception": "return std::vector<int>(3).at(index);",
}


class DebugTest(WorkspaceTest):
    # A debugger looks for the source in the folder where the program was built.
    shares_builds = False

    def debug(self, commands, *arguments, **environment):
        return self.succeeds("debug", "P=a", *arguments, stdin="".join(f"{line}\n" for line in commands), **environment)

    def rust_problem(self):
        self.solution("a", rust(RUST_BODY))
        self.succeeds("use", "P=a")
        self.case("a/1", "1\n", "20\n")
        self.case("a/2", "5\n", "0\n")


@needs("gdb")
class Gdb(DebugTest):
    def test_a_panic_in_the_failing_case_stops_at_the_users_line(self):
        self.rust_problem()
        report = self.debug(["print index * 100"])
        self.assertIn("on a/2", report.err)
        self.assertRegex(report.out, r"at bins/a.rs:5\n5\tio.print\(values\[index\]\);\n(.*\n)*index = 5\n")
        self.assertIn("$1 = 500", report.out)

    def test_a_large_table_takes_one_line(self):
        self.solution("a", rust("let table = vec![vec![0; 300]; 300];\nlet row = table.len();\nlet _ = &table[row];"))
        self.case("a/1")
        self.assertRegex(self.debug([]).out, r"4\tlet _ = &table\[row\];\n((row = 300|table = .{,120})\n){2}\(gdb\)")

    def test_a_panic_in_a_block_stops_at_its_caller(self):
        self.rust_problem()
        self.case("a/3", "five\n")
        self.assertIn("3\tlet index: usize = io.read();", self.debug([], "CASE=3").out)

    def test_with_no_crash_it_can_be_stepped_through_from_the_start(self):
        self.rust_problem()
        report = self.debug(["next", "advance 5", "print index * 100"], "CASE=1")
        self.assertIn("ended with no crash", report.out)
        self.assertIn("$1 = 100", report.out)

    def test_one_sub_test(self):
        body = "let mut io = io::Io::new();\nfor _ in 0..io.read::<u8>() {\nlet n: u8 = io.read();\nio.print(n - 1);\n}"
        self.solution("a", rust(body))
        self.succeeds("use", "P=a")
        self.case("a/1", "3\n5\n6\n8\n", "4\n5\n7\n")
        self.assertIn("$1 = 6", self.debug(["break 5", "continue", "print n"], "SUBTEST=2").out)

    def test_a_rust_function(self):
        self.solution(
            "a", "impl Solution {\npub fn at(list: Vec<i32>, index: i32) -> i32 {\nlist[index as usize]\n}\n}"
        )
        self.case("a/1", "[1,2]\n7\n", "1\n")
        self.assertRegex(self.debug([]).out, r"3\tlist\[index as usize\]\n(.*\n)*index = 7\n")
        self.case("a/1", "[1,2]\n1\n", "1\n")
        self.assertIn("$1 = 1", self.debug(["print index"]).out)

    @needs_gcc
    def test_each_kind_of_fault_in_cpp(self):
        self.case("a/1", "3\n")
        for name, line in CPP_FAULTS.items():
            code = f"#include <iostream>\n#include <vector>\nint main() {{\nint index; std::cin >> index;\n{line}\n}}\n"
            self.write("bins/a.cpp", code)
            report = self.debug(["print index * 100"])
            self.assertIn(f"5\t{line}", report.out, name)
            self.assertIn("$1 = 300", report.out, name)

    @needs_gcc
    def test_a_cpp_function(self):
        self.write("bins/a.cpp", "#include <vector>\nint solution(std::vector<int> list) {\nreturn list[2];\n}\n")
        self.case("a/1", "[1,2]\n")
        self.assertIn("3\treturn list[2];", self.debug([]).out)

    def test_ctrl_c_stops_an_endless_loop_at_its_line(self):
        self.solution("a", rust('let limit = 7;\neprintln!("spinning");\nloop { std::hint::black_box(limit); }'))
        self.case("a/1")
        terminal = self.start_shell()
        terminal.type("make debug P=a; echo ended $?\n")
        terminal.expect("spinning")
        terminal.type("\x03")
        terminal.expect(" = 7")
        terminal.type("quit\n")
        terminal.expect("ended 0")


@needs("lldb-19")
class Lldb(DebugTest):
    def test_a_panic_stops_at_the_users_line(self):
        self.rust_problem()
        # With commands from a pipe, lldb must be told to wait for the program.
        commands = ["script lldb.debugger.SetAsync(False)", "run", "kill"]
        report = self.debug(commands, "DEBUGGER=lldb", PATH=self.path_with(lldb="lldb-19"))
        self.assertRegex(report.out, r"at a.rs:5.*\n.*io = .*\n.*index = 5\n")


class PythonDebugger(DebugTest):
    def test_an_exception_stops_at_the_users_line_while_input_comes_from_the_case(self):
        self.write("bins/a.py", "import json\n\ndef main():\n    text = input()\n    json.loads(text)\n\nmain()\n")
        self.case("a/1", "oops\n")
        report = self.debug(["p text * 2"])
        self.assertIn("text = 'oops'", report.out)
        self.assertRegex(report.out, r"a.py\(5\)main\(\)\n-> json.loads")
        self.assertIn("'oopsoops'", report.out)
        self.assertNotIn("starts again", report.out)

    def test_an_exception_in_a_thread(self):
        self.write(
            "bins/a.py", "import threading\ndef f():\n    n = 0\n    1 / n\nthreading.Thread(target=f).start()\n"
        )
        self.case("a/1")
        self.assertRegex(self.debug([]).out, r"n = 0\n.*a.py\(4\)f")

    def test_a_wrong_answer_is_stepped_through(self):
        self.write("bins/a.py", "n = int(input())\nprint(n + 1)\n")
        self.case("a/1", "41\n")
        self.assertRegex(self.debug(["next", "p n * 2"]).out, r"a.py\(1\)<module>(.*\n)*\(Pdb\) 82\n")

    def test_a_function_starts_at_its_call(self):
        self.write("bins/a.py", "LIMIT = 3\nclass Solution:\n    def twice(self, n: int) -> int:\n        return n\n")
        self.case("a/1", "41\n", "82\n")
        self.assertRegex(self.debug(["p n * 2"]).out, r"a.py\(4\)twice.*\n-> return n\n\(Pdb\) 82\n")

    def test_ctrl_c_stops_an_endless_loop_at_its_line(self):
        self.write("bins/a.py", "limit = 7\nprint('spinning', flush=True)\nwhile limit:\n    pass\n")
        self.case("a/1")
        terminal = self.start("debug", "P=a")
        terminal.expect("spinning")
        os.killpg(terminal.process.pid, signal.SIGINT)
        terminal.expect("limit = 7")
        terminal.type("quit\n")
        terminal.finish()


class Advice(DebugTest):
    def test_what_cannot_be_debugged_gets_one_line(self):
        self.rust_problem()
        self.fails("debug", "P=a", saying="needs gdb or lldb: install it", PATH=self.path_without("gdb|lldb"))
        self.fails("debug", "P=a", "DEBUGGER=rr", saying="must be gdb, lldb or none")
        self.case("a/2", "2\n", "30\n")
        self.fails("debug", "P=a", saying="no case of a fails; name one, such as CASE=1")
        self.write("bins/b.java", "public class Main { public static void main(String[] words) {} }")
        self.case("b/1")
        self.fails("debug", "P=b", saying="does not take Java")

    def test_an_editor_gets_the_build_and_the_input(self):
        self.rust_problem()
        self.succeeds("debug", f"P={self.root}/bins/a.rs", "DEBUGGER=none")
        self.assertEqual(self.read("target/debugger/a.rs/input"), "5\n")
        self.assertEqual(self.run_command(["target/debugger/a.rs/program"], stdin="2").out, "30\n")
