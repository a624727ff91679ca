"""How what a student types opens one of a case's tables. Notebooks and the grader both ask here."""

import hashlib
import unicodedata
from collections.abc import Iterable


def plain(typed: str) -> str:
    """Ids ignore case and outer spaces."""
    return unicodedata.normalize("NFC", typed).strip().casefold()


def sealed(typed: str, salt: str) -> str:
    """What stands for an id in the file that the whole class gets."""
    return hashlib.sha256(f"{salt} {plain(typed)}".encode()).hexdigest()[:16]


def picked(typed: str, names: Iterable[str], count: int) -> str:
    """The label that an id picks among `count`, where the tables were dealt to nobody."""
    # With the tables' names mixed in, two ids that meet in one case part again in the next.
    salted = " ".join([*names, typed.strip().casefold()])
    number = int.from_bytes(hashlib.sha256(salted.encode()).digest()[:8])
    return f"variant {number % count}"
