"""Adds `begin` to lldb: it runs the case, and shows the user's own line if the program stops."""

from __future__ import annotations

from typing import Any

import lldb
import session


def __lldb_init_module(debugger: lldb.SBDebugger, _: Any) -> None:
    debugger.HandleCommand("command script add --function in_lldb.begin begin")


def begin(debugger: lldb.SBDebugger, *_: Any) -> None:
    target = debugger.GetSelectedTarget()
    debugger.HandleCommand("settings set target.input-path ../input")
    debugger.HandleCommand("settings set auto-confirm true")
    if session.is_rust:
        target.BreakpointCreateByName("rust_panic")
    debugger.HandleCommand("process launch")
    if target.GetProcess().GetState() == lldb.eStateExited:
        print(session.ENDED_WELL)
        for name in session.entry_functions():
            target.BreakpointCreateByName(name).SetOneShot(True)
        debugger.HandleCommand("process launch")
    else:
        select_own_frame(debugger, target.GetProcess().GetSelectedThread())


def select_own_frame(debugger: lldb.SBDebugger, thread: lldb.SBThread) -> None:
    for frame in thread:
        place = frame.GetLineEntry()
        if place.IsValid() and session.is_own(place.GetFileSpec().fullpath, place.GetLine()):
            debugger.HandleCommand(f"frame select {frame.GetFrameID()}")
            debugger.HandleCommand("frame variable")
            return
