"""List the files that may go to students. Bundles, wheels and the site take no others.

A lesson is listed by its text pair, and an assignment by its master. An assignment's notebook lists
its own data. Everything else has a line in contents.txt, to which `regress build` adds what git
tracks in FOLDERS. hatch_build.py runs this file before anything is installed, so it imports only
the standard library.
"""

import json
import re
from pathlib import Path

CONTENTS = Path(__file__).with_name("contents.txt")
FOLDERS = ["lib", "course/questions", "scripts/site/static"]
PAGES = ["docs/students.md", "docs/data.md"]
PACKAGING = ["pyproject.toml", "constraints.txt", "hatch_build.py"]
# In a bundle, and so in whatever is installed from one: when its files were last changed.
MADE = "exercises/made.txt"
# In the metadata of an assignment's notebook.
DATA_FILES = "data_files"
# A case's notebook names its tables, and so the variants that it was handed out with.
TABLES = re.compile(r"tables_(\w+)_[0-9a-f]{8}\.zip")


def contents(folder: str) -> list[str]:
    """The listed files in one of FOLDERS, by their paths from the top of the course."""
    lines = CONTENTS.read_text(encoding="utf-8").splitlines()
    return sorted({line for line in lines if line.startswith(f"{folder}/")})


def notebooks(root: Path) -> list[str]:
    """The lessons and assignments. A bundle has no sources, and holds only those already listed."""
    lessons = sorted(root.glob("course/*.ipynb"))
    if (texts := root / "course" / "text").is_dir():
        lessons = [path for path in lessons if (texts / f"{path.stem}.py").is_file()]
    assignments = [
        path
        for path in sorted(root.glob("exercises/*/*.ipynb"))
        if path.parent.name.startswith(f"{path.stem.removeprefix('assignment_')}_")
        or path.stem == f"assignment_{path.parent.name}"
    ]
    if (masters := root / "solutions").is_dir():
        assignments = [p for p in assignments if (masters / p.parent.name / p.name).is_file()]
    return [path.relative_to(root).as_posix() for path in [*lessons, *assignments]]


def course(root: Path) -> list[str]:
    """The notebooks, and the files that travel with assignments."""
    names = notebooks(root)
    for name in [name for name in names if name.startswith("exercises/")]:
        names += [f"{name.rpartition('/')[0]}/{file}" for file in _data_files(root / name)]
    return [name for name in names if (root / name).is_file()]


def package(root: Path) -> list[str]:
    """All that a wheel or a source distribution holds."""
    names = [*contents("lib"), *contents("course/questions"), *PAGES, *PACKAGING, MADE]
    return [*course(root), *(name for name in names if (root / name).is_file())]


def left_out(root: Path) -> list[str]:
    """The files that lie among the listed ones, but are not listed."""
    paths = [*root.glob("course/*.ipynb"), *root.glob("course/questions/*")]
    paths += [*root.glob("exercises/**/*"), *root.glob("lib/regression_*/**/*")]
    names = {path.relative_to(root).as_posix() for path in paths if path.is_file()}
    return sorted(n for n in names - set(package(root)) if not re.search(r"/(\.|__pycache__)", n))


def _data_files(notebook: Path) -> list[str]:
    text = notebook.read_text(encoding="utf-8")
    try:
        declared = json.loads(text)["metadata"].get(DATA_FILES, [])
    except (KeyError, TypeError, ValueError):  # whoever opens the notebook reports the damage
        declared = []
    names = list(declared)
    if tables := TABLES.search(text):
        names.append(tables[0])
    return names
