"""Blackboard's download of submissions."""

import os
import re

from regression_tools.grades.ids import Id, Sender
from regression_tools.judge.files import File
from regression_tools.lms.forms import Label

# The word before the date is "attempt", in the course's language.
_FILE = re.compile(r"(.+?_.+?)_[^_\d]+_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)")


def labels(files: list[File]) -> dict[str, Label]:
    """By file name. Titles and usernames may both hold underscores, so it takes the class."""
    named = [(f, found) for f in files if f.open and (found := _FILE.fullmatch(f.parts[-1]))]
    title = os.path.commonprefix([found[1] for _, found in named]).rpartition("_")[0]
    who = {found[1]: Sender(Id(found[1].removeprefix(f"{title}_"))) for _, found in named}
    for file, found in named:  # each attempt has a receipt that starts "Name: Jo Ann (jo_ann)"
        text = "" if found[4] else file.read(500).decode("utf-8-sig", "replace")
        receipt = re.match(r"[^:\n]+: (.*) \((.+)\)", text)
        if receipt and found[1].endswith(f"_{receipt[2]}"):
            who[found[1]] = Sender(Id(receipt[2]), receipt[1])
    return {
        found[0]: Label(
            who[found[1]],
            (found[4],) if found[4] else (),
            "blackboard",
            time=f"{found[2]} {found[3].replace('-', ':')}",
        )
        for _, found in named
    }
