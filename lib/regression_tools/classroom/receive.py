"""Take a download's files as hand-ins. No notebook that was once received is ever removed."""

from collections.abc import Iterable
from pathlib import Path

from regression_tools import times
from regression_tools.assignment.notebooks import parse
from regression_tools.classroom.course import Assignment
from regression_tools.classroom.facts import HandIn, Seen, Sender
from regression_tools.classroom.room import Room
from regression_tools.classroom.students import safe
from regression_tools.errors import CourseError, Foreign, Unreadable
from regression_tools.judge.choose import Chosen, choose
from regression_tools.judge.repair import repair
from regression_tools.lms.exchange import TIMESTAMP
from regression_tools.lms.intake import Delivery
from regression_tools.saving import digest, save


def receive(
    room: Room, assignment: Assignment, deliveries: Iterable[Delivery], source: Path
) -> None:
    """Add whatever is new in `source`. A download of another assignment is refused whole."""
    ledger, collected = room.ledger(assignment), _is_collected(assignment, source)
    by_key = room.students.by_key()
    seen, new, readable, foreign = [], [], 0, []
    for delivery in deliveries:
        label = delivery.label
        sender: Sender = (label.student_id, label.local, label.name)
        hand_in = HandIn(sender=sender, source=str(source), stamps=delivery.stamps)
        hand_in.run = len(ledger.hand_ins) + 1
        hand_in.system, choice = "exchange" if collected else label.system, None
        try:
            choice = _read(assignment, delivery, hand_in) if delivery.files else None
        except Unreadable as error:
            hand_in.problem = str(error)
            foreign += [label.student_id] * isinstance(error, Foreign)
        readable += bool(choice)
        owner = room.students.owners(sender, assignment.name)[0]
        earlier = ledger.of(owner, HandIn)
        # grading/submitted also holds our own copy of each hand-in from elsewhere, under its key.
        mine = ledger.of(by_key.get(label.student_id, owner), HandIn) if collected else []
        if (hand_in.notebook, ledger.time(hand_in)) in [(h.notebook, ledger.time(h)) for h in mine]:
            continue
        if delivery.files or not collected:
            seen.append(Seen(assignment=assignment.name, sender=sender, aliases=[*label.aliases]))
        if delivery.files and not _is_repeat(hand_in, earlier):
            new.append(hand_in)
            if choice:
                _keep(assignment, hand_in, choice)
    # A folder of late work may still hold last week's notebooks beside this week's.
    from_lms = source.is_file() or any(hand_in.system not in ("", "exchange") for hand_in in new)
    if len(foreign) > max(1, 3 * readable) and (from_lms or not readable):
        raise CourseError(
            f"{source.name} holds another assignment than {assignment.name} (from "
            f"{', '.join(foreign[:3])}{' and others' * bool(foreign[3:])}), so nothing was changed."
        )
    room.learn(*seen)
    room.log(assignment).add(*new)


def _read(assignment: Assignment, delivery: Delivery, hand_in: HandIn) -> Chosen:
    label = [*delivery.labels.values()][-1]
    hand_in.reply_to, hand_in.notes, hand_in.order = label.reply_to, [*label.notes], label.order
    if TIMESTAMP in delivery.stamps:
        try:
            times.utc(delivery.stamps[TIMESTAMP], assignment.course.plan.timezone)
        except CourseError as error:
            where = "The file's name" if label.time else TIMESTAMP
            raise Unreadable(f"{where} {error}") from None
    choice = choose(assignment.unit, assignment.master, delivery.files, assignment.course.limits)
    label, work = delivery.labels[choice.file.parts[0]], choice.work
    hand_in.reply_to, hand_in.order = label.reply_to, label.order
    hand_in.file, hand_in.notebook = work.digest, digest(work.notebook)
    hand_in.companions = {name: digest(data) for name, data in work.companions.items()}
    hand_in.notes, hand_in.doubtful = [*label.notes, *choice.notes], choice.tied
    return choice


def _keep(assignment: Assignment, hand_in: HandIn, choice: Chosen) -> None:
    key, work = safe(hand_in.sender[0]), choice.work
    master = assignment.master.as_handed_out(work.notebook)
    hand_in.blank = not repair(master, parse(work.notebook)).answers
    save(assignment.received(key, hand_in.notebook), work.notebook)
    for name, data in work.companions.items():
        save(assignment.received(key, hand_in.companions[name], ""), data)


def _is_repeat(new: HandIn, earlier: list[HandIn]) -> bool:
    """Whether this hand-in is on record, so that running a download again changes nothing."""

    latest = [old for old in earlier if old.file][-1:]

    def same(old: HandIn) -> bool:
        if old.stamps.get(TIMESTAMP) != new.stamps.get(TIMESTAMP) or old.problem != new.problem:
            return False
        if old.run:
            return (old.file, old.order) == (new.file, new.order)
        # The first format kept neither the files beside a notebook nor its name in the LMS.
        has_more = new.companions or new.reply_to
        return old.notebook == new.notebook and not (has_more and [old] == latest)

    # A system's own time or number names a hand-in, whichever download it comes in.
    if new.problem or new.order or (new.system and TIMESTAMP in new.stamps):
        return any(map(same, earlier))
    theirs = [old for old in earlier if old.sender[0] == new.sender[0]]
    from_here = [old for old in theirs if old.source == new.source] or [
        old  # the course folder may have been moved
        for old in theirs
        if Path(old.source).name == Path(new.source).name and not Path(old.source).exists()
    ]
    return bool(from_here) and same(from_here[-1])


def _is_collected(assignment: Assignment, source: Path) -> bool:
    return source.is_relative_to(assignment.folder("submitted", "x").resolve().parents[1])
