"""The bugs in planted/ are each found, and shrunk to their least size, as inputs that are still valid:
from a generator with the kit, and from a format. Related values and large inputs shrink to the least too."""

import re
import subprocess
from random import Random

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


# For each bug, the condition on the input's numbers `v` under which the solution is wrong.
CONDITIONS = {
    "difference": "v[0] >= 25 && v[1] - v[0] == 2",
    "three_negative": "v[0] <= -25 && v[1] > 5 && v[2] == v[0] - 2 && v[3] == v[0] - 700",
    "equal": "v[0] >= 17 && v[1] > 100 && v[2] == v[0]",
    "sum_of_two": "v[0] + v[1] == 123456",
    "sum_of_list": "v[1..].iter().sum::<i64>() == 1000",
    "equals_count": "v[0] >= 3 && v[1] == v[0] && v[2..].contains(&777)",
    "equals_sum": "v[0] >= 2 && v[1] >= 5000 && v[1] == v[2..].iter().sum::<i64>()",
    "ratio": "v[0] >= 25 && v[1] == 3 * v[0]",
    "product": "v[0] * v[1] == 311 * 317",
    "block": "v.len() > 451 && v[451..].iter().max() > v[1..451].iter().max()",
    "depth": "height(&v[1..], 1, 0) >= 6",
}
ARMS = "".join(f'"{name}" => {condition},\n' for name, condition in CONDITIONS.items())
WRONG_ON_CONDITION = f"""
fn height(edges: &[i64], vertex: i64, parent: i64) -> usize {{
    let at_vertex = edges.chunks(2).filter(|edge| edge.contains(&vertex) && !edge.contains(&parent));
    1 + at_vertex.map(|edge| height(edges, edge[0] + edge[1] - vertex, vertex)).max().unwrap_or(0)
}}

fn main() {{
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let v: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let is_wrong = match std::env::var("BUG").unwrap().as_str() {{
        {ARMS}_ => unreachable!(),
    }};
    println!("{{is_wrong}}");
}}
"""
PAIR = "a b\n\n1 <= a, b <= 10^9"
LONG_LIST = "N\nA_1 ... A_N\n\n1 <= N <= 10^5\n1 <= A <= 10^9"
LIST_AND_VALUE = "N K\nA_1 ... A_N\n\n1 <= N <= 1000\n1 <= A <= 10^9\n1 <= K <= 10^12"


def counted(items, *others):
    return f"{' '.join(map(str, [len(items), *others]))}\n{' '.join(map(str, items))}\n"


class ToTheLeast(WorkspaceTest):
    def setUp(self):
        super().setUp()
        self.solution("a", WRONG_ON_CONDITION)
        self.log = self.outside / "attempts"
        self.script("tests/problems/a/brute", f"echo >>'{self.log}'; echo false")

    def shrunk(self, bug, layout, given):
        self.write("tests/problems/a/format.txt", layout)
        self.case("a/1", given, "false\n")
        self.succeeds("shrink", "CASE=1", UNHURRIED, BUG=bug)
        return self.read("inputs/a/shrunk_1.in")

    def test_a_difference_is_kept(self):
        self.assertEqual(self.shrunk("difference", "l r\n\n1 <= l <= r <= 10^9", "876543210 876543212\n"), "25 27\n")

    def test_differences_are_kept_among_three_negative_values_of_different_ranges(self):
        layout = "a x b c\n\n-10^9 <= a <= 10^9\n1 <= x <= 10^6\n-10^10 <= b <= 0\n-10^12 <= c <= 10^5"
        self.assertEqual(self.shrunk("three_negative", layout, "-8765432 5555 -8765434 -8766132\n"), "-25 6 -27 -725\n")

    def test_equal_values_of_different_ranges_stay_equal(self):
        layout = "a x b\n\n1 <= a, x <= 10^9\n0 <= b <= 10^18"
        self.assertEqual(self.shrunk("equal", layout, "8765432 4444 8765432\n"), "17 101 17\n")

    def test_one_value_is_lowered_as_another_is_raised(self):
        self.assertEqual(self.shrunk("sum_of_two", PAIR, "63456 60000\n"), "1 123455\n")

    def test_an_element_leaves_its_value_to_another(self):
        self.assertEqual(self.shrunk("sum_of_list", LONG_LIST, "2\n413 587\n"), "1\n1000\n")

    def test_a_value_stays_equal_to_a_count(self):
        given = counted([777 if place == 20 else 5 for place in range(300)], 300)
        self.assertEqual(self.shrunk("equals_count", LIST_AND_VALUE, given), "3 3\n1 1 777\n")

    def test_a_value_stays_equal_to_a_sum(self):
        items = Random(1).sample(range(10**9), 300)
        self.assertEqual(self.shrunk("equals_sum", LIST_AND_VALUE, counted(items, sum(items))), "2 5000\n1 4999\n")

    def test_a_ratio_is_kept(self):
        self.assertEqual(self.shrunk("ratio", PAIR, "287654321 862962963\n"), "25 75\n")

    def test_a_product_is_kept(self):
        self.assertEqual(self.shrunk("product", PAIR, "311 317\n"), "1 98587\n")

    def test_a_long_list_takes_fewer_attempts_than_one_for_each_element_that_stays(self):
        given = counted([*Random(1).sample(range(1, 10**9), 5000), 10**9])
        self.assertEqual(self.shrunk("block", LONG_LIST, given), counted([1] * 450 + [2]))
        self.assertLess(len(self.log.read_text()), 450)

    def test_a_tree_shrinks_to_a_path_from_its_root(self):
        random = Random(1)
        names = [1, *random.sample(range(2, 301), 299)]
        edges = "".join(f"{names[child]} {random.choice(names[:child])}\n" for child in range(1, 300))
        layout = "N\nrepeat N - 1:\n  u v\n\n2 <= N <= 300\nu v: tree on N"
        self.assertEqual(rows(self.shrunk("depth", layout, f"300\n{edges}"))[0], [6])

    def test_a_generators_draws_move_together_too(self):
        body = """let mut random = kit::Generator::new();
let left = random.int(0, 1_000_000_000);
let fresh = i128::from(left + 2);
println!("{left} {}", random.draws.draw(0, 2_000_000_000, if left > 10_000 { fresh } else { 0 }));"""
        self.write("tests/problems/a/generate.rs", KIT + rust(body))
        self.fails("stress", "SIZE=100", UNHURRIED, BUG="difference")
        self.assertEqual(self.read("inputs/a/stress_1.in"), "25 27\n")
