"""Bring the grading/ of an older release up to date. Nothing else knows the older formats.

format_1         records/, read as format 2's facts. It is left exactly as it was
old_gradebook    what only the gradebook held, likewise
format_2         those facts as today's. The old folder is kept as facts-format-2/

The new facts appear in one step, so a migration that is killed is simply done again.
"""

import shutil

from regression_tools.classroom.course import Course
from regression_tools.errors import CourseError
from regression_tools.grades.log import FORMAT
from regression_tools.saving import save


def bring_up_to_date(course: Course) -> None:
    folder = course.store / "facts"
    draft = course.store / ".facts.draft"
    kept = course.store / "facts-format-2"
    found = (folder / "format").read_text("utf-8").strip() if folder.exists() else ""
    if found == str(FORMAT):
        return
    if found not in ("", "2"):
        raise CourseError(f"grading/ is in format {found}, from a newer version of the course.")

    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    old = folder if found else kept
    if old.exists() or (course.store / "records").exists():
        from regression_tools.classroom.migrate import format_1, format_2

        logs = format_2.read(old) if old.exists() else format_1.read(course)
        format_2.convert(course, logs, draft)
    save(draft / "format", f"{FORMAT}\n".encode())
    if found:
        shutil.rmtree(kept, ignore_errors=True)
        folder.rename(kept)
    draft.rename(folder)
