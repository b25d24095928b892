"""Whatever `add`, `stress` and `shrink` store beside wrong solutions, the right solution passes.

The task is the running maximum of distinct numbers. Its lines look like sub-tests, and are not.
"""

import itertools
import random
import re

from workspace import WorkspaceTest

READ = "values = [int(input()) for _ in range(int(input()))]\n"
# It relies on all that the statement promises, so an input that is not valid fails it.
RIGHT = f"""{READ}assert len(set(values)) == len(values) and all(1 <= value <= 30 for value in values)
best = 0
for value in values:
    best = max(best, value)
    print(best)
"""
WRONG = [
    f"{READ}for value in values:\n    print(value)\n",
    f"{READ}for pair in zip([0] + values, values):\n    print(max(pair))\n",
    f"{READ}for end in range(len(values)):\n    print(max(values[: end + 1]) % 20)\n",
    f"{READ}for end, value in enumerate(values):\n    assert value % 5\n    print(max(values[: end + 1]))\n",
]
FORMAT = "N\nrepeat N:\n  x\n\n1 <= N <= 6\n1 <= x <= 30\n"
HELPERS = {
    "brute.py": f"{READ}for end in range(len(values)):\n    print(sorted(values[: end + 1])[-1])\n",
    "validate.py": f"{READ}assert len(set(values)) == len(values) and max(values) <= 30\n",
    "generate.py": "import random, sys\nrandom.seed(sys.argv[1])\n"
    "values = random.sample(range(1, 31), random.randint(1, 6))\nprint(len(values), *values, sep='\\n')\n",
    "check.py": "import sys\nsys.exit(any(a != b for a, b in zip(*(open(path) for path in sys.argv[2:4]))))\n",
    "format.txt": FORMAT + "x: distinct\n",
}


def lines(numbers):
    return "".join(f"{number}\n" for number in numbers)


class RandomCommands(WorkspaceTest):
    def put_helpers(self, names):
        for name in names:
            self.write(f"tests/problems/a/{name}", HELPERS[name])
        if "format.txt" in names and "validate.py" in names:
            self.write("tests/problems/a/format.txt", FORMAT)

    def add(self, chance, is_guarded):
        values = chance.sample(range(1, 31), chance.randint(2, 6))
        given, answer = lines([len(values), *values]), lines(itertools.accumulate(values, max))
        texts = [f"{given}---\n{answer}", f"Input\n{given}Output\n{answer}", given]
        if is_guarded:
            texts.append(lines([2, 7, 7]))
        self.succeeds("add", "P=a", stdin=chance.choice(texts))

    def play(self, seed, names):
        chance = random.Random(seed)
        self.put_helpers(names)
        self.case("a/sample_1", "4\n1\n25\n3\n10\n", "1\n25\n25\n25\n")
        for command in chance.sample(["add", "add", "stress", "stress", "shrink", "shrink"], 6):
            self.write("bins/a.py", chance.choice(WRONG))
            if command == "add":
                self.add(chance, "format.txt" in names or "validate.py" in names)
            elif command == "stress":
                self.make("stress", "P=a", "N=10", "SHRINK=1", f"SEED={chance.randrange(1000)}")
            else:
                answered = sorted(name[:-4] for name in self.files("inputs/a") if name.endswith(".out"))
                self.make("shrink", "P=a", "SHRINK=1", f"CASE={chance.choice(answered)}")

    def check(self, seed, names):
        self.play(seed, names)
        self.write("bins/a.py", RIGHT)
        stored = self.files("inputs/a")
        report = self.make("test", "P=a")
        verdicts = re.findall(r"(?m)^([A-Z]+) +a/(\S+)", report.out)
        self.assertEqual(len(verdicts), sum(name.endswith(".in") for name in stored))
        for verdict, name in verdicts:
            # A typed input is always kept. It waits for its answer, and nothing was made up for it.
            if not name.startswith("case_") or f"{name}.out" in stored:
                self.assertIn(verdict, ["AC", "LOOK"], f"seed {seed}, with {names}:\n{report.out}")
        if "brute.py" in names and "format.txt" in names:
            self.assertTrue(any(name.startswith(("stress", "shrunk")) for name in stored), stored)


def add_test(seed, names):
    setattr(RandomCommands, f"test_seed_{seed}", lambda self: self.check(seed, names))


# Every two helpers meet in all four ways: both, neither, and each alone.
for seed, pattern in enumerate(["00000", "11111", "10001", "01101", "10110", "00011", "11100", "01010"]):
    add_test(seed, [name for name, digit in zip(HELPERS, pattern) if digit == "1"])
