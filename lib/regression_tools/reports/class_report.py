"""report.html: how the class did, and who needs the instructor."""

from collections import Counter, defaultdict

import numpy as np

from regression_tools.assignment.master import Master
from regression_tools.grades.result import Result
from regression_tools.reports import pages
from regression_tools.reports.copying import Match
from regression_tools.reports.upload import Upload

_MOST_MATCHES = 100
_MOST_MISTAKES = 15


def summary(results: list[Result]) -> str:
    counts: Counter[str] = Counter(result.status for result in results)
    statuses = ["graded", "unreadable", "missing"]
    if counts["ungraded"]:
        statuses.append("ungraded")
    text = ", ".join(f"{counts[status]} {status}" for status in statuses)
    waiting = sum(bool(result.waiting) for result in results)
    return f"{text}. Waiting for manual marks: {waiting}."


def page(
    master: Master,
    results: list[Result],
    unplaced: list[Result],
    upload: Upload | None,
    matches: list[Match],
) -> bytes:
    graded = [result for result in results if result.judged]
    concerns = [(result, _concern(master, result)) for result in results]
    return pages.render(
        "report.html",
        master=master,
        matches=sorted(matches, key=lambda match: -match.share)[:_MOST_MATCHES],
        match_count=len(matches),
        results=results,
        summary=summary(results),
        mistakes=_commonest_mistakes(graded),
        attention=[(result, why) for result, why in concerns if why],
        unplaced=unplaced,
        upload=upload,
        markers=_markers(graded),
        **(_statistics(master, graded) if graded else {}),
    )


def _commonest_mistakes(graded: list[Result]) -> list[tuple[tuple[str, str], int]]:
    """Only a question's first failure counts, as any later one usually follows from it."""
    counts: Counter[tuple[str, str]] = Counter()
    for result in graded:
        for part in result.parts.values():
            if part.failures and part.failures[0].state == "failed":
                counts[part.name, part.failures[0].advice] += 1
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:_MOST_MISTAKES]


def _statistics(master: Master, graded: list[Result]) -> dict[str, object]:
    scores = np.array([result.score for result in graded], dtype=float)
    counts = np.bincount(np.floor(scores + 0.5).astype(int), minlength=round(master.worth()) + 1)
    low, median, high = np.percentile(scores, [25, 50, 75])
    spread = f"The median is {median:g}, and the middle half lies from {low:g} to {high:g}."
    if any(result.waiting for result in graded):
        spread += " Points still to be marked are not counted."
    exercises = []
    for name in master.exercises:
        parts = [result.parts[name] for result in graded]
        exercises.append(
            {
                "name": name,
                "share": float(np.mean([part.score for part in parts])) / (master.worth(name) or 1),
                "full": sum(part.score >= master.worth(name) for part in parts),
                "blank": sum(not part.answer.text for part in parts),
            }
        )
    exercises.sort(key=lambda row: row["share"])  # type: ignore[arg-type, return-value]
    return {"histogram": counts.tolist(), "spread": spread, "exercises": exercises}


def _markers(graded: list[Result]) -> list[tuple[str, str, int, float]]:
    """Each marker's count and average, on the questions that more than one has marked."""
    given: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for result in graded:
        for part in result.parts.values():
            for mark in part.marks:
                given[part.name][mark.by].append(mark.score or 0)
    rows = []
    for question, markers in given.items():
        if len(markers) > 1:
            for marker, scores in sorted(markers.items()):
                rows.append((question, marker, len(scores), float(np.mean(scores))))
    return rows


def _concern(master: Master, result: Result) -> str:
    if result.excused or result.whole:
        return ""
    if result.score is None or result.concerns:
        return ". ".join([*result.notes, *result.concerns])
    parts = [result.parts[name] for name in master.exercises]
    if sum(part.score for part in parts) >= sum(part.worth for part in parts) / 2:
        return ""
    if blank := sum(not part.answer.text for part in parts):
        return f"Under half of the exercises' points; {blank} not attempted"
    return "Under half of the exercises' points"
