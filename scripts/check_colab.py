"""Run the notebooks of `regress bundle --colab` with the versions of the libraries on Colab.

    python scripts/check_colab.py ENVIRONMENT [UNIT ...]

Run it in the course folder. If the folder ENVIRONMENT does not exist, micromamba and pip make it.
Each notebook starts in an empty folder, and its own set-up cell installs the wheel. Assignments and
cases get the model answers.
"""

import contextlib
import functools
import http.server
import json
import os
import re
import subprocess
import sys
import tempfile
import threading
import zipfile
from collections.abc import Iterator
from pathlib import Path

import nbformat
from jupyter_client import KernelManager
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError

from regression_tools.assignment import release
from regression_tools.judge.trial_run import model_answers
from regression_tools.layout import Unit
from regression_tools.student import bundle

# From github.com/googlecolab/backend-info, August 2026.
PYTHON = "3.13"
VERSIONS = """
    ipython==7.34.0 ipykernel==6.17.1 ipywidgets==7.7.1 numpy==2.1.3 pandas==2.2.3 scipy==1.16.3
    scikit-learn==1.6.1 statsmodels==0.14.6 matplotlib==3.10.0 seaborn==0.13.2 sympy==1.14.0
"""
# Moves each slider to both ends, as a student would.
SLIDE = """
import gc
from regression_course import explore
for shown in [item for item in gc.get_objects() if type(item) is explore.Sliders]:
    for control in shown.controls.values():
        start = control.value
        stops = getattr(control, "options", None) or [control.min, control.max]
        for stop in (stops[0], stops[-1], start):
            control.value = stop
            assert shown.picture.value.startswith(("<img", "<p")), shown
"""
# Sits a mock exam on every lesson, without knowing any answer.
PRACTISE = """
from regression_course import practice
sitting = practice.start()
sitting.begin(max(t.unit for t in sitting.templates if t.unit[0].isdigit()), is_exam=True)
for question in sitting.questions:
    sitting.children[-1].children[0].click()
assert len(practice.record.read(sitting.path).templates) == len(sitting.questions) > 5
"""


def environment(folder: Path) -> Path:
    python = folder.resolve() / "bin" / "python"
    if not folder.exists():
        create = ["micromamba", "create", "-y", "-p", folder.resolve(), "-c", "conda-forge"]
        subprocess.run([*create, f"python={PYTHON}", "pip"], check=True)
        subprocess.run([python, "-m", "pip", "install", *VERSIONS.split()], check=True)
    if not python.exists():
        sys.exit(f"{folder} has no bin/python. Name an environment, or a folder to make one in.")
    listing = [python, "-I", "-m", "pip", "list", "--format=freeze"]
    found = subprocess.run(listing, check=True, capture_output=True, text=True).stdout.split()
    if lacking := set(VERSIONS.split()) - set(found):
        sys.exit(f"{folder} lacks Colab's {', '.join(sorted(lacking))}.")
    if any(re.match("regression.course=", package) for package in found):
        sys.exit(f"{folder} has the course installed already, which Colab does not.")
    return python


@contextlib.contextmanager
def served(folder: Path) -> Iterator[str]:
    class Quiet(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            pass

    handler = functools.partial(Quiet, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def wheel(archive: Path) -> Path:
    """As `pip wheel --no-deps ARCHIVE`, with no download."""
    pip = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--no-build-isolation"]
    subprocess.run([*pip, "--no-index", "-w", archive.parent, archive], check=True)
    return next(archive.parent.glob("*.whl"))


def run(notebook: nbformat.NotebookNode, python: Path, scratch: Path) -> str:
    """Run it in a new session, whose pip installs into `scratch`. Returns what went wrong."""
    for name in ("content", "packages", "kernels/colab"):
        (scratch / name).mkdir(parents=True, exist_ok=True)
    packages = str(scratch / "packages")
    env = {"PIP_TARGET": packages, "PYTHONPATH": packages, "no_proxy": "127.0.0.1"}
    # The kernel must not find an editable install of the course, or the user's own IPython set-up.
    env |= {"PYTHONNOUSERSITE": "1", "IPYTHONDIR": str(scratch / "ipython"), "PIP_NO_INDEX": "1"}
    argv = [str(python), "-Xfrozen_modules=off", "-m", "ipykernel", "-f", "{connection_file}"]
    spec = {"argv": argv, "env": env, "display_name": "colab", "language": "python"}
    (scratch / "kernels/colab/kernel.json").write_text(json.dumps(spec))
    specs = KernelSpecManager(kernel_dirs=[str(scratch / "kernels")])
    manager = KernelManager(kernel_name="colab", kernel_spec_manager=specs)
    manager.client_class = "jupyter_client.asynchronous.AsyncKernelClient"
    client = NotebookClient(notebook, manager, timeout=600, store_widget_state=False)
    try:
        client.execute(cwd=str(scratch / "content"), env=dict(os.environ), cleanup_kc=True)
    except CellExecutionError as error:
        return re.sub(r"\x1b\[[\d;]*m", "", str(error))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    complaints = [o for o in outputs if o.get("name") == "stderr" or o.output_type == "error"]
    return "\n".join(output.get("text") or output.evalue for output in complaints)


def notebooks(units: list[Unit]) -> Iterator[tuple[Unit, Path]]:
    for unit in units:
        for path in (unit.lesson, unit.release):
            if path.exists():
                yield unit, path


def main(folder: str, *names: str) -> None:
    python = environment(Path(folder))
    units = bundle.choose(",".join(names) or None)
    asked = [unit for unit in units if not names or {unit.name, unit.number} & set(names)]
    failed = ran = 0
    with tempfile.TemporaryDirectory() as made, served(Path(made)) as address:
        scratch = Path(made)
        bundle.write(scratch / "course.zip", units)
        address += f"/{wheel(scratch / 'course.zip').name}"
        bundle.write_for_colab(scratch / "colab.zip", units, address)
        top = zipfile.Path(scratch / "colab.zip", f"{bundle.FOLDER}/")
        for unit, path in notebooks(asked):
            name = path.relative_to(unit.root).as_posix()
            notebook = nbformat.reads((top / name).read_text(encoding="utf-8"), as_version=4)
            answers = model_answers(release.load(unit)) if path == unit.release else {}
            for cell in notebook.cells:
                cell.source = answers.get(cell.id, cell.source)
            notebook.cells.append(
                nbformat.v4.new_code_cell(PRACTISE if path.stem == "practice" else SLIDE)
            )
            problem = run(notebook, python, scratch / path.stem)
            ran += 1
            if problem:
                failed += 1
                print(f"FAILED  {name}\n{problem}", flush=True)
            else:
                print(f"ok      {name}", flush=True)
    print(f"{ran - failed} of {ran} notebooks ran with no error or warning.")
    sys.exit(bool(failed))


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
