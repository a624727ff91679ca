"""Gradescope's export of submissions. `gradescope_autograder` is the way in."""

import yaml

from regression_tools.errors import Unreadable
from regression_tools.grades.ids import EMAIL, UNIVERSITY, Id, Sender
from regression_tools.judge.files import File
from regression_tools.lms.forms import Label

METADATA = "submission_metadata.yml"


def labels(files: list[File]) -> dict[str, list[Label]]:
    """For each submission's folder, a label for each member of its group."""
    found: dict[str, list[Label]] = {}
    for file in files:
        if file.parts != (METADATA,):
            continue
        try:
            # Every value stays text, so that an id keeps its leading zeros and a time its zone.
            loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
            for folder, about in yaml.load(file.read(), loader).items():
                group = tuple(map(_sender, about[":submitters"]))
                found[folder] = [
                    Label(
                        who,
                        (),
                        "gradescope",
                        time=about.get(":created_at", ""),
                        partners=tuple(other for other in group if other != who),
                    )
                    for who in group
                ]
        except (yaml.YAMLError, AttributeError, KeyError, TypeError):
            raise Unreadable(f"{METADATA} does not list each submission's :submitters") from None
    return found


def _sender(user: dict[str, str]) -> Sender:
    ids = [Id(user[":email"], EMAIL)] if user.get(":email") else []
    if user.get(":sid") or not ids:
        ids.append(Id(user[":sid"], UNIVERSITY))
    return Sender(ids[0], user.get(":name", ""), tuple(ids[1:]))
