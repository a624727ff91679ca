"""Sort the files of a folder or an LMS's zip by sender. The source is only ever read."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from regression_tools import layout
from regression_tools.errors import CourseError, Unreadable
from regression_tools.grades.ids import Id, Sender
from regression_tools.judge import files
from regression_tools.judge.files import File, Zips
from regression_tools.lms import blackboard, brightspace, canvas, exchange, gradescope, moodle
from regression_tools.lms.exchange import SECRET, TIMESTAMP
from regression_tools.lms.forms import Label


@dataclass
class Delivery:
    """One attempt by one sender. `labels` has each file's own label, by the start of its path."""

    label: Label
    files: list[File] = field(default_factory=list)
    labels: dict[str, Label] = field(default_factory=dict)
    time: str = ""
    secret: str = ""


def deliveries(
    source: Path, unit: layout.Unit, zips: Zips, canvas_ids: Collection[str] = ()
) -> tuple[list[Delivery], list[str]]:
    """Each sender's attempts, and the names of the files that belong to nobody."""
    if not source.exists():
        raise CourseError(f"There is no folder or zip at {source}.")
    try:
        listed = list(files.in_folder(source)) if source.is_dir() else zips.files(source)
        found, strays = sort(_unwrapped(listed, source.is_dir()), unit, canvas_ids)
    except Unreadable as error:
        raise CourseError(f"{source.name}: {error}.") from None
    if not found:
        raise CourseError(
            f"{source} holds no submissions of {unit.name}. Give a folder with one subfolder for "
            "each student, or a download from your LMS."
        )
    return found, strays


def sort(
    listed: list[File], unit: layout.Unit, canvas_ids: Collection[str] = ()
) -> tuple[list[Delivery], list[str]]:
    others = {other.name for other in layout.units(unit.root)} - {unit.name}
    found: dict[tuple[str, str, str], Delivery] = {}
    strays = []
    for file, labels in zip(listed, _labels(listed, unit.name, canvas_ids), strict=True):
        labels = labels or _by_folder(file)
        if not labels and file.parts not in [("index.html",), (gradescope.METADATA,)]:
            strays.append(file.parts[0])
        for label in labels:
            if label.assignment not in ("", unit.name):
                continue
            # Moodle numbers groups apart from students, so there only the name tells two apart.
            name = label.who.name if label.system == moodle.SYSTEM else ""
            place = label.who.id.text, name, label.time
            delivery = found.setdefault(place, Delivery(label, time=label.time))
            if label.who.name != delivery.label.who.name:
                raise CourseError(
                    f"The files of {delivery.label.who.name} and {label.who.name} are both named "
                    f"for the id {label.who.id.text}. Put each student's files in a folder of "
                    "their own."
                )
            if file.open and label.parts:
                _add(delivery, file, label, unit.name, others)
    return [found[place] for place in sorted(found)], list(dict.fromkeys(strays))


def _add(delivery: Delivery, file: File, label: Label, name: str, others: set[str]) -> None:
    # In an LMS's zip, a timestamp would be the student's own.
    ours = label.system in ("", exchange.SYSTEM) and label.parts[:-1] in [(), (name,)]
    if ours and label.parts[-1] in (TIMESTAMP, SECRET):
        text = file.read(200).decode("utf-8-sig", "replace").strip()
        if label.parts[-1] == TIMESTAMP:
            delivery.time = delivery.time or text
        else:
            delivery.secret = delivery.secret or text
    elif label.system or label.parts[0] not in others:
        delivery.files.append(replace(file, parts=label.parts))
        delivery.labels[label.parts[0]] = label


def _labels(
    listed: list[File], assignment: str = "", canvas_ids: Collection[str] = ()
) -> list[list[Label]]:
    """For each file, what the first part of its path says, if an LMS wrote it."""
    by_name = blackboard.labels(listed)
    groups = gradescope.labels(listed)
    found = []
    for file in listed:
        parts = file.parts
        first = parts[0]
        label = moodle.label(parts, assignment) or exchange.label(parts) or brightspace.label(parts)
        if not label and file.open and len(parts) == 1:
            label = by_name.get(first) or canvas.label(first, assignment, canvas_ids)
        if label:
            found.append([label])
        else:
            found.append([replace(member, parts=parts[1:]) for member in groups.get(first, [])])
    return found


def _by_folder(file: File) -> list[Label]:
    first = Path(file.parts[0])
    if first.name.startswith("."):
        return []
    if len(file.parts) > 1 or not file.open:
        return [Label(Sender(Id(first.name)), file.parts[1:])]
    if first.suffix.lower() in (".ipynb", ".zip"):
        return [Label(Sender(Id(first.stem)), file.parts)]
    return []


def _unwrapped(listed: list[File], is_folder: bool) -> list[File]:
    """Without the one folder that zipping or unzipping may have put round the whole class."""
    if len({file.parts[0] for file in listed}) != 1 or _labels(listed[:1])[0]:
        return listed
    inner = [replace(file, parts=file.parts[1:]) for file in listed if len(file.parts) > 1]
    labels = [label for labels in _labels(inner) for label in labels]
    senders = len({label.who.id for label in labels})
    # A lone subfolder is a student's, even if a date makes their file's name look like Canvas's.
    doubtful = is_folder and all(label.system == canvas.SYSTEM for label in labels)
    from_lms = senders > 1 if doubtful else senders > 0
    several = len({file.parts[0] for file in inner if len(file.parts) > 1}) > 1
    return inner if from_lms or (several and not is_folder) else listed
