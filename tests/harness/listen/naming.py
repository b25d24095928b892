"""From a problem's URL and title to its ID."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from urllib.parse import urlsplit

CODEFORCES_ID = "codeforces_{}{}"
CODEFORCES_HOST = r"(?:\w+\.)?(?:codeforces\.\w+|codeforc\.es)"
# Each gives the contest, and the problem's index if the path has one.
CODEFORCES_PATHS = [
    r"/(?:.+/)?(?:contest|gym)/(\d+)(?:/problem/(\w+)|/problems)?",
    r"/problemset/(?:problem|gymProblem)/(\d+)/(\w+)",
    r"/problemsets/acmsguru/problem/(\d+)/(\w+)",
]
# Patterns for the host and path, and the ID that each gives.
OTHER_JUDGES = [
    (r"atcoder\.jp/contests/[^/]+/tasks/([^/]+)", "atcoder_{}"),
    (r"acmicpc\.net/problem/(\d+)", "boj_{}"),
    (r"[\w-]+\.kattis\.com/(?:.+/)?problems/([^/]+)", "kattis_{}"),
    (r"cses\.fi/problemset/task/(\d+)", "cses_{}"),
    (r"(?:judge|old)\.yosupo\.jp/problem/([^/]+)", "yosupo_{}"),
    (r"dmoj\.ca/problem/([^/]+)", "dmoj_{}"),
]
MOST_LETTERS = 60


def known_problem(url: str, title: str) -> tuple[str, ...] | None:
    """An ID's format and parts, the same for every URL of one problem on a judge that we know."""
    address = host(url) + urlsplit(url).path.rstrip("/")
    for path in CODEFORCES_PATHS:
        if match := re.fullmatch(CODEFORCES_HOST + path, address):
            return codeforces_problem(match[1], match[2], title)
    for pattern, id_format in OTHER_JUDGES:
        if match := re.fullmatch(pattern, address):
            return (id_format, *match.groups())
    return None


def codeforces_problem(contest: str, index: str | None, title: str) -> tuple[str, ...] | None:
    # A contest's page has no index, and /problem/0 means the first. A title opens with the true one.
    in_title = re.match(r"([A-Z]{1,2}\d{0,2}|\d+)\. ", title)
    if in_title and index in (None, "0"):
        index = in_title[1]
    if index is None:
        return None
    return (CODEFORCES_ID, contest, index.lower())


def identity(url: str, title: str) -> tuple[str, ...]:
    """Elsewhere one page may hold a whole contest, so the title counts too."""
    return known_problem(url, title) or (url.split("://")[-1].rstrip("/"), title)


def candidate_ids(url: str, title: str) -> Iterator[str]:
    """The natural ID, and then ever longer ones for when another problem holds it."""
    name = judge_id(url, title) or site_id(url, title)
    yield name
    digest = hashlib.sha256(repr(identity(url, title)).encode()).hexdigest()
    for length in range(4, 33):
        yield f"{name}_{digest[:length]}"


def judge_id(url: str, title: str) -> str | None:
    known = known_problem(url, title)
    if known is None:
        return None
    id_format, *parts = known
    return shorten(slug(id_format.format(*parts)))


def site_id(url: str, title: str) -> str:
    labels = host(url).split(".")[:-1]
    labels = [label for label in labels if label not in ("com", "co", "ac", "edu", "org")]
    site = slug(labels[-1]) if labels else ""
    name = slug(title) or slug(urlsplit(url).path) or "untitled"
    return shorten(f"{site or 'problem'}_{name}")


def host(url: str) -> str:
    return re.sub(r"^www\.", "", urlsplit(url).hostname or "")


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")


def shorten(name: str) -> str:
    return name[:MOST_LETTERS].rstrip("_")
