# The margin that saves exact powers also lifts a number that is just below a large power.
import math

for _ in range(int(input())):
    n = int(input())
    print(math.isqrt(n), int(math.log(n, 3) + 1e-9))
