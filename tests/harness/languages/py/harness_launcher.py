"""Starts a packed source, and reports what it leaves uncaught with the user's own path and lines.

The modules that are packed have a prefix, so that they hide none of the user's. Imports that only a failure needs wait
for one, since every run pays for the rest.
"""

from __future__ import annotations

import builtins
import marshal
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any

MEGABYTE = 1 << 20
MOST_FRAMES = 8
# Below the user's code: the command line, main, start, run, and exec. A thread has one more.
OWN_FRAMES = 5

# What pack.py stored: source, path (as the user gave it), file (absolute), judge, names, stack.
plan: dict[str, Any] = marshal.loads(globals()["__loader__"].get_data("plan"))


def main() -> None:
    sys.excepthook = report
    # Deep recursion is often given a thread of its own.
    if b"threading" in plan["source"]:
        import threading

        threading.excepthook = report_thread
    start()


def start() -> None:
    if may_recurse_deeply() and not has_enough_stack():
        run_on_thread()
    else:
        run(OWN_FRAMES)


def may_recurse_deeply() -> bool:
    return b"setrecursionlimit" in plan["source"] or plan["judge"] == "leetcode"


def has_enough_stack() -> bool:
    """Apple's Python has a main stack of 16 MB, whatever the limit says."""
    import resource

    _, cap = resource.getrlimit(resource.RLIMIT_STACK)
    wanted: int = plan["stack"]
    return sys.platform != "darwin" and (cap == resource.RLIM_INFINITY or cap >= wanted)


def run_on_thread() -> None:
    """Only where it must be: off the main thread, a program cannot handle signals."""
    import signal
    import threading

    # Otherwise Ctrl-C would end only the main thread's wait.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    endings = []

    def run_to_the_end() -> None:
        try:
            run(OWN_FRAMES + 1)
        except BaseException as ending:
            endings.append(ending)

    threading.stack_size(plan["stack"] // MEGABYTE * MEGABYTE)
    thread = threading.Thread(target=run_to_the_end)
    thread.start()
    thread.join()
    if endings:
        raise endings[0]


def run(own_frames: int) -> None:
    sys.setrecursionlimit(sys.getrecursionlimit() + own_frames)
    sys.argv[0] = plan["path"]
    code = compile(plan["source"], plan["path"], "exec", dont_inherit=True)
    # A function problem is imported by its judge, so its tests under `__main__` do not run.
    module = type(sys)("solution" if plan["judge"] else "__main__")
    module.__file__ = plan["file"]
    # As in a script. `exec` would put a dictionary here.
    vars(module)["__builtins__"] = builtins
    sys.modules[module.__name__] = module
    # Last, so that a problem called `queue` does not hide the library's.
    sys.path.append(os.path.dirname(plan["file"]))
    if plan["judge"]:
        import harness_driver

        harness_driver.run(code, vars(module), plan["judge"], plan["names"])
    else:
        exec(code, vars(module))


def report_thread(failure: Any) -> None:
    if failure.exc_type is not SystemExit:
        report(failure.exc_type, failure.exc_value, failure.exc_traceback)
        sys.stdout.flush()
        os._exit(1)


def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    places = []
    while trace:
        code = trace.tb_frame.f_code
        if code.co_filename == plan["path"] or is_neighbour(code.co_filename):
            places.append((code.co_filename, trace.tb_lineno, code.co_name))
        trace = trace.tb_next

    lines = ["Traceback (most recent call last):"]
    if len(places) > MOST_FRAMES:
        lines.append(f"  ... {len(places) - MOST_FRAMES} earlier calls")
    for file, line, function in places[-MOST_FRAMES:]:
        lines.append(f'  File "{shown(file)}", line {line}, in {function}')
        lines.append(f"    {source_line(file, line)}")
    message = kind.__name__
    if str(error):
        message += ": " + str(error).replace("\n", " ")
    if kind is RecursionError:
        message += " (sys.setrecursionlimit raises the limit)"
    if kind is ModuleNotFoundError:
        message += " (if the judge has it, install it with pip)"
    place = f"{shown(places[-1][0])}:{places[-1][1]}" if places else plan["path"]
    lines.append(f"uncaught {message}, at {place}\n")
    # The program may have replaced or closed sys.stderr.
    os.write(2, "\n".join(lines).encode(errors="replace"))


def is_neighbour(file: str) -> bool:
    source: str = plan["file"]
    return os.path.dirname(file) == os.path.dirname(source)


def shown(file: str) -> str:
    return os.path.join(os.path.dirname(plan["path"]), os.path.basename(file))


def source_line(file: str, line: int) -> str:
    if file != plan["path"]:
        import linecache

        return linecache.getline(file, line).strip()
    text: bytes = plan["source"].splitlines()[line - 1]
    return text.decode("utf-8-sig", errors="replace").strip()
