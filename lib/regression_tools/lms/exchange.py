"""nbgrader's exchange: the folders in its `inbound`."""

import re

from regression_tools.grades.ids import Id, Sender
from regression_tools.lms.forms import Label

SYSTEM = "exchange"
# The exchange adds these to a submission, and needs them back with the feedback.
TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"
_FOLDER = re.compile(r"(.+?)\+(\w+)\+(\d{4}-\d\d-\d\d [\d:.]+ (?:\+\d+|[^+]+))(?:\+.*)?")


def label(parts: tuple[str, ...]) -> Label | None:
    if not (found := _FOLDER.fullmatch(parts[0])):
        return None
    student, assignment, time = found.groups()
    return Label(Sender(Id(student)), parts[1:], SYSTEM, time=time, assignment=assignment)
