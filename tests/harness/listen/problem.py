"""A problem as Competitive Companion sends it, checked and made safe to put in a header."""

from __future__ import annotations

import json
import math
import re
from dataclasses import dataclass
from urllib.parse import quote, urlsplit

MOST_MILLISECONDS = 600_000
# A program that does nothing takes up to 3 MB here, so a lower limit would fail every solution.
LEAST_MEGABYTES = 4
MOST_MEGABYTES = 16_384


@dataclass
class Sample:
    given: bytes
    answer: bytes | None


@dataclass
class Problem:
    title: str
    url: str
    # A limit that the judge does not state is 0.
    milliseconds: int
    megabytes: int
    samples: list[Sample]
    is_interactive: bool
    # The header's `files` setting, or nothing.
    files: str
    # What was sent, and could not go into the header.
    header_notes: list[str]


def parse(body: bytes) -> Problem:
    fields = json.loads(body)
    if not isinstance(fields, dict):
        raise ValueError("expected an object")
    notes = []
    megabytes = read_limit(fields.get("memoryLimit"), MOST_MEGABYTES)
    if 0 < megabytes < LEAST_MEGABYTES:
        notes.append(f"its memory limit, {megabytes} MB, is less than an empty program takes here, so it is left out")
        megabytes = 0
    files = read_files(fields.get("input"), fields.get("output"))
    if files is None:
        notes.append("it uses named files that the header cannot give; test on standard input and output")
    return Problem(
        title=clean_title(read_text(fields, "name")),
        url=clean_url(read_text(fields, "url")),
        milliseconds=read_limit(fields.get("timeLimit"), MOST_MILLISECONDS),
        megabytes=megabytes,
        samples=read_samples(fields.get("tests") or []),
        is_interactive=fields.get("interactive") is True,
        files=files or "",
        header_notes=notes,
    )


def read_text(fields: dict[str, object], key: str) -> str:
    value = fields.get(key)
    if not isinstance(value, str):
        raise ValueError(f"`{key}` is missing, or is not text")
    return value


def clean_title(title: str) -> str:
    """One line of printable text, which cannot leave its comment."""
    printable = "".join(letter if letter.isprintable() else " " for letter in title)
    line = " ".join(printable.split())
    # Some compilers act on an escape, or on the name of an encoding, even in a comment.
    line = line.replace("\\u", "\\ u")
    line = re.sub(r"coding(?=[:=])", "coding ", line)
    return line[:200].strip() or "Untitled"


def clean_url(url: str) -> str:
    url = quote(url.strip(), safe="%/:?#[]@!$&'()*+,;=", errors="replace")[:2000]
    # This raises on a malformed host, while there is still a request to refuse.
    urlsplit(url)
    return url


def read_limit(value: object, most: int) -> int:
    """A limit that the header will take. Judges that state none send null or 0."""
    if isinstance(value, (int, float)) and value > 0:
        return math.ceil(min(value, most))
    return 0


def read_samples(tests: object) -> list[Sample]:
    if not isinstance(tests, list):
        raise ValueError("`tests` is not a list")
    return [read_sample(test) for test in tests]


def read_sample(test: object) -> Sample:
    if not isinstance(test, dict):
        raise ValueError("a test is not an object")
    given = read_text(test, "input").encode(errors="surrogatepass")
    # An answer that is really blank comes as a line end.
    if test.get("output") in (None, ""):
        return Sample(given, answer=None)
    return Sample(given, read_text(test, "output").encode(errors="surrogatepass"))


def read_files(source: object, sink: object) -> str | None:
    """The `files` setting. It is empty for the standard streams, and None where it cannot be written."""
    input_name = read_file_name(source, "stdin")
    output_name = read_file_name(sink, "stdout")
    if input_name is None or output_name is None or input_name == output_name:
        return None
    if input_name == "stdin" and output_name == "stdout":
        return ""
    return f"{input_name} {output_name}"


def read_file_name(stream: object, standard: str) -> str | None:
    if not isinstance(stream, dict) or stream.get("type") not in ("file", "regex"):
        return standard
    name = stream.get("fileName")
    if isinstance(name, str) and re.fullmatch(r"\w[\w.+-]{0,79}", name):
        return name
    return None
