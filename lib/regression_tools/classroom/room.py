"""Open a course's facts and gradebook for one command, which has them to itself until it ends."""

import contextlib
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from unittest import mock

import filelock
import sqlalchemy as sa
from alembic.script import ScriptDirectory
from nbgrader import api, dbutil

from regression_tools import layout, plan, times
from regression_tools.classroom import gradebook, migrate, showing
from regression_tools.classroom.course import Assignment, Course
from regression_tools.classroom.facts import STUDENTS, Entered, Fact, Inherited, Listed, Log, Seen
from regression_tools.classroom.gradebook import SHOWN, Page
from regression_tools.classroom.ledger import Ledger
from regression_tools.classroom.results import Result, results
from regression_tools.classroom.students import Students, alike
from regression_tools.errors import CourseError
from regression_tools.lms.forms import Sheet


@contextlib.contextmanager
def opened(course: Course) -> Iterator["Room"]:
    course.store.mkdir(exist_ok=True)
    lock = filelock.FileLock(course.store / ".lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        print("Waiting for another run to finish.", file=sys.stderr, flush=True)
        lock.acquire()
    try:
        migrate.bring_up_to_date(course)
        yield Room(course)
    finally:
        lock.release()


class Room:
    def __init__(self, course: Course) -> None:
        self.course, self.logs = course, dict[str, Log]()
        self.people = Log(course.store / "facts", STUDENTS)
        with gradebook.connected(course) as db:
            self.roster = gradebook.roster(db)
        self.students = Students(self.people, self.roster)

    def log(self, assignment: Assignment) -> Log:
        if assignment.name not in self.logs:
            self.logs[assignment.name] = Log(self.course.store / "facts", assignment.name)
        return self.logs[assignment.name]

    def assignments(self) -> list[Assignment]:
        """Those that have any facts."""
        units = [unit for unit in layout.units(self.course.root) if unit.has_master]
        found = [self.course.assignment(unit.name) for unit in units]
        return [assignment for assignment in found if self.log(assignment).facts]

    def ledger(self, assignment: Assignment, *unrecorded: Fact) -> Ledger:
        return Ledger(assignment, self.students, [*self.log(assignment).facts, *unrecorded])

    def learn(self, *facts: Fact) -> None:
        """Add facts about who is who."""
        known = {(fact.assignment, fact.sender) for fact in self.people.of(Seen)}
        new = {
            (fact.assignment, fact.sender) if isinstance(fact, Seen) else id(fact): fact
            for fact in facts
        }
        self.people.add(*(fact for key, fact in new.items() if key not in known))
        self.students = Students(self.people, self.roster)

    def learn_from(self, sheet: Sheet, assignment: Assignment) -> None:
        """An LMS's sheet lists the class, with each student's ids."""
        rows = [
            {
                "id": r.student_id,
                "aliases": r.aliases,
                "name": r.name,
                "section": r.section,
                "groups": r.groups,
            }
            for r in sheet.rows
        ]
        listed = Listed(system=sheet.system, assignment=assignment.name * sheet.local, rows=rows)
        if sheet.local:
            self._refuse_another_worksheet(sheet, assignment)
        if listed != self.students.latest.get((listed.system, listed.assignment)):
            self.learn(listed)

    def unrecorded(self, assignment: Assignment) -> list[Fact]:
        """What people have done in the gradebook since the last command that wrote it."""
        return self._changes(assignment, self._page(assignment))

    def results(self, assignment: Assignment) -> list[Result]:
        """With the marks in the gradebook as they stand now. This writes nothing."""
        page = self._page(assignment)
        return self._results(self.ledger(assignment, *self._changes(assignment, page)), page)

    def due(self, assignment: Assignment, page: Page | None = None) -> datetime | None:
        """The date in course.toml, or else the one set through nbgrader. They must not differ."""
        if not page:
            with gradebook.connected(self.course) as db:
                page = gradebook.heading(db, assignment.name)
        planned, zone = self.course.plan.slot(assignment.name).due, self.course.plan.timezone
        theirs = page.due if str(page.due) != page.planned else None
        if planned and theirs and planned != theirs:
            raise CourseError(
                f"{assignment.name} is due at {times.shown(planned, zone)} in {plan.FILE}, but at "
                f"{times.shown(theirs, zone)} in nbgrader. Make them agree, or keep only one."
            )
        return planned or theirs

    def record_marks(self, assignment: Assignment) -> None:
        """Take in what people have done in the gradebook, and fail now if it cannot be written."""
        with gradebook.connected(self.course) as db:
            self._take_in(db, assignment)

    def make_gradebook(self) -> None:
        coursedir = self.course.coursedir
        with gradebook.connected(self.course) as db:
            is_new = db is None
        if is_new:
            # nbgrader would start the `alembic` command to ask this, which takes seconds.
            head = ScriptDirectory(dbutil.ALEMBIC_DIR).get_current_head
            with gradebook.plain_errors(), mock.patch.object(api, "get_alembic_version", head):
                api.Gradebook(coursedir.db_url, coursedir.course_id).close()

    def show(self, assignment: Assignment) -> list[Result]:
        """Bring the gradebook up to date, in one transaction, so that no edit is overwritten."""
        self.make_gradebook()
        with gradebook.connected(self.course) as db:
            assert db
            page = self._take_in(db, assignment)
            ledger = self.ledger(assignment)
            found = self._results(ledger, page)
            graded = [result for result in found if result.status == "graded"]
            known = {row["id"] for row in gradebook.roster(db)} | {
                e.key for e in self.people.of(Entered)
            }
            self.people.add(*(Entered(key=r.key) for r in graded if r.key not in known))
            showing.in_gradebook(db, assignment, page, graded, self.due(assignment, page))
            ours = {fact.key for fact in self.people.of(Entered)}
            inherited = {fact.key for fact in self.log(assignment).of(Inherited)}
            for key in page.submitted.keys() - {result.key for result in found}:
                if page.submitted[key].shown or key in ours | inherited:
                    showing.remove(db, assignment, page.submitted[key], key in ours)
            showing.in_folders(ledger, graded)
        return found

    def _page(self, assignment: Assignment) -> Page:
        with gradebook.connected(self.course) as db:
            return gradebook.read(db, assignment.name)

    def _take_in(self, db: sa.Connection | None, assignment: Assignment) -> Page:
        if db:
            SHOWN.create(db, checkfirst=True)
            db.execute(sa.delete(SHOWN).filter_by(id=""))  # changes nothing, but takes the lock
        page = gradebook.read(db, assignment.name)
        showing.refuse_lost_cells(assignment, page)
        self.due(assignment, page)
        self.log(assignment).add(*self._changes(assignment, page))
        return page

    def _changes(self, assignment: Assignment, page: Page) -> list[Fact]:
        owner = {test.cell_id: test.exercise for test in assignment.master.tests}
        return gradebook.changes(
            page, self.students, assignment.name, self.log(assignment).facts, owner
        )

    def _results(self, ledger: Ledger, page: Page) -> list[Result]:
        name = ledger.assignment.name
        seen = [fact.sender for fact in self.people.of(Seen) if fact.assignment == name]
        senders = [owner for sender in seen for owner in self.students.owners(sender, name)]
        return results(ledger, senders, self.due(ledger.assignment, page))

    def _refuse_another_worksheet(self, sheet: Sheet, assignment: Assignment) -> None:
        """Each assignment numbers its participants afresh, so another's would swap students."""
        names = {row.student_id: row.name for row in sheet.rows}
        groups = {group.replace("_", " ") for row in sheet.rows for group in row.groups}
        senders = {h.sender for h in self.ledger(assignment).hand_ins if h.system == "moodle"}
        fits = Counter(
            name.replace("_", " ") in groups or (number in names and alike(name, names[number]))
            for number, _, name in senders
        )
        if fits[False] > max(fits[True], 1):
            raise CourseError(
                f"The worksheet's participants are not those of the {assignment.name} download. "
                "Download the worksheet from the same assignment in Moodle."
            )
