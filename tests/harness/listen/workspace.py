"""Stores a received problem. All that it knows of languages and headers comes from the harness's scripts."""

from __future__ import annotations

import os
import shlex
import signal
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from naming import candidate_ids, identity, known_problem
from problem import Problem

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@dataclass
class Solution:
    path: str
    title: str
    url: str


def receive(problem: Problem) -> None:
    name, solution = choose_id(problem)
    if solution:
        print(f"{solution.path}: {problem.title}: already here; your code and cases are kept")
        amend_header(name, solution, problem)
    else:
        create_solution(name, problem)
    for note in problem.header_notes:
        print(f"  note: {note}")
    if problem.is_interactive:
        print(f"  interactive: its samples are transcripts, not cases; next: make new P={name} HELPERS=interact")
    elif any(sample.given or sample.answer for sample in problem.samples):
        store_samples(name, problem)
    else:
        print(f"  note: no samples came with it; to add one: make add P={name}")


def choose_id(problem: Problem) -> tuple[str, Solution | None]:
    """The problem's ID, and its solution if it is here already."""
    for name in candidate_ids(problem.url, problem.title):
        solution = find_solution(name)
        if solution is None or has_address_of(solution, problem):
            return name, solution
        # A file that was started without a URL says by its name alone which problem it is.
        if not solution.url and known_problem(problem.url, problem.title):
            return name, solution
    raise OSError("every ID for it is taken")


def find_solution(name: str) -> Solution | None:
    # Most problems are new, and need no process to tell.
    if not any(Path("bins").glob(f"{name}.*")):
        return None
    record = {}
    for line in run_script("listen/describe.sh", [name]):
        key, _, value = line.partition(" ")
        record[key] = value
    if "source" not in record:
        return None
    return Solution(record["source"], record.get("title", ""), record.get("url", ""))


def has_address_of(solution: Solution, problem: Problem) -> bool:
    try:
        return identity(solution.url, solution.title) == identity(problem.url, problem.title)
    except ValueError:
        # The header's URL is malformed.
        return False


def settings_of(problem: Problem) -> list[str]:
    settings = []
    if problem.milliseconds:
        seconds, rest = divmod(problem.milliseconds, 1000)
        settings.append(f"time: {problem.milliseconds} ms" if rest else f"time: {seconds} s")
    if problem.megabytes:
        settings.append(f"memory: {problem.megabytes} MB")
    if problem.files:
        settings.append(f"files: {problem.files}")
    return settings


def amend_header(name: str, solution: Solution, problem: Problem) -> None:
    settings = settings_of(problem)
    if problem.url and not solution.url:
        settings.insert(0, f"url: <{problem.url}>")
    if not settings:
        return
    try:
        for line in run_script("listen/amend.sh", [name, *settings]):
            print(f"  {line}")
    except OSError:
        # The script has said why. The samples are worth storing all the same.
        print(f"  note: the header did not get {', '.join(settings)}; cure that, and send the problem again")


def create_solution(name: str, problem: Problem) -> None:
    header = [problem.title, *settings_of(problem)]
    created, *remarks = run_script("commands/new.sh", header, P=name, URL=problem.url, HELPERS="", OPEN="")
    path = created.removeprefix("created ")
    print(f"{path}: {problem.title}")
    for remark in remarks:
        print(f"  {remark}")
    if problem.files:
        print(f"  note: it uses named files, so the header has 'files: {problem.files}'; the solution must open them")
    open_in_editor(path)


def open_in_editor(path: str) -> None:
    """It is not waited for, since the next problem of a contest is already on its way."""
    editor = os.environ.get("OPEN")
    if not editor:
        return
    try:
        subprocess.Popen([editor, path], stdin=subprocess.DEVNULL, start_new_session=True)
    except OSError as error:
        print(f"  note: {editor} could not open it: {error}")


def store_samples(name: str, problem: Problem) -> None:
    # A sample whose answer the user has since corrected must not come back.
    known = {path.read_bytes() for path in Path("inputs", name).glob("sample_*.in")}
    scratch = Path("target/tmp").resolve()
    scratch.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        for number, sample in enumerate(problem.samples, 1):
            if sample.given in known or not (sample.given or sample.answer):
                continue
            Path(folder, f"sample_{number}.in").write_bytes(sample.given)
            if sample.answer is not None:
                Path(folder, f"sample_{number}.out").write_bytes(sample.answer)
        if os.listdir(folder):
            for line in run_script("commands/add.sh", [], P=name, FROM=folder, CASE=""):
                print(f"  {line}")
    note_missing_answers(name, problem)


def note_missing_answers(name: str, problem: Problem) -> None:
    """The extension sends the same for an empty answer as for none, so only the user can tell which it is."""
    stored = {path.read_bytes(): path for path in Path("inputs", name).glob("*.in")}
    for number, sample in enumerate(problem.samples, 1):
        if sample.answer is not None or sample.given not in stored:
            continue
        answer = stored[sample.given].with_suffix(".out")
        if not answer.exists() and not answer.with_suffix(".ans").exists():
            print(f"  note: sample {number} came with no output; copy it from the statement into {answer}")
            print(f"        if the right output is empty, type: touch {shlex.quote(str(answer))}")


def run_script(script: str, arguments: list[str], **variables: str) -> list[str]:
    """The lines that it prints. EXT reaches it from make, in the environment."""
    # Outside the terminal's process group, Ctrl-C cannot stop it halfway.
    result = subprocess.run(
        ["bash", f"tests/harness/{script}", *(argument.encode() for argument in arguments)],
        env={**os.environ, **variables},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    # It can still be hit in the instant before it leaves that group, and then it has done nothing yet.
    if -result.returncode in STOP_SIGNALS:
        return run_script(script, arguments, **variables)
    if result.returncode:
        raise OSError(f"{script} failed")
    return result.stdout.decode(errors="replace").splitlines()
