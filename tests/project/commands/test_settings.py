"""A run reads its settings once, and a problem's files share them."""

from workspace import ECHO, WorkspaceTest, needs, rust, wait_until

HUNGRY_CPP = """#include <cstdio>
#include <vector>
int main() {
    std::vector<char> held(100 << 20, 1);
    std::printf("%d\\n", held[std::getchar()]);
}
"""


class Once(WorkspaceTest):
    def test_a_run_keeps_the_settings_that_it_started_with(self):
        waiting, go = self.outside / "waiting", self.outside / "go"
        body = f'std::fs::write("{waiting}", "").unwrap();\n'
        body += f'while !std::path::Path::new("{go}").exists() {{ std::thread::yield_now(); }}\nprintln!("yes");'
        self.solution("a", rust(body), time="100 s")
        for name in "123":
            self.case(f"a/{name}", name, "YES")
        terminal = self.start("test", "JOBS=1")
        wait_until(waiting.exists)
        self.solution("a", rust(body), time="100 s", compare="lines, any case")
        go.touch()
        self.assertIn("0 passed, 3 failed", terminal.finish())
        self.assertEqual(self.succeeds("test").summary, "3 passed, 0 failed")


class Shared(WorkspaceTest):
    @needs("g++")
    def test_a_file_with_no_header_has_the_limits_of_its_twin(self):
        self.solution("twin", memory="64 MB", checked="no", standard="2021")
        self.write("bins/twin.cpp", HUNGRY_CPP)
        self.case("twin/1")
        self.assert_entry(self.fails("test", "P=bins/twin.cpp"), "twin/1", "MLE", "64.0 MB")
        self.assertEqual(self.fails("paste", "P=twin", saying="twin.cpp was not copied").out, "")

    def test_each_key_that_a_header_lacks_is_shared_and_its_own_win(self):
        self.solution("a", compare="tokens", memory="4 MB")
        self.write("bins/a.py", "# - memory: 200 MB\nprint(input())\n")
        self.case("a/1", "1 2", "1\n2")
        self.succeeds("test", "P=bins/a.py")


class Templates(WorkspaceTest):
    def test_an_unedited_one_gives_way_however_it_was_saved_and_leaves_its_settings(self):
        self.succeeds("new", "P=a")
        template = "//! - compare: tokens\n" + self.read("bins/a.rs")
        self.write("bins/a.py", "print(input())\n")
        self.case("a/1", "1 2", "1\n2")
        for saved in [template, "\ufeff" + template.replace("\n", "\r\n")]:
            self.write("bins/a.rs", saved)
            self.assertEqual(self.succeeds("test").summary, "1 passed, 0 failed")
            self.assertEqual(self.succeeds("paste", "P=a").out, "print(input())\n")
        self.write("bins/a.rs", template + "// Mine.\n")
        self.assertEqual(self.fails("test").summary, "1 passed, 1 failed")

    def test_an_old_date_does_not_make_a_solution_a_template(self):
        self.run_command(["touch", "-t", "198001020000", self.solution("a", ECHO)])
        self.write("bins/a.py", "print(input())\n")
        self.case("a/1")
        self.assertEqual(self.succeeds("test").summary, "2 passed, 0 failed")
