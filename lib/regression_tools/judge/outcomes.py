"""What the judge finds, as plain data that any platform can carry."""

from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Verdict:
    """On one test cell. Its points are the master's to say, so they can change without a rerun."""

    cell_id: str
    state: Literal["passed", "failed", "not attempted"]
    advice: str = ""
    details: str = ""


@dataclass
class Outcome:
    verdicts: list[Verdict]
    answers: dict[str, str]  # a digest of each attempted answer, to tell when one changes
    repairs: list[str]
    notebook: Any = None  # repaired, with this run's outputs
    student_id: str = ""  # as typed into a case
    tables: str = ""  # the file, and the label in it, of the table that this opened
    table: str = ""
    fits_another: bool = False  # a case's answers are right for some other variant
    values: dict[str, Any] = field(default_factory=dict)  # a case's answers, as plain data
