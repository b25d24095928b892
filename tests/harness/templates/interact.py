"""Plays the judge on standard input and output: `interact INPUT RESULT ANSWER`, where INPUT is the case.

Exit 0 accepts, 1 rejects, and 3 is the judge's fault. docs/helpers.md has Kattis's protocol.
"""

import sys
from pathlib import Path

WRITTEN = False

if not WRITTEN:
    raise NotImplementedError("the interactor is not written yet")
n = Path(sys.argv[1]).read_text().split()[0]
print(n, flush=True)
reply = input().strip()
if reply != n:
    sys.exit(f"expected {n}, got {reply}")
