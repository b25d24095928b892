"""Turns JSON into the types that a function declares, and its result into JSON."""

from __future__ import annotations

import json
import re
import sys
from collections import deque
from collections.abc import Iterable
from itertools import chain
from typing import Any, NoReturn

OUT_OF_SCOPE = "is out of scope: add code that reads a case from standard input and calls the function"
# A result with more nodes is taken to have a cycle.
MOST_NODES = 4_000_000
# For each plain type: what JSON may hold for it, and what to call it.
PLAIN_TYPES: dict[str, tuple[set[type], str]] = {
    "int": ({int}, "an int"),
    "float": ({float}, "a number"),
    "bool": ({bool}, "true or false"),
    "str": ({str}, "a string"),
    "slot": ({int, type(None)}, "an int or null"),
}
# What LeetCode supplies to a few problems, and we do not.
SPECIAL_NAMES = (
    "Node NodeCopy NestedInteger Employee Interval MountainArray CustomFunction ArrayReader BinaryMatrix"
    " ImmutableListNode HtmlParser Sea Point isBadVersion guess rand7 read4 knows"
)
NUMBER_TEXT = {"int": b"[],-0123456789", "float": b"[],-0123456789.+eE"}


class ArgumentError(Exception):
    """The case and the function do not fit each other."""


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        values = linked_values(self)
        return "".join(f"ListNode{{val: {value}, next: " for value in values) + "None" + "}" * len(values)


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return f"TreeNode{{val: {self.val}, left: {self.left}, right: {self.right}}}"


def type_named(annotation: object) -> str:
    """One spelling for each type, such as `list[ListNode]` for `List[Optional['ListNode']]`."""
    is_class = isinstance(annotation, type) and not hasattr(annotation, "__args__")
    text = getattr(annotation, "__name__", "") if is_class else str(annotation)
    text = re.sub(r"""\w+\.|ForwardRef|[ '"()]""", "", text)
    text = re.sub(r"\|None|None\|", "", text)
    text = re.sub(r"Optional\[(\w+)\]", r"\1", text)
    return text.replace("List[", "list[")


def read_argument(line: bytes, declared: str, number: int) -> Any:
    """The argument with this number, as its declared type. With none that is known, it stays as JSON gives it."""
    depth = declared.count("list[")
    innermost = declared[5 * depth : len(declared) - depth]
    refuse_if_special(innermost.strip("[]"))
    value = json.loads(line, parse_int=float if innermost == "float" else int)
    if innermost not in PLAIN_TYPES and innermost not in ("ListNode", "TreeNode"):
        return value
    if is_all_numbers(line, innermost) and count_lists(value, depth) == line.count(b"["):
        return value
    return convert(value, depth, innermost, (number,))


def refuse_if_special(name: str) -> None:
    if name in SPECIAL_NAMES.split():
        raise ArgumentError(f"a node type or hidden API such as `{name}` {OUT_OF_SCOPE}")


def is_all_numbers(line: bytes, innermost: str) -> bool:
    """Large arguments are numbers, and their text is quicker to check than their items."""
    return innermost in NUMBER_TEXT and not line.translate(None, NUMBER_TEXT[innermost])


def count_lists(value: Any, depth: int) -> int | None:
    """The number of items on the first levels, if all of them are lists."""
    count = 0
    level: Iterable[Any] = [value]
    for _ in range(depth):
        items = list(level)
        if not set(map(type, items)) <= {list}:
            return None
        count += len(items)
        level = chain.from_iterable(items)
    return count


def convert(value: Any, depth: int, innermost: str, place: tuple[int, ...]) -> Any:
    """`place` is the argument's number, and then the index in each list around the value."""
    is_row = depth == 1 and innermost in PLAIN_TYPES and isinstance(value, list)
    if is_row and set(map(type, value)) <= PLAIN_TYPES[innermost][0]:
        return value
    if depth > 0:
        if not isinstance(value, list):
            refuse(place, f"expected a list, found {described(value)}")
        return [convert(item, depth - 1, innermost, (*place, index)) for index, item in enumerate(value)]
    if innermost in PLAIN_TYPES:
        types, wanted = PLAIN_TYPES[innermost]
        if type(value) not in types:
            refuse(place, f"expected {wanted}, found {described(value)}")
        return value
    if not isinstance(value, list):
        refuse(place, f"expected a list of nodes; a node named by its value {OUT_OF_SCOPE}")
    if innermost == "ListNode":
        return to_linked_list(convert(value, 1, "int", place))
    return to_tree(convert(value, 1, "slot", place), place)


def described(value: Any) -> str:
    kinds: dict[type, str] = {list: "a list", dict: "an object", str: "a string"}
    return kinds.get(type(value)) or json.dumps(value)[:40]


def refuse(place: tuple[int, ...], cause: str) -> NoReturn:
    indices = "".join(f"[{index}]" for index in place[1:])
    raise ArgumentError(f"argument {place[0]}{' at ' if indices else ''}{indices}: {cause}")


def to_linked_list(values: list[int]) -> ListNode | None:
    head = None
    for value in reversed(values):
        head = ListNode(value, head)
    return head


def to_tree(values: list[int | None], place: tuple[int, ...]) -> TreeNode | None:
    """In level order: after the root come the two children of each node in turn."""
    nodes: list[TreeNode] = []
    for index, value in enumerate(values):
        if value is None:
            continue
        node = TreeNode(value)
        if index > 0:
            parent = (index - 1) // 2
            if parent >= len(nodes):
                refuse((*place, index), "this node has no parent")
            if index % 2 == 1:
                nodes[parent].left = node
            else:
                nodes[parent].right = node
        nodes.append(node)
    return nodes[0] if nodes else None


def to_json(result: Any, judge: str) -> str:
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    fallback = leetcode_list_for if judge == "leetcode" else programmers_list_for
    return json.dumps(result, ensure_ascii=False, separators=(",", ":"), default=fallback)


def programmers_list_for(value: Any) -> Any:
    sys.exit(f"the result holds a {type(value).__name__}: return a list, a string or a number")


def leetcode_list_for(value: Any) -> Any:
    if isinstance(value, TreeNode):
        return tree_values(value)
    if isinstance(value, ListNode):
        return linked_values(value)
    if hasattr(value, "val"):
        name = type(value).__name__
        raise TypeError(f"the result is a node of this file's own class `{name}`, which LeetCode refuses: delete that")
    if isinstance(value, Iterable):
        return list(value)
    raise ArgumentError(f"a result of the type {type(value).__name__} {OUT_OF_SCOPE}")


def linked_values(node: Any) -> list[Any]:
    values = []
    while node is not None:
        values.append(node.val)
        node = node.next
        if len(values) > MOST_NODES:
            refuse_cycle()
    return values


def tree_values(root: Any) -> list[Any]:
    values: list[Any] = []
    queue = deque([root])
    while queue:
        node = queue.popleft()
        if node is None:
            values.append(None)
            continue
        values.append(node.val)
        queue += (node.left, node.right)
        if len(values) + len(queue) > 2 * MOST_NODES:
            refuse_cycle()
    while values and values[-1] is None:
        values.pop()
    return values


def refuse_cycle() -> NoReturn:
    sys.exit(f"the result has a cycle, or more than {MOST_NODES} nodes")
