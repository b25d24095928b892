"""What LeetCode puts before a solution, and what it demands of a result."""

from __future__ import annotations

import contextlib
import re
import sys
from types import CodeType
from typing import Any

from harness_values import PLAIN_TYPES, ArgumentError, ListNode, TreeNode, refuse_if_special

# In this order, so that `pow` ends as the built-in one, and `random` and `bisect` as modules.
STARRED = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator"
    " io sys json builtins"
)
PLAIN = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
)
RECURSION_LIMIT = 550_000


def load(code: CodeType, names: dict[str, Any]) -> None:
    """Runs the user's code with `names` as its globals."""
    for module in STARRED.split():
        exec(f"from {module} import *", names)
    for module in PLAIN.split():
        exec(f"import {module}", names)
    with contextlib.suppress(ImportError):
        exec("from sortedcontainers import SortedDict, SortedList, SortedSet", names)
    names["ListNode"] = ListNode
    names["TreeNode"] = TreeNode
    sys.setrecursionlimit(RECURSION_LIMIT)
    try:
        exec(code, names)
    except NameError as error:
        refuse_if_unsupplied(error)
        raise


def check_result(result: Any, declared: str) -> None:
    """Refuses a value of the wrong type that would be written just as a right one is."""
    if declared.startswith("list[") and isinstance(result, (list, tuple)):
        inner = declared[5:-1]
        if inner in PLAIN_TYPES:
            # One item of each type will do, and a long list is not walked in Python.
            result = dict(zip(map(type, result), result)).values()
        for item in result:
            check_result(item, inner)
        return
    if declared in ("ListNode", "TreeNode"):
        is_wrong = result is not None and type(result).__name__ != declared
    elif declared.startswith("list["):
        is_wrong = isinstance(result, (ListNode, TreeNode))
    else:
        is_wrong = declared == "int" and isinstance(result, float)
    if is_wrong:
        found = f"{result!r:.40} is of the type {type(result).__name__}"
        raise TypeError(f"the result is declared as {declared}, and {found}, which LeetCode refuses")


def refuse_if_unsupplied(error: NameError) -> None:
    found = re.match(r"name '(\w+)' is not defined", str(error))
    if not found:
        return
    refuse_if_special(found[1])
    if found[1].startswith("Sorted"):
        raise ArgumentError(f"LeetCode has `{found[1]}` from the package sortedcontainers: install that") from error
