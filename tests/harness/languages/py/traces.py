"""`traces.py SOURCE` warns of each use of standard error that LOCAL does not guard."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from shape import name_of


def unguarded_lines(node: ast.AST) -> Iterator[int]:
    if isinstance(node, (ast.Name, ast.Attribute)) and name_of(node) == "stderr":
        yield node.lineno
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.If) and "LOCAL" in ast.dump(node.test):
        is_negated = isinstance(node.test, ast.UnaryOp) or "NotIn()" in ast.dump(node.test)
        children = list(node.body if is_negated else node.orelse)
    for child in children:
        yield from unguarded_lines(child)


if __name__ == "__main__":
    path = sys.argv[1]
    for line in sorted(set(unguarded_lines(ast.parse(Path(path).read_bytes())))):
        print(f"warning: {path}:{line}: sys.stderr is left in")
