"""`make table` and `SIZE=all`."""

import itertools

from workspace import ECHO, KIT, WorkspaceTest, rust


class Smallest(WorkspaceTest):
    def problem(self, body, brute="exec cat", solution=ECHO):
        self.solution("a", solution, checked="no")
        self.write("tests/problems/a/generate.rs", KIT + rust(f"let mut random = kit::Generator::new();\n{body}"))
        if brute:
            self.script("tests/problems/a/brute", brute)

    def inputs(self, *arguments):
        report = self.succeeds("table", *arguments)
        return [line.split("\t")[0] for line in report.out.splitlines()], report.err

    def test_one_integer_comes_in_order_with_a_guess_at_its_period(self):
        self.problem('println!("{}", random.length(1, 1000, 1000));', "read -r n; echo $((n < 5 ? 9 : n % 3))")
        self.write("bins/a.rs", "not written yet")
        report = self.succeeds("table")
        self.assertEqual(report.out, "".join(f"{n}\t{9 if n < 5 else n % 3}\n" for n in range(1, 31)))
        self.assertRegex(report.err, "periodic from 5, with period 3; this is a guess")

    def test_it_marks_where_the_solution_differs_and_uses_it_when_alone(self):
        self.problem('println!("{}", random.int(-2, 4));', None)
        self.assertEqual(self.succeeds("table").out, "".join(f"{n}\t{n}\n" for n in [0, 1, -1, 2, -2, 3, 4]))
        self.script("tests/problems/a/brute", "tr 3 7")
        self.assertIn("the solution differs at 3: WA 3\n", self.succeeds("table").err)
        self.assertRegex(self.start("table").finish(), r"\n3 +7 +<- the solution differs")

    def test_a_wide_range_starves_nothing_and_a_terminal_gets_a_grid(self):
        self.problem('println!("{} {}", random.int(1, 1_000_000_000), random.int(1, 1_000_000_000));', "tr -d ' '")
        self.assertEqual(self.inputs("N=6")[0], ["1 1", "1 2", "2 1", "1 3", "2 2", "3 1"])
        self.assertRegex(
            self.start("table", "N=6").finish(), r"\| +1 +2 +3\r?\n *1 \| +11\* +12\* +13\*\s+2 \| +21\* +22\*\s"
        )

    def test_tokens_that_never_change_are_ignored(self):
        self.problem('println!("1\\n{}", random.length(1, 1000, 1000));', "read -r t; read -r n; echo $((n % 3))")
        self.assertIn("periodic from 1, with period 3", self.succeeds("table").err)

    def test_a_grid_may_be_as_wide_as_the_terminal(self):
        self.problem('println!("1\\n{} {}", random.int(1, 2), random.int(1, 30));', "echo 0", rust('println!("0");'))
        header = r"\| +" + " +".join(map(str, range(1, 31)))
        self.assertRegex(self.start("table", "N=60", size=(30, 200)).finish(), header)
        self.assertNotIn("|", self.start("table", "N=60", size=(30, 80)).finish())

    def test_every_shape_of_the_kit_is_listed_whole(self):
        body = """match random.int(0, 3) {
0 => println!("p {:?}", random.permutation(4)),
1 => println!("t {:?}", random.tree(3)),
2 => println!("g {:?}", random.graph(3, 2)),
_ => println!("d {:?}", random.digraph(3, 2)),
}"""
        self.problem(body)
        edges = list(itertools.permutations([1, 2, 3], 2))
        pairs = [list(pair) for pair in itertools.permutations(edges, 2)]
        simple = [pair for pair in pairs if set(pair[0]) != set(pair[1])]
        listed, said = self.inputs("N=1000")
        of_kind = lambda kind: sorted(text[2:] for text in listed if text[0] == kind)  # noqa: E731
        self.assertEqual(of_kind("p"), sorted(str(list(order)) for order in itertools.permutations([1, 2, 3, 4])))
        self.assertEqual((of_kind("d"), of_kind("g")), (sorted(map(str, pairs)), sorted(map(str, simple))))
        self.assertEqual(of_kind("t"), sorted(str(pair) for pair in simple if 1 in pair[0]))
        self.assertIn("every input", said)

    def test_a_loop_that_retries_does_not_stop_it(self):
        self.problem(
            'let a = random.int(1, 3);\nlet mut b = a;\nwhile a == b { b = random.int(1, 3); }\nprintln!("{a} {b}");'
        )
        self.assertEqual(sorted(self.inputs("N=6")[0]), ["1 2", "1 3", "2 1", "2 3", "3 1", "3 2"])

    def test_a_generator_without_the_kit_is_told_so(self):
        self.solution("a")
        self.script("tests/problems/a/generate", "echo $(($1 * 7 % 40))")
        listed, said = self.inputs("N=12")
        self.assertEqual(listed, [str(number) for number in range(12)])
        self.assertIn("does not use the kit", said)

    def test_a_helper_that_fails_is_named(self):
        self.succeeds("new", "P=a", "HELPERS=generate")
        self.fails("table", saying="the generator is not written yet")

    def test_size_all_says_what_it_covered_and_needs_no_shrinking(self):
        self.problem('let n = random.length(1, 3, 9);\nprintln!("{}", random.string(n, "ab"));')
        self.assertIn("covered the 14 smallest inputs; that is every input", self.succeeds("stress", "SIZE=all").out)
        self.assertIn(
            "covered the 5 smallest inputs; the generator can make more", self.succeeds("stress", "SIZE=all", "N=5").out
        )
        self.script("tests/problems/a/brute", "sed s/ba/x/")
        report = self.fails("stress", "SIZE=all", saying="4 passed, 1 failed")
        self.assertNotIn("shrunk", report.out)
        self.assertEqual(self.files("inputs/a"), {"stress_1.in": b"ba\n", "stress_1.out": b"x\n"})

    def test_size_max_warns_of_a_generator_that_ignores_it(self):
        self.problem('println!("{}", random.string(5, "ab"));')
        self.assertRegex(self.succeeds("stress", "SIZE=max").out, r"largest input has 6 bytes[^$]*no input was larger")
        self.problem('let n = random.length(1, 5, 50);\nprintln!("{}", random.string(n, "ab"));')
        self.assertNotIn("warning", self.succeeds("stress", "SIZE=max").out)
