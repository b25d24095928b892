"""From a problem's URL to its ID."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Iterator
from urllib.parse import urlsplit

# Patterns for the host and path, and the ID that each gives.
JUDGES = [
    (r"(?:\w+\.)?codeforces\.\w+/(?:group/\w+/)?(?:contest|gym)/(\d+)/problem/(\w+)", "codeforces_{}{}"),
    (r"(?:\w+\.)?codeforces\.\w+/problemset/(?:problem|gymProblem)/(\d+)/(\w+)", "codeforces_{}{}"),
    (r"atcoder\.jp/contests/[^/]+/tasks/([^/]+)", "atcoder_{}"),
    (r"acmicpc\.net/problem/(\d+)", "boj_{}"),
    (r"[\w-]+\.kattis\.com/(?:.+/)?problems/([^/]+)", "kattis_{}"),
    (r"cses\.fi/problemset/task/(\d+)", "cses_{}"),
    (r"judge\.yosupo\.jp/problem/([^/]+)", "yosupo_{}"),
    (r"dmoj\.ca/problem/([^/]+)", "dmoj_{}"),
]


def known_problem(url: str) -> tuple[str, ...] | None:
    """An ID's format and parts, the same for every URL of one problem on a judge that we know."""
    parts = urlsplit(url)
    address = host(url) + parts.path.rstrip("/")
    for pattern, id_format in JUDGES:
        if match := re.fullmatch(pattern, address):
            # Codeforces takes a problem's letter in either case.
            return (id_format, *(part.lower() if "codeforces" in id_format else part for part in match.groups()))
    return None


def identity(url: str, title: str) -> tuple[str, ...]:
    """Elsewhere one page may hold a whole contest, so the title counts too."""
    return known_problem(url) or (url.split("://")[-1].rstrip("/"), title)


def candidate_ids(url: str, title: str) -> Iterator[str]:
    """The natural ID, and then ever longer ones for when another problem holds it."""
    if known := known_problem(url):
        name = slug(known[0].format(*known[1:]))
    else:
        labels = [label for label in host(url).split(".")[:-1] if label not in ("com", "co", "ac", "edu", "org")]
        site = slug(labels[-1] if labels else "") or "problem"
        name = f"{site}_{slug(title) or slug(urlsplit(url).path) or 'untitled'}"
    name = name[:60].rstrip("_")
    yield name
    digest = hashlib.sha256(repr(identity(url, title)).encode()).hexdigest()
    for length in range(4, 33):
        yield f"{name}_{digest[:length]}"


def host(url: str) -> str:
    return re.sub(r"^www\.", "", urlsplit(url).hostname or "")


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "_", text.lower()).strip("_")
