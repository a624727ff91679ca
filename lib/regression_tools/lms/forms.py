"""What every system's files are read into: a label for each file, and a row for each student."""

from dataclasses import dataclass, field

from regression_tools.grades.facts import Member
from regression_tools.grades.ids import Sender
from regression_tools.lms.cells import at, printable


@dataclass(frozen=True)
class Label:
    """Whose a file is. `parts` is its path as the student handed it in."""

    who: Sender
    parts: tuple[str, ...]
    system: str = ""
    time: str = ""  # as the system wrote it
    order: int = 0  # higher for a later hand-in, where a system gives no time
    assignment: str = ""
    notes: tuple[str, ...] = ()
    partners: tuple[Sender, ...] = ()
    reply_to: str = ""  # how the file of feedback must be named


@dataclass(frozen=True)
class Row:
    member: Member
    cells: list[str]
    locked: str = ""  # why no grade may be filled in
    status: str = ""  # what the system says of their hand-in, if the instructor should know


@dataclass(frozen=True)
class Sheet:
    """A class list with a column of grades. An upload has `head`, and the `kept` columns alone."""

    system: str
    head: list[list[str]]
    rows: list[Row]
    kept: list[int] = field(default_factory=list)
    column: int = 0
    maximum: str = ""
    capped: bool = False  # it skips a grade above the maximum
    excused: str = ""  # its word for that
    delimiter: str = ","
    bom: str = ""
    source: str = ""

    @property
    def title(self) -> str:
        return printable(at(self.head[0], self.column))

    def is_excused(self, row: Row) -> bool:
        return bool(self.excused) and at(row.cells, self.column).upper() == self.excused
