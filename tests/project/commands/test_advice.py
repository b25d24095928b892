"""The notes below a compile error."""

from workspace import SHIPPED, WorkspaceTest, needs, rust


class Crates(WorkspaceTest):
    def advice(self, code):
        self.solution("a", code)
        self.case("a/1")
        return self.assert_entry(self.fails("test", "P=a"), "a", "CE")

    def test_it_says_that_there_are_none_and_names_a_block(self):
        for line, crate, ending in [
            ("use itertools::Itertools;", "itertools", "\n"),
            ("use proconio::input;", "proconio", "; a block takes its place: make use BLOCKS=input\n"),
            ("use ac_library::Dsu;", "ac_library", "; a block takes its place: make use BLOCKS=dsu\n"),
            ("extern crate unheard_of;", "unheard_of", "\n"),
            ("use num::integer::gcd;", "num", "; a block takes its place: make use BLOCKS=number_theory\n"),
        ]:
            note = f"there are no crates here, so `{crate}` cannot be used{ending}"
            self.assertIn(note, self.advice(f"{line}\n{rust('')}"))

    def test_a_typo_or_a_missing_block_is_no_crate(self):
        self.assertNotIn("no crates", self.advice("use dsu::Dsu;\n" + rust("vec::new();")))

    def test_every_block_in_the_table_is_shipped(self):
        rows = [line.split() for line in self.read("tests/harness/languages/rs/crates").splitlines() if line[0] != "#"]
        self.assertLessEqual({block for _, _, block in rows}, set(SHIPPED.split()))


@needs("g++")
class CppCharacters(WorkspaceTest):
    def test_a_character_from_a_page_is_named_with_its_line(self):
        self.case("a/1")
        for character, name in [("\u200b", "U+200B (a zero-width space)"), ("\u2212", "U+2212")]:
            self.write(
                "bins/a.cpp", f'// \u201c\nconst char* text = "\u00a0";\nint main() {{ return{character} 0; }}\n'
            )
            entry = self.assert_entry(self.fails("test", "P=a"), "a", "CE", f"bins/a.cpp holds {name}", "on line 3")
            self.assertNotIn("standard:", entry)
