"""Where a course folder keeps its lessons, masters and student assignments."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path

from regression_tools.errors import CourseError


@dataclass(frozen=True)
class Unit:
    """One lesson and, for most, one assignment. `name` is like "02_matrix_least_squares".

    A case, such as "case_1_dirty_table", is a unit with an assignment and no lesson.
    """

    root: Path
    name: str

    @property
    def lesson(self) -> Path:
        return self.root / "course" / f"{self.name}.ipynb"

    @property
    def lesson_text(self) -> Path:
        return self.root / "course" / "text" / f"{self.name}.py"

    @property
    def is_case(self) -> bool:
        return self.name.startswith("case_")

    @property
    def number(self) -> str:
        """Such as "02" or "case_1"."""
        words = self.name.split("_")
        return "_".join(words[:2]) if self.is_case else words[0]

    @property
    def notebook_name(self) -> str:
        return self.number if self.is_case else f"assignment_{self.number}"

    @property
    def master(self) -> Path:
        return self.root / "solutions" / self.name / f"{self.notebook_name}.ipynb"

    @property
    def master_text(self) -> Path:
        return self.master.with_suffix(".py")

    @property
    def attempts(self) -> Path:
        return self.master.with_name("attempts.py")

    @property
    def reasons(self) -> Path:
        return self.master.with_name("why_it_works.md")

    @property
    def lab_notes(self) -> Path:
        return self.master.with_name("lab_notes.md")

    @property
    def release(self) -> Path:
        return self.root / "exercises" / self.name / self.master.name

    @property
    def has_lesson(self) -> bool:
        return self.lesson.exists() or self.lesson_text.exists()

    @property
    def has_master(self) -> bool:
        return self.master.exists() or self.master_text.exists()


def units(root: Path) -> list[Unit]:
    """Every unit in the course folder, in order. Reference pages count as lessons."""
    files = [*root.glob("course/*.ipynb"), *root.glob("course/text/*.py")]
    names = {file.stem for file in files}
    for pattern in ["solutions/*/assignment_*", "solutions/case_*/case_*", "exercises/*/*.ipynb"]:
        names |= {file.parent.name for file in root.glob(pattern)}
    return [Unit(root, name) for name in sorted(names)]


def course_units(root: Path) -> list[Unit]:
    """As `units`, but an error outside the folder that holds the masters."""
    if not (root / "solutions").is_dir():
        raise CourseError("There is no solutions/ here. Run this in the course folder.")
    return units(root)


def assignment(root: Path, name: str) -> Unit:
    return pick([unit for unit in course_units(root) if unit.has_master], name, "assignment")


def pick(choices: list[Unit], name: str, kind: str) -> Unit:
    """The unit with this name or number, such as "2" or "Case 5". A path to its folder will do."""
    wanted = re.sub(r"[\s_-]+", "_", Path(name).name.strip().casefold())
    if found := re.fullmatch(r"(?:(case)|assignment|unit)?_?0*(\d+)", wanted):
        wanted = f"case_{found[2]}" if found[1] else found[2].zfill(2)
    for unit in choices:
        exists = unit.has_lesson or unit.has_master or unit.release.exists()
        if exists and {Path(name).name, wanted} & {unit.name, unit.number}:
            return unit
    if choices and (choices[0].root / "solutions" / Path(name).name).is_dir():
        raise CourseError(
            f"solutions/{Path(name).name} holds no master that is named for it. A unit's folder "
            "is named like 30_topic and holds assignment_30.ipynb, and a case's is named like "
            "case_9_topic and holds case_9.ipynb."
        )
    nearest = difflib.get_close_matches(wanted, [unit.name for unit in choices], n=1, cutoff=0.5)
    hint = f" Did you mean {nearest[0]}?" if nearest else " Give its number, such as 02 or case_1."
    raise CourseError(f"There is no {kind} called {name!r}.{hint}")
