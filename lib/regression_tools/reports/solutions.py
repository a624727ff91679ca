"""Write an assignment's worked solutions, once nobody can still hand it in on time."""

from pathlib import Path

import nbformat

from regression_tools import times
from regression_tools.authoring import worked
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError
from regression_tools.reports import pages
from regression_tools.saving import save
from regression_tools.student import links


def require_over(classroom: Classroom, assignment: Assignment) -> list[str]:
    """Refuse while the work is still due from anyone. Returns a warning if that is not known."""
    if (due := classroom.due(assignment)) is None:
        return [f"{assignment.name} has no due date, so check that everyone has handed in."]
    zone = classroom.course.plan.timezone
    if due > times.now():
        raise CourseError(
            f"{assignment.name} is not due until {times.shown(due, zone)}. Its solutions wait."
        )
    extended = [result for result in classroom.results(assignment) if result.due(due) > times.now()]
    if extended:
        last = times.shown(max(result.due(due) for result in extended), zone)
        whose = ", ".join(result.id for result in extended)
        raise CourseError(f"The solutions wait until {last}, for an extension given to {whose}.")
    return []


def write(assignment: Assignment, out: Path | None) -> list[str]:
    unit, master = assignment.unit, assignment.master
    out = out or assignment.course.store / "results" / unit.name / "solutions"
    notebook = worked.notebook(unit, master)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":  # these files may be kept anywhere
            cell.source = links.plain(cell.source)
    stem = f"solutions_{unit.number}"
    files = {
        f"{stem}.html": pages.render("solutions.html", notebook=notebook, master=master),
        f"{stem}.ipynb": nbformat.writes(notebook).encode(),
    }
    files |= {name: path.read_bytes() for name, path in master.files.items()}
    for name, content in files.items():
        save(out / name, content)
    lines = [f"Wrote {out / name}" for name in files]
    reasons = worked.reasons(unit)
    if unexplained := [name for name in master.exercises if name not in reasons]:
        place = unit.reasons.relative_to(unit.root)
        lines.append(f"To say why an answer works, give it a heading in {place}.")
        lines.append(f"These have none: {', '.join(unexplained)}.")
    return lines
