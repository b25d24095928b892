"""The builds that the tests of one run share, since many of them compile the same program.

The harness checks a build against its source, its settings and its compiler before it uses it. So a build from
another workspace can save time, and cannot give another program.
"""

import contextlib
import os
import shutil
import tempfile
from pathlib import Path

# A Python build names its workspace, so it serves no other.
ENDINGS = [".rs", ".cpp", ".java"]


def place(original, copy):
    """A program is never changed, so a link serves for it."""
    copy.unlink(missing_ok=True)
    if os.access(original, os.X_OK):
        os.link(original, copy)
    else:
        shutil.copy2(original, copy)


def read_sources(root):
    """The path and the text of each solution and helper."""
    paths = [*root.glob("bins/*"), *root.glob("tests/problems/*/*")]
    sources = [path for path in paths if path.suffix in ENDINGS and os.access(path, os.R_OK) and path.is_file()]
    return {(path.relative_to(root), path.read_bytes()) for path in sources}


def list_built(root, path):
    """Each file that was built from a source, with the time of that."""
    built = set()
    for file in (root / "target/build" / path).glob("*"):
        # The harness may still be removing an older program.
        with contextlib.suppress(FileNotFoundError):
            if file.is_file():
                built.add((file, file.stat().st_mtime_ns))
    return built


class Pool:
    def __init__(self, folder):
        self.folder = folder
        self.precompiled = folder / "precompiled"
        self.precompiled.mkdir(parents=True)
        # For a source's path and text, the files that were built from it, by name.
        self.builds = {}

    @contextlib.contextmanager
    def sharing(self, root):
        """Gives a workspace the builds of its sources, and afterwards takes those that it has made."""
        sources = read_sources(root)
        self.lend(root, sources)
        earlier = {source: list_built(root, source[0]) for source in sources}
        yield
        for source in sources:
            made = list_built(root, source[0]) - earlier[source]
            self.keep(source, [file for file, _ in made])

    def lend(self, root, sources):
        for path, text in sources:
            if path.suffix == ".cpp":
                self.lend_precompiled(root)
            for name, file in self.builds.get((path, text), {}).items():
                folder = root / "target/build" / path
                folder.mkdir(parents=True, exist_ok=True)
                place(file, folder / name)

    def lend_precompiled(self, root):
        link = root / "target/precompiled"
        if not link.exists():
            link.parent.mkdir(exist_ok=True)
            link.symlink_to(self.precompiled)

    def keep(self, source, files):
        if not files:
            return
        folder = Path(tempfile.mkdtemp(dir=self.folder))
        for file in files:
            place(file, folder / file.name)
        # In one step, so that another test never gets half of a build.
        self.builds[source] = {**self.builds.get(source, {}), **{file.name: folder / file.name for file in files}}
