"""The two words for who someone is: an id, and a sender. An id or a name matches whole."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cache, cached_property

from regression_course.table_ids import plain

# The kinds of id that mean something here. Each LMS adds its own name as a kind.
UNSTATED = ""  # such as a folder's name
ROSTER = "roster"  # the id column of the instructor's own list, which may be of any kind
EMAIL = "email"
UNIVERSITY = "university"  # a login or a student number


@dataclass(frozen=True)
class Id:
    text: str
    kind: str = UNSTATED
    assignment: str = ""  # set if the id holds for that assignment alone

    @cached_property
    def plain(self) -> "Id":
        """Without what ids may differ by. A system's anonymous ids differ by their case alone."""
        return self if self.assignment else replace(self, text=plain(self.text))

    @property
    def is_stated(self) -> bool:
        return self.kind not in (UNSTATED, ROSTER)


@dataclass(frozen=True)
class Sender:
    """Who something is from or about, in the words of a download, a class list or a command."""

    id: Id
    name: str = ""
    other_ids: tuple[Id, ...] = ()

    @property
    def ids(self) -> tuple[Id, ...]:
        return (self.id, *self.other_ids)

    def __str__(self) -> str:
        return f"{self.id.text} {self.name}".strip()


def given_by_the_university(text: str) -> Id:
    return Id(text, EMAIL if "@" in text else UNIVERSITY)


@cache
def plain_name(name: str) -> str:
    """The name without the case, spaces and punctuation that systems drop from files' names.

    "Ash, Ann" is "Ann Ash", but "Ash Ann" may be someone else.
    """
    family, _, given = unicodedata.normalize("NFKC", name).casefold().partition(",")
    return re.sub(r"[\s\x00-\x2f:-@\[-`{-\x7f’]", "", given + family)
