"""Whatever is handed out holds only listed files, however untidy the course folder is."""

import re
import shutil
import subprocess
import sys

import leaks
import pytest
from classroom import run
from support import ROOT, UNITS

pytestmark = pytest.mark.xdist_group("listing")
UNIT = "01_simple_least_squares"
STRAYS = ["stray.py", "stray.html", "stray.csv", "stray.ipynb", "stray.md", "stray.css"]


@pytest.fixture(scope="module")
def untidy(tmp_path_factory):
    """A copy of the course with one unit, and strays of each kind in every folder."""
    root = tmp_path_factory.mktemp("untidy")
    for name in ["lib", "scripts", "docs", f"solutions/{UNIT}", f"exercises/{UNIT}"]:
        shutil.copytree(ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__"))
    files = [path for path in ROOT.iterdir() if path.suffix in (".toml", ".txt", ".md", ".py")]
    for path in [*files, UNITS["00_start_here"].lesson, UNITS["00_start_here"].lesson_text]:
        (root / path.relative_to(ROOT)).parent.mkdir(exist_ok=True)
        shutil.copy(path, root / path.relative_to(ROOT))
    (root / "course.toml").write_text('seed = "any"')
    for name in ["course/questions", "course/slides", "course/plans", "exercises/stray"]:
        (root / name).mkdir()
    for folder in [root, *(path for path in root.rglob("*") if path.is_dir())]:
        for name in STRAYS if folder != root / "course" / "text" else []:
            is_notebook = name.endswith(".ipynb")
            (folder / name).write_bytes(UNITS[UNIT].lesson.read_bytes() if is_notebook else b"#")
    shutil.copy(UNITS[UNIT].master_text, root / "exercises" / UNIT)
    return root


def python(root, *arguments, check=True):
    """With the copy's own library, which has strays in it too."""
    return run(root, "env", f"PYTHONPATH={root / 'lib'}", sys.executable, *arguments, check=check)


def regress(root, *arguments):
    return python(root, "-c", "from regression_tools.cli import main; main()", *arguments).stdout


def assert_tidy(names):
    assert any("assignment_01" in name or "master.json" in name for name in names)
    assert [name for name in names if re.search(r"stray|assignment_01\.py", name)] == []


def test_a_bundle(untidy, tmp_path):
    printed = regress(untidy, "bundle", tmp_path / "course.zip", "--public")
    assert_tidy(leaks.unpacked(tmp_path / "course.zip"))
    assert f"Left out exercises/{UNIT}/stray.html" in printed


def test_colabs_notebooks_and_the_wheel_that_comes_with_them(untidy, tmp_path):
    regress(untidy, "bundle", tmp_path / "colab.zip", "--colab", "--public")
    (wheel,) = tmp_path.glob("*.whl")
    assert_tidy(leaks.unpacked(tmp_path / "colab.zip"))
    assert_tidy(leaks.unpacked(wheel))


@pytest.mark.parametrize("kind", ["wheel", "sdist"])
def test_a_distribution(untidy, tmp_path, kind):
    python(untidy, "-c", f"import hatchling.build as b; b.build_{kind}({str(tmp_path)!r})")
    (built,) = [path for path in tmp_path.iterdir() if path.is_file()]
    assert_tidy(leaks.unpacked(built))


def test_gradescopes_zip(untidy, tmp_path):
    regress(untidy, "gradescope", "01", tmp_path / "autograder.zip")
    assert_tidy(leaks.unpacked(tmp_path / "autograder.zip"))


def test_the_site(untidy, tmp_path):
    # It reports the links to the units that this copy lacks, and builds the rest.
    python(untidy, "scripts/build_site.py", tmp_path / "site", "--sliders", "none", check=False)
    assert_tidy([str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*")])
    assert (tmp_path / "site" / "_static" / "course.css").is_file()


def test_nbgraders_exchange(untidy, tmp_path):
    run(untidy, "nbgrader", "release_assignment", UNIT, f"--Exchange.root={tmp_path}")
    assert_tidy([str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*")])


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="This is not a clone.")
def test_the_list_is_up_to_date():
    from regression_tools import listing

    tracked = subprocess.check_output(["git", "ls-files", *listing.FOLDERS], cwd=ROOT, text=True)
    listed = {name for folder in listing.FOLDERS for name in listing.contents(folder)}
    assert set(tracked.splitlines()) - listed == set(), "Run `regress build`."
