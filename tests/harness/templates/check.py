"""Judges an output when more than one is right: `check INPUT OUTPUT ANSWER`.

Exit 0 accepts, 1 rejects, and 3 is the judge's fault. docs/helpers.md has Kattis's protocol.
"""

import sys
from pathlib import Path

WRITTEN = False

if not WRITTEN:
    raise NotImplementedError("the checker is not written yet")
given, got, expected = (Path(name).read_text().split() for name in sys.argv[1:4])
if got != expected:
    sys.exit(f"expected {expected}, got {got}")
