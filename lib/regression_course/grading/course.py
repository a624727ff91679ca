"""One assignment in a course folder, with the settings and folders of nbgrader_config.py."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from jupyter_core.paths import jupyter_config_path
from nbgrader.coursedir import CourseDirectory
from traitlets.config import Config
from traitlets.config.loader import load_pyconfig_files

import regression_course
from regression_course import layout
from regression_course.errors import CourseError
from regression_course.grading.limits import Limits
from regression_course.grading.master import Master

_CONFIG = "nbgrader_config.py"


@dataclass(frozen=True)
class Assignment:
    unit: layout.Unit
    config: Config
    limits: Limits

    @classmethod
    def find(cls, root: Path, name: str, config: Config | None = None) -> "Assignment":
        choices = [unit for unit in layout.course_units(root) if unit.has_master]
        unit = layout.pick(choices, name, "assignment")
        if config is None:
            if not (root / _CONFIG).exists():
                raise CourseError(f"There is no {_CONFIG} here. Run this in the course folder.")
            config = Config()
            for folder in reversed([str(root), *jupyter_config_path()]):
                config.merge(load_pyconfig_files([_CONFIG], folder))
        return cls(unit, config, Limits.from_settings(config.Grading))

    def without_sandbox(self) -> "Assignment":
        return replace(self, limits=replace(self.limits, sandbox=False))

    @property
    def name(self) -> str:
        return self.unit.name

    @cached_property
    def master(self) -> Master:
        return Master.load(self.unit.master)

    @cached_property
    def coursedir(self) -> CourseDirectory:
        return CourseDirectory(config=self.config, root=str(self.unit.root))

    @property
    def store(self) -> Path:
        """The folder for everything that grading keeps."""
        return self.unit.root / "grading"

    def folder(self, step: str, key: str) -> Path:
        """A student's folder for one of nbgrader's steps: submitted, autograded or feedback."""
        directory = getattr(self.coursedir, f"{step}_directory")
        return Path(self.coursedir.format_path(directory, key, self.name))

    def notebook(self, step: str, key: str) -> Path:
        return self.folder(step, key) / self.unit.master.name

    @cached_property
    def version(self) -> str:
        """Changes whenever the same notebook might earn another grade."""
        digest = hashlib.sha256(json.dumps([self.master.notebook, vars(self.limits)]).encode())
        package = Path(regression_course.__file__).parent
        for pattern in ["check/*.py", "grading/**/*.py", "data/**/*.csv"]:
            for path in sorted(package.glob(pattern)):
                digest.update(path.read_bytes())
        return digest.hexdigest()[:16]
