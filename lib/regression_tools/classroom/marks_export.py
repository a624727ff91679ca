"""Share the written answers that wait among the markers, and remember who was shown what."""

from collections import Counter
from dataclasses import dataclass, replace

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
    log = classroom.log(assignment.name)
    order = list(assignment.master.questions)
    waiting = _waiting(classroom, assignment)
    waiting.sort(key=lambda each: (order.index(each.part.name), each.sent.code))
    load = Counter(each.sent.marker for each in waiting)
    found = []
    for each in waiting:
        marker = each.sent.marker
        if marker not in markers:
            marker = min(markers, key=lambda name: load[name])
            load[marker] += 1
        found.append(replace(each, sent=replace(each.sent, marker=marker)))
    exported = Exported(answers=tuple(each.sent for each in found))
    if found and exported != log.latest(Exported):
        log.add(exported)
    return found


def _waiting(classroom: Classroom, assignment: Assignment) -> list[ToMark]:
    """Each written answer that waits, once for each group, with its last marker if it had one."""
    roster = classroom.roster
    name = assignment.name
    before = {}
    for exported in classroom.log(name).of(Exported):
        for sent in exported.answers:
            before[roster.owners(sent.who, name)[0], sent.question] = sent
    waiting = {}
    for result in classroom.results(assignment):
        if not (result.hand_in and result.waiting):
            continue
        who = result.hand_in.who
        owner = roster.owners(who, name)[0]
        for part in result.parts.values():
            if not part.waiting or assignment.master.questions[part.name].tests:
                continue
            earlier = before.get((owner, part.name))
            code = earlier.code if earlier else digest(f"{name} {who}")[:8]
            marker = earlier.marker if earlier else ""
            sent = Sent(who, part.name, part.answer, code, _stamp(part, earlier), marker)
            waiting[owner, part.name] = ToMark(result, part, sent)
    return list(waiting.values())


def _stamp(part: Part, earlier: Sent | None) -> str:
    """A marker's browser keeps her work under this, so it stays while the answer does."""
    if earlier and is_on(earlier.answer, part.answers):
        return earlier.stamp
    return digest(repr(part.answer))
