"""Brightspace's download of submissions: a folder, or a file, for each attempt."""

import re

from regression_tools.grades.ids import Id, Sender
from regression_tools.lms.forms import Label

SYSTEM = "brightspace"
_ATTEMPT = re.compile(r"(\d+)-\d+ - (.+?) - ([^-]*\d{4}[^-]*?\d(?:\s?[AP]M)?)(?: - (.+))?", re.I)
_TIME = re.compile(r"(.*\d{4}),?\s+(\d\d?)[_:.]?(\d\d)\s?([AP]M)?", re.I)
_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]


def label(parts: tuple[str, ...]) -> Label | None:
    if not (found := _ATTEMPT.fullmatch(parts[0])):
        return None
    inside = (found[4], *parts[1:]) if found[4] else parts[1:]
    return Label(Sender(Id(found[1], SYSTEM), found[2]), inside, SYSTEM, time=_time(found[3]))


def _time(text: str) -> str:
    """ "Sep 24, 2026 926 PM" with its year first. Any other form is passed on as it is."""
    found = _TIME.fullmatch(text)
    month = [k for k, name in enumerate(_MONTHS, start=1) if re.search(rf"\b{name}", text.lower())]
    numbers = sorted(re.findall(r"\d+", found[1]), key=len) if found else []
    if not (found and month and len(numbers) == 2):
        return text
    return f"{numbers[1]}-{month[0]}-{numbers[0]} {found[2]}:{found[3]} {found[4] or ''}".strip()
