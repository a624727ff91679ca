"""The plan, decisions about one student, and the term's totals."""

import re

import pytest
from classroom import (
    ADDS,
    FILE,
    TINY,
    ZERO,
    configure,
    decide,
    feedback,
    grade,
    gradebook,
    grades,
    hand_in,
    import_marks,
    mark,
    regress,
    roster,
    rows,
    scores,
    sheet,
    solved,
    stored,
    totals,
    uploaded,
    write_files,
    write_tiny_master,
    write_zip,
)
from support import ROOT

from regression_tools import plan
from regression_tools.errors import CourseError

pytestmark = pytest.mark.usefixtures("quick")
OTHER = "91_other"


@pytest.fixture
def graded(root, tiny):
    """Ann has 80% and 100%, Bo has 40% and nothing, and Cy waits for a mark."""
    other = write_tiny_master(root, {"quadruple": 4}, written=False, name=OTHER)
    grade(
        root,
        hand_in(
            root,
            ann=solved(tiny, essay=None),
            bo=solved(tiny, essay=None, triple=ADDS),
            cy=solved(tiny),
        ),
    )
    grade(root, hand_in(root, "other", ann=solved(other), cy=solved(other)), name=OTHER)
    return root


def test_totals_take_weights_drops_and_excuses_and_never_show_waiting_work(graded):
    assert totals(graded) == {
        "ann": ["8", "4", "90"],
        "bo": ["4", "0", "20"],
        "cy": ["waiting", "4", ""],
    }
    page = (graded / "out/term.html").read_text("utf-8")
    assert "Under 50% so far" in page and "That adds instead." in page and "not final" in page
    assert [row[-1] for row in totals(graded, "--drop-lowest", "1").values()] == ["100", "40", ""]
    assert totals(graded, "--drop-lowest", "9")["ann"][-1] == "100"
    (graded / "course.toml").write_text("[units]\n90 = { weight = 3 }\n91 = {}")
    decide(graded, "bo", "--excuse", OTHER)
    mark(graded, "cy", "essay", 2)
    assert totals(graded) == {
        "ann": ["8", "4", "85"],
        "bo": ["4", "excused", "40"],
        "cy": ["10", "4", "100"],
    }
    decide(graded, "bo", "--unexcuse", OTHER)
    assert totals(graded)["bo"] == ["4", "0", "30"]


def test_missing_work_counts_only_once_it_is_due(graded):
    (graded / "course.toml").write_text("[units]\n90 = {}\n91 = { due = 2026-01-01 }")
    assert totals(graded)["bo"] == ["4", "0", "20"]
    decide(graded, "bo", "--extend", OTHER, "--days", "3650")
    assert totals(graded)["bo"] == ["4", "", "40"]


def test_an_extension_given_before_handing_in_holds_and_reaches_nbgrader(root, tiny):
    configure(root, 'c.LateSubmissionPlugin.penalty_method = "zero"')
    (root / "course.toml").write_text(
        'timezone = "Europe/Berlin"\n[units.90]\ndue = 2027-03-01 17:00:00'
    )
    with gradebook(root) as book:
        book.add_student("ann", first_name="Ann")
    assert "extended by 2 days: By agreement" in decide(
        root, "Ann", "--extend", "90", "--days", "2"
    )
    source = hand_in(root, ann=solved(tiny, essay=None), bo=solved(tiny, essay=None))
    write_files(source, {f"{s}/timestamp.txt": b"2027-03-03 15:30:00 UTC" for s in ("ann", "bo")})
    grade(root, source)
    assert scores(root) == {"ann": ("8", "0"), "bo": ("0", "0")}
    with gradebook(root) as book:
        assert str(book.find_submission(TINY, "ann").duedate) == "2027-03-03 16:00:00"


def test_a_due_date_has_one_source(graded):
    def due():
        regress(graded, "grade", TINY)
        with gradebook(graded) as book:
            return str(book.find_assignment(TINY).duedate)

    for line, expected in [
        ("due = 2027-03-01", "2027-03-01 23:59:59"),
        ("", "None"),
        ('due = "2027-03-02 09:00 -0500"', "2027-03-02 14:00:00"),
    ]:
        (graded / "course.toml").write_text(f"[units.90]\n{line}")
        assert due() == expected
    with gradebook(graded) as book:
        book.update_or_create_assignment(TINY, duedate="2027-04-01 12:00:00 UTC")
    with pytest.raises(
        CourseError, match="in course.toml, but at 2027-04-01 12:00 UTC in nbgrader"
    ):
        due()
    (graded / "course.toml").unlink()
    assert due() == "2027-04-01 12:00:00"


def test_a_choice_of_file_holds_until_there_is_a_new_one(root, tiny):
    first = hand_in(root, "a", ann=solved(tiny, essay=None))
    grade(root, first)
    grade(root, second := hand_in(root, "b", ann=solved(tiny, essay=None, triple=None)))
    history = decide(root, "ann", "--use", first / "ann" / FILE)
    assert "8 of 10" in history and history.count("handed in") == 2
    grade(root, second)
    assert scores(root) == {"ann": ("8", "0")}
    grade(root, hand_in(root, "c", ann=solved(tiny, triple=None)))
    assert scores(root) == {"ann": ("4", "2")}


def test_a_merge_joins_two_students_work(graded, tiny):
    grade(graded, hand_in(graded, "late", robert=solved(tiny, essay=None)))
    assert "Also known as: robert" in decide(graded, "bo", "--merge", "robert")
    assert totals(graded) == {
        "ann": ["8", "4", "90"],
        "bo": ["8", "0", "40"],
        "cy": ["waiting", "4", ""],
    }


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["anne"], "Did you mean ann"),
        (["ann", "--excuse", "90"], "--reason"),
        (["ann", "--extend", "90", "--reason", "x"], "--days"),
        (["ann", "--extend", "90", "--days", "-1", "--reason", "x"], "from 0"),
        (["ann", "--use", "nothing.ipynb", "--reason", "x"], "not among the hand-ins"),
        (["ann", "--score", "90", "--points", "11", "--reason", "x"], "from 0 to 10"),
        (["ann", "--score", "90", "--reason", "x"], "--points"),
        (["ann", "--undo", "9", "--reason", "x"], "no entry 9"),
        (["ann", "--claim", "nobody", "--reason", "x"], "No work waits"),
        (["ann", "--excuse", "90", "--withdraw", "a.ipynb", "--reason", "x"], "not among"),
        (["ann", "--merge", "ANN", "--reason", "x"], "already one student"),
    ],
)
def test_a_mistaken_decision_is_named(root, tiny, options, message):
    grade(root, hand_in(root, ann=solved(tiny)))
    before = stored(root)
    with pytest.raises(CourseError, match=message):
        regress(root, "student", *options)
    assert stored(root) == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('timezone = "Europe/Lonndon"', 'timezone: should be a zone such as "Europe/London"'),
        ('time_zone = "UTC"', "time_zone: is not a key"),
        ("[units.90]\nweight = -1", "units.90_tiny.weight: should be greater than or equal to 0"),
        ('[units.90]\nweek = "one"', "units.90_tiny.week: should be a valid integer"),
        ('[units.90]\ndue = "01/02/2027"', "units.90_tiny.due: is not like 2027-03-01"),
        ('[units.90]\ndue = "2027-03-01 17:00 PST"', "due: gives the time zone as PST"),
        ("[units.90]\ndeu = 2027-03-01", "units.90_tiny.deu: is not a key"),
        ("[units.77]", "units: There is no unit called '77'"),
        ("[units.90]\n[units.90_tiny]", "listed twice"),
        ("units = [90]", "units: should be a table"),
        ('starts = "11/01/2027"', "starts: should be a date"),
        ("[groups]\ncases = { weight = 1 }", 'falls in the group "assignments", which is not'),
        ('[units]\n90 = { group = "labs" }', 'falls in the group "labs", which is not'),
        ("[exams.quiz]\npoints = 5", "exams.quiz needs a weight"),
        ("[exams.quiz]\nweight = 5", "exams.quiz.points: is missing"),
        ('[exams.quiz]\npoints = 5\nweight = 1\nunits = ["77"]', "no unit called '77'"),
        ('[exams."../x"]\npoints = 5\nweight = 1', "needs another name"),
        ("[units", "cannot be read"),
    ],
)
def test_a_mistake_in_the_plan_is_named_with_its_key(root, text, message):
    (root / "course.toml").write_text(text)
    with pytest.raises(CourseError, match=message):
        plan.read(root)


CANVAS = ["Student,ID,Tiny (7)", "Points Possible,,10"]
EXAMS = """
[groups]
assignments = { weight = 60, drop_lowest = 1 }
exams = { weight = 40 }
[exams.quiz_1]
points = 10
[exams.midterm]
points = 30
"""


@pytest.mark.parametrize("word", ["EX", "ex", " Ex "])
def test_excused_in_canvas_is_excused_until_the_instructor_says_otherwise(root, full, word):
    lms = sheet(root, *CANVAS, "Ann,11,", f"Bo,12,{word}")
    grade(root, hand_in(root, **{"11": full}), lms)
    assert totals(root)["12"] == ["excused", ""]
    decide(root, "12", "--unexcuse", TINY)
    grade(root, hand_in(root, **{"12": full}), lms)
    assert totals(root)["12"] == ["8", "80"] and uploaded(root)["12"] == "8.00"


@pytest.mark.parametrize(
    "text",
    [
        "[units]\n90 = {}\n02 = { due = 2026-01-01 }",
        "starts = 2026-01-05\n[units]\n90 = {}\n02 = { week = 2 }",
        "[exams.quiz]\ndue = 2026-01-01\npoints = 5\nweight = 1",
    ],
)
def test_work_that_is_past_due_and_was_never_graded_holds_the_totals(root, full, text):
    grade(root, hand_in(root, ann=full))
    (root / "course.toml").write_text(text)
    assert totals(root) == {"ann": ["8", "waiting", ""]}
    assert re.search(r"Waiting in (02_matrix|quiz)", regress(root, "term"))


def test_a_week_ends_on_its_seventh_day_in_the_courses_zone(root):
    text = 'timezone = "Europe/Berlin"\nstarts = 2027-01-11\n[units]\n90 = { week = 2 }'
    (root / "course.toml").write_text(text)
    assert str(plan.read(root).end_of_week(TINY)) == "2027-01-24 22:59:59"


@pytest.mark.parametrize("handed_in", [{"ann/work.pdf": b"%PDF"}, {f"ann/{FILE}": b"{"}, {}])
def test_a_score_can_be_set_for_work_that_cannot_be_graded(root, full, handed_in):
    roster(root, "ann", "bo")
    grade(root, write_files(hand_in(root, bo=full), handed_in))
    history = decide(root, "ann", "--score", "90", "--points", "6.5")
    assert totals(root)["ann"] == ["6.5", "65"]
    regress(root, "report", TINY, "--out", "out")
    assert "6.5 of 10 points" in feedback(root, "ann")
    own = [row["score"] for row in rows(root / "out/scores.csv") if row["student_id"] == "ann"]
    assert sum(map(float, filter(None, own))) == 6.5
    decide(root, "ann", "--undo", re.search(r"(\d+) .* the whole: 6.5", history)[1])
    assert totals(root)["ann"][0] == ("waiting" if handed_in else "0")


@pytest.mark.parametrize("handed_in", [[], ["bo"], ["bo", "cy"]])
def test_a_student_who_leaves_is_in_no_table_even_if_a_sheet_still_has_them(root, full, handed_in):
    roster(root, "ann", "bo", "cy")
    grade(root, hand_in(root, ann=full, **dict.fromkeys(handed_in, full)))
    decide(root, "bo", "--leave")
    assert "recorded as having left: bo" in roster(root, "ann", "bo")
    grade(root, root / "class")
    assert set(totals(root)) == set(grades(root)) == {"ann", "cy"}


def test_the_commands_say_what_the_lms_must_be_told(root, full):
    lms = sheet(root, *CANVAS, "Ann,11,", "Bo,12,")
    printed = grade(root, write_zip(root / "a.zip", {f"ann_11_501_{FILE}": full}), lms)
    assert "Enter 0 in your LMS for: 12" in printed
    assert "enter those zeros in your LMS" in regress(root, "term")
    assert "give this extension there too" in decide(root, "12", "--extend", "90", "--days", "2")
    (root / "course.toml").write_text("[units]\n90 = { due = 2090-01-01 }")
    assert "Enter 0" not in regress(root, "report", TINY, "--lms", lms)


@pytest.mark.parametrize(
    "name",
    ["Unit_ann_attempt_2027-03-01-17-30-00_a.ipynb", "7-1 - Ann - Mar 1, 2027 530 PM/a.ipynb"],
)
def test_lateness_waits_for_a_time_zone(root, full, name):
    configure(root, ZERO)
    dated = "[units.90]\ndue = 2027-03-01 17:00:00Z"
    (root / "course.toml").write_text(dated)
    assert "Set `timezone`" in grade(root, write_zip(root / "a.zip", {name: full}))
    assert list(totals(root).values()) == [["waiting", ""]]
    (root / "course.toml").write_text(f'timezone = "Europe/Berlin"\n{dated}')
    assert list(totals(root).values()) == [["8", "80"]]


def test_the_shipped_plan_has_no_seed_and_assumes_no_zone():
    assert plan.read(ROOT) == plan.Plan()


def test_groups_weigh_their_work_and_exams_count_by_their_points(graded):
    roster(graded, "ann", "bo", "cy")
    (graded / "course.toml").write_text(EXAMS)
    typed = ["Quiz 1,ann,,10", "midterm,ann,,15", "quiz_1,bo,,0", "midterm,bo,,"]
    import_marks(graded, sheet(graded, "assignment,student_id,question,mark", *typed))
    found = totals(graded, "--drop-lowest", "1")
    assert found["ann"] == ["8", "4", "10", "15", f"{60 * 1 + 40 * 25 / 40:g}"]
    assert found["bo"] == ["4", "0", "0", "waiting", ""]
    decide(graded, "bo", "--excuse", "midterm")
    assert totals(graded)["bo"][-1] == f"{60 * 0.4:g}"


@pytest.mark.parametrize(
    ("lines", "options"),
    [
        (
            [
                "Student,ID,SIS Login ID,Midterm (4)",
                "Points Possible,,,60",
                "A,1,ann,30",
                "B,2,bo,",
            ],
            [],
        ),
        (
            ["Student,ID,SIS User ID,Paper (4)", "Points Possible,,,3", "A,1,ann,1.5"],
            ["--column", "paper"],
        ),
        (
            [
                "Surname,Email address,Grade/10.00,Q. 1 /5.00",
                "A,ann@example.org,5.00,1",
                "B,bo@example.org,-,-",
                "Overall average,,5,1",
            ],
            [],
        ),
    ],
)
def test_an_exams_marks_come_from_an_lms_scaled_and_can_be_corrected(graded, lines, options):
    (graded / "course.toml").write_text(EXAMS)
    command = ["marks", "import", "--exam", "midterm", *options, sheet(graded, *lines)]
    with pytest.raises(CourseError, match="need a roster"):
        regress(graded, *command)
    roster(graded, "ann", "bo", "cy")
    regress(graded, *command)
    assert [totals(graded)[who][2] for who in ("ann", "bo")] == ["15", "waiting"]
    assert "midterm: 20 of 30" in decide(graded, "ann", "--score", "midterm", "--points", "20")
    regress(graded, *command)
    assert totals(graded)["ann"][2] == "20"
