"""What gdb and lldb need to know of the solution. They run in the folder `work`, below these files."""

from __future__ import annotations

import os
from pathlib import Path

WORKSPACE = os.environ["WORKSPACE"]
ENDED_WELL = "It ended with no crash, so it starts again: `next` and `step` go through it."

settings = {}
for record_line in Path("../settings").read_text(encoding="utf-8").splitlines():
    key, _, value = record_line.partition(" ")
    settings[key] = value

copies = []
for record_line in Path("../copied_lines").read_text().splitlines():
    first, last = record_line.split()
    copies.append(range(int(first), int(last) + 1))

is_rust = settings["language"] == "rs"


def is_own(file: str, line: int) -> bool:
    """Whether the user wrote that line: it is in the solution, and not in a copy of a block."""
    source = os.path.realpath(os.path.join(WORKSPACE, settings["source"]))
    if os.path.realpath(os.path.join(WORKSPACE, file)) != source:
        return False
    return not any(line in copy for copy in copies)


def entry_functions() -> list[str]:
    """Where the user's code begins."""
    names = settings["call"].split() if "convention" in settings else ["main"]
    if settings.get("convention") == "leetcode":
        names = [f"Solution::{name}" for name in names]
    if is_rust:
        names = [f"program::{name}" for name in names]
    return names
