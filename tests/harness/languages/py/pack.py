"""`pack.py KIND SOURCE OUTPUT SETTINGS` checks a source, and packs it with its launcher as one executable."""

from __future__ import annotations

import ast
import importlib.util
import marshal
import platform
import py_compile
import shlex
import sys
import traceback
import warnings
import zipfile
from pathlib import Path
from typing import TextIO

import neighbours

HERE = Path(__file__).parent
UNIX_MODULES = {"resource", "fcntl", "termios", "posix", "pwd"}
START = "import sys; sys.path[0] = sys.argv.pop(1); import harness_launcher; harness_launcher.main()"


def main(kind: str, path: str, output: str, settings_file: str) -> None:
    settings = {}
    for line in Path(settings_file).read_text().splitlines():
        key, _, value = line.partition(" ")
        settings[key] = value
    source = Path(path).read_bytes()
    with open(output + ".remarks", "w") as remarks:
        note_interpreter(settings, remarks)
        tree = check_syntax(path, source, remarks)
    if kind == "alone":
        check_encoding(path, source)
        check_imports(path, tree, settings["system"])
    Path(output + ".files").write_text("".join(f"read {file}\n" for file in neighbours.neighbours_of(Path(path))))

    judge = settings.get("convention")
    plan = {
        "source": source,
        "path": path,
        "file": str(Path(path).absolute()),
        "judge": judge,
        "names": settings.get("call", "").split(),
        "stack": int(settings["stack"]),
    }
    Path(output).write_text(stub(kind, settings.get("flags", "").split()))
    with zipfile.ZipFile(output, "a") as archive:
        archive.writestr("plan", marshal.dumps(plan))
        modules = ["launcher", "driver", "values", "leetcode"] if judge else ["launcher"]
        for module in modules:
            # Compiled, so that a run does not pay for it.
            py_compile.compile(str(HERE / f"harness_{module}.py"), output + ".pyc", doraise=True)
            archive.write(output + ".pyc", f"harness_{module}.pyc")
    Path(output).chmod(0o755)


def note_interpreter(settings: dict[str, str], remarks: TextIO) -> None:
    if settings.get("standard") != "pypy":
        return
    if sys.implementation.name != "pypy":
        print("note: the judge runs PyPy, but there is no pypy3 here, so python3 is used", file=remarks)
    elif not settings.get("stated_standard"):
        print("if_failed: it ran under pypy3, as on the judge; `# - standard: cpython` changes that", file=remarks)


def check_syntax(path: str, source: bytes, remarks: TextIO) -> ast.Module:
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", SyntaxWarning)
        try:
            compile(source, path, "exec", dont_inherit=True)
        except SyntaxError as error:
            print(f"note: it was read by {platform.python_implementation()} {platform.python_version()}", file=remarks)
            excerpt = "".join(traceback.format_exception_only(type(error), error)[1:-1])
            sys.exit(f"{path}:{error.lineno or 1}: {type(error).__name__}: {error.msg}\n{excerpt}".rstrip())
        except (ValueError, RecursionError, MemoryError) as error:
            sys.exit(f"{path}: error: Python cannot compile it: {error!r}")
    remarks.writelines(f"warning: {path}:{warning.lineno}: {warning.message}\n" for warning in caught)
    warnings.simplefilter("ignore")
    return ast.parse(source)


def check_encoding(path: str, source: bytes) -> None:
    """`compile` passes over bad bytes in a comment, and `python3 FILE` does not."""
    try:
        importlib.util.decode_source(source)
    except (SyntaxError, UnicodeDecodeError):
        sys.exit(f"{path}: error: it is not UTF-8, so the judge's Python would refuse it: save it as UTF-8")


def check_imports(path: str, tree: ast.Module, system: str) -> None:
    for name, line in neighbours.imports_in(tree, with_optional=False):
        if system == "windows" and name in UNIX_MODULES:
            sys.exit(f"{path}:{line}: error: the judge runs on Windows, which has no `{name}`")
        if not neighbours.is_installed(name):
            sys.exit(f"{path}:{line}: error: the judge will not have `{name}`: copy what you need into this file")


def stub(kind: str, flags: list[str]) -> str:
    lines = ["#!/bin/sh"]
    if kind == "debug":
        lines.append("export LOCAL=1")
    else:
        lines.append("unset LOCAL")
    if kind == "helper":
        # A generator must give the same input for the same seed, even if it walks through a set.
        lines.append("export PYTHONHASHSEED=0")
    command = shlex.join([sys.executable, "-B", "-X", "utf8", *flags, "-c", START])
    if sys.implementation.name == "pypy":
        command = "env LC_ALL=C.UTF-8 " + command
    lines.append(f'exec {command} "$0" "$@"')
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    main(*sys.argv[1:])
