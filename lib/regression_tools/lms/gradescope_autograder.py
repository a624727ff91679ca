"""An autograder for Gradescope: the zip, and the program that its run_autograder starts.

Gradescope runs it as root, perhaps without Landlock. So the student's process becomes a user with
no rights, and the folders of the tests and the results are closed to all but root.
"""

import json
import os
import shutil
import stat
import sys
import sysconfig
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from importlib import metadata
from pathlib import Path
from typing import Any

import nbformat

from regression_course.cases.keys import key_file
from regression_tools import threads
from regression_tools.assignment.master import Master
from regression_tools.errors import Unreadable
from regression_tools.judge import files
from regression_tools.judge.choose import choose
from regression_tools.judge.launcher import Launcher, preloaded
from regression_tools.judge.limits import Limits
from regression_tools.judge.verdicts import Judge
from regression_tools.layout import Unit
from regression_tools.saving import zipped

# Of Gradescope's 768 MB, the judge and the libraries take up to 400, as they do for case 8.
_MEMORY_MB = 320
_NEEDS = """
    ipython ipywidgets matplotlib nbformat numpy pandas psutil pydantic scikit-learn scipy
    seaborn statsmodels sympy
"""
_ROOT = """#!/usr/bin/env bash
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
"""
_SETUP = """
if ! ldconfig -p | grep libseccomp >/dev/null; then
  apt-get update && apt-get install -y libseccomp2
fi
# The pinned libraries are the instructor's, so this must be the instructor's Python.
if ! python3 -c 'import ensurepip, sys; assert "{python}." in sys.version[:5]' 2>/dev/null; then
  python3 -m pip install uv
  UV_PYTHON_INSTALL_DIR="$root/python" python3 -m uv venv --seed --python {python} "$root/venv"
else
  python3 -m venv "$root/venv"
fi
"$root/venv/bin/python" -m pip install -r "$root/source/requirements.txt"
"""
_RUN = f"""
python="$root/venv/bin/python"
[ -x "$python" ] || python=python3
mkdir -p "$root/results"
chown 0 "$root/source" "$root/results"
chmod 700 "$root/source" "$root/results"
export PYTHONPATH="$root/source/lib" MPLBACKEND=agg
export {" ".join(f"{name}=1" for name in threads.ONE_EACH)}
"$python" -P -m regression_tools.lms.gradescope_autograder "$root"
"""


def package(
    unit: Unit,
    master: Master,
    limits: Limits,
    library: dict[str, bytes],
    tables: Sequence[Path] = (),
) -> bytes:
    """The zip to upload. It holds the hidden tests, and the keys of a case's `tables`."""
    about = {"name": unit.name, "limits": vars(limits), "earlier": master.earlier}
    about |= {"notebook": master.notebook, "release": master.release}
    beside = dict(master.for_tests)
    if master.tables:
        every = [*tables, master.tables_path(master.tables)]
        sources = [master.folder / "generator.py", master.folder / "attempts.py"]
        beside |= {path.name: path for path in [*every, *map(key_file, every), *sources]}
    pins = [f"{name}=={metadata.version(name)}" for name in _NEEDS.split()]
    contents = library | {f"master/{name}": path.read_bytes() for name, path in beside.items()}
    contents |= {
        "master/master.json": json.dumps(about).encode(),
        "requirements.txt": "\n".join([*pins, "pyseccomp", ""]).encode(),
        "setup.sh": (_ROOT + _SETUP.format(python=sysconfig.get_python_version())).encode(),
        "run_autograder": (_ROOT + _RUN).encode(),
    }
    return zipped(contents, programs=("setup.sh", "run_autograder"))


def run(root: Path) -> dict[str, Any]:
    """What results.json is to hold."""
    folder = root / "source" / "master"
    about = json.loads((folder / "master.json").read_bytes())
    notebook = nbformat.from_dict(about["notebook"])
    release = nbformat.from_dict(about["release"])
    master = Master(notebook, release, folder, about["earlier"])
    limits = Limits(**about["limits"])
    limits = replace(limits, sandbox=True, memory_mb=min(limits.memory_mb, _MEMORY_MB))
    try:
        handed_in = [file for file in files.in_folder(root / "submission") if file.open]
        choice = choose(Unit(root, about["name"]), master, handed_in, limits)
    except Unreadable as problem:
        return {"score": 0, "output": f"This could not be graded. {problem}.", "tests": []}
    launcher = Launcher(preloaded([master]), limits, as_nobody=True)
    with Judge(master, limits, launcher) as judge:
        outcome = judge.run(choice.work, demos=False)
    tests = [
        {
            "name": test.cell_id.removeprefix("test_"),
            "score": test.points if verdict.state == "passed" else 0.0,
            "max_score": test.points,
            "status": "passed" if verdict.state == "passed" else "failed",
            "output": f"{verdict.advice}\n{verdict.details}".strip(),
            # Shown sooner, each resubmission would be a question put to the hidden tests.
            "visibility": "after_published",
        }
        for test, verdict in zip(master.tests, outcome.verdicts, strict=True)
    ]
    notes = ["Your notebook has been read. Its scores come later", *choice.notes, *outcome.repairs]
    return {"tests": tests, "output": ". ".join(notes) + ".", "stdout_visibility": "hidden"}


def _open_the_libraries(copies: Path) -> None:
    """Students' code must be able to import from folders that are closed to it, such as /root."""
    copies.chmod(0o755)
    paths = []
    for number, path in enumerate(filter(Path.is_dir, map(Path, sys.path))):
        if not all(folder.stat().st_mode & stat.S_IXOTH for folder in path.resolve().parents):
            unused = shutil.ignore_patterns("site-packages", "test", "config-3*")
            path = shutil.copytree(path, copies / str(number), ignore=unused)
        paths.append(str(path))
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)


if __name__ == "__main__":
    top = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as scratch:
        _open_the_libraries(Path(scratch))
        (top / "results" / "results.json").write_text(json.dumps(run(top), indent=1), "utf-8")
