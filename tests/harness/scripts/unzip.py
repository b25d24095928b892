"""`unzip.py ARCHIVE FOLDER` unpacks a zip for `make add`, or refuses the whole of it."""

from __future__ import annotations

import os
import shutil
import stat
import sys
import zipfile
import zlib
from pathlib import Path, PurePosixPath

MOST_BYTES = 1 << 30
MOST_FILES = 10_000
MOST_LINK_BYTES = 4096


def unpack(archive_path: Path, folder: Path) -> None:
    if archive_path.stat().st_size > MOST_BYTES:
        raise ValueError("it is over the limit of 1 GB")
    with zipfile.ZipFile(archive_path) as archive:
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
        # The declared sizes can be trusted: zipfile reads no more than they say.
        check_size(len(entries), sum(entry.file_size for entry in entries))
        paths = [folder / safe_path(entry) for entry in entries]
        # Every folder is made before any link, so nothing is ever written through a link.
        folder.mkdir()
        for path in paths:
            path.parent.mkdir(parents=True, exist_ok=True)
        for entry, path in zip(entries, paths):
            extract(archive, entry, path)
    links = [path for path in paths if path.is_symlink()]
    for link in links:
        check_link(link, folder)
    if links:
        check_size_through_links(folder)


def check_size(file_count: int, byte_count: int) -> None:
    if file_count > MOST_FILES or byte_count > MOST_BYTES:
        raise ValueError(f"it unpacks to more than the limit of 1 GB or {MOST_FILES} files")


def safe_path(entry: zipfile.ZipInfo) -> PurePosixPath:
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts:
        raise ValueError(f"the entry {entry.filename!r} leads out of the folder")
    return path


def extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    with archive.open(entry) as source:
        if stat.S_ISLNK(entry.external_attr >> 16):
            path.symlink_to(os.fsdecode(source.read(MOST_LINK_BYTES)))
        else:
            with path.open("xb") as target:
                shutil.copyfileobj(source, target)


def check_link(link: Path, folder: Path) -> None:
    name = str(link.relative_to(folder))
    target = link.resolve()
    if not target.is_relative_to(folder):
        raise ValueError(f"the link {name!r} leads out of the folder")
    if link.is_relative_to(target):
        raise ValueError(f"the link {name!r} leads back to its own folder")


def check_size_through_links(folder: Path) -> None:
    """A link counts as all that it leads to, since the import will read all that."""
    file_count = 0
    byte_count = 0
    for parent, folders, files in os.walk(folder, followlinks=True):
        for name in folders + files:
            path = Path(parent, name)
            if path.is_file():
                byte_count += path.stat().st_size
            if path.is_file() or path.is_symlink():
                file_count += 1
        check_size(file_count, byte_count)


if __name__ == "__main__":
    try:
        unpack(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
    except (OSError, ValueError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        sys.exit(f"cannot import {sys.argv[1]}: {error}")
