"""`shape.py SOURCE` prints the judge whose convention a function problem follows, and fails for a program."""

from __future__ import annotations

import ast
import re
import sys
from pathlib import Path

READING_CALLS = {"input", "open", "FileIO", "fstat", "fdopen"}
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef)


def judge_of(source: bytes) -> str | None:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return judge_of_unfinished(source)
    if reads_input(tree):
        return None
    if solution_class(tree):
        return "leetcode"
    if any(defines_solution(statement) for statement in tree.body):
        return "programmers"
    # It is out of scope, but is better told so than run to print nothing.
    if class_to_drive(tree):
        return "leetcode"
    return None


def judge_of_unfinished(source: bytes) -> str | None:
    """A judge's starting code does not parse, and examples are added to it all the same."""
    if re.search(rb"^[^#\n]*\b(input\(|stdin)", source, re.MULTILINE):
        return None
    if re.search(rb"^(\xef\xbb\xbf)?class Solution\b", source, re.MULTILINE):
        return "leetcode"
    if re.search(rb"^(\xef\xbb\xbf)?def solution\(", source, re.MULTILINE):
        return "programmers"
    return None


def name_of(node: ast.AST) -> str:
    """The last part of a name such as `sys.stdin`."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    return ""


def reads_input(tree: ast.Module) -> bool:
    """`input = sys.stdin.readline` is often left in from habit, so it counts only if the new name is used."""
    aliases = set()
    statements = []
    for statement in tree.body:
        if isinstance(statement, ast.Assign) and is_stdin_method(statement.value):
            aliases |= {name_of(target) for target in statement.targets}
        else:
            statements.append(statement)
    for statement in statements:
        for node in ast.walk(statement):
            if name_of(node) == "stdin" or name_of(node) in aliases - {"input"}:
                return True
            if isinstance(node, ast.Call) and is_reading_call(node):
                return True
    return False


def is_stdin_method(node: ast.expr) -> bool:
    while isinstance(node, ast.Attribute) and node.attr != "stdin":
        node = node.value
    return name_of(node) == "stdin"


def is_reading_call(call: ast.Call) -> bool:
    if isinstance(call.func, ast.Name):
        return call.func.id in READING_CALLS
    if isinstance(call.func, ast.Attribute) and name_of(call.func.value) in ("os", "io", "fileinput"):
        return call.func.attr in READING_CALLS or call.func.attr == "read"
    return False


def defines_solution(statement: ast.stmt) -> bool:
    """One with no parameters is a program's own `main`."""
    if isinstance(statement, ast.FunctionDef):
        return statement.name == "solution" and bool(statement.args.args or statement.args.vararg)
    if isinstance(statement, ast.Assign):
        return name_of(statement.targets[0]) == "solution" and isinstance(statement.value, ast.Lambda)
    return False


def classes_in(tree: ast.Module) -> list[ast.ClassDef]:
    return [statement for statement in tree.body if isinstance(statement, ast.ClassDef)]


def methods_of(definition: ast.ClassDef) -> dict[str, ast.FunctionDef]:
    return {statement.name: statement for statement in definition.body if isinstance(statement, ast.FunctionDef)}


def solution_class(tree: ast.Module) -> ast.ClassDef | None:
    """The last one, as in Python."""
    return {definition.name: definition for definition in classes_in(tree)}.get("Solution")


def class_to_drive(tree: ast.Module) -> str | None:
    """A class that a judge would construct from arguments, or that is all the file has."""
    solution = solution_class(tree)
    if solution:
        constructor = methods_of(solution).get("__init__")
        if constructor and len(constructor.args.args) - len(constructor.args.defaults) > 1:
            return "Solution"
        return None
    for statement in tree.body:
        is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if not is_docstring and not isinstance(statement, DEFINITIONS):
            return None
    classes = classes_in(tree)
    return classes[-1].name if classes else None


def candidates_in(solution: ast.ClassDef) -> list[str]:
    """The methods that the judge might call: public, and used by no other."""
    methods = methods_of(solution)
    used = set()
    for name, method in methods.items():
        for node in ast.walk(method):
            if isinstance(node, ast.Attribute) and name_of(node.value) in ("self", "cls", "Solution"):
                used |= {node.attr} - {name}
    public = [name for name in methods if not name.startswith("_")]
    unused = [name for name in public if name not in used]
    return unused or public


if __name__ == "__main__":
    judge = judge_of(Path(sys.argv[1]).read_bytes())
    if not judge:
        sys.exit(1)
    print(judge)
