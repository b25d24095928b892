"""Runs contenders in turn, checks that they agree, and prints a table."""

from __future__ import annotations

import functools
import hashlib
import operator
import os
import re
import statistics
import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path.cwd()
REFEREE = ROOT / "target/build/tests/harness/built/referee"
# The commands under test must not take this make's command line for their own.
ENVIRONMENT = {key: value for key, value in os.environ.items() if not re.match("MAKE|MFLAGS|GIVEN_", key)}


@functools.cache
def built(source: str, kind: str = "judge") -> Path:
    """The program that the commands would build from this file."""
    program = ROOT / "target/bench" / source / kind
    program.parent.mkdir(parents=True, exist_ok=True)
    program.unlink(missing_ok=True)
    subprocess.run([REFEREE, "build", kind, source, program], env=ENVIRONMENT, check=True)
    return program


def digest(output: bytes) -> object:
    return hashlib.sha256(output).digest()


@dataclass
class Contender:
    name: str
    command: Sequence[str | Path]
    # What the first contender aims at, against this one.
    target: str = ""
    folder: Path = ROOT
    # What of its output must agree with the others'.
    result: Callable[[bytes], object] = digest
    before_each: Callable[[], object] = lambda: None
    # The CPU seconds that count, where its output says so itself.
    own_cpu: Callable[[bytes], float] | None = None
    seconds: list[float] = field(default_factory=list)
    cpu_seconds: list[float] = field(default_factory=list)
    peaks: list[int] = field(default_factory=list)


@dataclass
class Track:
    scratch: Path
    is_tiny: bool

    def run(self, contender: Contender, stdin: Path | None = None) -> bytes:
        output, report = self.scratch / "output", self.scratch / "report"
        # On ext4, rewriting a file in place waits for the disk.
        output.unlink(missing_ok=True)
        contender.before_each()
        command = [built("tests/project/bench/measure.rs"), report, *contender.command]
        with open(stdin or os.devnull) as source, output.open("w") as sink:
            ended = subprocess.run(
                command, stdin=source, stdout=sink, stderr=subprocess.PIPE, cwd=contender.folder, env=ENVIRONMENT
            )
        if ended.returncode:
            sys.exit(f"{contender.name} failed:\n{output.read_text()[-2000:]}{ended.stderr.decode()}")
        seconds, cpu_seconds, peak = report.read_text().split()
        contender.seconds.append(float(seconds))
        contender.peaks.append(int(peak))
        printed = output.read_bytes()
        contender.cpu_seconds.append(contender.own_cpu(printed) if contender.own_cpu else float(cpu_seconds))
        return printed

    def race(
        self, title: str, contenders: list[Contender], rounds: int, stdin: Path | None = None, by_cpu: bool = False
    ) -> None:
        """The first contender is ours. A first round warms the caches, and is not counted."""
        results = set()
        for _ in range(1 + (1 if self.is_tiny else rounds)):
            results |= {contender.result(self.run(contender, stdin)) for contender in contenders}
        if len(results) != 1:
            sys.exit(f"{title}: the outputs disagree: {results}")
        if by_cpu:
            title += " (CPU)"
            for contender in contenders:
                contender.seconds = contender.cpu_seconds
        print(f"\n{title:<52}{'median':>12}{'spread':>8}{'peak':>11}{'ratio':>8}  target")
        for contender in contenders:
            times = sorted(contender.seconds[1:])
            median = statistics.median(times)
            spread = (times[len(times) * 3 // 4] - times[len(times) // 4]) / median
            # Neighbours in time meet the same machine, so each round gives its own ratio.
            ratio = statistics.median(map(operator.truediv, contender.seconds[1:], contenders[0].seconds[1:]))
            megabytes = max(contender.peaks[1:]) / 2**20
            figures = f"{median * 1000:>9.1f} ms{spread:>8.0%}{megabytes:>8.1f} MB{ratio:>8.2f}"
            print(f"  {contender.name:<50}{figures}  {contender.target}".rstrip())
