"""Each grade reaches the right student and column, and lateness goes by the right time."""

import re
import zipfile

import nbformat
import pytest
from classroom import (
    ADDS,
    FILE,
    TINY,
    WORKSHEET,
    ZERO,
    blank,
    configure,
    grade,
    gradebook,
    grades,
    hand_in,
    mark,
    moodle,
    regress,
    rows,
    run,
    scores,
    sheet,
    solved,
    totals,
    uploaded,
    write_files,
    write_tiny_master,
    write_zip,
)

from regression_tools.errors import CourseError

pytestmark = pytest.mark.usefixtures("quick")


def due(root, time="2027-03-01 17:00:00 UTC"):
    configure(root, ZERO)
    with gradebook(root) as book:
        book.update_or_create_assignment(TINY, duedate=time)


@pytest.mark.parametrize(
    "header", [WORKSHEET, "ID,Name,E-Mail,Status,Gruppe,Bewertung,Bestwertung,Änderbar"]
)
def test_a_moodle_groups_grade_and_mark_go_to_each_member(root, tiny, half, header):
    source = moodle(root, "a.zip", {"Team A_7": solved(tiny), "Team B_9": half})
    grade(root, source)
    mark(root, "7", "essay", 1)
    members = [(5, "Ann", "Team A"), (6, "Bo", "Team A"), (7, "Cy", "Team B")]
    lines = [
        f"Participant {n},{who},{who}@example.org,Submitted,{team},,10.00,Yes"
        for n, who, team in members
    ]
    for _ in range(2):
        grade(root, source, sheet(root, header, *lines))
        assert uploaded(root) == {
            "Participant 5": "9.00",
            "Participant 6": "9.00",
            "Participant 7": "4.00",
        }
    mark(root, "6", "essay", 0.5)
    grade(root, source)
    assert scores(root) == {"5": ("8.5", "0"), "6": ("8.5", "0"), "7": ("4", "0")}


def test_a_moodle_student_is_one_student_across_assignments(root, full, half):
    other = write_tiny_master(root, {"quadruple": 4}, written=False, name="91_other")
    people = {"Ann Ash": (31, 88), "Bo Birch": (32, 31)}
    for at, (name, notebooks) in enumerate(
        {TINY: [full, half], "91_other": [solved(other), blank(other)]}.items()
    ):
        source = moodle(
            root,
            "a.zip",
            {
                f"{who}_{ids[at]}": nb
                for (who, ids), nb in zip(people.items(), notebooks, strict=True)
            },
        )
        grade(root, source, name=name)
        lines = [
            f"Participant {ids[at]},{who},{who[0]}@example.org,,,,8,Yes"
            for who, ids in people.items()
        ]
        grade(root, source, sheet(root, WORKSHEET, *lines), name=name)
    assert uploaded(root) == {"Participant 88": "8.00", "Participant 31": "0.00"}
    regress(root, "term", "--out", "out")
    found = [(row["student_id"], row["total"]) for row in rows(root / "out/totals.csv")]
    assert found == [("a@example.org", "90"), ("b@example.org", "20")]
    with gradebook(root) as book:
        assert len(book.students) == 2


def test_another_assignments_worksheet_is_refused(root, full):
    source = moodle(root, "a.zip", {"Ann Ash_1": full, "Bo Birch_2": full})
    lines = [
        "Participant 2,Ann Ash,a@example.org,,,,8,Yes",
        "Participant 1,Bo Birch,b@example.org,,,,8,Yes",
    ]
    with pytest.raises(CourseError, match="worksheet's participants are not those"):
        grade(root, source, sheet(root, WORKSHEET, *lines))


@pytest.mark.parametrize(
    "other", ["Assignment 90: a test (8)", "Homework 90 (8)", "Attendance (8)"]
)
def test_a_quiz_is_never_filled_unasked_and_the_column_is_named(root, full, other):
    lms = sheet(root, f"Student,ID,Quiz: Tiny (7),{other}", "Points Possible,,5,10", "A,11,3,")
    source = hand_in(root, **{"11": full})
    with pytest.raises(CourseError, match="--column"):
        grade(root, source, lms)
    printed = regress(root, "grade", TINY, source, "--lms", lms, "--column", "8", "--out", "out")
    assert f'Filled the column "{other}"' in printed
    assert rows(root / "out/upload.csv")[1] == {"Student": "A", "ID": "11", other: "8.00"}


def test_canvas_ids_come_first_whatever_the_files_are_called(root, full):
    names = [f"s{k}_{k}_5000{k}_2023123{k}_assignment_90.ipynb" for k in (1, 2)]
    names.append("s3_3_50003_20231233_90_assignment.ipynb")
    grade(root, write_zip(root / "a.zip", dict.fromkeys(names, full)))
    assert list(scores(root)) == ["1", "2", "3"]


def test_canvass_split_names_test_student_and_anonymous_ids(root, full):
    lms = sheet(
        root,
        "LastName,FirstName,ID,Tiny (7)",
        ",Points Possible,,10",
        "Ash,Ann,11,",
        "Student,Test,99,",
    )
    source = write_zip(root / "a.zip", {f"ann_11_5_{FILE}": full, f"anon_a1B_6_{FILE}": full})
    assert "a1B: not in the sheet, as an anonymous id" in grade(root, source, lms)
    assert uploaded(root) == {"11": "8.00"} and set(grades(root)) == {"11", "a1B"}


def test_a_student_who_is_left_out_is_not_in_the_upload(root, tiny, full):
    source = moodle(root, "a.zip", {"Ann_1": solved(tiny), "Bo_2": full, "Cy_3": full})
    lines = [
        "Participant 1,Ann,a@example.org,,,7.00,10,Yes",
        "Participant 2,Bo,b@example.org,,,,10,No",
        "Participant 3,Cy,c@example.org,,,,10,Yes",
    ]
    printed = grade(root, source, sheet(root, WORKSHEET, *lines))
    assert "1 Ann: awaits manual marks" in printed and "2 Bo: Moodle says" in printed
    assert uploaded(root) == {"Participant 3": "8.00"}


def test_brightspaces_latest_attempt_counts(root, full, half):
    folders = {
        "Sep 24, 2026 926 PM": full,
        "Sep 24, 2026 1005 AM": half,
        "Aug 30, 2026 1130 PM": half,
    }
    files = {f"397063-2557369 - Ann Smith - {time}/{FILE}": nb for time, nb in folders.items()}
    assert "Ignored" not in grade(
        root, write_zip(root / "a.zip", files | {"index.html": b"<html>"})
    )
    assert scores(root) == {"397063": ("8", "0")} and grades(root)["397063"]["name"] == "Ann Smith"


def test_gradescopes_export_is_a_source(root, full):
    due(root)
    people = (
        "  - :name: Ann\n    :sid: '007'\n"
        "    :email: a@example.org\n  - :name: Bo\n"
        "    :email: b@example.org"
    )
    about = (
        f"submission_5:\n  :submitters:\n{people}\n  :created_at: 2027-03-01 08:59:00.123 -08:00\n"
    )
    files = {f"export/submission_5/{FILE}": full, "export/submission_metadata.yml": about.encode()}
    lms = sheet(
        root, "Student,ID,SIS User ID,Tiny (7)", "Points Possible,,,10", "Ann,11,007,", "Bo,12,008,"
    )
    grade(root, write_zip(root / "a.zip", files), lms)
    assert scores(root) == {"a@example.org": ("8", "0"), "b@example.org": ("8", "0")}
    assert uploaded(root) == {"11": "8.00", "12": "8.00"}


@pytest.mark.parametrize(
    ("zone", "time", "score"),
    [
        ("UTC", "2027-03-01 17:30:00 +0100", "8"),
        ("UTC", "2027-03-01 16:30:00 -0100", "0"),
        ("UTC", "2027-03-01T17:30:00+01:00", "8"),
        ("UTC", "2027-03-01 09:30:00 PST", "held"),
        ("America/Los_Angeles", "2027-03-01 09:30:00 PST", "0"),
        ("America/Los_Angeles", "2027-03-01 09:30:00", "0"),
        ("Europe/Berlin", "2027-03-01 17:30:00", "8"),
    ],
)
def test_a_time_is_read_rightly_or_refused(root, full, zone, time, score):
    due(root)
    (root / "course.toml").write_text(f'timezone = "{zone}"')
    grade(root, write_files(hand_in(root, ann=full), {"ann/timestamp.txt": time.encode()}))
    assert totals(root)["ann"][0] == score.replace("held", "waiting")
    assert ("ambiguous" in grades(root)["ann"]["note"]) == (score == "held")


def test_a_due_date_typed_into_nbgrader_keeps_its_offset(root):
    run(root, "nbgrader", "db", "assignment", "add", TINY, "--duedate=2027-03-01 17:00:00 +0100")
    with gradebook(root) as book:
        assert str(book.find_assignment(TINY).duedate) == "2027-03-01 16:00:00"


def test_a_late_plugin_in_the_course_folder_works_and_stays_out_of_students_reach(root, full):
    due(root)
    plugin = "from nbgrader.plugins import BasePlugin\nclass Hourly(BasePlugin):\n"
    plugin += (
        "    def late_submission_penalty(self, student_id, score, seconds):\n"
        "        return seconds / 3600"
    )
    (root / "hourly.py").write_text(plugin)
    configure(root, 'c.AssignLatePenalties.plugin_class = "hourly.Hourly"')
    write_files(hand_in(root, ann=full), {"ann/timestamp.txt": b"2027-03-01 19:00:00 UTC"})
    run(root, "regress", "grade", TINY, "class", "--out", "out")
    assert scores(root) == {"ann": ("6", "0")}
    assert sum(float(row["score"]) for row in rows(root / "out/scores.csv")) == 6


def test_the_roster_and_the_last_sheet_stay_listed(root, full):
    with gradebook(root) as book:
        book.add_student("12", lms_user_id="12")
    source = hand_in(root, **{"11": full})
    grade(
        root, source, sheet(root, "Student,ID,Tiny (7)", "Points Possible,,10", "Ann,11,", "Cy,13,")
    )
    grade(root, source)
    listed = {name: (row["name"], row["status"]) for name, row in grades(root).items()}
    assert listed == {"11": ("Ann", "graded"), "12": ("", "missing"), "13": ("Cy", "missing")}


def test_feedback_goes_back_to_canvas_under_names_that_it_matches(root, tiny, full):
    names = ["doejane_LATE_1201_90011_my work-1.ipynb", "roe_1202_90012_12_13_a.pdf"]
    grade(
        root,
        write_zip(
            root / "a.zip", dict(zip(names, [solved(tiny, triple=ADDS), b"%PDF"], strict=True))
        ),
    )
    with zipfile.ZipFile(root / "out/feedback.zip") as archive:
        sent = archive.namelist()
        notebook = nbformat.reads(archive.read(sent[0]).decode(), 4)
    ids = [[part for part in name.split("_") if part.isdigit()][:2] for name in sent]
    assert ids == [["1201", "90011"], ["1202", "90012"]]
    assert sent[0].startswith("doejane_LATE_1201_90011_")
    nbformat.validate(notebook)
    assert "That adds instead." in notebook.cells[0].outputs[0].data["text/html"]


def test_feedback_goes_back_to_moodle_under_names_that_it_matches(root, full):
    grade(root, moodle(root, "a.zip", {"José_de la Cruz_32": full}))
    (name,) = zipfile.ZipFile(root / "out/feedback.zip").namelist()
    # Moodle splits the path at its first five underscores or slashes.
    assert re.split("[_/]", name, maxsplit=4) == [
        "José de la Cruz",
        "32",
        "assignsubmission",
        "file",
        "feedback.html",
    ]


def test_a_decision_follows_a_folders_name_once_it_is_known_for_a_participant(root, full):
    grade(root, hand_in(root, "late", **{"31": full}))
    regress(root, "student", "31", "--excuse", TINY, "--reason", "Illness")
    lms = sheet(root, WORKSHEET, "Participant 31,Ann,a@example.org,,,,8,Yes")
    assert "31 Ann: excused" in grade(root, root / "late", lms)
    assert list(grades(root)) == ["31"]


def test_files_under_two_ids_in_one_download_are_held(root, full, half):
    lms = sheet(root, "Student,ID,SIS Login ID,Tiny (7)", "Points Possible,,,10", "Bo,1002,net2,")
    assert "either may be the later" in grade(root, hand_in(root, net2=full, **{"1002": half}), lms)
    assert uploaded(root) == {}
