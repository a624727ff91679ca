"""What grading remembers of each student between runs, beyond what the gradebook can hold."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from regression_course.grading.course import Assignment
from regression_course.grading.judge.verdicts import Verdict
from regression_course.saving import save


@dataclass
class Graded:
    """The judge's findings on one notebook."""

    version: str  # of the notebook and of everything that graded it
    repairs: list[str]
    answers: dict[str, str]  # a digest of each, to tell which ones a resubmission changes
    verdicts: list[Verdict]


@dataclass
class Record:
    student_id: str
    name: str = ""
    file: str = ""  # the digest of the notebook to grade, if there is one
    problem: str = ""  # why there is none, if something was handed in
    notes: list[str] = field(default_factory=list)
    doubtful: bool = False  # another file may be the right one
    stamps: dict[str, str] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)  # what each source last delivered
    reports: list[str] = field(default_factory=list)  # the --out folders that list this student
    graded: Graded | None = None

    @property
    def key(self) -> str:
        """The id in nbgrader, which puts ids into paths, patterns and pages as they are."""
        if re.fullmatch(r"\w[\w .,'@+-]{0,79}", self.student_id):
            return self.student_id
        stem = re.sub(r"\W+", "_", self.student_id)[:40]
        return f"{stem}-{digest(self.student_id.encode())[:8]}"

    def received(self, assignment: Assignment, file: str = "") -> Path:
        """Where one of the student's notebooks is kept, byte for byte."""
        folder = assignment.store / "received" / assignment.name / self.key
        return folder / f"{file or self.file}.ipynb"

    def version(self, assignment: Assignment) -> str:
        return f"{self.file}-{assignment.version}"

    def save(self, assignment: Assignment) -> None:
        save(_folder(assignment) / f"{self.key}.json", json.dumps(asdict(self)).encode())


def load(assignment: Assignment, pattern: str = "*") -> dict[str, Record]:
    """The records whose keys match, by student id."""
    records = {}
    for path in _folder(assignment).glob(f"{pattern}.json"):
        fields = json.loads(path.read_bytes())
        if graded := fields["graded"]:
            verdicts = [Verdict(**verdict) for verdict in graded["verdicts"]]
            fields["graded"] = Graded(**graded | {"verdicts": verdicts})
        records[fields["student_id"]] = Record(**fields)
    return records


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _folder(assignment: Assignment) -> Path:
    return assignment.store / "records" / assignment.name
