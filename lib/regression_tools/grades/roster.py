"""Who is who, worked out afresh from the facts about the class.

Class lists say who exists. Until there is a roster, so does each sender. After that, a sender who
fits nobody, or two people, stays unplaced until the instructor says whose the work is.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from regression_course.table_ids import plain
from regression_tools.grades.facts import Claim, Fact, Left, Listed, Member, Merge, Seen, of
from regression_tools.grades.ids import EMAIL, ROSTER, UNIVERSITY, UNSTATED, Id, Sender, plain_name

# One person can have two ids of these kinds. Two of an LMS's own ids are two people.
_MAY_DIFFER = {UNSTATED, ROSTER, EMAIL, UNIVERSITY}


@dataclass(eq=False)
class Student:
    """`id` is the one of their `ids` that results show."""

    ids: list[Id]
    name: str = ""
    id: str = ""
    section: str = ""
    names: set[str] = field(default_factory=set)  # all that they go by, made plain
    lists: set[int] = field(default_factory=set)  # the class lists that they are on
    left: bool = False
    unplaced: str = ""  # why this sender is nobody on the roster

    @property
    def as_sender(self) -> Sender:
        """How a fact names them."""
        return Sender(self.ids[0], self.name, tuple(self.ids[1:]))

    def __str__(self) -> str:
        return f"{self.id} {self.name}".strip()

    def could_be_in(self, assignment: str) -> bool:
        """False for someone who is known only by their number in other assignments."""
        if self.lists and self.name:
            return True
        return any(own.assignment in ("", assignment) for own in self.ids)

    @property
    def lasts(self) -> bool:
        """Whether we could tell them again in another assignment."""
        return self.could_be_in("")

    @property
    def term_id(self) -> str:
        """Their id or, if that is only a number from one assignment, one that lasts."""
        lasting = [own.plain.text for own in self.ids if not own.assignment]
        return self.id if plain(self.id) in lasting or not lasting else lasting[0]


def are_two(first: Student, second: Student) -> bool:
    """Whether these are surely two people, whatever ids they seem to share."""
    if first.lists & second.lists:
        return True
    lasting = [own for own in first.ids if not own.assignment and own.kind not in _MAY_DIFFER]
    return _differ(lasting, second.ids)


def _differ(first: Iterable[Id], second: Iterable[Id]) -> bool:
    """Whether both have ids of some kind, and none of those is the same."""
    ours, theirs = _by_kind(first), _by_kind(second)
    return any(ours[kind].isdisjoint(theirs[kind]) for kind in ours.keys() & theirs.keys())


def _by_kind(ids: Iterable[Id]) -> dict[tuple[str, str], set[Id]]:
    """Those that have a kind, by that and the assignment for which they hold."""
    found: dict[tuple[str, str], set[Id]] = defaultdict(set)
    for own in ids:
        if own.kind != UNSTATED:
            found[own.kind, own.assignment].add(own.plain)
    return found


class Roster:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self.exists = any(listed.is_roster for listed in of(facts, Listed))
        self._students: list[Student] = []
        self._joined_to: dict[Student, Student] = {}
        self._by_text: dict[str, list[Student]] = defaultdict(list)
        self._by_name: dict[str, list[Student]] = defaultdict(list)
        self._groups: dict[tuple[str, str], list[Student]] = defaultdict(list)
        self._claimed: dict[Id, Student] = {}
        self._unplaced: dict[Id, Student] = {}
        self._owners: dict[tuple[Sender, str], list[Student]] = {}

        seen = of(facts, Seen)
        senders = {(fact.who.id.plain, plain_name(fact.who.name)) for fact in seen}
        self._namesakes = Counter((own.kind, own.assignment, name) for own, name in senders)
        self._read_lists(of(facts, Listed))
        self._read_claims(of(facts, Claim))
        # A folder's name can only be placed once every system's own ids are known.
        for fact in sorted(seen, key=lambda fact: not fact.who.id.is_stated):
            self._read_sender(fact.who, fact.assignment)
        self._read_claims(of(facts, Claim))  # again, for students who are on no list
        for merge in of(facts, Merge):
            self._merge(self.owners(merge.who)[0], self.owners(merge.other)[0])
        for left in of(facts, Left):
            self.owners(left.who)[0].left = True
        self._choose_ids(facts)

    @property
    def students(self) -> list[Student]:
        """Everyone who is or has been in the class."""
        return self._current(self._students)

    @property
    def listed(self) -> list[Student]:
        """Those on a class list who have not left."""
        return [student for student in self.students if student.lists and not student.left]

    @property
    def unplaced(self) -> list[Student]:
        return [student for student in self._current(self._unplaced.values()) if student.unplaced]

    def owners(self, sender: Sender, assignment: str = "") -> list[Student]:
        """The student that a sender is or, if it is a group, every member. Never empty."""
        if (sender, assignment) not in self._owners:
            self._owners[sender, assignment] = self._place(sender, assignment)
        return self._current(self._owners[sender, assignment])

    def is_group(self, sender: Sender) -> bool:
        return bool(self._group(sender))

    def called(self, text: str, assignment: str = "") -> list[Student]:
        """Whom the instructor may mean by an id. The one that results show comes first."""
        everyone = self._current([*self._students, *self._unplaced.values()])
        if assignment:
            everyone = [student for student in everyone if student.could_be_in(assignment)]
        shown = [s for s in everyone if plain(s.id) == plain(text) and not s.unplaced]
        holders = self.holders(text, assignment)
        unplaced = [s for s in everyone if s.unplaced and plain(s.id) == plain(text)]
        return shown or holders or unplaced

    def holders(self, text: str, assignment: str = "") -> list[Student]:
        """Those who have an id of any kind that reads like this."""
        found = self._current(self._by_text.get(plain(text), []))
        return [s for s in found if not assignment or s.could_be_in(assignment)]

    def shown_id(self, student: Student, assignment: str) -> str:
        """In one assignment's results, that assignment's own number needs no ending."""
        for own in student.ids:
            is_theirs = own.assignment == assignment and student.id.startswith(f"{own.text}-")
            if is_theirs and self.holders(own.text, assignment) == [student]:
                return own.text
        return student.id

    def _place(self, sender: Sender, assignment: str) -> list[Student]:
        if members := self._group(sender):
            return members
        fits = self._fits(sender, assignment)
        if len(fits) == 1:
            return fits
        return [self._set_aside(sender, fits)]

    def _current(self, students: Iterable[Student]) -> list[Student]:
        found = []
        for student in students:
            while student in self._joined_to:
                student = self._joined_to[student]
            found.append(student)
        return list(dict.fromkeys(found))

    def _new(self, sender: Sender) -> Student:
        student = Student([], sender.name)
        self._students.append(student)
        self._add(student, sender.ids, sender.name)
        return student

    def _add(self, student: Student, ids: Iterable[Id], name: str = "") -> None:
        for own in ids:
            if own.plain not in [known.plain for known in student.ids]:
                student.ids.append(own)
            self._by_text[plain(own.text)].append(student)
        if plain_name(name):
            student.name = student.name or name
            student.names.add(plain_name(name))
            self._by_name[plain_name(name)].append(student)

    def _join(self, kept: Student, gone: Student) -> None:
        self._joined_to[gone] = kept
        self._add(kept, gone.ids, gone.name)
        kept.names |= gone.names
        if gone.lists and max(gone.lists) > max(kept.lists, default=-1):  # the later list is right
            kept.name = gone.name or kept.name
            kept.section = gone.section or kept.section
        kept.section = kept.section or gone.section
        kept.lists |= gone.lists

    def _merge(self, first: Student, second: Student) -> None:
        if first is second or are_two(first, second):
            return
        if first.unplaced and not second.unplaced:
            self._join(kept=second, gone=first)
        else:
            self._join(kept=first, gone=second)

    def _read_lists(self, lists: list[Listed]) -> None:
        """Lists add up. A later row with the same first id corrects the earlier one."""
        rows: dict[Id, Member] = {}
        places: dict[Id, set[int]] = defaultdict(set)
        for number, listed in enumerate(lists):
            for member in listed.members:
                own = member.who.id.plain
                rows[own] = _corrected(rows.get(own), member)
                places[own].add(number)
        for own, member in rows.items():
            student = self._new(member.who)
            student.section = member.section
            student.lists = places[own]
            for group in filter(None, map(plain_name, member.groups)):
                self._groups[own.assignment, group].append(student)

        # The surest signs come first, since each joining can rule out a doubtful one.
        self._join_by(lambda student: [own.plain for own in student.ids if own.is_stated])
        self._join_by(lambda student: itertools.product(_texts(student), student.names))
        self._join_by(lambda student: student.names, _no_id_differs)
        while self._join_by_unstated_ids():
            pass

    def _join_by(
        self,
        signs: Callable[[Student], Iterable[Hashable]],
        allowed: Callable[[list[Student]], bool] = lambda _: True,
    ) -> None:
        sharing = defaultdict(list)
        for student in self.students:
            for sign in signs(student):
                sharing[sign].append(student)
        for students in sharing.values():
            group = self._current(students)
            if allowed(group):
                self._join_all(group)

    def _join_by_unstated_ids(self) -> bool:
        joined = False
        for student in self.students:
            for text in [own.text for own in student.ids if not own.is_stated]:
                (student,) = self._current([student])
                others = [s for s in self.holders(text) if plain(text) in _texts(s)]
                others = [s for s in others if s is not student and not are_two(student, s)]
                joined |= self._join_all([student, *others])
        return joined

    def _join_all(self, group: list[Student]) -> bool:
        """Make them one, unless any two of them are known to be two people."""
        if len(group) == 1 or any(are_two(*pair) for pair in itertools.combinations(group, 2)):
            return False
        for other in group[1:]:
            self._join(group[0], other)
        return True

    def _read_claims(self, claims: list[Claim]) -> None:
        for claim in claims:
            fits = self._fits(claim.who, "")
            if len(fits) == 1:
                self._claimed[claim.sender.id.plain] = fits[0]
                if claim.by_name:
                    self._add(fits[0], [], claim.sender.name)

    def _read_sender(self, sender: Sender, assignment: str) -> None:
        if self._group(sender):
            return
        fits = self._fits(sender, assignment)
        anonymous = sender.id.assignment and not sender.name  # so no roster could have them
        if len(fits) == 1:
            student = fits[0]
            learnt = [own for own in sender.ids if own.is_stated or not student.lists]
            self._add(student, learnt, "" if student.name else sender.name)
        elif fits or (self.exists and not anonymous):
            self._set_aside(sender, fits)
        else:
            self._new(sender)

    def _group(self, sender: Sender) -> list[Student]:
        return self._groups.get((sender.id.assignment, plain_name(sender.name)), [])

    def _fits(self, sender: Sender, assignment: str) -> list[Student]:
        """Everyone who could be this sender: by a claim, an id of its kind, any id, or a name."""
        if sender.id.plain in self._claimed:
            return self._current([self._claimed[sender.id.plain]])
        name = plain_name(sender.name)
        if same := self._with_the_same_id(sender, name):
            return same
        if alike := self._with_an_id_alike(sender, name, assignment):
            return alike
        return self._with_the_name(sender, name)

    def _with_the_same_id(self, sender: Sender, name: str) -> list[Student]:
        for own in sender.ids:
            if own.kind == UNSTATED:
                continue
            same = [s for s in self.holders(own.text) if own.plain in [o.plain for o in s.ids]]
            # Numbers are given afresh for each assignment, so the name must agree as well.
            if own.assignment and name:
                same = [student for student in same if name in student.names or not student.names]
            if same:
                return same
        return []

    def _with_an_id_alike(self, sender: Sender, name: str, assignment: str) -> list[Student]:
        found = []
        for own in sender.ids:
            holders = self.holders(own.text, "" if own.assignment else assignment)
            found += [student for student in holders if _could_be(own, name, student)]
        return self._current(found)

    def _with_the_name(self, sender: Sender, name: str) -> list[Student]:
        if name and self._namesakes[sender.id.kind, sender.id.assignment, name] > 1:
            return []
        if not (name or sender.id.kind):  # a folder may be named for its student
            name = plain_name(sender.id.text)
        named = self._by_name.get(name, [])
        return [s for s in self._current(named) if s.lists and not _differ(sender.ids, s.ids)]

    def _set_aside(self, sender: Sender, fits: list[Student]) -> Student:
        why = "it fits nobody on the roster"
        if fits:
            why = "it fits " + " and ".join(str(student.as_sender) for student in fits)
        aside = Student([sender.id], sender.name, sender.id.text, unplaced=why)
        return self._unplaced.setdefault(sender.id.plain, aside)

    def _choose_ids(self, facts: Sequence[Fact]) -> None:
        """A student goes by their id on the instructor's list, or else by the first one seen."""
        known = []
        for fact in facts:
            if isinstance(fact, Seen) and not self._group(fact.who):
                known.append((fact.who.id, self.owners(fact.who, fact.assignment)[0]))
            elif isinstance(fact, Listed):
                known += [(row.who.id, self.owners(row.who)[0]) for row in fact.members]
        on_a_list = [(own, student) for own, student in reversed(known) if own.kind == ROSTER]
        taken = set()
        for own, student in [*on_a_list, *known]:
            if student.id or own.plain.text not in [theirs.plain.text for theirs in student.ids]:
                continue
            student.id = own.text
            if plain(student.id) in taken:
                unit_number = own.assignment.partition("_")[0]
                ending = unit_number or own.kind or "2"
                student.id += f"-{ending}"
            while plain(student.id) in taken:
                student.id += "+"
            taken.add(plain(student.id))


def _texts(student: Student) -> list[str]:
    return [own.plain.text for own in student.ids if not own.assignment]


def _no_id_differs(group: list[Student]) -> bool:
    return not any(_differ(one.ids, other.ids) for one, other in itertools.combinations(group, 2))


def _corrected(old: Member | None, new: Member) -> Member:
    """A later list may have fewer columns, and says nothing of those that it leaves out."""
    if not old or (new.who.id.assignment and new.who.name):  # a number may have changed hands
        return new
    kinds = {own.kind for own in new.who.other_ids}
    others = (*new.who.other_ids, *(own for own in old.who.other_ids if own.kind not in kinds))
    who = Sender(new.who.id, new.who.name or old.who.name, others)
    return Member(who, new.section or old.section, new.groups)


def _could_be(own: Id, name: str, student: Student) -> bool:
    """Whether an id is the student's, given that they have one that reads the same."""
    if own.assignment:
        return name in student.names and not _differ([own], student.ids)
    if not own.is_stated:
        return True
    unstated = any(o.plain.text == own.plain.text and not o.is_stated for o in student.ids)
    return unstated and (own.kind in _MAY_DIFFER or not _differ([own], student.ids))
