"""The facts in grading/, and what they come to. `opening.opened` gives one of these."""

from datetime import datetime

from regression_tools import plan, times
from regression_tools.classroom.course import Assignment, Course, Coursework, Exam, safe
from regression_tools.errors import CourseError
from regression_tools.grades import results
from regression_tools.grades.facts import Due, Fact, Paper
from regression_tools.grades.log import CLASS, Log
from regression_tools.grades.result import Deadline, Questions, Record, Result
from regression_tools.grades.roster import Roster, Student


class Classroom:
    def __init__(self, course: Course) -> None:
        self.course = course
        self.facts = course.store / "facts"
        self._logs: dict[str, Log] = {}
        self._roster: Roster | None = None

    def log(self, name: str) -> Log:
        if name not in self._logs:
            self._logs[name] = Log(self.facts, name)
        return self._logs[name]

    @property
    def people(self) -> Log:
        """The log about the class. Add to it through `learn`."""
        return self.log(CLASS)

    @property
    def roster(self) -> Roster:
        if self._roster is None:
            self._roster = Roster(self.people.facts)
        return self._roster

    def learn(self, *facts: Fact) -> None:
        if facts:
            self.people.add(*facts)
            self._roster = None

    def reread(self) -> None:
        self._logs = {}
        self._roster = None

    def begun(self) -> list[Coursework]:
        """The assignments and exams that have any facts."""
        every: list[Coursework] = [*self.course.assignments(), *self.course.exams()]
        return [work for work in every if self.log(work.name).all]

    def records(self, work: Coursework) -> dict[Student, Record]:
        return results.records(work.name, self.log(work.name).facts, self.people.facts, self.roster)

    def results(self, work: Coursework, only: Student | None = None) -> list[Result]:
        deadline = Deadline(self.due(work), self.course.plan.timezone, self._penalty)
        facts = self.log(work.name).facts
        questions = self.questions(work)
        return results.results(
            work.name, facts, self.people.facts, self.roster, questions, deadline, only
        )

    def questions(self, work: Coursework) -> Questions:
        if isinstance(work, Assignment):
            return work.questions
        return _on_paper(work, self.log(work.name).latest(Paper))

    def due(self, work: Coursework) -> datetime | None:
        """The date in course.toml, or else the one set through nbgrader. They must not differ."""
        term = self.course.plan
        planned = term.slot(work.name).due
        set_there = self.log(work.name).latest(Due)
        theirs = set_there.time if set_there else None
        if planned and theirs and planned != theirs:
            raise CourseError(
                f"{work.name} is due at {times.shown(planned, term.timezone)} in {plan.FILE}, but "
                f"at {times.shown(theirs, term.timezone)} in nbgrader. Make them agree, or keep "
                "only one."
            )
        return planned or theirs or term.end_of_week(work.name)

    def _penalty(self, student: Student, earned: float, seconds: float) -> float:
        if not (plugin := self.course.late_plugin):
            return 0
        try:
            return float(plugin.late_submission_penalty(safe(student.id), earned, seconds) or 0)
        except Exception as error:  # the plugin is the instructor's own program
            raise CourseError(f"The late plugin fails with {error!r}.") from None


def _on_paper(exam: Exam, paper: Paper | None) -> Questions:
    """Once its papers are written, they say what an exam is worth. Until then, the plan does."""
    if not paper:
        return Questions({}, exam.plan.points, on_paper=True)
    points = {number: {number: worth} for number, worth in paper.points.items()}
    return Questions(points, round(sum(paper.points.values()), 6), on_paper=True)
