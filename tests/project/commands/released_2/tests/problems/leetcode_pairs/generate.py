import random
import sys

random.seed(sys.argv[1])
print([random.randint(1, 3) for _ in range(random.randint(1, 8))])
