"""Random inputs of Library Checker's problems. `size` is what the problem limits."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random

PRIME = 998_244_353
BILLION = 10**9
PRIMES_NEAR_BILLION = [999_999_883, 999_999_893, 999_999_929, 999_999_937, PRIME]
Lines = Iterator[Iterable[object]]


def write(path: Path, lines: Lines) -> Path:
    path.write_text("".join(" ".join(map(str, words)) + "\n" for words in lines))
    return path


def numbers(chance: Random, count: int, bound: int) -> list[int]:
    return chance.choices(range(bound), k=count)


def span(chance: Random, size: int) -> tuple[int, int]:
    first, last = sorted(numbers(chance, 2, size))
    return first, last + 1


def unions(chance: Random, size: int) -> Lines:
    yield size, size
    for _ in range(size):
        yield chance.getrandbits(1), *numbers(chance, 2, size)


def additions(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, BILLION)
    for _ in range(size):
        if chance.getrandbits(1):
            yield 0, chance.randrange(size), chance.randrange(BILLION)
        else:
            yield 1, *span(chance, size)


def range_queries(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, BILLION)
    for _ in range(size):
        yield span(chance, size)


def line(chance: Random) -> tuple[int, int]:
    return chance.randrange(1, PRIME), chance.randrange(PRIME)


def compositions(chance: Random, size: int) -> Lines:
    yield size, size
    for _ in range(size):
        yield line(chance)
    for _ in range(size):
        if chance.getrandbits(1):
            yield 0, chance.randrange(size), *line(chance)
        else:
            yield 1, *span(chance, size), chance.randrange(PRIME)


def affine_updates(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, PRIME)
    for _ in range(size):
        if chance.getrandbits(1):
            yield 0, *span(chance, size), *line(chance)
        else:
            yield 1, *span(chance, size)


def binomials(chance: Random, size: int) -> Lines:
    yield size, PRIME
    for _ in range(size):
        yield sorted(numbers(chance, 2, 10**7), reverse=True)


def polynomials(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, PRIME)
    yield numbers(chance, size, PRIME)


def floor_sums(chance: Random, size: int) -> Lines:
    yield [size]
    for _ in range(size):
        divisor = chance.randint(1, BILLION)
        yield chance.randint(1, BILLION), divisor, *numbers(chance, 2, divisor)


def directed_graph(chance: Random, size: int) -> Lines:
    yield size, size
    for _ in range(size):
        yield numbers(chance, 2, size)


def clauses(chance: Random, size: int) -> Lines:
    """Satisfiable, so that the values are found and written too."""
    yield "p cnf", size, size
    truths = [chance.choice([variable, -variable]) for variable in range(1, size + 1)]
    for _ in range(size):
        yield chance.choice(truths), chance.choice(truths) * chance.choice([1, -1]), 0


def bipartite_graph(chance: Random, size: int) -> Lines:
    yield size, size, 2 * size
    for pair in chance.sample(range(size * size), 2 * size):
        yield divmod(pair, size)


def cost_matrix(chance: Random, size: int) -> Lines:
    yield [size]
    for _ in range(size):
        yield [chance.randint(-BILLION, BILLION) for _ in range(size)]


def text(chance: Random, size: int) -> Lines:
    yield ["".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=size))]


def repetitive_text(chance: Random, size: int) -> Lines:
    yield ["".join(chance.choices("ab", weights=[999, 1], k=size))]


def semiprimes(chance: Random, size: int) -> Lines:
    yield [size]
    for _ in range(size):
        yield [chance.choice(PRIMES_NEAR_BILLION) * chance.choice(PRIMES_NEAR_BILLION)]


def parents(chance: Random, size: int) -> list[int]:
    return [chance.randrange(child) for child in range(1, size)]


def ancestor_queries(chance: Random, size: int) -> Lines:
    yield size, size
    yield parents(chance, size)
    for _ in range(size):
        yield sorted(chance.sample(range(size), 2))


def path_sums(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, BILLION)
    yield from enumerate(parents(chance, size), 1)
    for _ in range(size):
        is_path = chance.getrandbits(1)
        yield is_path, chance.randrange(size), chance.randrange(size if is_path else BILLION)


def weighted_tree(chance: Random, size: int) -> Lines:
    """With as many edges as vertices at most, a connected graph is nearly this."""
    for child, parent in enumerate(parents(chance, size), 1):
        yield parent, child, chance.randrange(BILLION)


def route(chance: Random, size: int) -> Lines:
    yield size, size - 1, 0, size - 1
    yield from weighted_tree(chance, size)


def connected_graph(chance: Random, size: int) -> Lines:
    yield size, size
    yield from weighted_tree(chance, size)
    yield *numbers(chance, 2, size), chance.randrange(BILLION)


def bit_matrices(chance: Random, size: int) -> Lines:
    yield size, size, size
    for _ in range(2 * size):
        yield [f"{chance.getrandbits(size):0{size}b}"]


def queue_ends(chance: Random, size: int) -> Lines:
    yield size, size
    yield numbers(chance, size, BILLION)
    for kind in numbers(chance, size, 3):
        yield [kind] if kind else [0, chance.randrange(BILLION)]


def assignments(chance: Random, size: int) -> Lines:
    yield [size]
    keys = numbers(chance, size // 2, 10**18)
    for key in chance.choices(keys, k=size):
        yield (0, key, chance.randrange(10**18)) if chance.getrandbits(1) else (1, key)


def set_queries(chance: Random, size: int) -> Lines:
    yield size, size
    members = sorted(chance.sample(range(1, BILLION), size))
    yield members
    for kind in numbers(chance, size, 6):
        if kind == 1:
            yield kind, chance.choice(members)
        elif kind == 2:
            yield kind, chance.randint(1, size)
        else:
            yield kind, chance.randrange(BILLION)


def points(chance: Random, size: int) -> Lines:
    yield 1, size
    for _ in range(size):
        yield numbers(chance, 2, BILLION)


def matrix_power(chance: Random, size: int) -> Lines:
    """The exponent with the most ones."""
    yield size, 2**59 - 1
    for _ in range(size):
        yield numbers(chance, size, PRIME)


def long_integers(chance: Random, size: int) -> Lines:
    yield [1]
    for sign in ["", "-"]:
        yield [sign + "".join(chance.choices("123456789", k=size))]


def tangents(chance: Random, size: int) -> Lines:
    """Of a parabola, so that every line is the lowest somewhere."""
    yield size, size
    for x in numbers(chance, size, BILLION // 2):
        yield -2 * x, x * x
    for x in numbers(chance, size, BILLION // 2):
        yield (0, -2 * x, x * x) if chance.getrandbits(1) else (1, x)
