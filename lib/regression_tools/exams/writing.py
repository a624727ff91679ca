"""What `regress exam` does: freeze the exam or bring its keys up to date, then write its files."""

from collections.abc import Iterator
from pathlib import Path

from regression_tools.classroom.course import Exam
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError
from regression_tools.exams import follow_ups, from_bank, online, paper, sheets
from regression_tools.exams.frozen import Frozen, Question, Store
from regression_tools.grades.facts import WHOLE, Mark, Paper
from regression_tools.saving import save
from regression_tools.words import counted, some


def write(classroom: Classroom, name: str, out: Path | None, redraw: bool) -> Iterator[str]:
    """Yields lines for the instructor."""
    course = classroom.course
    planned = _planned(classroom, name)
    out = out or course.store / "results" / planned.name
    if out.exists() and not out.is_dir():
        raise CourseError(f"{out} is a file. Name a folder for the papers.")
    paper.require_typst()
    store = Store(course.store / "exams" / planned.name)
    earlier = None if redraw else store.read()
    if redraw:
        _require_no_marks_by_question(classroom, planned)
    elif not earlier and classroom.log(planned.name).latest(Paper):
        raise CourseError(
            f"The papers were drawn before, but {store.folder} has lost them. Restore it from "
            "your backup, or give --redraw for new questions."
        )
    exam = earlier or _drawn(classroom, planned, store)
    told: list[str] = []
    if earlier:
        if not _fits_the_plan(exam, planned):
            told.append(
                "course.toml has changed, but the papers have not. For new ones, give --redraw."
            )
        told += _correct_keys(classroom, exam)
    if exam.follows:
        told += follow_ups.add_sheets(classroom, exam, store)
    else:
        from_bank.add_versions(exam, planned.plan.versions)

    files = paper.pdfs(exam, store) | {"key.csv": sheets.key(exam)}
    if not exam.follows and online.pools(exam):
        files["canvas.zip"] = online.canvas(exam, store)
        files["moodle.xml"] = online.moodle(exam, store)
    if sheets.is_filled_in(out / "marks.csv"):
        told.append("marks.csv has been filled in, so it is left as it is.")
    else:
        students = [result.student for result in classroom.results(planned)]
        files["marks.csv"] = sheets.marks(exam, students)
    if not classroom.roster.exists:
        told.append("Marks need a roster: run `regress roster SHEET`, and then this again.")

    if redraw and (store.folder / "exam.json").exists():
        told.append(f"The earlier questions are kept in {store.set_aside()}.")
    store.write(exam)
    if classroom.log(exam.name).latest(Paper) != Paper(points=exam.points):
        classroom.log(exam.name).add(Paper(points=exam.points))
    for file, data in files.items():
        save(out / file, data)
    yield from [_summary(exam), *told, *_left_out(exam), f"Wrote {', '.join(files)} in {out}"]


def _planned(classroom: Classroom, name: str) -> Exam:
    if found := classroom.course.exam(name):
        return found
    names = ", ".join(classroom.course.plan.exams)
    hint = f"Its exams are {names}." if names else "docs/exams.md shows how to add one."
    raise CourseError(f"course.toml has no [exams.{name}]. {hint}")


def _drawn(classroom: Classroom, planned: Exam, store: Store) -> Frozen:
    if planned.plan.follows:
        return follow_ups.begin(classroom, planned)
    used: set[str] = set()
    for folder in store.folder.parent.glob("*/"):
        if other := Store(folder).read():
            used.update(pool.draws[0].template for pool in other.pools)
    return from_bank.draw(classroom.course.root, planned.name, planned.plan, store, used)


def _require_no_marks_by_question(classroom: Classroom, planned: Exam) -> None:
    if any(mark.cell != WHOLE for mark in classroom.log(planned.name).of(Mark)):
        raise CourseError(
            f"The questions of {planned.name} have marks, so they cannot be redrawn. For new "
            "papers, add an exam of another name to course.toml."
        )


def _fits_the_plan(exam: Frozen, planned: Exam) -> bool:
    now = planned.plan
    if now.points != exam.worth or now.minutes not in (None, exam.minutes):
        return False
    if (now.follows or "") != exam.follows:
        return False
    if exam.follows:
        return True
    asked = {pool.draws[0].template for pool in exam.pools}
    return (
        set(now.units) == set(exam.units)
        and asked.issuperset(now.include)
        and asked.isdisjoint(now.exclude)
    )


def _correct_keys(classroom: Classroom, exam: Frozen) -> Iterator[str]:
    """Take each key from today's template, wherever that still asks what was printed."""
    today: dict[tuple[int, int], Question | None]
    if exam.follows:
        today = follow_ups.today(classroom, exam)
    else:
        today = {
            (p, d): from_bank.today(classroom.course.root, draw)
            for p, pool in enumerate(exam.pools)
            for d, draw in enumerate(pool.draws)
        }
    corrected, reworded = set(), set()
    for (p, d), now in today.items():
        frozen = exam.pools[p].draws[d]
        if not now or now.asked != frozen.asked:
            reworded.add(frozen.template)
            continue
        keyed = frozen.keyed_as(now)
        exam.pools[p].draws[d] = keyed
        if keyed.answer != frozen.answer:
            corrected.add(frozen.template)
    if corrected:
        yield f"Corrected the key of {some(sorted(corrected))}. Check any marks already given."
    if reworded:
        yield (
            f"Kept the earlier key of {some(sorted(reworded))}, where the template no longer asks "
            "what was printed. To correct a key, change the answer and leave the question."
        )


def _summary(exam: Frozen) -> str:
    copies = counted(len(exam.versions), "sheet" if exam.follows else "version")
    size = f"{counted(len(exam.pools), 'question')}, {counted(exam.minutes, 'minute')}"
    return f"{exam.name}: {size}, {counted(exam.worth, 'point')}, in {copies}."


def _left_out(exam: Frozen) -> Iterator[str]:
    if exam.follows:
        yield "A follow-up is for paper only, so there is nothing for Canvas or Moodle."
        if names := paper.without_a_font(v.who.name for v in exam.versions if v.who):
            yield f"No font here can print {some(names)}. docs/exams.md says what to install."
    elif written := [pool for pool in exam.pools if pool.is_written]:
        points = counted(round(sum(pool.points for pool in written), 2), "point")
        listed = ", ".join(pool.draws[0].template for pool in written)
        yield f"Left out of Canvas and Moodle, as a person must mark them ({points}): {listed}."
