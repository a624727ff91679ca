"""Sort the files of a folder or an LMS zip by student. The source is only ever read."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from regression_course import layout
from regression_course.errors import CourseError
from regression_course.grading import files
from regression_course.grading.files import File, Zips
from regression_course.grading.lms_names import Label, Names
from regression_course.grading.notebooks import Unreadable

# nbgrader's exchange adds these to a submission, and needs them back with the feedback.
TIMESTAMP, SECRET = "timestamp.txt", "submission_secret.txt"


@dataclass
class Delivery:
    """One student's latest attempt."""

    student_id: str
    name: str = ""
    files: list[File] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    time: str = ""
    stamps: dict[str, str] = field(default_factory=dict)


def deliveries(source: Path, unit: layout.Unit, zips: Zips) -> tuple[list[Delivery], list[str]]:
    """Each student's files, and the names of the files that belong to nobody."""
    if not source.exists():
        raise CourseError(f"There is no folder or zip at {source}.")
    try:
        listed = list(files.in_folder(source)) if source.is_dir() else zips.files(source)
        found, strays = sort(_unwrapped(listed, source.is_dir()), unit)
    except Unreadable as error:
        raise CourseError(f"{source.name}: {error}.") from None
    if not found:
        raise CourseError(
            f"{source} holds no submissions of {unit.name}. Give a folder with one subfolder for "
            "each student, or a zip from Canvas, Moodle or Blackboard."
        )
    return found, strays


def sort(listed: list[File], unit: layout.Unit) -> tuple[list[Delivery], list[str]]:
    names = Names(listed)
    others = {other.name for other in layout.units(unit.root)} - {unit.name}
    found: dict[str, Delivery] = {}
    strays = []
    for file in listed:
        lms = names.label(file.parts, bool(file.open))
        label = lms or _by_folder(file)
        if label is None:
            strays.append(file.parts[0])
            continue
        if label.assignment not in ("", unit.name):
            continue
        delivery = found.setdefault(label.student_id, Delivery(label.student_id))
        if label.time > delivery.time:
            delivery = found[label.student_id] = Delivery(label.student_id, time=label.time)
            delivery.stamps[TIMESTAMP] = label.time
        if label.time < delivery.time or not (file.open and label.parts):
            continue
        delivery.name = delivery.name or label.name
        if label.name not in ("", delivery.name):
            raise CourseError(
                f"The files of {delivery.name} and {label.name} are both named for the id "
                f"{label.student_id}. Put each student's files in a folder of their own."
            )
        delivery.notes += [note for note in label.notes if note not in delivery.notes]
        # In an LMS's zip, a timestamp would be the student's own.
        stamped = label.parts[:-1] in [(), (unit.name,)] and (label.assignment or not lms)
        if stamped and label.parts[-1] in (TIMESTAMP, SECRET):
            if text := file.read(200).decode("utf-8-sig", "replace").strip():
                delivery.stamps.setdefault(label.parts[-1], text)
        elif lms or label.parts[0] not in others:
            delivery.files.append(replace(file, parts=label.parts))
    return [found[student_id] for student_id in sorted(found)], strays


def _by_folder(file: File) -> Label | None:
    first = Path(file.parts[0])
    if first.name.startswith("."):
        return None
    if file.parts[1:] or not file.open:
        return Label(first.name, file.parts[1:])
    return Label(first.stem, file.parts) if first.suffix.lower() in (".ipynb", ".zip") else None


def _unwrapped(listed: list[File], is_folder: bool) -> list[File]:
    """Without the one folder that zipping or unzipping may have put round the whole class."""
    if len({file.parts[0] for file in listed}) != 1:
        return listed
    inner = [replace(file, parts=file.parts[1:]) for file in listed if file.parts[1:]]
    names = Names(inner)
    ids = {label.student_id for f in inner if (label := names.label(f.parts, bool(f.open)))}
    # A lone subfolder is a student's, even if a date makes their file's name look like Canvas's.
    from_lms = len(ids) > (1 if is_folder else 0)
    several = len({file.parts[0] for file in inner if file.parts[1:]}) > 1
    is_student = names.label(listed[0].parts, bool(listed[0].open))
    return inner if not is_student and (from_lms or (several and not is_folder)) else listed
