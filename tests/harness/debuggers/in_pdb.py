"""`in_pdb.py watch|step` runs ../program on ../input, and leaves the terminal to pdb.

`watch` opens pdb if an exception is left uncaught, or on Ctrl-C. `step` opens it at the first line.
"""

from __future__ import annotations

import bdb
import os
import pdb
import reprlib
import sys
import threading
from types import FrameType, ModuleType, TracebackType
from typing import Any

sys.path[0] = os.path.abspath("../program")
import harness_launcher  # noqa: E402 (it is packed in the program)

# The exit status of `watch` once the user has left pdb.
WAS_DEBUGGED = 96

plan = harness_launcher.plan


class Debugger(pdb.Pdb):
    """It stops only in the user's file, and in a function problem not before the call."""

    def __init__(self) -> None:
        super().__init__(stdin=os.fdopen(os.dup(0)), stdout=os.fdopen(os.dup(1), "w", buffering=1))
        self.has_begun = not plan["judge"]

    def stop_here(self, frame: FrameType) -> bool:
        if not is_own(frame):
            return False
        if frame.f_code.co_name in plan["names"]:
            self.has_begun = True
        return self.has_begun and super().stop_here(frame)

    def user_call(self, frame: FrameType, argument_list: None) -> None:
        """A call stops at its first line, and not once more before that."""


def is_own(frame: FrameType) -> bool:
    return bool(frame.f_code.co_filename == plan["path"])


def examine(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if kind is bdb.BdbQuit:
        return
    harness_launcher.report(kind, error, trace)
    last_own = None
    step = trace
    while step:
        if is_own(step.tb_frame):
            last_own = step
        step = step.tb_next
    if last_own:
        # pdb starts at the end of a traceback.
        last_own.tb_next = None
        debugger.reset()
        show_variables(last_own.tb_frame)
        debugger.interaction(None, trace)
    sys.stdout.flush()
    os._exit(WAS_DEBUGGED)


def show_variables(frame: FrameType) -> None:
    for name, value in frame.f_locals.items():
        if not name.startswith("__") and not callable(value) and not isinstance(value, ModuleType):
            debugger.message(f"{name} = {reprlib.repr(value)}")


def examine_thread(failure: Any) -> None:
    if failure.exc_type is not SystemExit:
        examine(failure.exc_type, failure.exc_value, failure.exc_traceback)


if __name__ == "__main__":
    mode = sys.argv.pop(1)
    # pdb looks for the source from the folder that it is in.
    plan["path"] = plan["file"]
    debugger = Debugger()
    os.dup2(os.open("../input", os.O_RDONLY), 0)
    sys.excepthook = examine
    threading.excepthook = examine_thread
    if mode == "step":
        debugger.runcall(harness_launcher.run, harness_launcher.OWN_FRAMES)
    else:
        harness_launcher.start()
