"""`main.py SCRATCH full|tiny` runs every benchmark. `make bench` builds the programs first."""

import sys
from pathlib import Path

import harness
import solutions
from race import Track

if __name__ == "__main__":
    track = Track(Path(sys.argv[1]).resolve(), is_tiny=sys.argv[2] == "tiny")
    print("ratio: this row's time over the first row's. spread: the middle half of the times, over the median.")
    solutions.many_aplusb(track)
    solutions.nim_product(track)
    solutions.platforms(track)
    harness.unchanged_test(track)
    harness.save_to_verdict(track)
    harness.stress(track)
    harness.scale(track)
