"""The bugs in planted/ are each found, and shrunk to their least size, as inputs that are still valid:
from a generator with the kit, and from a format."""

import re
import subprocess

from workspace import KIT, ROOT, UNHURRIED, WorkspaceTest, rust


def rows(text):
    return [[int(word) for word in line.split()] for line in text.splitlines()]


# Each of these asserts a problem's constraints, and gives the input's size.
def values(text, low=-(10**9), high=10**9):
    (length,), *lists = rows(text)
    assert lists and all(len(items) == length and all(low <= item <= high for item in items) for items in lists)
    return length


def sorted_values(text):
    assert rows(text)[1] == sorted(rows(text)[1])
    return values(text)


def permutation(text):
    assert sorted(rows(text)[1]) == list(range(1, values(text) + 1))
    return values(text)


def intervals(text):
    (count,), *pairs = rows(text)
    assert len(pairs) == count and all(0 <= start < end <= 1000 for start, end in pairs)
    return count


def graph(text):
    (vertices, count), *edges = rows(text)
    assert all(1 <= end <= vertices for edge in edges for end in edge)
    assert len({frozenset(edge) for edge in edges if len(set(edge)) == 2}) == len(edges) == count
    return max(vertices, count)


def tree(text):
    (vertices, count), *edges = rows(text)
    reached = {1}
    for _ in edges:
        reached |= {end for edge in edges if reached & set(edge) for end in edge}
    assert len(reached) == vertices == count + 1
    return graph(text)


def word(text):
    return len(re.fullmatch("([abc]+)\n", text)[1])


def grid(text):
    height, width, *lines = text.split()
    assert len(lines) == int(height) and all(re.fullmatch(f"[.#]{{{width}}}", line) for line in lines)
    return int(height) * int(width)


# Each file's header says why its size is the least.
BUGS = {
    "max_subarray": (values, 1),
    "first_occurrence": (sorted_values, 2),
    "narrow_sum": (lambda text: values(text, 1), 3),
    "greedy_knapsack": (lambda text: values(text, 1, 100), 2),
    "sorting_swaps": (permutation, 4),
    "nested_intervals": (intervals, 2),
    "tree_height": (tree, 4),
    "graph_components": (graph, 3),
    "overlapping_matches": (word, 5),
    "grid_islands": (grid, 4),
}
LIST = "N\nA_1 ... A_N\n\n1 <= N <= 100\n"
FORMATS = {
    "max_subarray": LIST + "-10^9 <= A <= 10^9",
    "first_occurrence": LIST + "1 <= A <= 10^9\nA: sorted",
    "narrow_sum": LIST + "1 <= A <= 10^9",
    "greedy_knapsack": "N\nw_1 ... w_N\nv_1 ... v_N\n\n1 <= N, w, v <= 100",
    "sorting_swaps": LIST + "A: permutation",
    "nested_intervals": "N\nrepeat N:\n  l r\n\n1 <= N <= 100\n0 <= l < r <= 1000",
    "tree_height": "N M\nrepeat M:\n  u v\n\n1 <= N <= 100\nu v: tree on N",
    "graph_components": "N M\nrepeat M:\n  u v\n\n1 <= N <= 100\n0 <= M <= 150\nu v: simple graph on N",
    "overlapping_matches": "S\n\nS: letters abc\n1 <= |S| <= 100\nsmall: |S| <= 100",
    "grid_islands": "H W\nS_1\n:\nS_H\n\n1 <= H, W <= 15\nS: letters .#\n|S| = W",
}


def call_chosen_bug(function, argument):
    """A program with every bug, of which the variable BUG picks one. So all the tests share one build."""
    modules = ""
    arms = ""
    for name in BUGS:
        code = (ROOT / f"tests/project/commands/planted/{name}.rs").read_text()
        modules += f"mod {name} {{\n{code}}}\n"
        arms += f'"{name}" => println!("{{}}", {name}::{function}(&mut kit::{argument})),\n'
    return modules + rust(f'match std::env::var("BUG").unwrap().as_str() {{\n{arms}_ => unreachable!(),\n}}')


class Shrinking(WorkspaceTest):
    def plant(self):
        self.write("tests/problems/a/generate.rs", KIT + call_chosen_bug("generate", "Generator::new()"))
        self.write("tests/problems/a/brute.rs", KIT + call_chosen_bug("brute", "Reader::stdin()"))
        self.solution("a", KIT.replace("../..", "../tests") + call_chosen_bug("solve", "Reader::stdin()"))

    def check(self, name):
        size_of, least = BUGS[name]
        self.plant()
        self.fails("stress", "SIZE=100", UNHURRIED, saying="saved: inputs/a/stress_1.in", BUG=name)
        shrunk = self.read("inputs/a/stress_1.in")
        self.assertIn(size_of(shrunk), (least, least + 1), shrunk)
        self.fails("test", saying="0 passed, 1 failed", BUG=name)

        generator = next(self.root.glob("target/build/tests/problems/a/generate.rs/helper-*"))
        inputs = [subprocess.check_output([generator, str(seed), "100"], env={"BUG": name}) for seed in range(40)]
        sizes = [size_of(given.decode()) for given in inputs]
        self.assertGreaterEqual(max(sizes), 100)

        (self.root / "tests/problems/a/generate.rs").unlink()
        (self.root / "inputs/a/stress_1.in").unlink()
        (self.root / "inputs/a/stress_1.out").unlink()
        self.write("tests/problems/a/format.txt", FORMATS[name])
        self.fails("stress", "SIZE=100", UNHURRIED, saying="saved: inputs/a/stress_1.in", BUG=name)
        shrunk = self.read("inputs/a/stress_1.in")
        self.assertIn(size_of(shrunk), (least, least + 1), shrunk)


for bug_name in BUGS:
    setattr(Shrinking, f"test_{bug_name}", lambda self, name=bug_name: self.check(name))


class ManyTests(WorkspaceTest):
    def setUp(self):
        super().setUp()
        body = """let mut random = kit::Generator::new();
let tests = random.length(1, 10, 10_000);
println!("{tests}");
for n in random.lengths(tests, 2, 20, 200_000) {
    println!("{n}\\n{}", kit::join(random.list(n, |random| random.int(1, 9))));
}"""
        self.write("tests/problems/a/generate.rs", KIT + rust(body))

    def test_at_the_limits_they_use_up_the_total_both_evenly_and_in_one_test(self):
        log = self.outside / "lengths"
        self.write(
            "bins/a.py",
            "import sys\nn = [int(line) for line in sys.stdin.readlines()[1::2]]\n"
            f"print(len(n), sum(n), min(n), max(n), file=open('{log}', 'a'), flush=True)\n",
        )
        self.succeeds("stress", "P=a", "SIZE=max")
        seen = rows(log.read_text())
        self.assertTrue(all(row[:2] == [10_000, 200_000] and row[2] >= 2 for row in seen), seen)
        self.assertLessEqual({20, 200_000 - 2 * 9999}, {row[3] for row in seen})

    def test_a_failure_shrinks_to_one_test(self):
        self.solution("a", rust('print!("{}", std::io::read_to_string(std::io::stdin()).unwrap().contains("7 8"));'))
        self.script("tests/problems/a/brute", "echo false")
        self.fails("stress", "P=a", UNHURRIED)
        self.assertEqual(self.read("inputs/a/stress_1.in"), "1\n2\n7 8\n")
