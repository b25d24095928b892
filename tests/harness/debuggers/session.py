"""What gdb and lldb need to know of the solution. They run in the folder `work`, below these files."""

from __future__ import annotations

import os
import textwrap
from pathlib import Path

WORKSPACE = os.environ["WORKSPACE"]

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


def on_one_line(variable: str) -> str:
    """A large table would push the user's line off the screen."""
    return textwrap.shorten(variable, 120, placeholder=" ...")
