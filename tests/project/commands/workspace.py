"""A scratch workspace for each test, driven through make as a user would."""

import atexit
import contextlib
import fcntl
import os
import pty
import re
import select
import shutil
import signal
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

import tools
from pool import Pool

ROOT = Path(__file__).resolve().parents[3]
# What the tests of one run share. Nothing in it outlives the run.
SHARED = Path(tempfile.mkdtemp()).resolve()
atexit.register(shutil.rmtree, SHARED)
tools.put_first_on_path(SHARED)
POOL = Pool(SHARED / "pool")
HARNESS = shutil.copytree(ROOT / "tests/harness", SHARED / "the 하네스/harness")
BUILT = "target/build/tests/harness/built"
# It is built once, here, if it is not current.
subprocess.run(["bash", "tests/harness/scripts/referee.sh", "variables"], cwd=ROOT, check=True)
shutil.copy(ROOT / BUILT / "referee", SHARED)
# Only a hang should ever meet this.
PATIENCE = 900
# With this, shrinking runs to its end however slow the machine is.
UNHURRIED = "SHRINK=86400"
# Not `debug`, whose program names the folder of its source.
BUILDING_COMMANDS = {"add", "test", "run", "stress", "shrink", "table", "paste"}
# With one of these, a test changes a compiler, or stands in for it.
COMPILER_VARIABLES = {"PATH", "CXX", "CXXFLAGS", "CPLUS_INCLUDE_PATH"}
LIST = "tests/project/cargo/list/Cargo.toml"
KIT = '#[path = "../../harness/kit/mod.rs"]\nmod kit;\n'
ECHO = "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }\n"
ACTOR = (ROOT / "tests/project/commands/programs/actor.rs").read_text().split("\n\n", 1)[1]
# A checker's exit statuses.
ACCEPTED, WRONG, JUDGE_FAULT = 0, 1, 3
# The user's own blocks, and those that they deleted, are no part of any test.
SHIPPED = (
    "io input minimax grundy octal retrograde nimber dsu fenwick segment_tree lazy_segment_tree modint binomial "
    "convolution number_theory primes shortest_path lca scc two_sat max_flow min_cost_flow strings min_max recursion "
    "grid graph bitset multiset fast_hash prefix_sums search ordered_set permutations random geometry rolling_hash "
    "matrix heavy_light big_integer line_container"
)
SHIPPED_BLOCKS = [path for name in SHIPPED.split() if (ROOT / (path := f"bins/blocks/{name}.rs")).exists()]
# Under `make check`, these would pass the outer make's command line on. A backtrace makes each panic slow.
NOT_INHERITED = "MAKE|MFLAGS|GIVEN_|NO_COLOR|CXX|RUST_BACKTRACE"
ENVIRONMENT = {key: value for key, value in os.environ.items() if not re.match(NOT_INHERITED, key)}


def needs(*tools):
    missing = [tool for tool in tools if not shutil.which(tool)]
    return unittest.skipIf(missing, f"needs {' and '.join(missing)}")


OLD_RUSTC = os.environ.get("OLD_RUSTC")
needs_old_rustc = unittest.skipUnless(OLD_RUSTC, "needs OLD_RUSTC, the path of a rustc 1.70")
# On a Mac, `g++` is clang.
needs_gcc = unittest.skipUnless("Free Software" in subprocess.getoutput("g++ --version"), "needs GCC")
IS_PYPY = "PyPy" in subprocess.getoutput("python3 -V")
needs_edition_2024 = unittest.skipIf(int(subprocess.getoutput("rustc -V").split(".")[1]) < 85, "needs Rust 1.85")


def rust(body):
    return f"fn main() {{\n{body}\n}}\n"


class Report:
    def __init__(self, status, stdout, stderr):
        self.status, self.bytes = status, stdout
        self.out, self.err = stdout.decode(errors="replace"), stderr.decode(errors="replace")
        self.text = self.out + self.err
        self.summary = "".join(self.out.splitlines()[-1:])

    def entry(self, label):
        """The verdict line for a case or problem, with what is indented below it."""
        found = re.search(rf"^[A-Z]+ +{re.escape(label)}(  .*)?\n( .*\n)*", self.out, re.MULTILINE)
        assert found, f"no line for {label} in:\n{self.text}"
        return found[0]


class Terminal:
    """A command that keeps running, on a terminal."""

    def __init__(self, folder, command, environment, size=(0, 0)):
        self.descriptor, side = pty.openpty()
        fcntl.ioctl(side, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
        environment = {**ENVIRONMENT, "TERM": "xterm", **environment}
        streams = {"stdin": side, "stdout": side, "stderr": side}
        self.process = subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True, **streams)
        os.close(side)
        self.seen, self.matched = b"", 0

    def read(self):
        if select.select([self.descriptor], [], [], 0.05)[0]:
            with contextlib.suppress(OSError):
                self.seen += os.read(self.descriptor, 1 << 16)

    def expect(self, text):
        """Waits for text that comes after the last match."""
        wait_until(
            lambda: self.read() or text.encode() in self.seen[self.matched :], lambda: f"no {text} in {self.seen}"
        )
        self.matched = self.seen.index(text.encode(), self.matched) + len(text.encode())

    def type(self, text):
        os.write(self.descriptor, text.encode())

    def interrupt(self):
        """As Ctrl-C does: to make and its whole group."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.finish()

    def hang_up(self):
        os.close(self.descriptor)
        self.descriptor = os.open(os.devnull, os.O_RDWR)

    def finish(self):
        wait_until(lambda: self.read() or self.process.poll() is not None, lambda: f"still running: {self.seen}")
        self.read()
        return self.seen.decode(errors="replace")

    def close(self):
        if self.process.poll() is None:
            self.process.terminate()
            self.finish()
        os.close(self.descriptor)


def wait_until(condition, explain=lambda: "it never happened", seconds=PATIENCE / 3):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, explain()
        time.sleep(0.01)


def is_running(pid):
    state = subprocess.run(["ps", "-o", "state=", "-p", str(int(pid))], capture_output=True).stdout.strip()
    return bool(state) and not state.startswith(b"Z")


class WorkspaceTest(unittest.TestCase):
    # A test of when, or how, a file is built turns this off.
    shares_builds = True

    def setUp(self):
        self.outside = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.outside)
        self.root = self.outside / "my 작업 space"
        self.copy("Makefile", "bins/Makefile", "Cargo.toml", "rustfmt.toml", *SHIPPED_BLOCKS)
        (self.root / "tests").mkdir()
        (self.root / "tests/harness").symlink_to(HARNESS)
        self.copy("tests/project/cargo/.gitignore", "tests/project/cargo/list_head.toml")
        self.lend_referee()

    def lend_referee(self):
        built = self.root / BUILT
        built.mkdir(parents=True)
        os.link(SHARED / "referee", built / "referee")
        shutil.copy(ROOT / BUILT / "checksums", built)

    def copy_harness(self):
        """For a test that changes the harness, or puts it in Git. The others share one."""
        (self.root / "tests/harness").unlink()
        shutil.copytree(HARNESS, self.root / "tests/harness")

    def copy(self, *paths):
        for path in paths:
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if (ROOT / path).is_dir() else shutil.copy)(ROOT / path, self.root / path)

    def write(self, path, content, executable=False):
        path = self.root / path
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        if executable:
            path.chmod(0o755)
        return path

    def read(self, path):
        return (self.root / path).read_bytes().decode()

    def files(self, folder):
        """What is in a folder, without what every workspace has."""
        given = {self.root / path for path in ["bins/Makefile", *SHIPPED_BLOCKS]}
        paths = (path for path in (self.root / folder).rglob("*") if path.is_file() and path not in given)
        return {str(path.relative_to(self.root / folder)): path.read_bytes() for path in paths}

    def solution(self, name, code=ECHO, **settings):
        header = "".join(f"//! - {key}: {value}\n" for key, value in settings.items())
        return self.write(f"bins/{name}.rs", header + code)

    def case(self, label, given="1\n", answer="1\n"):
        self.write(f"inputs/{label}.in", given)
        if answer is not None:
            self.write(f"inputs/{label}.out", answer)

    def script(self, path, body):
        return self.write(path, f"#!/bin/sh\n{body}\n", executable=True)

    def path_without(self, pattern):
        """A PATH on which the tools that match are not installed."""
        folder = Path(tempfile.mkdtemp(dir=self.outside))
        for place in filter(os.path.isdir, os.get_exec_path()):
            for name in os.listdir(place):
                if not re.fullmatch(pattern, name) and not (folder / name).is_symlink():
                    (folder / name).symlink_to(Path(place, name))
        return str(folder)

    def path_with(self, **tools):
        """A PATH on which each name leads to that program."""
        folder = Path(tempfile.mkdtemp(dir=self.outside))
        for name, program in tools.items():
            self.script(folder / name, f'exec "{program}" "$@"')
        return f"{folder}:{os.environ['PATH']}"

    def count_programs(self, *arguments, **options):
        """How many programs a command that succeeds starts from the PATH."""
        folder = Path(tempfile.mkdtemp(dir=self.outside))
        for name in ["awk", "bash", "cat", "cksum", "cp", "diff", "find", "grep", "mkdir", "mv", "sed", "sort", "tr"]:
            self.script(folder / name, f'echo >>"{folder}/log"\nexec {shutil.which(name)} "$@"')
        self.succeeds(*arguments, PATH=f"{folder}:{os.environ['PATH']}", **options)
        return len((folder / "log").read_text())

    def make(self, *arguments, stdin="", **environment):
        may_build = not BUILDING_COMMANDS.isdisjoint(arguments)
        has_usual_compilers = COMPILER_VARIABLES.isdisjoint(environment)
        is_sharing = self.shares_builds and may_build and has_usual_compilers
        with POOL.sharing(self.root) if is_sharing else contextlib.nullcontext():
            return self.run_command(["make", *arguments], stdin, **environment)

    def run_command(self, command, stdin="", **environment):
        result = subprocess.run(
            command,
            cwd=self.root,
            env={**ENVIRONMENT, **environment},
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=PATIENCE,
        )
        return Report(result.returncode, result.stdout, result.stderr)

    def succeeds(self, *arguments, **options):
        report = self.make(*arguments, **options)
        self.assertEqual(report.status, 0, report.text)
        return report

    def fails(self, *arguments, saying="", **options):
        report = self.make(*arguments, **options)
        self.assertNotEqual(report.status, 0, report.text)
        self.assertIn(saying, report.text)
        return report

    def start(self, *arguments, size=(0, 0), **environment):
        return self.start_command(["make", *arguments], size, **environment)

    def start_command(self, command, size=(0, 0), **environment):
        terminal = Terminal(self.root, command, environment, size)
        self.addCleanup(terminal.close)
        return terminal

    def start_shell(self):
        """An interactive shell that owns the terminal, so that Ctrl-Z and job control work."""
        take_terminal = "import fcntl, os, termios; fcntl.ioctl(0, termios.TIOCSCTTY, 0); "
        command = [sys.executable, "-c", take_terminal + "os.execvp('bash', ['bash', '--norc', '-i'])"]
        terminal = Terminal(self.root, command, {"HISTFILE": os.devnull})
        self.addCleanup(wait_until, lambda: not any((self.root / "target/tmp").iterdir()))
        self.addCleanup(terminal.close)
        # Such a shell ignores SIGTERM.
        self.addCleanup(terminal.hang_up)
        return terminal

    def assert_entry(self, report, label, verdicts, *phrases):
        entry = report.entry(label)
        self.assertIn(entry.split()[0], verdicts.split(), entry)
        for phrase in phrases:
            self.assertIn(phrase, entry)
        return entry
