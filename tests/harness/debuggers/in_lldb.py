"""Sets lldb up for the case, and shows the user's own line wherever the program stops by itself."""

from __future__ import annotations

import os
from typing import Any

import lldb
import session


def __lldb_init_module(debugger: lldb.SBDebugger, _: Any) -> None:
    debugger.HandleCommand("settings set target.input-path ../input")
    debugger.HandleCommand("settings set auto-confirm true")
    debugger.HandleCommand("target stop-hook add --script-class in_lldb.OwnLine")
    if session.is_rust:
        debugger.GetSelectedTarget().BreakpointCreateByName("rust_panic")
    # Ctrl-C would not reach a program that a command of lldb's start-up had launched.
    name = os.path.basename(session.settings["source"])
    print(f"Type `run`: a crash stops at your line. To step through it, first type `b {name}:LINE`.")


class OwnLine:
    def __init__(self, target: lldb.SBTarget, arguments: Any, names: Any) -> None:
        """lldb requires this signature."""

    def handle_stop(self, context: lldb.SBExecutionContext, stream: lldb.SBStream) -> bool:
        thread = context.GetThread()
        if thread.GetStopReason() == lldb.eStopReasonPlanComplete:
            return True
        for frame in thread:
            place = frame.GetLineEntry()
            if place.IsValid() and session.is_own(place.GetFileSpec().fullpath, place.GetLine()):
                thread.SetSelectedFrame(frame.GetFrameID())
                stream.Print(f"{frame}\n")
                for variable in frame.GetVariables(True, True, False, True):
                    stream.Print(session.on_one_line(str(variable)) + "\n")
                break
        return True
