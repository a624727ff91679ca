"""Blackboard's download of submissions."""

import os
import re

from regression_tools.grades.ids import Id, Sender
from regression_tools.judge.files import File
from regression_tools.lms.forms import Label

# The word before the date is "attempt", in the course's language.
_FILE = re.compile(
    r"(?P<title_and_user>.+?_.+?)_[^_\d]+_(?P<day>\d{4}-\d\d-\d\d)-(?P<clock>\d\d-\d\d-\d\d)"
    r"(?:_(?P<file>.+)|\.txt)"
)


def labels(files: list[File]) -> dict[str, Label]:
    """By file name. Titles and usernames may both hold underscores, so it takes the class."""
    named = []
    for file in files:
        found = _FILE.fullmatch(file.parts[-1])
        if file.open and found:
            named.append((file, found))
    senders = _senders(named)
    return {
        found[0]: Label(
            senders[found["title_and_user"]],
            (found["file"],) if found["file"] else (),
            "blackboard",
            time=f"{found['day']} {found['clock'].replace('-', ':')}",
        )
        for _, found in named
    }


def _senders(named: list[tuple[File, re.Match[str]]]) -> dict[str, Sender]:
    """By the start of their files' names."""
    starts = [found["title_and_user"] for _, found in named]
    title = os.path.commonprefix(starts).rpartition("_")[0]
    senders = {start: Sender(Id(start.removeprefix(f"{title}_"))) for start in starts}
    for file, found in named:
        if found["file"]:
            continue
        # Each attempt has a receipt that starts "Name: Jo Ann (jo_ann)".
        text = file.read(500).decode("utf-8-sig", "replace")
        receipt = re.match(r"[^:\n]+: (?P<name>.*) \((?P<user>.+)\)", text)
        start = found["title_and_user"]
        if receipt and start.endswith(f"_{receipt['user']}"):
            senders[start] = Sender(Id(receipt["user"]), receipt["name"])
    return senders
