"""What a new problem starts from: templates, the loop over tests, helpers, and OPEN."""

import re

from workspace import WorkspaceTest, needs

OWN_RUST = """//! # Title
//!
//! - time: 9 s
//! - compare: tokens

fn main() {
    let mut io = io::Io::new();
    io.print(dsu::Dsu::new(3).merge(0, 1) as u8);
}
"""
LOOP_SWITCHES = {
    "rs": ("usize = 1;", "usize = io.read();"),
    "cpp": ("// cin >> tests;", "cin >> tests;"),
    "java": ("tests = 1;", "tests = Integer.parseInt(next());"),
    "py": ("tests = 1", "tests = int(read_line())"),
}


class OwnTemplate(WorkspaceTest):
    def start_as_listen_does(self, name):
        received = self.write("../received/problem", "title Two Sum\nurl \nsetting time: 1 s\n")
        command = ["bash", "tests/harness/scripts/referee.sh", "listen", received.parent]
        report = self.run_command(command)
        self.assertEqual(report.status, 0, report.text)
        (source,) = self.root.glob("bins/problem_two_sum.*")
        source.rename(source.with_stem(name))

    def test_it_gets_the_header_and_the_blocks_that_it_names(self):
        for name, saved in [("a", OWN_RUST), ("b", "\ufeff" + OWN_RUST.replace("\n", "\r\n"))]:
            self.write("bins/templates/solution.rs", saved)
            self.start_as_listen_does(name)
            source = self.read(f"bins/{name}.rs")
            self.assertTrue(
                source.startswith("//! # Two Sum\n//!\n//! - compare: tokens\n//! - time: 1 s\n\nfn"), source
            )
            self.assertEqual(re.findall(r"// END (.*)", source), ["fast I/O", "block dsu"])
        self.assertEqual(self.succeeds("run", "P=a").out, "1\n")

    def test_an_unedited_copy_gives_way_and_a_function_does_not_start_from_it(self):
        self.write("bins/templates/solution.rs", OWN_RUST)
        self.succeeds("new", "P=a")
        self.write("bins/a.py", "print(2)\n")
        self.case("a/1", "", "2\n")
        self.assertEqual(self.succeeds("test").summary, "1 passed, 0 failed")
        self.succeeds("new", "P=leetcode_1")
        self.assertIn("impl Solution", self.read("bins/leetcode_1.rs"))


class Languages(WorkspaceTest):
    def check_loop(self, ending):
        self.succeeds("new", "P=a", f"EXT={ending}")
        self.assertEqual(self.succeeds("run", stdin="2\n7\n8\n").out, "2\n")
        self.write(f"bins/a.{ending}", self.read(f"bins/a.{ending}").replace(*LOOP_SWITCHES[ending]))
        self.assertEqual(self.succeeds("run", stdin="2\n7\n8\n").out, "7\n8\n")

    def fill_in(self, path):
        text = re.sub(r"(?m)^.*the (generator|brute force) is not written.*\n", "", self.read(path))
        self.write(path, text.replace("= false", "= true").replace("= False", "= True"))

    def check_helpers(self, ending):
        """Each fails clearly until it is filled in, and then agrees with the template of a solution."""
        self.succeeds("new", "P=b", f"EXT={ending}")
        self.succeeds("new", "P=b", "HELPERS=generate brute check")
        for role, name in [("generate", "generator"), ("brute", "brute force"), ("check", "checker")]:
            self.fails("stress", "P=b", "N=2", saying=f"the {name} is not written yet")
            self.fill_in(f"tests/problems/b/{role}.{ending}")
        self.succeeds("stress", "P=b", "N=2")
        self.case("b/1", "5\n", "6\n")
        self.assert_entry(self.fails("test", "P=b"), "b/1", "WA", "the checker rejects")

        self.succeeds("new", "P=c", "EXT=py")
        self.succeeds("new", "P=c", f"EXT={ending}", "HELPERS=interact")
        self.assertEqual([name for name in self.files("bins") if name.startswith("c.")], ["c.py"])
        self.case("c/1")
        self.fails("test", "P=c", saying="the interactor is not written yet")
        self.fill_in(f"tests/problems/c/interact.{ending}")
        self.succeeds("test", "P=c")

    def check_functions(self, ending):
        for name in ["leetcode_1", "programmers_1"]:
            self.succeeds("new", f"P={name}", f"EXT={ending}", "HELPERS=brute")
            self.script(f"tests/problems/{name}/generate", "echo [1,2]")
            self.fails("stress", f"P={name}", saying="the brute force is not written yet")
            self.assertNotIn("main", self.read(f"tests/problems/{name}/brute.{ending}"))

    def check_language(self, ending):
        self.check_loop(ending)
        self.check_helpers(ending)
        self.check_functions(ending)

    def test_rust(self):
        self.check_loop("rs")
        self.check_functions("rs")

    def test_in_python(self):
        self.check_language("py")

    @needs("g++")
    def test_in_c_plus_plus(self):
        self.check_language("cpp")

    @needs("javac")
    def test_in_java(self):
        self.check_language("java")


class Open(WorkspaceTest):
    def test_each_new_file_is_given_to_the_program_as_one_argument(self):
        editor = self.script(self.outside / "my editor", f'echo "$# $1" >>{self.outside}/opened')
        self.succeeds("new", "P=a", "HELPERS=brute", f"OPEN={editor}")
        self.assertEqual((self.outside / "opened").read_text(), "1 bins/a.rs\n1 tests/problems/a/brute.rs\n")

    def test_it_is_not_a_line_of_shell(self):
        for command in [["new", "P=a"], ["listen"]]:
            self.fails(*command, "OPEN=touch made; true", saying="is not a program here")
        self.assertEqual(self.files("bins"), {})
        self.assertFalse((self.root / "made").exists())
