"""Choose the folder for an assignment's results."""

from pathlib import Path

from regression_tools.classroom.course import Assignment
from regression_tools.errors import CourseError


def place(assignment: Assignment, out: Path | None, source: Path | None, lms: Path | None) -> Path:
    """The folder for the results, if writing there would harm none of the instructor's files."""
    store = assignment.course.store
    out = (out or store / "results" / assignment.name).resolve()
    if source and (out.is_relative_to(source) or store.is_relative_to(source)):
        raise CourseError(f"The results would go inside {source}, among the submissions.")
    ours = [out / name for name in ("grades.csv", "scores.csv", "upload.csv", "feedback.zip")]
    for given in (lms, source):
        if given and given.resolve() in ours:
            raise CourseError(f"The results would replace {given}. Give it another name.")
    if out.exists() and not out.is_dir():
        raise CourseError(f"{out} is a file. Name a folder for the results.")
    return out
