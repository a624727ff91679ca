"""Share the written answers that wait among the markers, and remember who was shown what."""

from collections import Counter
from dataclasses import dataclass

from regression_tools.classroom.course import Assignment
from regression_tools.classroom.folder import Classroom
from regression_tools.grades.facts import Exported, Sent
from regression_tools.grades.marks import is_on
from regression_tools.grades.result import Part, Result
from regression_tools.saving import digest


@dataclass(frozen=True)
class ToMark:
    result: Result
    part: Part
    sent: Sent


def share_out(classroom: Classroom, assignment: Assignment, markers: list[str]) -> list[ToMark]:
    """In the order to mark them. An answer stays with its marker, who may have begun on it."""
    log, roster, name = classroom.log(assignment.name), classroom.roster, assignment.name
    questions = assignment.master.questions
    before = {
        (roster.owners(sent.who, name)[0], sent.question): sent
        for exported in log.of(Exported)
        for sent in exported.answers
    }
    waiting = {}  # once for each group
    for result in classroom.results(assignment):
        for part in result.parts.values():
            if (
                result.hand_in
                and result.waiting
                and part.waiting
                and not questions[part.name].tests
            ):
                owner = roster.owners(result.hand_in.who, name)[0]
                earlier = before.get((owner, part.name))
                code = earlier.code if earlier else digest(f"{name} {result.hand_in.who}")[:8]
                waiting[owner, part.name] = (result, part, code, earlier.marker if earlier else "")

    order = list(questions)
    load = Counter(marker for *_, marker in waiting.values())
    found = []
    for result, part, code, marker in sorted(
        waiting.values(), key=lambda item: (order.index(item[1].name), item[2])
    ):
        assert result.hand_in
        if marker not in markers:
            marker = min(markers, key=load.__getitem__)
            load[marker] += 1
        stamp = _stamp(part, before.get((roster.owners(result.hand_in.who, name)[0], part.name)))
        sent = Sent(result.hand_in.who, part.name, part.answer, code, stamp, marker)
        found.append(ToMark(result, part, sent))
    exported = Exported(answers=tuple(each.sent for each in found))
    if found and exported != log.latest(Exported):
        log.add(exported)
    return found


def _stamp(part: Part, earlier: Sent | None) -> str:
    """A marker's browser keeps her work under this, so it stays while the answer does."""
    if earlier and is_on(earlier.answer, part.answers):
        return earlier.stamp
    return digest(repr(part.answer))
