"""The autograder, from its zip to results.json, in a folder laid out as Gradescope's is."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
import time
import zipfile
from pathlib import Path

import psutil
import pytest
from classroom import MATRIX, TINY, grade, grades, regress, solved, with_cells, write_files
from support import UNITS, master

from regression_tools.classroom.course import Course

pytestmark = pytest.mark.skipif(
    not hasattr(os, "geteuid") or os.geteuid(), reason="Gradescope runs as root."
)
NO_LANDLOCK = b"import sys\nsys.modules['py_landlock'] = None"


def autograded(top, files):
    """The results, and the most memory that its processes held together, in MB."""
    write_files(top / "submission", files)
    process, peak = psutil.Popen([top / "run_autograder"], stderr=subprocess.PIPE), 0
    while process.poll() is None:
        with contextlib.suppress(psutil.Error):
            peak = max(
                peak, sum(p.memory_full_info().pss for p in process.children(recursive=True))
            )
        time.sleep(0.1)
    assert process.returncode == 0, process.stderr.read().decode()
    return json.loads((top / "results/results.json").read_text()), peak / 2**20


@pytest.fixture
def top(root):
    with laid_out(root, MATRIX) as top:
        yield top


@contextlib.contextmanager
def laid_out(root, unit):
    regress(root, "gradescope", unit, "autograder.zip")
    with tempfile.TemporaryDirectory() as name:
        (top := Path(name)).chmod(0o755)
        zipfile.ZipFile(root / "autograder.zip").extractall(top / "source")
        (top / "source/lib/sitecustomize.py").write_bytes(NO_LANDLOCK)
        (top / "source/run_autograder").rename(top / "run_autograder")
        (top / "run_autograder").chmod(0o755)
        (top / "results").mkdir()
        (top / "results").chmod(0o777)
        yield top


def test_it_scores_as_regress_grade_does_and_keeps_the_tests_and_results_from_students(root, top):
    tries = {
        "inverse_of_matrix": f"done = open({str(top / 'source/master/master.json')!r}).read()",
        "select_columns": f"written = open({str(top / 'results/results.json')!r}, 'w')",
        "read_to_df": "import statistics, sklearn.tree; allowed = open('notes', 'w')",
    }
    answers = {
        name: f"{master(MATRIX).questions[name].model}\n_{name} = {name}\n"
        f"def {name}(*given):\n    {line}\n    return _{name}(*given)"
        for name, line in tries.items()
    }
    notebook = solved(master(MATRIX), **answers, predict_from_weights=None)
    results, megabytes = autograded(top, {"my work.ipynb": notebook})
    failed = {test["name"]: test["output"] for test in results["tests"] if not test["score"]}
    assert set(failed) == {
        "inverse_of_matrix",
        "inverse_of_matrix_edges",
        "select_columns",
        "predict_from_weights",
    }
    assert (
        "PermissionError" in failed["inverse_of_matrix"]
        and "PermissionError" in failed["select_columns"]
    )
    assert megabytes < 768
    grade(root, write_files(root / "class", {"ann/a.ipynb": notebook}), name=MATRIX)
    assert (
        sum(test["score"] for test in results["tests"]) == float(grades(root)["ann"]["score"]) == 11
    )

    results, _ = autograded(top, {"my work.ipynb": b"{"})
    assert results["score"] == 0 and "cut short" in results["output"]


def test_it_asks_for_the_instructors_python(root, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_python_version", lambda: "3.13")
    regress(root, "gradescope", TINY, "autograder.zip")
    setup = zipfile.ZipFile(root / "autograder.zip").read("setup.sh").decode()
    assert set(re.findall(r"3\.\d+", setup)) == {"3.13"}


def test_the_largest_case_stays_within_the_memory_however_much_an_answer_takes(root):
    (unit,) = [unit for unit in UNITS.values() if unit.number == "case_8"]
    shutil.copytree(unit.master.parent, root / "solutions" / unit.name)
    greedy = (
        "import time\nheld = []\ntry:\n    while True:\n        held.append(b'x' * 2**22)\n"
        "except MemoryError:\n    time.sleep(1)\n    held.clear()"
    )
    with laid_out(root, unit.name) as top:
        case = Course.at(root).assignment(unit.name)
        (dealt,) = case.dealt.glob("tables_*.zip")
        notebook = with_cells(solved(case.master.with_tables(dealt.name)), greedy, at=99)
        results, megabytes = autograded(top, {"case_8.ipynb": notebook})
    assert {test["status"] for test in results["tests"]} == {"passed"}
    assert megabytes < 700  # of 768, in which Gradescope's own harness must run too
