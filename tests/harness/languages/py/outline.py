"""`outline.py SOURCE` prints the outline that the referee makes itself of other languages. See ../README.md."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from pathlib import Path

READING_NAMES = {"input", "open", "stdin", "FileIO", "fstat", "fdopen"}
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def outline(tree: ast.Module) -> Iterator[str]:
    if reads_input(tree):
        yield "entry "
    classes = {each.name: each for each in tree.body if isinstance(each, ast.ClassDef)}
    if "Solution" in classes:
        yield from outline_of_solution(classes["Solution"])
    elif classes and all(is_definition(statement) for statement in tree.body):
        yield f"design {list(classes)[-1]}"
    for statement in tree.body:
        # One with no parameters is a program's own `main`.
        if isinstance(statement, ast.FunctionDef) and (statement.args.args or statement.args.vararg):
            yield f"function {statement.name}"
            yield parameters_of(statement, skipped=0)
        if isinstance(statement, ast.Assign) and isinstance(statement.value, ast.Lambda):
            yield f"function {name_of(statement.targets[0])}"
    for line in sorted(set(unguarded_stderr_lines(tree))):
        yield f"stderr {line}"


def outline_of_unfinished(text: str) -> Iterator[str]:
    """A judge's starting code does not parse, and examples are added to it all the same."""
    signs = {
        "entry ": r"[^#\n]*\b(input\(|stdin)",
        "type Solution": r"class Solution\b",
        "function solution": r"def solution\(",
    }
    return (line for line, sign in signs.items() if re.search(f"^{sign}", text, re.MULTILINE))


def outline_of_solution(solution: ast.ClassDef) -> Iterator[str]:
    """The judge might call any public method that no other method uses."""
    yield "type Solution"
    methods = {each.name: each for each in solution.body if isinstance(each, ast.FunctionDef)}
    used = set()
    for name, method in methods.items():
        yield f"method {name}"
        is_static = any(name_of(each) == "staticmethod" for each in method.decorator_list)
        yield parameters_of(method, skipped=0 if is_static else 1)
        if name == "__init__" and len(method.args.args) - len(method.args.defaults) > 1:
            yield "design Solution"
        for node in ast.walk(method):
            if isinstance(node, ast.Attribute) and name_of(node.value) in ("self", "cls", "Solution"):
                used |= {node.attr} - {name}
    public = [name for name in methods if not name.startswith("_")]
    for name in public:
        yield f"callable {name}"
    unused = [name for name in public if name not in used]
    for name in unused or public:
        yield f"candidate {name}"


def parameters_of(function: ast.FunctionDef, skipped: int) -> str:
    names = [parameter.arg for parameter in function.args.posonlyargs + function.args.args]
    return " ".join(["parameters", function.name, *names[skipped:]])


def is_definition(statement: ast.stmt) -> bool:
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_docstring or isinstance(statement, DEFINITIONS)


def name_of(node: ast.AST) -> str:
    """The last part of a name such as `sys.stdin`."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    return ""


def reads_input(tree: ast.Module) -> bool:
    """`input = sys.stdin.readline` is often left in from habit, so it counts only if the new name is used."""
    readers = set(READING_NAMES)
    for node in ast.walk(tree):
        if isinstance(node, ast.alias) and node.name in READING_NAMES and node.asname:
            readers.add(node.asname)
    statements = []
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and is_reader(statement.value, readers):
            readers |= {name_of(target) for target in statement.targets}
            continue
        statements.append(statement)
        if not uses_reader(statement, readers):
            readers -= names_bound_by(statement)
    return any(uses_reader(statement, readers) for statement in statements)


def is_reader(node: ast.AST, readers: set[str]) -> bool:
    if isinstance(node, ast.Name):
        return node.id in readers and isinstance(node.ctx, ast.Load)
    if not isinstance(node, ast.Attribute):
        return False
    if name_of(node.value) in ("os", "io", "fileinput"):
        return node.attr in READING_NAMES or node.attr == "read"
    return node.attr == "stdin" or is_reader(node.value, readers)


def uses_reader(node: ast.AST, readers: set[str]) -> bool:
    """Inside a function, a parameter, a variable or a helper hides the reader of that name."""
    pending = [(node, readers)]
    for node, readers in pending:
        if is_reader(node, readers):
            return True
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, (ast.FunctionDef, ast.Lambda)):
            # A default value is found outside the function.
            pending.append((node.args, readers))
            readers = readers.difference(*map(names_bound_by, children))
        pending += [(child, readers) for child in children]
    return False


def names_bound_by(statement: ast.AST) -> set[str]:
    names = set()
    pending = [statement]
    for node in pending:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif not isinstance(node, ast.Lambda):
            pending += ast.iter_child_nodes(node)
    return names


def unguarded_stderr_lines(tree: ast.Module) -> Iterator[int]:
    pending: list[ast.AST] = [tree]
    for node in pending:
        if isinstance(node, (ast.Name, ast.Attribute)) and name_of(node) == "stderr":
            yield node.lineno
        if isinstance(node, ast.If) and "LOCAL" in ast.dump(node.test):
            is_negated = isinstance(node.test, ast.UnaryOp) or "NotIn()" in ast.dump(node.test)
            pending += node.body if is_negated else node.orelse
        else:
            pending += ast.iter_child_nodes(node)


if __name__ == "__main__":
    source = Path(sys.argv[1]).read_bytes()
    try:
        lines = outline(ast.parse(source))
    except (SyntaxError, ValueError):
        lines = outline_of_unfinished(source.decode("utf-8-sig", errors="replace"))
    print(*lines, sep="\n")
