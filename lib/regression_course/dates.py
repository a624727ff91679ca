"""Recognise a column of dates in a student's own table, and say how to make numbers of it."""

import re
from typing import Any

_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_YEAR = r"(?:\d{4}|\d{2})"
_DATE = re.compile(
    rf"(?:(?P<first>\d\d?)[-/.](?P<second>\d\d?)[-/.]{_YEAR}"
    r"|\d{4}[-/.]\d\d?[-/.]\d\d?"
    rf"|\d\d?[- ]{_MONTH}[- ]{_YEAR}"
    rf"|{_MONTH} \d\d?,? \d{{4}})"
    r"(?:[ T]\d\d?:\d\d.*)?",
    re.IGNORECASE,
)


def advice(name: Any, cells: list[Any]) -> str:
    """What to do with this column, if most of its text is dates. Otherwise empty."""
    texts = [cell for cell in cells if isinstance(cell, str)]
    found = [date for text in texts if (date := _DATE.fullmatch(text))]
    if len(found) <= len(texts) / 2:  # a row of totals may have its label in this column
        return ""
    pairs = [(int(date["first"]), int(date["second"])) for date in found if date["first"]]
    order = doubt = ""
    if pairs and all(second <= 12 for _, second in pairs):
        order = ", dayfirst=True"
        if all(first <= 12 for first, _ in pairs):
            doubt = " (If the month comes first, change True to False.)"
    return (
        f"Column {name!r} holds dates, such as {found[0][0]!r}. A model needs numbers, so "
        f"count the days since the first.{doubt}\n"
        f'    when = pd.to_datetime(table[{name!r}], format="mixed"{order})\n'
        '    table["days"] = (when - when.min()).dt.days'
    )
