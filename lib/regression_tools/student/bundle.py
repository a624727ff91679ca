"""The zip that an instructor hands out: the course, ready to install, without its solutions."""

import json
import re
import tempfile
import tomllib
from pathlib import Path

from regression_tools import layout, listing, plan, prerequisites
from regression_tools.assignment.questions import STOCK_BLANK, WRITTEN_BLANK
from regression_tools.errors import CourseError
from regression_tools.saving import save, save_zip, zipped
from regression_tools.student import colab, links, materials

# By a case's name, the files that stand in place of those in its folder of exercises/.
Dealt = dict[str, dict[str, bytes]]
FOLDER = "regression-course"
_TAUGHT = r"case_|(?!00)\d"  # all but the start page, the primers and the reference pages
_ENVIRONMENT = """\
# conda env create -f environment.yml
name: regression-course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pip
{packages}
  - pip:
      - .
"""


def source() -> Path:
    """In a course folder, its notebooks are bundled. Anywhere else, the installed ones."""
    in_course_folder = Path("solutions").is_dir() and Path(materials.START_PAGE).is_file()
    return Path.cwd() if in_course_folder else materials.root()


def choose(names: str | None = None, week: str | None = None) -> list[layout.Unit]:
    """The units named and those due by that week, or else the plan's, and the pages for all."""
    known = layout.units(source())
    term = plan.read(source())
    chosen = term.chosen(known) if names is None and week is None else []
    if names is not None:
        listed = names.replace(",", " ").split()
        if not listed:
            raise CourseError("--units needs at least one unit, such as --units 01,02.")
        chosen += [layout.pick(known, name, "unit") for name in listed]
    if week is not None:
        if not week.isdecimal():
            raise CourseError(f"--week must be a whole number, not {week!r}.")
        weeks = {name: slot.week for name, slot in term.slots.items() if slot.week is not None}
        if not weeks:
            raise CourseError(f"--week needs a {plan.FILE} here that gives units their weeks.")
        if int(week) < min(weeks.values()):
            raise CourseError(f"Nothing is due by week {week}. The first is {min(weeks.values())}.")
        chosen += [unit for unit in known if unit.name in weeks and weeks[unit.name] <= int(week)]
    return [unit for unit in known if unit in chosen or not re.match(_TAUGHT, unit.name)]


def missing_prerequisites(chosen: list[layout.Unit]) -> list[str]:
    """What the plan lacks or has too late, and what these units need besides."""
    known = layout.units(source())
    term = plan.read(source())
    lines = list(prerequisites.faults(term, known))
    told = {line.split()[0] for line in lines}
    in_bundle = prerequisites.lacking(chosen, known, "this bundle")
    return lines + [line for line in in_bundle if line.split()[0] not in told]


def write(
    archive: Path, units: list[layout.Unit] | None = None, dealt: Dealt | None = None
) -> None:
    _save(archive, _installable(choose() if units is None else units, dealt or {}))


def write_wheel(folder: Path, units: list[layout.Unit], dealt: Dealt) -> Path:
    """What pip would build from the bundle of these units. Colab's set-up cell installs it."""
    from hatchling.builders.wheel import WheelBuilder

    with tempfile.TemporaryDirectory() as scratch:
        for name, data in _installable(units, dealt).items():
            save(Path(scratch, name), data)
        (built,) = map(Path, WheelBuilder(scratch).build(versions=["standard"]))
        save(folder / built.name, built.read_bytes())
    return folder / built.name


def _installable(units: list[layout.Unit], dealt: Dealt) -> dict[str, bytes]:
    """The units, with all that it takes to install them."""
    installed = materials.root()
    course = source()
    files = _handed_out(units, dealt)
    for name in files:
        if name.endswith(".ipynb"):
            files[name] = links.cut(files[name], name, files)
    sources = [*materials.files(course).values(), *materials.library().values()]
    changed = max(path.stat().st_mtime_ns for path in sources)
    files[materials.MADE] = f"{materials.made(course) or changed}\n".encode()
    files |= {name: path.read_bytes() for name, path in materials.library().items()}
    for name in [*listing.PACKAGING, *listing.PAGES]:
        files[name] = (installed / name).read_bytes()
    files["README.md"] = files["docs/students.md"]
    files["environment.yml"] = _environment(files["pyproject.toml"].decode()).encode()
    return files


def write_for_colab(
    archive: Path, units: list[layout.Unit], address: str, dealt: Dealt | None = None
) -> None:
    files = _handed_out(units, dealt or {})
    notebooks = [name for name in files if name.endswith(".ipynb")]
    for name in notebooks:
        folder = name.rpartition("/")[0]
        beside = [n.removeprefix(f"{folder}/") for n in files if n.startswith(f"{folder}/")]
        data = [other for other in beside if not other.endswith(".ipynb")]
        files[name] = colab.notebook(files[name], Path(folder).name, data, address)
    _save(archive, files)


def _handed_out(units: list[layout.Unit], dealt: Dealt) -> dict[str, bytes]:
    names = {unit.name for unit in units} - dealt.keys()
    files = {
        name: _checked(path)
        for name, path in materials.files(source()).items()
        if name.split("/")[1].removesuffix(".ipynb") in names
    }
    for case, own in dealt.items():
        files |= {f"exercises/{case}/{name}": data for name, data in own.items()}
    return files


def _save(archive: Path, files: dict[str, bytes]) -> None:
    save_zip(archive, zipped({f"{FOLDER}/{name}": data for name, data in files.items()}))


def _checked(path: Path) -> bytes:
    """The notebook, unless someone has answered it or copied the master over it."""
    content = path.read_bytes()
    if path.suffix != ".ipynb":
        return content
    try:
        cells = json.loads(content)["cells"]
    except (KeyError, TypeError, ValueError):
        raise CourseError(f"{path} is not a valid notebook. Run `regress build`.") from None
    for cell in cells:
        source = "".join(cell["source"]).replace(WRITTEN_BLANK, STOCK_BLANK)
        is_answer = cell["metadata"].get("nbgrader", {}).get("solution")
        is_blank = re.search(
            r'raise NotImplementedError\(\)\s*$|YOUR ANSWER HERE$|= "..."$', source
        )
        if (is_answer and not is_blank) or re.search(r"BEGIN (SOLUTION|HIDDEN|MARK)", source):
            raise CourseError(f"{path} holds an answer or a hidden test. Run `regress build`.")
    return content


def _environment(pyproject: str) -> str:
    """What the package needs, by conda-forge's names. pip adds those for one platform only."""
    needs = tomllib.loads(pyproject)["project"]["dependencies"]
    # conda-forge's "matplotlib" would bring Qt with it.
    lines = [f"  - {need.replace('matplotlib', 'matplotlib-base')}" for need in needs]
    return _ENVIRONMENT.format(packages="\n".join(line for line in lines if ";" not in line))
