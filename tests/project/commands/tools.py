"""The user's own rustc and python3, without what makes them slow to start. A run starts each thousands of times."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path


def rust_folders():
    """The toolchain's own folder, if `rustc` is rustup's proxy for it."""
    rustc = shutil.which("rustc")
    if not rustc or not Path(rustc).with_name("rustup").exists():
        return []
    sysroot = subprocess.check_output(["rustc", "--print", "sysroot"], text=True)
    return [Path(sysroot.strip(), "bin")]


def python_folders(place):
    """An empty virtual environment has no version manager's script, and no packages that load at each start."""
    status, _ = subprocess.getstatusoutput(shlex.join(["python3", "-m", "venv", "--without-pip", str(place)]))
    return [place / "bin"] if status == 0 else []


def put_first_on_path(scratch):
    folders = [*rust_folders(), *python_folders(scratch / "python"), *os.get_exec_path()]
    os.environ["PATH"] = os.pathsep.join(map(str, folders))
