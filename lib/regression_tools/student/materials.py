"""Find the lessons and assignments that this installation hands out."""

import shutil
from pathlib import Path

from regression_tools import listing
from regression_tools.errors import CourseError

PACKAGE = Path(listing.__file__).resolve().parent
START_PAGE = "course/00_start_here.ipynb"
MADE = listing.MADE


def root() -> Path:
    """The wheel's copy of the course or, in an editable install, the checkout."""
    for folder in (PACKAGE / "materials", PACKAGE.parents[1]):
        if (folder / START_PAGE).is_file():
            return folder
    raise CourseError("This installation has no lessons. Install the course again.")


def notebooks(course: Path) -> dict[str, Path]:
    """Each lesson and student assignment, by its path within the course."""
    return {name: course / name for name in listing.notebooks(course)}


def files(course: Path) -> dict[str, Path]:
    """The notebooks, and the data files that travel with assignments."""
    return {name: course / name for name in listing.course(course)}


def made(course: Path) -> int:
    """Orders the versions of the course. 0 for one that did not come from a dated bundle."""
    return int((course / MADE).read_bytes()) if (course / MADE).is_file() else 0


def library() -> dict[str, Path]:
    """The installed code, data and open questions, by their paths in a bundle."""
    found = {name: root() / name for name in listing.contents("course/questions")}
    found |= {name: PACKAGE.parent / name.removeprefix("lib/") for name in listing.contents("lib")}
    return {name: path for name, path in found.items() if path.is_file()}


def fetch(unit: str, *names: str) -> None:
    """Copy an assignment's data files to where its notebook runs. Colab's set-up cell calls it."""
    for name in names:
        if Path(name).exists():
            continue
        source = root() / "exercises" / unit / name
        if not source.is_file():
            raise CourseError(
                f"The course's wheel has no {name}, so it is older than this notebook. Get the "
                "latest, choose Runtime > Disconnect and delete runtime, and run this cell again."
            )
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, name)
