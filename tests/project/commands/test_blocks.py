"""`make use` and `make sync`: blocks, their copies in solutions, and the lists for cargo."""

import os
import re
import shutil
import subprocess

from workspace import (
    LIST,
    OLD_RUSTC,
    ROOT,
    WorkspaceTest,
    needs,
    needs_edition_2024,
    needs_old_rustc,
    rust,
)

# A block of the user's own has no such test, and may well be broken.
SHIPPED = sorted(
    path.stem for path in (ROOT / "tests/project/blocks").glob("*.rs") if (ROOT / "bins/blocks" / path.name).is_file()
)
SAVED_FORMS = {
    "plain": lambda text: text.encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "unended": lambda text: text.rstrip("\n").encode(),
}
ONE = "pub fn one() -> u8 { 1 }\n"
LINTERS = "rustfmt|cargo.*|ruff|mypy|shellcheck|.*[+][+].*|javac"
EXPORT = "#[macro_export]\nmacro_rules! twice { ($x:expr) => { $x * 2 }; }\n"


class BlocksTest(WorkspaceTest):
    def setUp(self):
        super().setUp()
        shutil.rmtree(self.root / "bins/blocks", ignore_errors=True)
        self.copy("bins/blocks/io.rs")

    def blocks(self, **texts):
        for name, text in texts.items():
            self.write(f"bins/blocks/{name}.rs", text)

    def copies(self, name="a"):
        text = self.read(f"bins/{name}.rs").replace("fast I/O", "block io")
        return re.findall(r"^// BEGIN block (\w+) \d+\r?$", text, re.MULTILINE)

    def output(self, rustc="rustc", edition="2021"):
        """What bins/a.rs prints, built alone as a judge would, and with no warning."""
        program = self.outside / "program"
        command = [rustc, "--edition", edition, "-Dwarnings", "bins/a.rs", "-o", program]
        build = self.run_command(command)
        self.assertEqual(build.status, 0, build.text)
        run = self.run_command([program])
        self.assertEqual(run.status, 0, run.text)
        return run.out

    def assert_refused(self, *arguments, saying, **options):
        before = self.files("bins")
        report = self.fails(*arguments, saying=saying, **options)
        self.assertEqual(self.files("bins"), before)
        return report

    def path_with(self, tool, body):
        """A PATH on which a script comes before the tool."""
        self.script(f"../tools/{tool}", f'{body}\nexec {shutil.which(tool)} "$@"')
        return f"{self.outside}/tools:{os.environ['PATH']}"


class Use(BlocksTest):
    def test_a_block_and_its_needs_follow_the_users_code_once(self):
        self.blocks(base=ONE, unused=ONE)
        self.blocks(left="pub use crate::base::one;\n", right="pub use crate::base::one;\n")
        code = rust('print!("{}", left::one() + right::one());')
        self.solution("a", code).chmod(0o640)
        self.assertIn("base block added", self.succeeds("use", "BLOCKS=left, right left").out)
        self.assertEqual(self.copies(), ["base", "left", "right"])
        self.assertTrue(self.read("bins/a.rs").startswith(code + "\n// BEGIN"))
        self.assertEqual((self.root / "bins/a.rs").stat().st_mode & 0o777, 0o640)
        self.assertEqual(self.output(), "2")
        before = self.files("bins")
        self.assertIn("already has left", self.succeeds("use", "BLOCKS=left").out)
        self.assertIn("has every block that it uses", self.succeeds("use").out)
        self.assertEqual(self.files("bins"), before)

    def test_needs_are_found_however_the_root_is_reached(self):
        needed = ["b", "c", "d", "e", "f", "g", "h"]
        self.blocks(**dict.fromkeys([*needed, "x"], ONE), macros=EXPORT)
        self.blocks(
            top="""
            use crate::{b, c::{self as renamed, one}};
            use super::d;
            // crate::x::one()
            const TEXT: &str = "crate::x::one()";
            mod x { pub fn one() -> u8 { 1 } }
            mod inner { pub fn two() -> u8 { super::x::one() + super::super::e::one() } }
            mod open { use crate::*; pub fn one() -> u8 { f::one() } }
            #[macro_export]
            macro_rules! far { () => { $crate::g::one() }; }
            pub fn sum() -> u8 {
                let near = b::one() + renamed::one() + one() + d::one() + inner::two();
                near + open::one() + crate::far!() + crate::twice!(crate::h::one())
            }
            """
        )
        self.solution("a", rust('print!("{}", top::sum());'))
        self.succeeds("use")
        self.assertEqual(sorted(self.copies()), [*needed, "macros", "top"])
        self.assertEqual(self.output(), "10")

    def test_tests_are_left_out_wherever_they_stand(self):
        kept = [
            "//! Kept.\n",
            "pub struct Kept { #[cfg(test)] count: u8, pub value: u8 }\n",
            "#[cfg(not(test))]\npub fn one() -> u8 { 1 }\n",
            "impl Kept {\n",
            "}\n#[cfg(any(test, not(test)))]\nfn either() {}\n",
            'const TEXT: &str = "#[cfg(test)] fn f() {";\n',
            "macro_rules! each { ($($name:ident)*) => { $(#[test] fn $name() {})* }; }\n",
        ]
        tests = [
            "#[cfg(test)]\nuse crate::{gone::a, gone::b};\n",
            "/// Gone.\n#[allow(unused)] #[cfg(test)]\npub(crate) mod tests {\n  // }\n  /* } */\n"
            '  const A: (&str, &str, char) = ("}\\"}", r#""}"#, \'}\');\n}\n',
            "#[cfg( all(unix, test) )]\nconst GONE: u8 = if true { 1 } else { 2 };\n",
            "    #[cfg(test)]\n    pub const fn gone(_: [u8; 1]) -> Gone<{ 1 }> { gone() }\n",
            "#[test]\nfn gone() {}\n#[cfg(test)]\nmod gone;\n",
            "#[cfg(test)]\nstd::thread_local!(static GONE: u8 = 1);\n",
            "\n#[cfg(test)]\nmacro_rules! gone { () => {}; }\n",
        ]
        self.blocks(mine="".join(code + test for code, test in zip(kept, tests)), gone=ONE)
        self.solution("a", rust('print!("{}", mine::one());'))
        self.succeeds("use")
        self.assertIn("#![allow(unused)]\n" + "".join(kept) + "}\n// END", self.read("bins/a.rs"))
        self.assertEqual((self.copies(), self.output()), (["mine"], "1"))

    def test_files_as_people_save_them_give_the_same_copy(self):
        block = '#![allow(clippy::all)]\npub const ART: &str = "가\n  b \n\n";\n// The end.\n'
        code = rust('print!("{}", art::ART);')
        results = set()
        for name, form in SAVED_FORMS.items():
            self.blocks(art=form(block))
            self.write("bins/a.rs", form(code))
            self.succeeds("use")
            self.assertEqual(self.output(), "가\n  b \n\n")
            text = self.read("bins/a.rs")
            self.assertEqual(text.count("\r\n"), text.count("\n") if name == "windows" else 0)
            results.add(text.replace("\r", "").lstrip("\ufeff"))
        self.assertEqual(len(results), 1)

    def test_sixty_blocks_start_no_more_programs_than_one(self):
        names = [f"small_{number}" for number in range(60)]
        self.blocks(**dict.fromkeys(names, ONE))
        self.solution("one")
        self.solution("all")
        self.succeeds("sync")
        for_one = self.count_programs("use", "P=one", "BLOCKS=small_0")
        self.assertEqual(self.count_programs("use", "P=all", f"BLOCKS={' '.join(names)}"), for_one)
        self.assertEqual(self.copies("all"), names)

    def test_the_user_chooses_between_blocks_that_export_one_macro(self):
        self.blocks(first=EXPORT, second=EXPORT)
        self.solution("a", rust('print!("{}", twice!(2));'))
        self.assertIn("several blocks (first second)", self.succeeds("use").err)
        self.succeeds("use", "BLOCKS=second")
        self.assertNotIn("several", self.succeeds("use").err)
        self.assertEqual((self.copies(), self.output()), (["second"], "4"))

    def test_a_write_that_fails_leaves_the_file_as_it_was(self):
        self.blocks(dsu=f"// {'x' * 8000}\n")
        code = f"// {'y' * 4000}\n"
        self.solution("a", code)
        # The limits fall in the solution, in the block, and in the two together.
        for kilobytes in [2, 6, 10]:
            command = f"trap '' XFSZ; ulimit -f {kilobytes}; make use P=a BLOCKS=dsu"
            self.assertNotEqual(self.run_command(["bash", "-c", command]).status, 0)
            self.assertEqual(self.read("bins/a.rs"), code)


class Sync(BlocksTest):
    def setUp(self):
        super().setUp()
        self.before = self.with_blocks("a")
        self.blocks(io=self.read("bins/blocks/io.rs") + "// Newer.\n")
        self.after = self.with_blocks("b", dsu=ONE + "// Newer.\n")

    def with_blocks(self, name, dsu=ONE):
        self.blocks(dsu=dsu)
        self.solution(name, rust("// BEGIN block of my own"))
        self.succeeds("use", f"P={name}", "BLOCKS=io dsu")
        return self.read(f"bins/{name}.rs")

    def test_older_copies_are_replaced_and_nothing_else_changes(self):
        forms = {
            "plain": SAVED_FORMS["plain"],
            "windows": SAVED_FORMS["windows"],
            "surrounded": lambda text: f"// 가\n{text}fn mine() {{}}".encode(),
            "first": lambda text: text[text.index("// BEGIN fast") :].encode(),
        }
        for name, form in forms.items():
            os.utime(self.write(f"bins/{name}.rs", form(self.before)), (1e9, 1e9))
        self.assertIn("bins/plain.rs: I/O block updated", self.succeeds("sync").out)
        for name, form in forms.items():
            self.assertEqual(self.files("bins")[f"{name}.rs"], form(self.after), name)
            self.assertEqual((self.root / f"bins/{name}.rs").stat().st_mtime, 1e9)
        self.assertEqual(self.succeeds("sync").text, "")

    def test_a_note_on_a_markers_line_is_kept(self):
        def with_notes(text):
            return re.sub(r"(?m)^// (BEGIN|END) (fast|block dsu).*", r"\g<0> my note", text)

        self.write("bins/a.rs", with_notes(self.before))
        self.succeeds("sync")
        self.assertEqual(self.read("bins/a.rs"), with_notes(self.after))
        self.assertEqual(self.read("bins/a.rs").count("my note"), 4)

    def test_what_lint_advises_for_a_copy_makes_it_pass(self):
        path = self.path_without(LINTERS)
        for text in [self.before, self.after.replace("// Newer.", "// Mine.")]:
            self.write("bins/a.rs", text)
            advice = re.search(r"bins/a.rs.*make (sync.*)", self.fails("lint", PATH=path).err)[1]
            self.succeeds(*advice.split())
            self.succeeds("lint", PATH=path)

    def test_a_copy_in_the_first_release_s_form_is_upgraded(self):
        module = "#[allow(dead_code)]\nmod io {\n    pub struct Io;\n}\n"
        checksum = subprocess.check_output("cksum", input=module, text=True).split()[0]
        released = f"// BEGIN fast I/O {checksum}\n{module}// END fast I/O\n"
        start, end = self.after.index("// BEGIN fast"), self.after.index("\n// BEGIN block dsu")
        for command in [["sync"], ["use", "P=a", "BLOCKS=io"]]:
            self.write("bins/a.rs", self.after[:start] + released + self.after[end:])
            self.succeeds(*command)
            self.assertEqual(self.read("bins/a.rs"), self.after)

    def test_trimmed_spaces_and_an_edit_that_the_block_took_over_are_no_edits(self):
        self.write("bins/a.rs", self.with_blocks("a", dsu="// Spaces.  \n").replace(".  \n", ".\n"))
        self.write("bins/b.rs", self.after.replace(ONE, "// Mine.\n"))
        self.blocks(dsu="// Mine.\n// Newer.\n")
        self.assertEqual(self.succeeds("sync").err, "")
        self.assertEqual(self.read("bins/a.rs"), self.read("bins/b.rs"))

    def test_new_needs_are_added_and_a_cycle_changes_nothing(self):
        self.blocks(dsu="pub use crate::base::one;\n", base="pub use crate::dsu::one;\n")
        self.assert_refused("sync", saying="cycle: dsu -> base -> dsu")
        self.blocks(base=ONE)
        self.succeeds("sync")
        self.assertEqual((self.copies(), self.output()), (["io", "dsu", "base"], ""))

    def test_a_file_that_compiles_is_not_broken_until_it_is_asked_for(self):
        for name, call in {"a": "one", "b": "unit", "c": "neither"}.items():
            self.write(f"bins/{name}.rs", self.after.replace("// BEGIN block of my own", f"dsu::{call}();"))
        self.blocks(dsu=ONE.replace("one", "unit"))
        before = self.read("bins/a.rs")
        report = self.succeeds("sync")
        self.assertRegex(report.err, r"make sync P=bins/a.rs FORCE=1\n.*cannot find function `one`")
        self.assertEqual(report.out, "bins/b.rs: dsu block updated\nbins/c.rs: dsu block updated\n")
        self.assertEqual(self.read("bins/a.rs"), before)
        self.assertIn("bins/a.rs: dsu block updated", self.succeeds("sync", "P=a", "FORCE=1").out)

    @needs("rustfmt")
    def test_formatting_a_solution_does_not_edit_its_copies(self):
        self.assertEqual(self.run_command(["rustfmt", "bins/a.rs"]).status, 0)
        self.assertEqual(self.succeeds("sync").err, "")


class Lists(BlocksTest):
    def test_the_list_follows_the_files_and_lint_fails_while_it_is_stale(self):
        gone = '[[bin]]\nname = "gone"\npath = "bins/gone.rs"\n\n# END list'
        manifest = self.read("Cargo.toml").replace("# END list", gone)
        self.write("Cargo.toml", manifest + "\n[profile.dev]\nopt-level = 1\n")
        self.write("tests/problems/function/brute.rs", "fn solution(n: i32) -> i32 { n }\n")
        self.solution("c")
        self.solution('odd "name')
        self.solution("function", "impl Solution {\n    pub fn f(n: i32) -> i32 { n }\n}\n")
        folders = ["project/blocks", "project/blocks/solutions", "project/blocks/checkers"]
        folders += ["project/bench", "project/bench/baselines", "project/bench/shapes", "problems/c"]
        for folder in folders:
            self.write(f"tests/{folder}/brute.rs", "")
        path = self.path_without(LINTERS)
        self.fails("lint", saying="stale", PATH=path)
        self.succeeds("sync")
        head, listed = self.read("Cargo.toml").split("# BEGIN")
        self.assertNotIn("[[bin]]", listed)
        targets = re.findall(r'\[\[(\w+)\]\]\nname = "(.*)"', self.read(LIST))
        expected = [("example", "blocks"), ("bin", "c"), ("bin", "c-brute")]
        for prefix in ["solutions", "checkers", "bench", "baselines", "shapes"]:
            expected.append(("example", f"{prefix}-brute"))
        self.assertEqual(targets, expected)
        self.assertEqual(head, (ROOT / "Cargo.toml").read_text().split("# BEGIN")[0])
        self.assertTrue(listed.endswith("opt-level = 1\n"))
        self.assertNotIn("stale", self.make("lint", PATH=path).text)
        self.blocks(mine=ONE)
        self.make("lint", PATH=path)
        self.assertIn("mod mine;", self.read(".blocks.rs"))

    def test_the_index_shows_the_compiler_a_block_that_no_solution_has(self):
        self.blocks(base=ONE, mine="pub fn wrong() -> bool { crate::base::one() }\n")
        self.succeeds("sync")
        command = ["rustc", "--edition=2021", "--crate-type=lib", "--crate-name=blocks", "--emit=metadata"]
        errors = self.run_command([*command, ".blocks.rs"]).err
        self.assertRegex(errors, r"mismatched types\n.*bins/blocks/mine.rs:1")


class Shipped(BlocksTest):
    def example(self, name):
        lines = (ROOT / f"bins/blocks/{name}.rs").read_text().split("\n\n")[0].splitlines()
        header = "\n".join(line[len("//! ") :] for line in lines if line.startswith("//!"))
        fields = r"\S.*?\n\n```\n(.+?)\n```\n\nCost: \S.*\n\nWhy it is right: \S"
        found = re.match(fields, header, re.DOTALL)
        self.assertTrue(found, f"{name} must open with its purpose, example, cost and reason")
        self.assertIn("assert", found[1], name)
        return found[1]

    def run_examples(self, **compiler):
        self.assertIn("io", SHIPPED)
        self.copy(*(f"bins/blocks/{name}.rs" for name in SHIPPED))
        code = rust("".join(f"example_{name}();\n" for name in SHIPPED))
        for name in SHIPPED:
            code += f"fn example_{name}() {{\n{self.example(name)}\n}}\n"
        self.solution("a", code)
        self.succeeds("use")
        self.assertEqual(sorted(self.copies()), SHIPPED)
        self.output(**compiler)

    def test_the_examples_run_as_edition_2021(self):
        self.run_examples()

    @needs_edition_2024
    def test_the_examples_run_as_edition_2024(self):
        self.run_examples(edition="2024")

    @needs_old_rustc
    def test_the_examples_run_on_the_oldest_rust(self):
        self.run_examples(rustc=OLD_RUSTC)

    @needs("clippy-driver")
    def test_clippy_has_nothing_to_say_of_the_copies(self):
        self.copy(*(f"bins/blocks/{name}.rs" for name in SHIPPED))
        self.solution("a", rust(""))
        self.succeeds("use", f"BLOCKS={' '.join(SHIPPED)}")
        self.write("clippy.toml", 'msrv = "1.70"\n')
        command = ["clippy-driver", "--edition=2021", "--emit=metadata", "bins/a.rs"]
        self.assertEqual(self.run_command(command).text, "")

    def test_each_block_brings_all_that_it_needs(self):
        self.copy(*(f"bins/blocks/{name}.rs" for name in SHIPPED))
        command = ["rustc", "--edition=2021", "-Dwarnings", "--emit=metadata", "bins/a.rs"]
        for name in SHIPPED:
            self.solution("a", rust(""))
            self.succeeds("use", f"BLOCKS={name}")
            self.assertEqual(self.run_command(command).text, "", name)
