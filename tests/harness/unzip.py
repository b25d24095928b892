"""`unzip.py ARCHIVE FOLDER` unpacks plain files for `make add`, or refuses the whole archive."""

import shutil
import stat
import sys
import zipfile
import zlib
from pathlib import Path, PurePosixPath

MOST_BYTES = 1 << 30
MOST_ENTRIES = 10_000


def safe_path(entry: zipfile.ZipInfo) -> PurePosixPath:
    path = PurePosixPath(entry.filename.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts or stat.S_ISLNK(entry.external_attr >> 16):
        raise ValueError(f"the entry {entry.filename!r} is a link, or leads out of the folder")
    return path


def unpack(archive_path: Path, folder: Path) -> None:
    if archive_path.stat().st_size > MOST_BYTES:
        raise ValueError("it is over the limit of 1 GB")
    with zipfile.ZipFile(archive_path) as archive:
        entries = [entry for entry in archive.infolist() if not entry.filename.endswith(("/", "\\"))]
        # The declared sizes can be trusted: zipfile reads no more than they say.
        if len(entries) > MOST_ENTRIES or sum(entry.file_size for entry in entries) > MOST_BYTES:
            raise ValueError(f"it unpacks to more than the limit of 1 GB or {MOST_ENTRIES} files")
        paths = [folder / safe_path(entry) for entry in entries]
        folder.mkdir()
        for entry, path in zip(entries, paths):
            path.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(entry) as source, path.open("xb") as target:
                shutil.copyfileobj(source, target)


if __name__ == "__main__":
    try:
        unpack(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, ValueError, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        sys.exit(f"cannot import {sys.argv[1]}: {error}")
