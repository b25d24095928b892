"""The main of a function problem: reads the arguments, calls the function, writes its result.

The arguments are on standard input. Given files instead, it makes a call for each.
"""

from __future__ import annotations

import gc
import inspect
import os
import re
import sys
from collections.abc import Callable
from types import CodeType
from typing import Any, TextIO

import harness_leetcode
from harness_values import ArgumentError, read_argument, to_json, type_named

Function = Callable[..., Any]


def run(code: CodeType, names: dict[str, Any], judge: str, candidates: list[str]) -> None:
    """Runs the user's code with `names` as its globals."""
    output = divert_printing()
    try:
        if judge == "leetcode":
            harness_leetcode.load(code, names)
        else:
            exec(code, names)
        for file in sys.argv[1:] or [""]:
            lines = read_lines(file)
            function = choose({name: find(names, judge, name) for name in candidates}, len(lines))
            arguments = read_arguments(function, lines, judge)
            del lines
            print(to_json(call(function, arguments, judge), judge), file=output, flush=True)
    except ArgumentError as error:
        print(f"cannot call the function: {error}", file=sys.stderr)
        sys.exit(97)
    # Freeing large arguments one object at a time would count against the solution.
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(0)


def divert_printing() -> TextIO:
    """Sends what the function prints to standard error, and returns the real standard output."""
    output = os.dup(1)
    os.dup2(2, 1)
    sys.stdout = open(1, "w", buffering=1, encoding="utf-8", closefd=False)  # noqa: SIM115 (it is never closed)
    return open(output, "w", encoding="utf-8", errors="backslashreplace")


def read_lines(file: str) -> list[bytes]:
    if not file:
        return sys.stdin.buffer.read().splitlines()
    with open(file, "rb") as stream:
        return stream.read().splitlines()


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


def choose(functions: dict[str, Function], lines: int) -> Function:
    fitting = [name for name, function in functions.items() if lines in counts_of(function)]
    if len(fitting) > 1:
        first, second, *_ = fitting
        raise ArgumentError(f"it could be `{first}` or `{second}`: add `- function: NAME` to the header")
    if fitting:
        return functions[fitting[0]]
    name = next(iter(functions))
    counts = counts_of(functions[name])
    count = counts.start if lines < counts.start else counts.stop - 1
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
    return answer_of(result, declared_type(function, "return"), arguments)


def answer_of(result: Any, declared: str, arguments: list[Any]) -> Any:
    """What LeetCode compares, given the declared type of the result."""
    if declared in ("None", "void") and arguments:
        if result is not None:
            print("it is declared `-> None`, so what it returns is ignored: change its first argument", file=sys.stderr)
        return [] if arguments[0] is None else arguments[0]
    if result is None and declared == "":
        raise ArgumentError("it returned None: annotate it `-> None` if it works in place, or else with its result")
    harness_leetcode.check_result(result, declared)
    if result is None and declared in ("ListNode", "TreeNode"):
        return []
    if declared == "list[ListNode]" and isinstance(result, list):
        return [[] if head is None else head for head in result]
    return result
