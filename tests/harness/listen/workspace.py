"""Stores a received problem, by way of the same scripts as `make new` and `make add`."""

from __future__ import annotations

import os
import re
import signal
import subprocess
import tempfile
from pathlib import Path

from naming import candidate_ids, identity, known_problem
from problem import Problem

# A file this old is never the one that was edited last, until it is edited.
YEAR_1980 = 315_619_200
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def receive(problem: Problem) -> None:
    name = next(name for name in candidate_ids(problem.url, problem.title) if may_hold(name, problem))
    if sources(name):
        print(f"{sources(name)[0]}: {problem.title}: already here; your code and cases are kept")
    else:
        time = problem.milliseconds
        limits = [f"{time} ms" if time % 1000 else f"{time // 1000} s", f"{problem.megabytes} MB"]
        run_script("new", [problem.title, *limits], P=name, URL=problem.url, HELPERS="")
        os.utime(f"bins/{name}.rs", (YEAR_1980, YEAR_1980))
        print(f"bins/{name}.rs: {problem.title}")
    if problem.is_interactive:
        print(f"  interactive: its samples are transcripts, not cases; next: make new P={name} HELPERS=interact")
    else:
        store_samples(name, problem)
    if problem.uses_files:
        print("  it uses named files: test on standard input, and open them with Io::with before you paste")


def sources(name: str) -> list[Path]:
    return [path for path in (Path(f"bins/{name}.rs"), Path(f"bins/{name}.cpp")) if path.exists()]


def may_hold(name: str, problem: Problem) -> bool:
    """Whether an ID is free, or is this problem's already."""
    if not sources(name):
        return True
    source = sources(name)[0].read_text(encoding="utf-8-sig", errors="replace")
    url = re.search(r"^//!\s*[-*+]\s*url:\s*<?([^\s>]+)", source, re.MULTILINE)
    title = re.search(r"^//! # (.*)", source, re.MULTILINE)
    # A file that was started without a URL says by its name alone which problem it is.
    if not url and known_problem(problem.url):
        return True
    try:
        return identity(url[1] if url else "", title[1] if title else "") == identity(problem.url, problem.title)
    except ValueError:
        return False


def store_samples(name: str, problem: Problem) -> None:
    # A sample whose answer the user has since corrected must not come back.
    known = {path.read_bytes() for path in Path("inputs", name).glob("sample_*.in")}
    fresh = [(number, sample) for number, sample in enumerate(problem.samples, 1) if sample[0] not in known]
    Path("target/tmp").mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir="target/tmp") as folder:
        for number, (given, answer) in fresh:
            Path(folder, f"sample_{number}.in").write_bytes(given)
            Path(folder, f"sample_{number}.out").write_bytes(answer)
        for line in run_script("add", [], P=name, FROM=folder, CASE="") if fresh else []:
            print(f"  {line}")


def run_script(command: str, arguments: list[str], **variables: str) -> list[str]:
    # Outside the terminal's process group, Ctrl-C cannot stop it halfway.
    result = subprocess.run(
        ["bash", f"tests/harness/{command}.sh", *(argument.encode() for argument in arguments)],
        env={**os.environ, **variables},
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    # It can still be hit in the instant before it leaves that group, and then it has done nothing yet.
    if -result.returncode in STOP_SIGNALS:
        return run_script(command, arguments, **variables)
    if result.returncode:
        raise OSError(f"make {command} failed")
    return result.stdout.decode(errors="replace").splitlines()
