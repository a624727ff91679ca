"""The wheel, the source distribution and the bundle: whole, usable, and free of secrets."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
import zipfile

import leaks
import nbformat
import pytest
import yaml
from browser import jupyter_server
from nbclient import NotebookClient
from support import ASSIGNMENTS, ROOT, UNITS, master

from regression_course import data
from regression_tools.assignment.questions import role
from regression_tools.errors import CourseError
from regression_tools.judge.trial_run import model_answers
from regression_tools.student import bundle, materials

pytestmark = pytest.mark.xdist_group("handouts")
UNIT = "01_simple_least_squares"
ASSIGNMENT = f"exercises/{UNIT}/assignment_01.ipynb"


def run(*command, cwd, env=None):
    env = {**os.environ, "PYTHONUTF8": "1", **(env or {})}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(kind, source, out):
    """Call the build backend as pip does, but with no download."""
    call = f"import sys, hatchling.build as b; print(b.build_{kind}(sys.argv[1]))"
    return out / run(sys.executable, "-c", call, out, cwd=source).strip()


def package_in(wheel):
    return {
        n: c
        for n, c in leaks.unpacked(wheel).items()
        if n.startswith(("regression_course/", "regression_tools/"))
    }


@pytest.fixture(scope="module")
def handouts(tmp_path_factory):
    out = tmp_path_factory.mktemp("handouts")
    run("regress", "bundle", out / "course.zip", "--public", cwd=ROOT)
    return {"bundle": out / "course.zip"} | {k: build(k, ROOT, out) for k in ("wheel", "sdist")}


@pytest.mark.parametrize("kind", ["wheel", "sdist", "bundle"])
def test_a_handout_has_the_whole_course_and_no_secret(handouts, kind):
    files = leaks.unpacked(handouts[kind])
    wanted = [unit.lesson for unit in UNITS.values() if unit.has_lesson]
    wanted += [UNITS[name].release for name in ASSIGNMENTS]
    wanted = [path.relative_to(ROOT).as_posix() for path in wanted]
    wanted += [f"data/{name}.csv" for name in data.names()]
    assert [name for name in wanted if not any(f.endswith(f"/{name}") for f in files)] == []
    assert [f for f in files if re.search(r"(^|/)(solutions|tests|\.git|__pycache__)/", f)] == []
    assert leaks.search(files) == []
    assert leaks.kept_back_templates(files) == []
    assert leaks.lab_notes(files) == []
    shipped = {name.rpartition("/")[2] for name in files if "course/questions/" in name}
    assert shipped == {path.name for path in ROOT.glob("course/questions/*.py")}


def test_every_answer_hidden_test_and_marking_scheme_is_searched_for():
    kinds = {
        "answer": ["SOLUTION"],
        "test": ["HIDDEN TESTS"],
        "written": ["SOLUTION", "MARK SCHEME"],
        "task": ["MARK SCHEME"],
    }
    assert {(secret.unit, secret.cell, secret.kind) for secret in leaks.secrets()} == {
        (unit, cell.id, kind)
        for unit in ASSIGNMENTS
        for cell in master(unit).notebook.cells
        for kind in kinds.get(role(cell), [])
        if kind != "HIDDEN TESTS" or not UNITS[unit].is_case  # a case hides its key instead
    }


@pytest.mark.parametrize("form", ["master", "master_text"])
@pytest.mark.parametrize("packing", ["zip", "gztar"])
def test_the_search_finds_a_planted_master_without_its_name_or_markers(tmp_path, form, packing):
    text = getattr(UNITS[UNIT], form).read_text("utf-8")
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "notes").write_text(re.sub("(BEGIN|END) [A-Z ]+", "", text), "utf-8")
    planted = tmp_path / shutil.make_archive(tmp_path / "planted", packing, tmp_path / "in")
    found = {leak[1:] for leak in leaks.search(leaks.unpacked(planted))}
    assert found >= {(s.unit, s.cell, s.kind) for s in leaks.secrets() if s.unit == UNIT} != set()


@pytest.mark.parametrize("kind", ["sdist", "bundle"])
def test_a_source_handout_builds_the_same_package(handouts, tmp_path, kind):
    for name, content in leaks.unpacked(handouts[kind]).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    (source,) = tmp_path.iterdir()
    built = package_in(build("wheel", source, tmp_path))
    assert bool(built.pop(f"regression_tools/materials/{materials.MADE}", 0)) == (kind == "bundle")
    assert built == package_in(handouts["wheel"])


def test_an_editable_install_puts_only_the_library_on_the_path(tmp_path):
    files = leaks.unpacked(build("editable", ROOT, tmp_path))
    paths = [content.decode().strip() for name, content in files.items() if name.endswith(".pth")]
    assert paths == [str(ROOT / "lib")]
    assert [name for name in files if name.endswith((".py", ".ipynb"))] == []


def test_both_conda_environments_have_what_the_package_needs(handouts):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs = {need for need in project["dependencies"] if ";" not in need}
    students = leaks.unpacked(handouts["bundle"])[f"{bundle.FOLDER}/environment.yml"]
    for text, ours in [(students, "."), ((ROOT / "environment.yml").read_bytes(), "-e .")]:
        *conda, pip = yaml.safe_load(text)["dependencies"]
        assert needs <= {package.replace("matplotlib-base", "matplotlib") for package in conda}
        assert pip == {"pip": [ours]}


def test_the_wheel_serves_runs_checks_and_bundles_the_course(handouts, tmp_path, type_in):
    target, home = tmp_path / "installed", tmp_path / "chez Zoé"
    home.mkdir()
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    run(*pip, "--target", target, handouts["wheel"], cwd=home)
    regress, env = target / "bin" / "regress", {"PYTHONPATH": str(target)}

    with jupyter_server([regress, "lab"], home, tmp_path / "state", env) as server:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(server.address(f"files/{materials.START_PAGE}")) as reply:
            lesson = nbformat.reads(reply.read().decode(), as_version=4)
    lesson.cells.append(
        nbformat.v4.new_code_cell(
            "from regression_tools.student import materials\nprint(materials.root())"
        )
    )
    NotebookClient(lesson, startup_timeout=300).execute(cwd=str(home), env=os.environ | env)
    assert lesson.cells[-1].outputs[0].text.strip() == str(target / "regression_tools/materials")

    type_in(home / "my-work" / ASSIGNMENT, rmse=model_answers(master(UNIT))["rmse"])
    report = run(regress, "progress", cwd=home, env=env)
    assert re.search(r"1 passed, 0 failed.*^ +passed +rmse$", report, re.S | re.M)

    run(regress, "bundle", "course.zip", cwd=home, env=env)
    undated = {f"{bundle.FOLDER}/{materials.MADE}": b""}
    again, first = (leaks.unpacked(path) for path in (home / "course.zip", handouts["bundle"]))
    assert again | undated == first | undated


def test_a_students_commands_do_not_load_nbgrader():
    modules = "from regression_tools.student import carry, folder, jupyter, progress"
    loaded = run(sys.executable, "-c", f"{modules}; import sys; print(*sys.modules)", cwd=ROOT)
    assert "regression_tools.student.progress" in loaded.split()
    assert {"nbgrader", "py_landlock", "pyseccomp"}.isdisjoint(loaded.split())


@pytest.fixture
def teachers_folder(tmp_path, monkeypatch):
    (tmp_path / "solutions").mkdir()
    for name in (materials.START_PAGE, ASSIGNMENT):
        (tmp_path / name).parent.mkdir(parents=True)
        shutil.copy(ROOT / name, tmp_path / name)
    shutil.copytree(UNITS[UNIT].master.parent, tmp_path / "solutions" / UNIT)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_in_a_course_folder_the_bundle_takes_that_folders_notebooks(teachers_folder):
    bundle.write(teachers_folder / "out" / "course.zip")
    with zipfile.ZipFile(teachers_folder / "out" / "course.zip") as archive:
        notebooks = [name for name in archive.namelist() if name.endswith(".ipynb")]
    assert notebooks == [f"{bundle.FOLDER}/{name}" for name in (materials.START_PAGE, ASSIGNMENT)]


@pytest.mark.parametrize("cell", ["rmse", "test_rmse", "written_cars"])
def test_an_assignment_that_gives_something_away_is_not_bundled(teachers_folder, type_in, cell):
    sources = {c.id: c.source for c in master(UNIT).notebook.cells} | model_answers(master(UNIT))
    type_in(teachers_folder / ASSIGNMENT, **{cell: sources[cell]})
    with pytest.raises(CourseError, match="holds an answer or a hidden test"):
        bundle.write(teachers_folder / "course.zip")
    assert not (teachers_folder / "course.zip").exists()


def test_the_bundle_replaces_only_a_zip_file(teachers_folder):
    with pytest.raises(CourseError, match="is not a zip file"):
        bundle.write(teachers_folder / ASSIGNMENT)
    assert json.loads((teachers_folder / ASSIGNMENT).read_bytes())["cells"]
