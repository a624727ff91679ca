"""The ready-made plans in course/plans/, as routes for the start page and the site."""

from collections import defaultdict
from pathlib import Path

from regression_tools import layout, plan
from regression_tools.assignment import pairs
from regression_tools.authoring import hours

# The unit before which a beginner reads each page that no plan lists.
READ_BEFORE = {
    "00_start_here": "01",
    "primer_slopes": "01",
    "primer_matrices": "02",
    "primer_python": "03",
    "primer_chance": "04",
    "primer_logarithms": "06",
}


def plans(root: Path) -> dict[Path, plan.Plan]:
    return {path: plan.read(root, path) for path in sorted(root.glob("course/plans/*.toml"))}


def weekly_hours(root: Path, term: plan.Plan) -> dict[int | None, float]:
    """A beginner's hours in each week: primers, lessons, assignments, cases and exams."""
    weeks: dict[int | None, float] = defaultdict(float)
    for unit in term.chosen(layout.units(root)):
        first = [layout.Unit(root, n).lesson for n, at in READ_BEFORE.items() if at == unit.number]
        pages = [page for page in [*first, unit.lesson, unit.release] if page.is_file()]
        weeks[term.slot(unit.name).week] += sum(hours.hours(pairs.read(page)) for page in pages)
    for exam in term.exams.values():
        weeks[exam.week] += (exam.minutes or 10) / 60
    return weeks


def table(root: Path) -> str:
    """One row of Markdown for each plan."""
    rows = ["| Route | Lessons, in order | Cases | Hours, roughly |", "|:---|:---|:---|---:|"]
    for path, term in plans(root).items():
        subject, _, weeks = path.stem.rpartition("_")
        units = term.chosen(layout.units(root))
        lessons = _spans([int(unit.number) for unit in units if not unit.is_case])
        cases = _spans([int(unit.number.removeprefix("case_")) for unit in units if unit.is_case])
        total = 5 * round(sum(weekly_hours(root, term).values()) / 5)
        title = f"{subject.replace('_', ' ').capitalize()}, {weeks} weeks"
        rows.append(f"| {title} | {lessons} | {cases} | {total} |")
    return "\n".join(rows)


def _spans(numbers: list[int]) -> str:
    """Such as "1 to 8, 10, 11"."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = []
    for run in runs:
        if len(run) > 2:
            parts.append(f"{run[0]} to {run[-1]}")
        else:
            parts += map(str, run)
    return ", ".join(parts)
