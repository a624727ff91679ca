"""Whose file is whose, in each kind of download."""

import io

import pytest
from classroom import TINY, solved, write_files, write_zip

from regression_tools.classroom.course import Course
from regression_tools.errors import CourseError, Unreadable
from regression_tools.judge.choose import choose
from regression_tools.judge.files import Zips
from regression_tools.judge.limits import Limits
from regression_tools.lms import intake

CANVAS = {
    "doejane_1201_90011_assignment_90.ipynb": ("1201", "assignment_90.ipynb"),
    "doejane_1201_90012_assignment_90-1.ipynb": ("1201", "assignment_90-1.ipynb"),
    "de_la_cruzjosé_LATE_1202_90013_2026_10_hw.ipynb": ("1202", "2026_10_hw.ipynb"),
    "oldtim_late_1203_90014_a.ipynb": ("1203", "a.ipynb"),
    "student-2_1204_90015_20231234_assignment_90.ipynb": ("1204", "20231234_assignment_90.ipynb"),
    "王芳_1205_90016_2026_1_a.ipynb": ("1205", "2026_1_a.ipynb"),
    "lee3_1206_90017_02_matrix_3_4_a.ipynb": ("1206", "02_matrix_3_4_a.ipynb"),
    "typist_1207_text.html": ("1207", "text.html"),
    "linker_LATE_1208_link.html": ("1208", "link.html"),
    "LATE_anon_a1B2c_90018_a.ipynb": ("a1B2c", "a.ipynb"),
}
MOODLE = {
    "Jane Doe_31_assignsubmission_file/a.ipynb": ("31", "a.ipynb"),
    "José_de la Cruz_32_assignsubmission_file_/sub/a.ipynb": ("32", "sub/a.ipynb"),
    "Jo, Jr._33_assignsubmission_file_1_2_a.ipynb": ("33", "1_2_a.ipynb"),
}
BLACKBOARD = {
    "Unit_2_jo_ann_attempt_2026-03-02-09-00-00_a.ipynb": ("jo_ann", "a.ipynb"),
    "Unit_2_jo_ann_attempt_2026-03-01-09-00-00_old.ipynb": None,
    "Unit_2_bob_attempt_2026-03-01-09-00-00_old.ipynb": None,
    "Unit_2_bob_attempt_2026-03-01-10-00-00_1_2_a.ipynb": ("bob", "1_2_a.ipynb"),
    "Unit_2_bob_attempt_2026-03-01-10-00-00.txt": None,
}
FOLDERS = {
    "ann/a.ipynb": ("ann", "a.ipynb"),
    "ann/.ipynb_checkpoints/a-checkpoint.ipynb": None,
    f"bob/{TINY}/a.ipynb": ("bob", f"{TINY}/a.ipynb"),
    "bob/02_matrix_least_squares/a.ipynb": None,
    "cy.ipynb": ("cy", "cy.ipynb"),
}
EXCHANGE = {
    f"ann+{TINY}+2026-03-01 09:00:00.0 UTC+abc/old.ipynb": None,
    f"ann+{TINY}+2026-03-02 09:00:00.0 UTC+xyz/a.ipynb": ("ann", "a.ipynb"),
    "bob+02_matrix_least_squares+2026-03-01 09:00:00.0 UTC+abc/a.ipynb": None,
}


def take(root, source, **limits):
    with Zips(Limits(**limits)) as zips:
        return intake.deliveries(source, Course.at(root).assignment(TINY).unit, zips)


@pytest.mark.parametrize("names", [CANVAS, MOODLE, BLACKBOARD, FOLDERS, EXCHANGE])
@pytest.mark.parametrize("form", ["zip", "unzipped", "zipped with its folder"])
def test_each_file_reaches_its_student(root, names, form):
    files = {f"download/{name}" if "folder" in form else name: b"x" for name in names}
    source = (write_files if form == "unzipped" else write_zip)(root / "source", files)
    found, strays = take(root, source)
    latest = {d.label.who.id.text: d for d in sorted(found, key=lambda d: d.label.time)}
    owned = {(name, "/".join(file.parts)) for name, d in latest.items() for file in d.files}
    assert (owned, strays) == (set(filter(None, names.values())), [])


def test_names_lateness_and_times_are_read(root):
    files = dict.fromkeys([*CANVAS, *MOODLE, "notes.txt"], b"x")
    files["A_jo_ann_attempt_2026-03-02-09-00-00.txt"] = b"Name: Jo Ann (jo_ann)\r\n"
    files["A_jo_ann_attempt_2026-03-02-09-00-00_a.ipynb"] = b"x"
    files["Jane Doe_31_assignsubmission_file/timestamp.txt"] = b"2000-01-01"
    found, strays = take(root, write_zip(root / "class.zip", files))
    found = {delivery.label.who.id.text: delivery for delivery in found}
    assert [found[name].label.who.name for name in ["1202", "33", "jo_ann"]] == [
        "de_la_cruzjosé",
        "Jo, Jr.",
        "Jo Ann",
    ]
    late = {
        name for name, delivery in found.items() if "Canvas marks it late" in delivery.label.notes
    }
    assert late == {"1202", "1203", "1208", "a1B2c"}
    assert found["jo_ann"].time == "2026-03-02 09:00:00"
    assert found["31"].time == ""
    assert strays == ["notes.txt"]


def test_two_students_are_never_merged_under_one_id(root):
    source = write_files(root / "class", {"ann_hw_1_2_a.ipynb": b"x", "bob_hw_1_2_a.ipynb": b"x"})
    with pytest.raises(CourseError, match="ann_hw and bob_hw are both named for the id 1"):
        take(root, source)


def test_a_lone_students_dated_file_is_not_taken_for_canvass(root):
    source = write_files(root / "late", {"ann/assignment_2026_10_31.ipynb": b"x"})
    assert [delivery.label.who.id.text for delivery in take(root, source)[0]] == ["ann"]


def test_no_zip_entry_leaves_its_folder(root):
    source = write_zip(root / "class.zip", {"../../ann/a.ipynb": b"x", "/bob/..\\a.ipynb": b"x"})
    before = set(root.parent.parent.rglob("a.ipynb"))
    assert [delivery.label.who.id.text for delivery in take(root, source)[0]] == ["ann", "bob"]
    assert set(root.parent.parent.rglob("a.ipynb")) == before


@pytest.mark.parametrize(
    ("limits", "message"), [({"zip_files": 2}, "limit of 2 files"), ({"zip_mb": 1}, "of 1 MB")]
)
def test_a_zip_past_a_limit_is_refused(root, limits, message):
    source = write_zip(root / "class.zip", {f"{k}/a.ipynb": bytes(400_000) for k in range(3)})
    with pytest.raises(CourseError, match=message):
        take(root, source, **limits)


def test_a_students_bad_zip_is_unreadable_with_its_cause(root, tiny):
    def cause(data):
        (delivery,), _ = take(root, write_files(root / "class", {"ann/work.zip": data}))
        with pytest.raises(Unreadable) as error:
            choose(Course.at(root).assignment(TINY).unit, tiny, delivery.files, Limits())
        return str(error.value)

    data = write_zip(io.BytesIO(), {"a.ipynb": solved(tiny)}).getvalue()
    assert "cut short" in cause(data[:-30])
    assert "damaged" in cause(data[:60] + bytes(20) + data[80:])
    for _ in range(3):
        data = write_zip(io.BytesIO(), {"a.zip": data}).getvalue()
    assert "3 zips deep" in cause(data)
