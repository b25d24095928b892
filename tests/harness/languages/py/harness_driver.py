"""The main of a function problem: reads the arguments, calls the function, writes its result."""

from __future__ import annotations

import gc
import inspect
import os
import re
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

import harness_leetcode
from harness_values import ArgumentError, read_argument, to_json, type_named

Function = Callable[..., Any]


def run(code: CodeType, names: dict[str, Any], judge: str, candidates: list[str]) -> None:
    """Runs the user's code with `names` as its globals."""
    output = divert_printing()
    lines = sys.stdin.buffer.read().splitlines()
    try:
        if judge == "leetcode":
            harness_leetcode.load(code, names)
        else:
            exec(code, names)
        functions = {name: find(names, judge, name) for name in candidates}
        function, count = choose(functions, len(lines), has_spare=sys.argv[1:] == ["spare"])
        arguments = read_arguments(function, lines[:count], judge)
        del lines
        answer = to_json(call(function, arguments, judge), judge)
    except ArgumentError as error:
        print(f"cannot call the function: {error}", file=sys.stderr)
        sys.exit(97)
    with open(output, "w", encoding="utf-8", errors="backslashreplace") as stream:
        print(answer, file=stream)
    # Freeing large arguments one object at a time would count against the solution.
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


def divert_printing() -> int:
    """Sends what the function prints to standard error, and returns the real standard output."""
    output = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115 (it is never closed)
    return output


def find(names: dict[str, Any], judge: str, name: str) -> Function:
    function: Function | None = getattr(names["Solution"](), name, None) if judge == "leetcode" else names.get(name)
    if function is None:
        raise ArgumentError(f"there is no `{name}`: correct `- function:` in the header")
    return function


def counts_of(function: Function) -> range:
    """The numbers of arguments that it can be called with."""
    parameters = inspect.signature(function).parameters.values()
    positional = [each for each in parameters if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD)]
    required = [each for each in positional if each.default is each.empty]
    is_open = any(each.kind == each.VAR_POSITIONAL for each in parameters)
    return range(len(required), sys.maxsize if is_open else len(positional) + 1)


def choose(functions: dict[str, Function], lines: int, has_spare: bool) -> tuple[Function, int]:
    """Returns the function and its number of arguments. A parameter with a default is not given the spare line."""
    fitting = {}
    for name, function in functions.items():
        counts = counts_of(function)
        if has_spare and 0 < counts.start == lines - 1 and counts.stop < sys.maxsize:
            fitting[name] = lines - 1
        elif lines in counts:
            fitting[name] = lines
    if len(fitting) > 1:
        first, second, *_ = fitting
        raise ArgumentError(f"it could be `{first}` or `{second}`: add `- function: NAME` to the header")
    if fitting:
        name, count = fitting.popitem()
        return functions[name], count
    name = next(iter(functions))
    count = counts_of(functions[name]).start
    raise ArgumentError(f"`{name}` takes {count} {'argument' if count == 1 else 'arguments'}, but the case has {lines}")


def declared_type(function: Function, name: str) -> str:
    """From an annotation, or from the docstring of LeetCode's older starting code. `return` names the result."""
    annotations = getattr(inspect.unwrap(function), "__annotations__", {})
    if name in annotations:
        return type_named(annotations[name])
    label = ":rtype:" if name == "return" else f":type {name}:"
    found = re.search(rf"{label} *(\S+)", function.__doc__ or "")
    return type_named(found[1]) if found else ""


def read_arguments(function: Function, lines: list[bytes], judge: str) -> list[Any]:
    parameters = list(inspect.signature(function).parameters)
    arguments = []
    # The collector would walk the lists again and again as they grow.
    was_collecting = gc.isenabled()
    gc.disable()
    for index, line in enumerate(lines):
        # Programmers pays no heed to annotations.
        is_typed = judge == "leetcode" and index < len(parameters)
        declared = declared_type(function, parameters[index]) if is_typed else ""
        arguments.append(read_argument(line, declared, index + 1))
    if sys.implementation.name == "cpython":
        gc.freeze()
    if was_collecting:
        gc.enable()
    return arguments


def call(function: Function, arguments: list[Any], judge: str) -> Any:
    if judge != "leetcode":
        return function(*arguments)
    try:
        result = function(*arguments)
    except NameError as error:
        harness_leetcode.refuse_if_unsupplied(error)
        raise
    except AttributeError as error:
        parameters = inspect.signature(function).parameters
        is_untyped = not any(declared_type(function, name) for name in parameters)
        if is_untyped and re.match(r"'list' object has no attribute '(val|next|left|right)'", str(error)):
            raise ArgumentError("a list was used as a node: annotate it, as in `root: Optional[TreeNode]`") from error
        raise
    declared = declared_type(function, "return")
    if result is None and declared in ("ListNode", "TreeNode"):
        return []
    if result is None and declared == "":
        raise ArgumentError("it returned None: annotate it `-> None` if it works in place, or else with its result")
    if result is None and declared in ("None", "void") and arguments:
        return [] if arguments[0] is None else arguments[0]
    if declared == "list[ListNode]" and isinstance(result, list):
        return [[] if head is None else head for head in result]
    return result
