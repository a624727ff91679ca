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
    user, name, time, file = found.groups()
    inside = (file, *parts[1:]) if file else parts[1:]
    return Label(Sender(Id(user, SYSTEM), name), inside, SYSTEM, time=_time(time))


def _time(text: str) -> str:
    """ "Sep 24, 2026 926 PM" with its year first. Any other form is passed on as it is."""
    found = _TIME.fullmatch(text)
    if not found:
        return text
    date, hour, minute, half = found.groups("")
    months = [k for k, name in enumerate(_MONTHS, start=1) if re.search(rf"\b{name}", text.lower())]
    numbers = re.findall(r"\d+", date)
    if not months or len(numbers) != 2:
        return text
    day, year = sorted(numbers, key=len)
    return f"{year}-{months[0]}-{day} {hour}:{minute} {half}".strip()
