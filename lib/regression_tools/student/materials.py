"""Find the lessons and assignments that this installation hands out."""

import re
import shutil
from pathlib import Path

from regression_tools import layout
from regression_tools.errors import CourseError

PACKAGE = Path(layout.__file__).resolve().parent
START_PAGE = "course/00_start_here.ipynb"
# In a bundle, and so in whatever is installed from one: when its files were last changed.
MADE = "exercises/made.txt"


def root() -> Path:
    """The wheel's copy of the course or, in an editable install, the checkout."""
    for folder in (PACKAGE / "materials", PACKAGE.parents[1]):
        if (folder / START_PAGE).is_file():
            return folder
    raise CourseError("This installation has no lessons. Install the course again.")


def notebooks(course: Path) -> dict[str, Path]:
    """Each lesson and student assignment, by its path within the course."""
    paths = [path for unit in layout.units(course) for path in (unit.lesson, unit.release)]
    return {path.relative_to(course).as_posix(): path for path in paths if path.is_file()}


def files(course: Path) -> dict[str, Path]:
    """The notebooks, and the data files that travel with assignments."""
    folders = [unit.release.parent for unit in layout.units(course) if unit.release.is_file()]
    beside = [path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    named = {
        path.relative_to(course).as_posix(): path for path in beside if path.suffix != ".ipynb"
    }
    return notebooks(course) | {n: p for n, p in named.items() if not re.search(r"/(\.|__)", n)}


def made(course: Path) -> int:
    """Orders the versions of the course. 0 for one that did not come from a dated bundle."""
    return int((course / MADE).read_bytes()) if (course / MADE).is_file() else 0


def library() -> dict[str, Path]:
    """The installed code, data and open questions, by their paths in a bundle."""
    found = {f"course/questions/{path.name}": path for path in root().glob("course/questions/*.py")}
    for package in (PACKAGE.with_name("regression_course"), PACKAGE):
        for path in package.rglob("*"):
            inside = path.relative_to(PACKAGE.parent)
            if path.is_file() and not re.search(r"/(\.|__pycache__|materials/)", inside.as_posix()):
                found[f"lib/{inside.as_posix()}"] = path
    return found


def fetch(unit: str, *names: str) -> None:
    """Copy an assignment's data files to where its notebook runs. Colab's set-up cell calls it."""
    for name in (name for name in names if not Path(name).exists()):
        source = root() / "exercises" / unit / name
        if not source.is_file():
            raise CourseError(
                f"The course's wheel has no {name}, so it is older than this notebook. Get the "
                "latest, choose Runtime > Disconnect and delete runtime, and run this cell again."
            )
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, name)
