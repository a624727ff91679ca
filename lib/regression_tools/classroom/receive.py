"""Take a download's files as hand-ins. No notebook that was once received is ever removed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from regression_tools.assignment.notebooks import parse
from regression_tools.classroom.course import Assignment, safe
from regression_tools.classroom.folder import Classroom
from regression_tools.errors import CourseError, Foreign, Unreadable
from regression_tools.grades import hand_ins
from regression_tools.grades.facts import HandIn, Seen, of
from regression_tools.grades.ids import Id
from regression_tools.grades.roster import Student
from regression_tools.judge.choose import choose
from regression_tools.judge.limits import MEGABYTE
from regression_tools.judge.repair import repair
from regression_tools.lms import exchange
from regression_tools.lms.forms import Label
from regression_tools.lms.intake import Delivery
from regression_tools.saving import digest, save
from regression_tools.words import some


def receive(
    classroom: Classroom, assignment: Assignment, deliveries: Iterable[Delivery], source: Path
) -> None:
    """Add whatever is new in `source`. A download of another assignment is refused whole."""
    log = classroom.log(assignment.name)
    collected = _is_collected(assignment, source)
    earlier = _Earlier(classroom, assignment)
    run = len(log.all) + 1
    seen = []
    new = []
    readable = 0
    foreign = []
    for delivery in deliveries:
        label = delivery.label
        if not delivery.files:
            if not collected:
                seen.append(Seen(assignment=assignment.name, who=label.who))
            continue
        hand_in = HandIn(
            who=label.who,
            source=str(source),
            run=run,
            system=exchange.SYSTEM if collected else label.system,
            time=delivery.time,
            secret=delivery.secret,
            partners=label.partners,
        )
        label = _last_label(delivery)
        try:
            if known := _seen_before(assignment, delivery, hand_in, earlier.of(hand_in)):
                hand_in, reply_to = known, label.reply_to
            else:
                hand_in, reply_to = _read(assignment, delivery, hand_in)
            readable += 1
        except Unreadable as error:
            hand_in = replace(hand_in, problem=str(error), notes=label.notes, order=label.order)
            reply_to = label.reply_to
            if isinstance(error, Foreign):
                foreign.append(label.who.id.text)
        if collected and earlier.is_our_copy(hand_in):
            continue
        seen.append(
            Seen(
                assignment=assignment.name, who=hand_in.who, reply_to=reply_to, order=hand_in.order
            )
        )
        if not _is_repeat(hand_in, earlier.of(hand_in)):
            new.append(hand_in)

    # A folder of late work may still hold last week's notebooks beside this week's.
    from_lms = source.is_file() or any(h.system not in ("", exchange.SYSTEM) for h in new)
    if len(foreign) > max(1, 3 * readable) and (from_lms or not readable):
        raise CourseError(
            f"{source.name} holds another assignment than {assignment.name} (from "
            f"{some(foreign)}), so nothing was changed."
        )
    recorded = set(classroom.people.of(Seen))
    classroom.learn(*(fact for fact in dict.fromkeys(seen) if fact not in recorded))
    log.add(*new)


class _Earlier:
    """The hand-ins on record, with those that were withdrawn, which must not come back."""

    def __init__(self, classroom: Classroom, assignment: Assignment) -> None:
        self.roster = classroom.roster
        self.name = assignment.name
        self.zone = classroom.course.plan.timezone
        self.by_owner: dict[Student, list[HandIn]] = defaultdict(list)
        self.by_sender: dict[Id, list[HandIn]] = defaultdict(list)
        for hand_in in of(classroom.log(self.name).all, HandIn):
            self.by_sender[hand_in.who.id].append(hand_in)
            for owner in self.roster.owners(hand_in.who, self.name):
                self.by_owner[owner].append(hand_in)
        self.by_folder = {safe(owner.id): theirs for owner, theirs in self.by_owner.items()}

    def of(self, hand_in: HandIn) -> list[HandIn]:
        owner = self.roster.owners(hand_in.who, self.name)[0]
        return self.by_owner.get(owner) or self.by_sender[hand_in.who.id]

    def is_our_copy(self, new: HandIn) -> bool:
        """grading/submitted also holds our own copy of each hand-in from elsewhere."""
        if not new.notebook:
            return False
        time = hand_ins.time(new, self.zone)
        return any(
            old.notebook == new.notebook and hand_ins.time(old, self.zone) == time
            for old in self.by_folder.get(new.who.id.text, [])
            if old.system != exchange.SYSTEM
        )


def _last_label(delivery: Delivery) -> Label:
    return list(delivery.labels.values())[-1]


def _seen_before(
    assignment: Assignment, delivery: Delivery, new: HandIn, earlier: list[HandIn]
) -> HandIn | None:
    """A lone notebook that only repeats a hand-in need not be parsed again."""
    file, *others = delivery.files
    if others or not earlier or file.size > assignment.course.limits.notebook_mb * MEGABYTE:
        return None
    try:
        same = digest(file.read())
    except Unreadable:
        return None
    new = replace(new, file=same, notebook=same, order=_last_label(delivery).order)
    return new if _is_repeat(new, earlier) and assignment.received(new, same).exists() else None


def _read(assignment: Assignment, delivery: Delivery, hand_in: HandIn) -> tuple[HandIn, str]:
    """Keep the files. Returns the hand-in, and the name that its feedback must have."""
    chosen = choose(assignment.unit, assignment.master, delivery.files, assignment.course.limits)
    label = delivery.labels[chosen.file.parts[0]]
    work = chosen.work
    master = assignment.master.as_handed_out(work.notebook)
    hand_in = replace(
        hand_in,
        file=work.digest,
        notebook=digest(work.notebook),
        companions={name: digest(data) for name, data in work.companions.items()},
        notes=(*label.notes, *chosen.notes),
        doubtful=chosen.tied,
        blank=not repair(master, parse(work.notebook)).answers,
        order=label.order,
    )
    save(assignment.received(hand_in, hand_in.notebook), work.notebook)
    for name, data in work.companions.items():
        save(assignment.received(hand_in, hand_in.companions[name], ""), data)
    return hand_in, label.reply_to


def _is_repeat(new: HandIn, earlier: list[HandIn]) -> bool:
    """Whether this hand-in is on record, so that running a download again changes nothing."""

    def same(old: HandIn) -> bool:
        return (old.file, old.problem, old.time) == (new.file, new.problem, new.time)

    # A system's own time or number names a hand-in, whichever download it comes in.
    if new.problem or (new.system and new.time):
        return any(map(same, earlier))
    if new.order and any(same(old) and old.order == new.order for old in earlier):
        return True
    theirs = [old for old in earlier if old.who.id.text == new.who.id.text and not old.order]
    from_here = [old for old in theirs if old.source == new.source]
    if not from_here:  # the course folder may have been moved
        from_here = [old for old in theirs if _has_moved(Path(old.source), Path(new.source))]
    if from_here and same(from_here[-1]):
        return True
    if not new.system:
        return False
    from_the_system = [old for old in theirs if old.system == new.system]
    return bool(from_the_system) and same(from_the_system[-1])


def _has_moved(old: Path, new: Path) -> bool:
    return old.name == new.name and not old.exists()


def _is_collected(assignment: Assignment, source: Path) -> bool:
    return source.is_relative_to(assignment.folder("submitted", "x").resolve().parents[1])
