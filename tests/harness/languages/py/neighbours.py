"""Finds the files beside a source that it imports."""

from __future__ import annotations

import ast
import contextlib
import importlib.machinery
import sys
from collections.abc import Iterator
from pathlib import Path


def imports_in(node: ast.AST, with_optional: bool) -> Iterator[tuple[str, int]]:
    """Each top-level package that is imported, with its line. One under `try` or `if` is optional."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            yield alias.name.split(".")[0], node.lineno
    if isinstance(node, ast.ImportFrom) and node.module:
        yield node.module.split(".")[0], node.lineno
    is_conditional = isinstance(node, ast.If) and "__main__" not in ast.dump(node.test)
    if with_optional or not (is_conditional or isinstance(node, ast.Try)):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child, with_optional)


def is_installed(name: str) -> bool:
    # The first folder on the path is this script's.
    return name in sys.builtin_module_names or bool(importlib.machinery.PathFinder.find_spec(name, sys.path[1:]))


def neighbours_of(source: Path) -> list[Path]:
    """With the files that those import in turn. All of a package counts."""
    folder = source.parent
    files = [source]
    for file in files:
        # A broken neighbour is reported when it is imported.
        with contextlib.suppress(SyntaxError, ValueError):
            for name, _ in imports_in(ast.parse(file.read_bytes()), with_optional=True):
                if is_installed(name):
                    continue
                found = [*folder.glob(f"{name}.py"), *sorted(folder.glob(f"{name}/**/*.py"))]
                files += [path for path in found if path not in files]
    return files[1:]
