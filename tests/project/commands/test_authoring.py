"""`make new`."""

import re

from workspace import LIST, WorkspaceTest, needs

ROLES = ["generate", "brute", "check", "interact"]


class New(WorkspaceTest):
    def test_a_new_problem_runs_at_once_and_is_listed(self):
        url = "https://example.org/a?b=$(x)&c='d'#e\\1"
        self.succeeds("new", "P=abc_1", f"URL={url}")
        source = self.read("bins/abc_1.rs")
        self.assertIn(f"//! - url: <{url}>\n", source)
        self.assertNotRegex(source, "- (time|memory)")
        self.assertTrue(source.endswith("// END fast I/O\n"))
        self.assertIn('name = "abc_1"\npath = "../../../../bins/abc_1.rs"', self.read(LIST))
        self.assertEqual(self.succeeds("run", stdin="5").out, "5\n")

    def test_each_helper_fails_clearly_until_it_is_written(self):
        self.succeeds("new", "P=a", "HELPERS=generate brute")
        self.fails("stress", saying="the generator is not written yet")
        self.write(
            "tests/problems/a/generate.rs", re.sub(r"kit::fail.*", "", self.read("tests/problems/a/generate.rs"))
        )
        self.fails("stress", saying="the brute force is not written yet")
        for name, role, message in [("b", "check", "checker"), ("c", "interact", "interactor")]:
            self.succeeds("new", f"P={name}", f"HELPERS={role}")
            self.case(f"{name}/1")
            self.assert_entry(self.fails("test", f"P={name}"), f"{name}/1", "JE", f"the {message} is not written yet")
            path = f"tests/problems/{name}/{role}.rs"
            self.write(path, self.read(path).replace("= false", "= true"))
            self.succeeds("test", f"P={name}")
            self.write(f"bins/{name}.rs", "//! - protocol: kattis\n" + self.read(f"bins/{name}.rs"))
            self.succeeds("test", f"P={name}")

    @needs("cargo-clippy", "rustfmt")
    def test_what_it_makes_is_clean_for_cargo_and_rustfmt(self):
        self.copy("tests/project/unit", "tests/project/commands", "tests/project/bench", "tests/project/blocks")
        self.succeeds("new", "P=1000", f"HELPERS={' '.join(ROLES)}")
        targets = [f"--bin=1000{ending}" for ending in ["", *(f"-{role}" for role in ROLES)]]
        for command in [["cargo", "clippy", *targets, "--", "-Dwarnings"], ["rustfmt", "--check", "bins/1000.rs"]]:
            report = self.run_command(command)
            self.assertEqual(report.status, 0, report.text)
