"""Write each student's feedback as one page that needs no other file."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from regression_course.grading import harmless, pages
from regression_course.grading.course import Assignment
from regression_course.grading.intake import SECRET
from regression_course.grading.receive import write_stamps
from regression_course.grading.results import Result
from regression_course.saving import save

_LINK = re.compile(r"\[([^]]+)\]\([^)]*/course/(\d+)_")


def write_feedback(assignment: Assignment, results: list[Result], out: Path) -> Iterator[Result]:
    """Yields each result as its page is done. Only the student version of the master is used."""
    master = assignment.master
    written = {cell.id: master.prompt(cell.id).partition("\n") for cell in master.cells("written")}
    shared = {
        "reread": {name: _reread(master.prompt(name)) for name in master.exercises},
        "headings": {name: re.sub(r"^#+ | \(.*", "", text[0]) for name, text in written.items()},
        "questions": {name: harmless.html(text[2]) for name, text in written.items()},
    }
    demos = [cell.id for cell in master.cells("demo")]
    for result in results:
        key, cells = result.record.key, {}
        if result.status == "graded":
            notebook = json.loads(assignment.notebook("autograded", key).read_bytes())
            cells = {cell["id"]: cell for cell in notebook["cells"]}
        if result.status != "missing":
            page = pages.render(
                "feedback.html",
                master,
                result=result,
                cells=cells,
                demos=[cells[name] for name in demos if cells],
                own=[c for c in cells.values() if c["cell_type"] == "code" and not c["metadata"]],
                **shared,
            )
            save(out / "feedback" / pages.page_name(result), page)
            if SECRET in result.record.stamps:  # where `nbgrader release_feedback` looks
                save(assignment.notebook("feedback", key).with_suffix(".html"), page)
                write_stamps(result.record, assignment.folder("feedback", key))
        yield result


def _reread(prompt: str) -> str:
    links = _LINK.findall(prompt.partition("**Reread:**")[2].partition("\n\n")[0])
    return " and ".join(f"“{section}” in lesson {int(number)}" for section, number in links)
