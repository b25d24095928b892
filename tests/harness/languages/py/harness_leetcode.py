"""What LeetCode puts before a solution."""

from __future__ import annotations

import contextlib
import re
import sys
from types import CodeType
from typing import Any

from harness_values import ArgumentError, ListNode, TreeNode, refuse_if_special

# In this order, so that `pow` ends as the built-in one, and `random` and `bisect` as modules.
STARRED = "typing string re datetime collections heapq bisect copy math random itertools functools operator builtins"
PLAIN = "string re datetime collections heapq bisect copy math random itertools functools operator sys json"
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


def refuse_if_unsupplied(error: NameError) -> None:
    found = re.match(r"name '(\w+)' is not defined", str(error))
    if not found:
        return
    refuse_if_special(found[1])
    if found[1].startswith("Sorted"):
        raise ArgumentError(f"LeetCode has `{found[1]}` from the package sortedcontainers: install that") from error
