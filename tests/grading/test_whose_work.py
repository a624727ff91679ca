"""Ask, do not guess: the roster, work that fits nobody or two, and which hand-in counts."""

import os
import re
import zipfile

import pytest
from classroom import (
    FILE,
    TINY,
    WORKSHEET,
    as_bytes,
    blank,
    decide,
    feedback,
    grade,
    gradebook,
    grades,
    hand_in,
    mark,
    moodle,
    regress,
    reported,
    roster,
    run,
    scores,
    sheet,
    solved,
    stored,
    totals,
    uploaded,
    write_files,
    write_zip,
)

from regression_tools.errors import CourseError

pytestmark = pytest.mark.usefixtures("quick")
CANVAS = ["Student,ID,SIS User ID,Tiny (7)", "Points Possible,,,10"]


def worksheet(root, people, name="sheet.csv"):
    lines = [
        f"Participant {n},{who},{who[0]}{n}@example.org,,,,10,Yes" for n, who in people.items()
    ]
    return sheet(root, WORKSHEET, *lines, name=name)


@pytest.mark.parametrize("own", [None, "readable", "damaged"])
def test_work_that_was_not_theirs_can_be_withdrawn(root, tiny, half, own):
    roster(root, "cy", "dee")
    theirs = {None: {}, "readable": {"cy": half}, "damaged": {"cy": b"{"}}[own]
    grade(root, hand_in(root, dee=blank(tiny), **theirs))
    before = scores(root)["cy"]
    grade(root, late := hand_in(root, "late", cy=solved(tiny)))
    mark(root, "cy", "test_double", 3)
    history = decide(root, "cy", "--withdraw", late / "cy" / FILE)
    for source in (late, root / "grading/submitted"):
        grade(root, source)
        assert scores(root)["cy"] == before
    assert (root / "out/feedback/cy.html").exists() == bool(own)
    decide(root, "cy", "--undo", re.search(r"(\d+) .* took back", history)[1])
    assert reported(root)["cy"] == ("7", "2")


@pytest.mark.parametrize(
    ("path", "sender"),
    [
        (f"wli3/{FILE}", "wli3"),
        (FILE, "assignment_90"),
        ("Wei L_31_assignsubmission_file/a.ipynb", "Wei L"),
    ],
)
def test_work_that_fits_nobody_is_kept_and_listed_until_it_is_claimed(
    root, full, half, path, sender
):
    roster(root, "wli2", "bo")
    grade(root, hand_in(root, bo=half))
    printed = grade(root, write_files(root / "late", {path: full}))
    assert "fits nobody" in printed and sender in (root / "out/report.html").read_text("utf-8")
    assert scores(root) == {"bo": ("4", "0"), "wli2": ("", "0")}
    assert totals(root) == {"bo": ["4", "40"], "wli2": ["waiting", ""]}
    with gradebook(root) as book:
        assert [student.id for student in book.students] == ["bo"]
    decide(root, "wli2", "--claim", sender)
    assert totals(root)["wli2"] == ["8", "80"]
    grade(root, write_files(root / "late", {path: half}))
    assert scores(root)["wli2"] == ("4", "0")


def test_a_stray_file_can_be_withdrawn_so_that_the_missing_are_missing(root, full):
    roster(root, "ann", "bo")
    grade(root, late := write_files(hand_in(root, ann=full), {FILE: full}))
    decide(root, "assignment_90", "--withdraw", late / FILE)
    assert "Unplaced" not in grade(root, late) and totals(root)["bo"] == ["0", "0"]


@pytest.mark.parametrize("source", ["one gradebook", "two gradebooks", "one roster"])
def test_two_students_on_a_list_cannot_be_merged(root, full, half, source):
    if source == "one roster":
        roster(root, "11", "12")
    for lines in {
        "one gradebook": [["Ana,11,,", "Ben,12,,"]],
        "two gradebooks": [["Ana,11,,"], ["Ben,12,,"]],
    }.get(source, []):
        regress(root, "roster", sheet(root, *CANVAS, *lines))
    grade(root, hand_in(root, **{"11": full, "12": half}))
    with pytest.raises(CourseError, match="they are two people"):
        decide(root, "11", "--merge", "12")
    assert reported(root) == {"11": ("8", "0"), "12": ("4", "0")}


def test_a_merge_can_be_undone(root, full, half):
    grade(root, hand_in(root, ana=half))
    grade(root, hand_in(root, "late", ben=full))
    history = decide(root, "ana", "--merge", "ben")
    assert reported(root) == {"ana": ("8", "0")}
    decide(root, "ana", "--undo", re.search(r"(\d+) .* merged", history)[1])
    assert reported(root) == {"ana": ("4", "0"), "ben": ("8", "0")}
    assert "3 * x" not in re.sub("<.*?>", "", feedback(root, "ana"))


@pytest.mark.parametrize("first", [None, "id,name\n1002,Ana Ash\n7,Ben Birch", "id\n1002\n7"])
def test_one_students_number_may_be_anothers_canvas_id(root, full, half, first):
    if first:
        regress(root, "roster", sheet(root, first, name="own.csv"))
    lms = sheet(root, *CANVAS, '"Ash, Ana",11,1002,', '"Birch, Ben",1002,7,')
    grade(root, write_zip(root / "a.zip", {f"birchben_1002_5_{FILE}": full}), lms)
    printed = grade(root, hand_in(root, "late", **{"1002": half}), lms)
    assert "Unplaced, as it fits" in printed and len(grades(root)) == 2
    assert uploaded(root) == {"1002": "8.00"}
    decide(root, "11", "--claim", "1002")
    regress(root, "report", TINY, "--lms", lms, "--out", "out")
    assert uploaded(root) == {"11": "4.00", "1002": "8.00"}


@pytest.mark.parametrize(
    "listed",
    [{1: "Li Wang", 2: "Wei Wang", 3: "Jo Roe"}, {7: "Wei Wang", 8: "Li Wang"}, {1: "Wang Wei"}],
)
@pytest.mark.parametrize("together", [True, False])
def test_another_assignments_worksheet_changes_nothing(root, full, half, listed, together):
    source = moodle(root, "a.zip", {"Wei Wang_1": full, "Li Wang_2": half, "Jo Roe_3": half})
    grade(root, hand_in(root, x=full) if together else source)
    before = stored(root)
    with pytest.raises(CourseError, match="worksheet's participants are not those"):
        grade(root, source, worksheet(root, listed))
    assert stored(root) == before


@pytest.mark.parametrize("order", ["ab", "ba", "aba"])
def test_each_section_has_its_own_download_and_worksheet(root, full, order):
    sections = {"a": {1: "Ann A", 2: "Bo B", 3: "Cy C", 4: "Jo Same"}, "b": {9: "Jo Same"}}
    for name in order:
        source = moodle(root, f"{name}.zip", {f"{w}_{n}": full for n, w in sections[name].items()})
        grade(root, source, worksheet(root, sections[name]))
        assert uploaded(root) == {f"Participant {n}": "8.00" for n in sections[name]}
    assert len(totals(root)) == 5


@pytest.mark.parametrize("later", ["moodle", "canvas", "another folder"])
def test_later_work_that_earns_less_is_held_until_the_instructor_chooses(root, full, half, later):
    regress(root, "roster", sheet(root, "id,name", "11,Ann Ash"))
    grade(root, emailed := hand_in(root, "emailed", **{"11": full}))
    source = {
        "moodle": moodle(root, "m.zip", {"Ann Ash_31": half}),
        "canvas": write_zip(root / "c.zip", {f"ashann_11_5_{FILE}": half}),
        "another folder": hand_in(root, "other", **{"11": half}),
    }[later]
    assert "which earns 8" in grade(root, source)
    assert totals(root) == {"11": ["waiting", ""]}
    decide(root, "11", "--use", emailed / "11" / FILE)
    grade(root, source)
    assert totals(root) == {"11": ["8", "80"]}


@pytest.mark.parametrize("kind", ["cut", "pdf", "untouched"])
def test_a_student_is_told_that_a_later_file_was_passed_over(root, tiny, full, kind):
    later = {"cut": as_bytes(full)[:200], "pdf": b"%PDF", "untouched": blank(tiny)}[kind]
    grade(root, hand_in(root, ann=full))
    grade(root, hand_in(root, "late", ann=later))
    assert "Another file of yours was passed over" in feedback(root, "ann")


@pytest.mark.parametrize("path", ["doubling.py", "doubling/__init__.py"])
def test_a_notebook_is_run_again_once_its_missing_module_is_installed(root, tiny, tmp_path, path):
    hand_in(root, ann=solved(tiny, essay=None, double="from doubling import double"))
    (tmp_path / "site").mkdir()
    paths = [str(tmp_path / "site"), *filter(None, [os.environ.get("PYTHONPATH")])]
    command = ["env", f"PYTHONPATH={os.pathsep.join(paths)}", "regress", "grade", TINY, "class"]
    for score in ("4", "8"):
        run(root, *command, "--out", "out")
        assert scores(root) == {"ann": (score, "0")}
        write_files(tmp_path / "site", {path: b"def double(x):\n    return 2 * x"})


@pytest.mark.parametrize(
    "text",
    [
        "id,name,email,section\nab1,Zoë Doe,z@example.org,A\ncd2,Al Roe,,B",
        "\ufeffID;Name;E-mail;Section\r\nab1;Zoë Doe;z@example.org;A\r\n;;;\r\ncd2;Al Roe;-;B\r\n",
        "Statistics 101\n\nSection\tFirst name\tLast name\tStudent ID\n"
        "A\tZoë\tDoe\t ab1\nB\tAl\tRoe\tcd2",
    ],
)
def test_a_roster_is_read_as_people_save_it(root, full, text):
    assert "New on the roster (2): ab1 Zoë Doe, cd2 Al Roe" in regress(
        root, "roster", sheet(root, text)
    )
    before = stored(root)
    assert "New" not in regress(root, "roster", "sheet.csv") and stored(root) == before
    printed = regress(root, "roster", sheet(root, "id", "AB1", "ef3"))
    assert "(1): ef3" in printed and "On no sheet given this time (1): cd2 Al Roe" in printed
    assert "Zoë Doe A" in regress(root, "student", "ab1")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"name,mark\nann,3", "nor a list with id,name"),
        (b"id,name\n1,Ann\n1,Bo", "the id 1 is on rows 2 and 3"),
        (b"id,name\n1.2E+08,Ann", "a spreadsheet has rounded"),
        (b"id,name\n,Ann", "row 2 has no id"),
        (b"id,name\n1,Ash, Ann", "too many cells"),
        (b"id,name\n1,Ann\nExported on Monday", "row 3 is for 'Exported on Monday'"),
        (b"id,name\n", "lists nobody"),
        ("id,name\n1,Zoë".encode("cp1252"), "Save it as CSV UTF-8"),
    ],
)
def test_a_roster_that_cannot_be_trusted_is_refused_with_the_cause(root, data, cause):
    write_files(root, {"bad.csv": data})
    with pytest.raises(CourseError, match=cause):
        regress(root, "roster", sheet(root, "id", "fine"), "bad.csv")
    assert not stored(root)


def test_nbgraders_import_of_excels_csv_makes_a_roster_and_adding_one_student_does_not(root, full):
    run(root, "nbgrader", "db", "student", "add", "ann", "--first-name=Ann")
    grade(root, hand_in(root, ann=full, bo=full, typo=full))
    assert list(scores(root)) == ["ann", "bo", "typo"]
    sheet(root, "\ufeffid,first_name,email\r", "bo,Zoë,b@example.org\r", "cy,Cy,\r")
    run(root, "nbgrader", "db", "student", "import", "sheet.csv")
    assert list(reported(root)) == ["ann", "bo", "cy"]
    with gradebook(root) as book:
        assert book.find_student("cy").first_name == "Cy"


@pytest.mark.parametrize(
    "columns", ["Status,Marker", "Status", "Status,Marker,Marking workflow state"]
)
def test_moodles_anonymous_marking_works(root, full, half, columns):
    blanks = ",".join(["Submitted", "A Marker", "Not marked"][: columns.count(",") + 1])
    header = f"Identifier,{columns},Grade,Maximum Grade,Last modified (grade),Feedback comments"
    lms = sheet(root, header, *(f"Participant {n},{blanks},,10,-," for n in (71, 72)))
    grade(root, moodle(root, "a.zip", {"Participant_71": full, "Participant_72": half}), lms)
    assert (root / "out/upload.csv").read_text("utf-8").splitlines() == [
        "Identifier,Grade,Last modified (grade)",
        "Participant 71,8.00,-",
        "Participant 72,4.00,-",
    ]


@pytest.mark.parametrize(
    ("group", "folder"),
    [("Lab 1: Team A", "Lab 1 Team A"), ("R&D/2", "RD2"), ("O'Neil's", "ONeils")],
)
def test_a_moodle_group_is_found_under_its_cleaned_name_and_gets_its_own_feedback(
    root, full, group, folder
):
    lines = [f"Participant {n},Member {n},{n}@example.org,,{group},,10,Yes" for n in (71, 72)]
    printed = grade(
        root, moodle(root, "a.zip", {f"{folder}_71": full}), sheet(root, WORKSHEET, *lines)
    )
    assert uploaded(root) == {"Participant 71": "8.00", "Participant 72": "8.00"}
    assert "upload.csv first, then feedback.zip" in printed
    with zipfile.ZipFile(root / "out/feedback.zip") as archive:
        page = archive.read(f"{folder}_71_assignsubmission_file/feedback.html").decode()
    assert f"Feedback for {folder}" in page and "Member" not in page


def test_the_report_lists_moodles_drafts_and_late_work(root, full):
    statuses = ["Draft (not submitted)", "Submitted for grading - 2 hours late", "Submitted"]
    lines = [
        f"Participant {n},S {n},{n}@example.org,{s},,,10,Yes" for n, s in enumerate(statuses, 1)
    ]
    source = moodle(root, "a.zip", {f"S {n}_{n}": full for n in (1, 2, 3)})
    assert "has 2 of these as drafts or as late" in grade(
        root, source, sheet(root, WORKSHEET, *lines)
    )
    report = (root / "out/report.html").read_text("utf-8")
    assert f"1 S 1: {statuses[0]}" in report and f"2 S 2: {statuses[1]}" in report


@pytest.mark.parametrize("word", ["poging", "Versuch", "tentativa"])
def test_blackboards_word_for_an_attempt_may_be_any(root, full, half, word):
    files = {
        f"Les 2_a.lee@x.nl_{word}_2027-01-15-09-30-00_file.ipynb": full,
        f"Les 2_a.lee@x.nl_{word}_2027-01-14-09-30-00_my_file.ipynb": half,
        f"Les 2_bo_{word}_2027-01-15-09-30-00_file.ipynb": half,
    }
    grade(root, write_zip(root / "a.zip", files))
    assert scores(root) == {"a.lee@x.nl": ("8", "0"), "bo": ("4", "0")}


@pytest.mark.parametrize("time", ["4 maart 2027 2126", "4 février 2027 21h26", "2027年3月4日 2126"])
def test_brightspaces_work_is_graded_in_any_language(root, full, time):
    grade(root, write_zip(root / "a.zip", {f"397063-2557369 - Ann Smith - {time}/{FILE}": full}))
    assert totals(root) == {"397063": ["8", "80"]}


@pytest.mark.parametrize("group", ["group_1", "team_12_LATE", "the_owls_2"])
def test_a_canvas_groups_number_is_not_taken_for_its_user(root, full, group):
    source = write_zip(root / "a.zip", {f"{group}_101_9001_file.ipynb": full})
    grade(root, source, sheet(root, *CANVAS, "Ann,101,,"))
    assert uploaded(root) == {"101": "8.00"}


def test_a_zip_that_was_handed_in_to_canvas_gets_a_zip_back(root, full):
    inner = write_zip(root / "work.zip", {FILE: full}).read_bytes()
    grade(root, write_zip(root / "a.zip", {"ann_101_9001_work.ZIP": inner}))
    with zipfile.ZipFile(root / "out/feedback.zip") as archive:
        (name,) = archive.namelist()
        page = zipfile.ZipFile(archive.open(name)).read("feedback.html")
    assert name.startswith("ann_101_9001_") and b"8 of 10 points" in page


def test_a_column_that_was_given_once_is_remembered(root, full):
    lms = sheet(root, "Student,ID,Week A (7),Week B (8)", "Points Possible,,5,10", "Ann,11,,")
    regress(root, "grade", TINY, hand_in(root, **{"11": full}), "--lms", lms, "--column", "week b")
    assert 'column "Week B (8)"' in regress(root, "report", TINY, "--lms", lms)
    assert 'column "Week A (7)"' in regress(root, "report", TINY, "--lms", lms, "--column", "7")
