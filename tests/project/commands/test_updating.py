"""`git pull` and then `make sync`, in a clone with work of its own. The commands are those of docs/updating.md."""

import json
import shutil

from workspace import WorkspaceTest, needs

EXAMPLE = "boj_13034"
EXAMPLES_FILES = [
    f"bins/{EXAMPLE}.rs",
    f"inputs/{EXAMPLE}/1.in",
    f"inputs/{EXAMPLE}/1.out",
    f"tests/problems/{EXAMPLE}/brute.rs",
]
PUT_AWAY = "git sparse-checkout set --no-cone --stdin <tests/harness/without_examples && make sync"
IDENTITY = {f"GIT_{role}_{part}": "test" for role in ["AUTHOR", "COMMITTER"] for part in ["NAME", "EMAIL"]}


@needs("git", "cargo")
class Updating(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.copy_harness()
        self.copy(
            ".gitignore", ".gitattributes", "tests/project/unit", "tests/project/commands", "tests/project/blocks"
        )
        manifest = self.read("Cargo.toml").split("# BEGIN")[0]
        listed = f'[[bin]]\nname = "{EXAMPLE}"\npath = "bins/{EXAMPLE}.rs"\n\n'
        self.write("Cargo.toml", f"{manifest}# BEGIN list\n{listed}# END list\n")
        self.succeeds("new", f"P={EXAMPLE}", "HELPERS=brute")
        self.case(f"{EXAMPLE}/1")
        self.write("tests/harness/without_examples", "/*\n" + "".join(f"!/{path}\n" for path in EXAMPLES_FILES))
        self.shell("git init -q -b main && git add -A && git commit -qm first && git clone -q . ../clone")
        self.upstream = self.root
        self.root = self.outside / "clone"
        shutil.copytree(self.upstream / "target/build", self.root / "target/build")

    def shell(self, command):
        report = self.run_command(["sh", "-c", command], GIT_CONFIG_GLOBAL="/dev/null", **IDENTITY)
        self.assertEqual(report.status, 0, report.text)
        return report.out

    def do_own_work(self):
        self.write("bins/blocks/mine.rs", "pub fn one() -> u8 {\n    1\n}\n")
        self.write("bins/templates/solution.rs", "fn main() {\n    io::Io::new().print(mine::one());\n}\n")
        self.succeeds("new", "P=boj_2", "HELPERS=generate")
        self.case("boj_2/1")

    def change_upstream(self):
        clone, self.root = self.root, self.upstream
        self.succeeds("new", "P=boj_3", "HELPERS=generate")
        self.write("bins/blocks/minf.rs", "pub fn two() {}\n")
        self.write("bins/blocks/io.rs", self.read("bins/blocks/io.rs") + "// Newer.\n")
        self.case(f"{EXAMPLE}/1", "2\n", "2\n")
        self.succeeds("sync")
        self.shell("git add -A && git commit -qm second")
        self.root = clone

    def check_update(self, pull):
        self.change_upstream()
        self.shell(pull)
        self.succeeds("sync")
        self.assertIn("// Newer.", self.read("bins/boj_2.rs"))
        self.succeeds("test", "P=boj_2")
        self.assertEqual(self.shell("cargo run --quiet --bin boj_2"), "1\n")
        self.shell(f"cargo check --quiet {self.programs_but_the_referee()}")

    def programs_but_the_referee(self):
        """It takes longer to check than all the others, and is the same in each test. So only one checks it."""
        packages = json.loads(self.shell("cargo metadata --no-deps --format-version 1"))["packages"]
        names = [target["name"] for package in packages for target in package["targets"] if "bin" in target["kind"]]
        return " ".join(f"--bin={name}" for name in names if name != "referee")

    def test_with_work_that_is_not_committed(self):
        self.shell(f"echo 1 | cargo run --quiet --bin {EXAMPLE}")
        self.do_own_work()
        self.assertEqual(self.shell("git status --short --untracked-files=no"), "")
        self.check_update("git pull")
        self.shell("cargo check --quiet --bins")

    def test_with_work_that_is_committed(self):
        self.do_own_work()
        self.shell("git add -A && git commit -qm mine")
        self.check_update("git pull --no-rebase --no-edit")

    def test_with_the_examples_put_away_and_brought_back(self):
        self.shell(PUT_AWAY)
        self.do_own_work()
        self.check_update("git pull")
        self.assertNotIn(EXAMPLE, self.succeeds("list").out + " ".join(self.files("tests/problems")))
        self.shell("git sparse-checkout disable && make sync")
        self.assertEqual(self.shell(f"cargo run --quiet --bin {EXAMPLE} <inputs/{EXAMPLE}/1.in"), "2\n")

    def test_the_id_of_an_example_that_is_put_away_is_refused_and_the_users_own_files_stay(self):
        self.write(f"bins/{EXAMPLE}.py", "print(1)\n")
        self.case(f"{EXAMPLE}/mine")
        self.shell("git add -A && git commit -qm mine")
        self.shell(PUT_AWAY)
        self.assertEqual(list(self.files("bins")), [f"{EXAMPLE}.py"])
        self.assertEqual(sorted(self.files("inputs")), [f"{EXAMPLE}/mine.in", f"{EXAMPLE}/mine.out"])
        self.fails("new", f"P={EXAMPLE}", "HELPERS=brute", saying="an example that was put away")
        (self.root / f"bins/{EXAMPLE}.py").unlink()
        self.fails("new", f"P={EXAMPLE}", saying="an example that was put away")
        self.assertEqual(self.files("bins"), {})

    def test_both_sides_may_change_the_list_of_examples(self):
        self.shell(PUT_AWAY)
        self.do_own_work()
        self.shell("git add -A && git commit -qm mine")
        manifest = self.upstream / "Cargo.toml"
        listed = '[[bin]]\nname = "boj_3"\npath = "bins/boj_3.rs"\n\n'
        manifest.write_text(manifest.read_text().replace("# END", listed + "# END"))
        self.check_update("git pull --no-rebase --no-edit")
