"""A course folder's settings, and one assignment or exam in it."""

import contextlib
import json
import re
import sys
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from jupyter_core.paths import jupyter_config_path
from traitlets import TraitError
from traitlets.config import Config
from traitlets.config.loader import load_pyconfig_files

from regression_tools import layout, plan, versions
from regression_tools.classroom import masters
from regression_tools.errors import CourseError, Unreadable
from regression_tools.grades.facts import HandIn, Judged
from regression_tools.grades.result import Questions
from regression_tools.judge.limits import Limits
from regression_tools.saving import digest

# Importing nbgrader takes over a second, so the commands do without it where they can.
if TYPE_CHECKING:
    from nbgrader.plugins import LateSubmissionPlugin

    from regression_tools.assignment.master import Master
    from regression_tools.judge.choose import Work

_CONFIG = "nbgrader_config.py"
_OLD_PLUGIN = "regression_course.grading.plugin"


@dataclass(frozen=True)
class Course:
    root: Path
    config: Config
    limits: Limits
    plan: plan.Plan
    _assignments: dict[str, "Assignment"] = field(default_factory=dict, repr=False, compare=False)

    @classmethod
    def at(cls, root: Path, config: Config | None = None, sandbox: bool = True) -> "Course":
        layout.course_units(root)
        config = _read_config(root) if config is None else config
        limits = Limits.from_settings(config.Grading)
        if not sandbox:
            limits = replace(limits, sandbox=False)
        return cls(root, config, limits, plan.read(root))

    @property
    def store(self) -> Path:
        """The folder for everything that grading keeps."""
        return self.root / "grading"

    def directory_setting(self, name: str) -> str:
        """One of nbgrader's c.CourseDirectory settings, or else its default."""
        defaults = {
            "course_id": "default_course",
            "db_url": f"sqlite:///{self.root / 'gradebook.db'}",
            "directory_structure": "{nbgrader_step}/{student_id}/{assignment_id}",
        }
        default = defaults.get(name, name.removesuffix("_directory"))
        return str(self.config.CourseDirectory.get(name) or default).strip()

    @cached_property
    def code_version(self) -> str:
        return versions.of_the_code()

    @cached_property
    def units(self) -> list[layout.Unit]:
        return [unit for unit in layout.units(self.root) if unit.has_master]

    def assignment(self, name: str) -> "Assignment":
        if name not in self._assignments:  # each master is read once
            unit = next((unit for unit in self.units if unit.name == name), None)
            unit = unit or layout.pick(self.units, name, "assignment")
            if unit.name not in self._assignments:
                self._assignments[unit.name] = Assignment(self, unit)
            self._assignments[name] = self._assignments[unit.name]
        return self._assignments[name]

    def assignments(self) -> list["Assignment"]:
        return [self.assignment(unit.name) for unit in self.units]

    def exams(self) -> list["Exam"]:
        return [Exam(name, exam) for name, exam in self.plan.exams.items()]

    def exam(self, name: str) -> "Exam | None":
        for exam in self.exams():
            if re.split(r"[\s_-]+", name.casefold()) == re.split("[_-]+", exam.name.casefold()):
                return exam
        return None

    def coursework(self, name: str) -> "Coursework":
        """An exam or an assignment, also as a person would write it: "Case 5", "Quiz 1"."""
        if exam := self.exam(name):
            return exam
        try:
            return self.assignment(name)
        except CourseError as error:
            exams = f" The exams are {', '.join(self.plan.exams)}." if self.plan.exams else ""
            raise CourseError(f"{error}{exams}") from None

    @cached_property
    def late_plugin(self) -> "LateSubmissionPlugin | None":
        if not (self.config.LateSubmissionPlugin or self.config.AssignLatePenalties):
            return None
        from nbgrader.preprocessors import AssignLatePenalties

        # nbgrader looks for plugins in the course folder, which graded code must never see.
        sys.path.append(str(self.root))
        try:
            step = AssignLatePenalties(config=self.config)
            step.init_plugin()
        except (ImportError, TraitError) as error:
            raise CourseError(f"The late plugin in {_CONFIG} cannot be used: {error}") from None
        finally:
            with contextlib.suppress(ValueError):
                sys.path.remove(str(self.root))
        return step.plugin_inst


@dataclass(frozen=True)
class Assignment:
    course: Course
    unit: layout.Unit

    @property
    def name(self) -> str:
        return self.unit.name

    @cached_property
    def kept(self) -> masters.Kept:
        return masters.Kept(self.unit, self.course.store / ".masters", self.course.code_version)

    @cached_property
    def master(self) -> "Master":
        return replace(self.kept.master(), dealt=self.dealt)

    @property
    def dealt(self) -> Path:
        """Where a case keeps this term's tables and keys."""
        return self.course.store / "cases" / self.name

    @cached_property
    def questions(self) -> Questions:
        return self.kept.questions()

    @cached_property
    def version(self) -> str:
        """Changes whenever the same notebook might have another outcome."""
        return digest(json.dumps([self.kept.version(), vars(self.course.limits)]))

    def folder(self, step: str, student_id: str) -> Path:
        """A student's folder for one of nbgrader's steps: submitted, autograded or feedback."""
        setting = self.course.directory_setting
        return self.course.root / setting("directory_structure").format(
            nbgrader_step=setting(f"{step}_directory"),
            student_id=student_id,
            assignment_id=self.name,
        )

    def notebook(self, step: str, student_id: str) -> Path:
        return self.folder(step, student_id) / self.unit.master.name

    def received(self, hand_in: HandIn, file: str, suffix: str = ".ipynb") -> Path:
        """Where a file that was handed in is kept, byte for byte."""
        folder = self.course.store / "received" / self.name / safe(hand_in.who.id.text)
        return folder / f"{file}{suffix}"

    def work(self, hand_in: HandIn) -> "Work":
        from regression_tools.judge.choose import Work

        try:
            notebook = self.received(hand_in, hand_in.notebook).read_bytes()
            companions = {
                name: self.received(hand_in, file, "").read_bytes()
                for name, file in hand_in.companions.items()
            }
            return Work(notebook, companions)
        except FileNotFoundError:
            raise Unreadable("It is gone from grading/received: grade its download again") from None

    def judged(self, file: str, version: str) -> Path:
        """Where the repaired notebook is kept, with the outputs of its grading run."""
        return self.course.store / "judged" / self.name / f"{file}-{version}.ipynb"

    def graded(self, judged: Judged) -> dict[str, Any]:
        """That notebook. Empty if it has been deleted, until the next run writes it again."""
        path = self.judged(judged.file, judged.version)
        return dict(json.loads(path.read_bytes())) if path.exists() else {}


@dataclass(frozen=True)
class Exam:
    name: str
    plan: plan.Exam


Coursework = Assignment | Exam


def safe(student_id: str) -> str:
    """The id in nbgrader, which puts ids into paths, patterns and pages as they are."""
    if re.fullmatch(r"\w[\w .,'@+-]{0,79}", student_id):
        return student_id
    stem = re.sub(r"\W+", "_", student_id)[:40]
    return f"{stem}-{digest(student_id)[:8]}"


def _read_config(root: Path) -> Config:
    if not (root / _CONFIG).exists():
        raise CourseError(f"There is no {_CONFIG} here. Run this in the course folder.")
    config = Config()
    sys.path.append(str(root))  # it may import a plugin from beside it
    try:
        for folder in reversed([str(root), *jupyter_config_path()]):
            config.merge(load_pyconfig_files([_CONFIG], folder))
    except Exception as error:  # it is a program, and can fail in any way
        raise CourseError(f"{_CONFIG} fails with {type(error).__name__}: {error}") from None
    finally:
        sys.path.remove(str(root))
    if _OLD_PLUGIN in str(config):
        raise CourseError(
            f"In {_CONFIG}, change {_OLD_PLUGIN} to regression_tools.classroom.plugin, wherever "
            "it stands."
        )
    return config
