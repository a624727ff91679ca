"""Gather what the term's totals are made of: the plan's work, each with its results."""

from regression_tools import layout, progress_bar, times
from regression_tools.classroom.course import Assignment, Coursework, Exam
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError
from regression_tools.grades.facts import HandIn, Mark
from regression_tools.grades.term import Group, Item


def items(classroom: Classroom, drop: int) -> list[Item]:
    """The planned work that has been graded, or that is past its date and so should have been."""
    course = classroom.course
    units = [unit for unit in course.plan.chosen(layout.units(course.root)) if unit.has_master]
    planned: list[Coursework] = [*(course.assignment(unit.name) for unit in units), *course.exams()]

    def is_graded(work: Coursework) -> bool:
        return bool(classroom.log(work.name).of(HandIn) or classroom.log(work.name).of(Mark))

    def is_past(work: Coursework) -> bool:
        due = classroom.due(work)
        return due is not None and due <= times.now()

    if not any(map(is_graded, planned)):
        raise CourseError("Nothing has been graded yet.")
    counted = [work for work in planned if is_graded(work) or is_past(work)]
    return [_item(classroom, w, drop) for w in progress_bar.shown(counted, len(counted), "Adding ")]


def _item(classroom: Classroom, work: Coursework, drop: int) -> Item:
    """`drop` is --drop-lowest, which serves any group with no number of its own."""
    plan = classroom.course.plan
    worth = classroom.questions(work).worth
    group = Group(drop_lowest=drop)
    droppable = isinstance(work, Assignment)
    if stated := plan.groups.get(plan.group_of(work.name)):
        own = stated.drop_lowest
        group = Group(plan.group_of(work.name), stated.weight, drop if own is None else own)
        droppable = droppable or own is not None
    weight = plan.slot(work.name).weight
    if weight is None:
        weight = worth if isinstance(work, Exam) else 1
    due = classroom.due(work)
    results = classroom.results(work)
    return Item(work.name, worth, weight, group, droppable, due, results)
