"""Whose each of a case's tables is, and when its truth may be told."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

from regression_course import table_ids
from regression_tools.grades.facts import Fact, HandedOut, Judged, Spare, of
from regression_tools.grades.roster import Roster, Student

Table = tuple[str, str]  # a file of tables, and a label in it


def spare_label(deal: HandedOut, number: int) -> str:
    """Once the spares run out, they go round again."""
    taken = len(deal.holders)
    return f"spare {(number - deal.first_spare) % (deal.count - taken)}"


class Tables:
    """`facts` are those about the case and the class. `opened` has the run that counts for each."""

    def __init__(
        self, facts: Sequence[Fact], roster: Roster, opened: Mapping[Student, Judged]
    ) -> None:
        self._roster = roster
        self._deals = {deal.tables: deal for deal in of(facts, HandedOut)}
        self._holders: dict[Table, set[Student]] = defaultdict(set)
        self._openers: dict[Table, set[Student]] = defaultdict(set)
        for student, judged in opened.items():
            self._openers[judged.tables, judged.table].add(student)
        for deal in self._deals.values():
            for student, label in self._held(deal, of(facts, Spare)):
                self._holders[deal.tables, label].add(student)

    def sharing(self, judged: Judged) -> set[Student]:
        """Everyone who holds the table that this notebook opened, or has worked on it."""
        table = judged.tables, judged.table
        return self._holders[table] | self._openers[table]

    def doubts(self, judged: Judged, group: set[Student]) -> list[str]:
        """Why the work may not be on a table of the group's own. Most groups are of one."""
        found = ["The answers fit another student's data"] if judged.fits_another else []
        if doubt := self._about_the_id(judged, group):
            return [doubt, *found]
        return found

    def _about_the_id(self, judged: Judged, group: set[Student]) -> str:
        if not judged.typed_id.strip(". …"):
            return ""
        typed = f'The notebook\'s student_id, "{judged.typed_id}",'
        if judged.table.startswith("practice"):
            return f"{typed} opens a practice table, whose truth is public"
        deal = self._deals.get(judged.tables)
        if not deal:
            return (
                f"The notebook uses {judged.tables}, which no bundle of this term has held. If it "
                "went out by another road, use `regress grade --accept-tables`"
            )
        if not judged.table:
            return f"{typed} opens no table"
        table = judged.tables, judged.table
        if deal.holders:
            if not self._holders[table] & group:
                return f"{typed} opens a table that was not dealt to them"
            return ""
        called = set(self._roster.holders(judged.typed_id))
        if not called & group and (called or self._openers[table] - group):
            return f"{typed} is not theirs, and opens a classmate's table"
        return ""

    def _held(self, deal: HandedOut, spares: list[Spare]) -> Iterable[tuple[Student, str]]:
        if not deal.holders:
            return [
                (student, table_ids.picked(own.text, deal.names, deal.count))
                for student in self._roster.students
                for own in student.ids
                if not own.assignment
            ]
        late = [
            (s.who, spare_label(deal, s.number)) for s in spares if s.number >= deal.first_spare
        ]
        return [(self._roster.owners(who)[0], label) for who, label in [*deal.holders, *late]]
