"""Hands a received problem to the referee, which stores it: see `referee/commands/listen.rs`."""

from __future__ import annotations

import signal
import subprocess
import tempfile
from pathlib import Path

from problem import Problem

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def start_referee(*words: str) -> subprocess.Popen[bytes]:
    """Outside the terminal's process group, Ctrl-C cannot stop it halfway."""
    command = ["bash", "tests/harness/scripts/referee.sh", "listen", *words]
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)


def hand_over(problem: Problem) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "problem").write_text(as_record(problem), encoding="utf-8")
        for number, sample in enumerate(problem.samples, 1):
            if sample.given or sample.answer:
                Path(folder, f"{number}.in").write_bytes(sample.given)
            if sample.answer is not None:
                Path(folder, f"{number}.out").write_bytes(sample.answer)
        status = start_referee(folder).wait()
        # It can still be hit in the instant before it leaves that group, and then it has done nothing yet.
        while -status in STOP_SIGNALS:
            status = start_referee(folder).wait()
    if status:
        raise OSError("see the cause above")


def as_record(problem: Problem) -> str:
    lines = [f"title {problem.title}", f"url {problem.url}"]
    if problem.milliseconds:
        seconds, rest = divmod(problem.milliseconds, 1000)
        lines.append(f"setting time: {problem.milliseconds} ms" if rest else f"setting time: {seconds} s")
    if problem.megabytes:
        lines.append(f"setting memory: {problem.megabytes} MB")
    if problem.files:
        lines.append(f"setting files: {problem.files}")
    if problem.is_interactive:
        lines.append("interactive yes")
    lines += [f"note {note}" for note in problem.header_notes]
    return "".join(f"{line}\n" for line in lines)
