"""Runs the case in gdb, and shows the user's own line wherever the program stops by itself."""

from __future__ import annotations

import os
import re
import sys

import gdb

sys.path.insert(0, os.path.dirname(__file__))
import session  # noqa: E402 (gdb does not put a script's folder on the path)


def select_own_frame() -> None:
    frame = gdb.newest_frame()
    while frame is not None:
        place = frame.find_sal()
        if place.symtab and session.is_own(place.symtab.fullname(), place.line):
            frame.select()
            gdb.execute("frame")
            show_variables()
            return
        frame = frame.older()


def show_variables() -> None:
    briefly = "with width unlimited -- with print elements 10 -- with print max-depth 2 --"
    for kind in ["args", "locals"]:
        for line in gdb.execute(f"{briefly} info {kind}", to_string=True).splitlines():
            if re.match(r"\w+ = ", line):
                print(session.on_one_line(line))


def entry_functions() -> list[str]:
    """Where the user's code begins."""
    names = session.settings["call"].split() if "convention" in session.settings else ["main"]
    if session.settings.get("convention") == "leetcode":
        names = [f"Solution::{name}" for name in names]
    if session.is_rust:
        names = [f"program::{name}" for name in names]
    return names


def on_stop(event: gdb.StopEvent) -> None:
    is_panic = isinstance(event, gdb.BreakpointEvent) and panic in event.breakpoints
    if is_panic or isinstance(event, gdb.SignalEvent):
        select_own_frame()


gdb.execute("set pagination off")
gdb.execute("set confirm off")
gdb.execute("set args < ../input")
panic = gdb.Breakpoint("rust_panic", internal=True) if session.is_rust else None
gdb.events.stop.connect(on_stop)
gdb.execute("run")
if not gdb.selected_inferior().pid:
    print("It ended with no crash, so it starts again: `next` and `step` go through it.")
    for name in entry_functions():
        gdb.execute(f"tbreak {name}")
    gdb.execute("run")
