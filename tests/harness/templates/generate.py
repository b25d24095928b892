"""`generate SEED SIZE` prints one valid input. SIZE is from 1 to 100, or `max` for the statement's limits.

A failure shrinks only by a smaller SIZE, unless there is a format.txt too: see docs/formats.md.
"""

import random
import sys

random.seed(int(sys.argv[1]))
size = sys.argv[2]

n = 200_000 if size == "max" else random.randint(1, int(size))
print(n)
print(*(random.randint(1, 10**9) for _ in range(n)))
raise NotImplementedError("the generator is not written yet")
