"""Part of the course, for JupyterLab or for Colab."""

import json
import re
import runpy
import subprocess
import sys
import zipfile
from pathlib import Path

import leaks
import nbformat
import pytest
from classroom import as_work, run, solved
from markdown_it import MarkdownIt
from support import ASSIGNMENTS, ROOT, UNITS

from regression_tools.assignment import release
from regression_tools.judge.limits import Limits
from regression_tools.judge.trial_run import model_answers
from regression_tools.judge.verdicts import Judge
from regression_tools.student import bundle, links

check_colab = runpy.run_path(str(ROOT / "scripts" / "check_colab.py"))
ALWAYS = {"00_start_here", "glossary"}


def notebooks(archive):
    return {
        name.removeprefix(f"{bundle.FOLDER}/"): nbformat.reads(data.decode(), 4)
        for name, data in leaks.unpacked(archive).items()
        if name.endswith(".ipynb")
    }


def relative_links(notebook):
    cells = [cell for cell in notebook.cells if cell.cell_type == "markdown"]
    page = "".join(MarkdownIt().enable("table").render(cell.source) for cell in cells)
    return [link for link in re.findall(r'<a href="([^"]*)"', page) if "://" not in link]


@pytest.mark.parametrize(
    ("units", "week", "numbers"),
    [("01,3", None, "01 03"), (None, "2", "01 02"), ("03", "1", "01 03"), (None, "9", "01 02 03")],
)
def test_a_bundle_holds_the_chosen_units_and_no_dead_link(teacher, tmp_path, units, week, numbers):
    bundle.write(tmp_path / "part.zip", bundle.choose(units, week))
    found = notebooks(tmp_path / "part.zip")
    taught = {teacher.unit(number).name for number in numbers.split()}
    assert {Path(name).stem for name in found if name.startswith("course")} == taught | ALWAYS
    assert {Path(name).parent.name for name in found if name.startswith("exercises")} == taught
    targets = {
        (tmp_path / name).parent.joinpath(link.partition("#")[0]).resolve()
        for name, notebook in found.items()
        for link in relative_links(notebook)
        if not link.startswith("#")
    }
    assert targets <= {(tmp_path / name).resolve() for name in found} and len(targets) >= 5
    assert "| 16. Capstone |" in str(found["course/00_start_here.ipynb"].cells[0].source)
    assert not any(b"a secret seed" in d for d in leaks.unpacked(tmp_path / "part.zip").values())


def test_with_no_option_the_plan_chooses_and_primers_always_come(teacher):
    (teacher.root / "course.toml").write_text("[units.02]\n")
    (teacher.root / "course" / "primer_slopes.ipynb").write_text("{}")
    chosen = {unit.name for unit in bundle.choose()}
    assert chosen == ALWAYS | {"primer_slopes", "02_matrix_least_squares"}


def test_only_links_are_cut():
    kept = "`[a](b.ipynb)` $E[y](x)$ [web](https://example.org/a.html) ![picture](attachment:a.png)"
    cut = ' [one\n`x[0]`](gone.ipynb#A-(b)) <a href="gone.ipynb">two</a>'
    assert links.plain(kept + cut) == f"{kept} one\n`x[0]` two"


@pytest.mark.parametrize(
    ("options", "plan", "message"),
    [
        (["--units", "01,99"], None, "no unit called '99'"),
        (["--units", ","], None, "at least one unit"),
        (["--week", "two"], None, "whole number"),
        (["--week", "-1"], None, "whole number"),
        (["--week", "0"], None, "Nothing is due by week 0"),
        (["--week", "1"], "", "gives units their weeks"),
        ([], "[units", "course.toml cannot be read"),
    ],
)
def test_bad_input_gets_one_line(teacher, options, plan, message):
    if plan is not None:
        (teacher.root / "course.toml").write_text(plan)
    done = run(teacher.root, "regress", "bundle", "part.zip", *options, check=False)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and message in line and not (teacher.root / "part.zip").exists()


def test_every_notebook_for_colab_has_one_set_up_cell_and_no_relative_link(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    address = "https://example.org/regression_course-0.2.0-py3-none-any.whl"
    bundle.write_for_colab(tmp_path / "colab.zip", list(UNITS.values()), address)
    found = notebooks(tmp_path / "colab.zip")
    assert len(found) == sum(unit.has_lesson + unit.has_master for unit in UNITS.values())
    for name, notebook in found.items():
        nbformat.validate(notebook)
        (setup,) = [cell for cell in notebook.cells if "--no-deps" in cell.source]
        assert setup is notebook.cells[0] and address in setup.source
        assert relative_links(notebook) == [], name


@pytest.fixture(scope="module")
def without_the_course(tmp_path_factory):
    """A Python with this one's libraries, but, like Colab's, without the course."""
    folder = tmp_path_factory.mktemp("colab")
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder], check=True)
    libraries = Path(nbformat.__file__).parents[1]
    (next(folder.rglob("site-packages")) / "libraries.pth").write_text(str(libraries))
    return folder / "bin" / "python"


@pytest.mark.parametrize(
    ("number", "asks"),
    [("01", False), ("01", True)] + [(n, False) for n in ASSIGNMENTS if UNITS[n].is_case][:1],
)
def test_a_colab_notebook_installs_the_wheel_finds_its_data_and_grades_the_same(
    teacher, tmp_path, without_the_course, number, asks
):
    if number in UNITS:
        teacher.add(UNITS[number])
    else:
        (teacher.unit("01").master.parent / "prices.csv").write_text("price\n3\n")
        (teacher.unit("01").master.parent / "files.toml").write_text('students = ["prices.csv"]')
        imports = "from regression_course import check, data, plots\n"
        teacher.correct("01", (imports, f'{imports}\nassert open("prices.csv").read()\n'))
    unit, chosen = teacher.unit(number), bundle.choose(number)
    wheel, master = bundle.write_wheel(tmp_path, chosen, {}), release.load(unit)
    with zipfile.ZipFile(wheel) as built:
        assert not re.search(r"(?<!questions)/0[23]_|course\.toml", " ".join(built.namelist()))
    if asks:  # a stand-in for Colab's upload button, given a second download of the wheel
        stand_in = tmp_path / "session" / "packages" / "google" / "colab" / "files.py"
        stand_in.parent.mkdir(parents=True)
        sent = f"{{'{wheel.stem} (1).whl': open({str(wheel)!r}, 'rb').read()}}"
        stand_in.write_text(f"def upload():\n    return {sent}\n")
    with check_colab["served"](tmp_path) as address:
        bundle.write_for_colab(
            tmp_path / "colab.zip", chosen, f"{address}/{wheel.name}" * (not asks)
        )
        notebook = notebooks(tmp_path / "colab.zip")[unit.release.relative_to(unit.root).as_posix()]
        for cell in notebook.cells:
            cell.source = model_answers(master).get(cell.id, cell.source)
        assert check_colab["run"](notebook, without_the_course, tmp_path / "session") == ""
    assert (tmp_path / "session" / "packages" / "regression_course").is_dir()
    assert not (tmp_path / "session" / "packages" / "nbgrader").exists()
    with Judge(master, Limits()) as judge:
        outcome, usual = judge.run(as_work(notebook)), judge.run(as_work(solved(master)))
    assert (outcome.verdicts, outcome.repairs) == (usual.verdicts, [])
    assert {verdict.state for verdict in outcome.verdicts} == {"passed"}
    assert '"error"' not in json.dumps(outcome.notebook)
