"""A problem as Competitive Companion sends it, checked and made safe to put in a header."""

from __future__ import annotations

import json
import math
from dataclasses import dataclass
from urllib.parse import quote, urlsplit


@dataclass
class Problem:
    title: str
    url: str
    milliseconds: int
    megabytes: int
    samples: list[tuple[bytes, bytes]]
    is_interactive: bool
    uses_files: bool


def parse(body: bytes) -> Problem:
    fields = json.loads(body)
    if not isinstance(fields, dict):
        raise ValueError("expected an object")
    tests = fields.get("tests") or []
    if not isinstance(tests, list):
        raise ValueError("`tests` is not a list")
    # One line of printable text cannot leave its comment.
    title = " ".join("".join(letter if letter.isprintable() else " " for letter in text(fields, "name")).split())
    url = quote(text(fields, "url").strip(), safe="%/:?#[]@!$&'()*+,;=", errors="replace")
    urlsplit(url)  # Raises on a malformed host, while there is still a request to refuse.
    streams = [fields.get("input"), fields.get("output")]
    return Problem(
        title=title[:200].strip() or "Untitled",
        url=url[:2000],
        milliseconds=limit(fields.get("timeLimit"), default=2000, most=600_000),
        megabytes=limit(fields.get("memoryLimit"), default=256, most=16_384),
        samples=[(sample_bytes(test, "input"), sample_bytes(test, "output")) for test in tests],
        is_interactive=fields.get("interactive") is True,
        uses_files=any(isinstance(stream, dict) and stream.get("type") in ("file", "regex") for stream in streams),
    )


def text(fields: object, key: str) -> str:
    value = fields.get(key) if isinstance(fields, dict) else None
    if not isinstance(value, str):
        raise ValueError(f"`{key}` is missing, or is not text")
    return value


def sample_bytes(test: object, key: str) -> bytes:
    return text(test, key).encode(errors="surrogatepass")


def limit(value: object, default: int, most: int) -> int:
    """A limit that the header will take. Judges that state none send null or 0."""
    return math.ceil(min(value, most)) if isinstance(value, (int, float)) and value > 0 else default
