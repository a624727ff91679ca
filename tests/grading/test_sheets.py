"""A Canvas gradebook or Moodle worksheet is filled in alike, however it was saved."""

import csv
import io
import re

import pytest

from regression_tools.errors import CourseError
from regression_tools.layout import Unit
from regression_tools.lms import sheets

CANVAS = [
    ["Student", "ID", "SIS Login ID", "Section", "Quiz 2 (8)", "Assignment 02 (9)", "Final Score"],
    ["", "", "", "", "", "Manual Posting", ""],
    ["    Points Possible", "", "", "", "5.00", "50.00", "(read only)"],
    ["Doe, Zoë", "11", "zoe", "A", "4.50", "", "=1"],
    ["Roe, Al", "12", "al", "A", "", "EX", ""],
    ["Poe, Ed", "13", "ed", "B", "", "", ""],
]
MOODLE = [
    [
        "Identifier",
        "Full name",
        "Email address",
        "Status",
        "Grade",
        "Maximum Grade",
        "Last modified (grade)",
        "Feedback comments",
    ],
    ["Participant 11", "Zoë Doe", "zoe@example.org", "Submitted", "", "50.00", "-", "Two\nlines"],
    ["Participant 12", "Al Roe", "al@example.org", "No submission", "", "50.00", "-", ""],
]
GERMAN = [
    [
        "ID",
        "Vollständiger Name",
        "ID-Nummer",
        "Status",
        "Bewertung",
        "Bestwertung",
        "Zuletzt geändert (Bewertung)",
        "Kommentar",
    ],
    [
        "Teilnehmer/in11",
        "Zoë Doe",
        "7001",
        "Abgegeben",
        "",
        "50,00",
        "Montag, 1. März 2027, 09:30",
        "",
    ],
    ["Teilnehmer/in12", "Al Roe", "7002", "Keine Abgabe", "", "50,00", "-", ""],
]


def saved(rows, encoding="utf-8", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue().encode(encoding)


def changed(rows, old, new):
    return [[new if cell == old else cell for cell in row] for row in rows]


def read(tmp_path, data, column=None):
    (tmp_path / "sheet.csv").write_bytes(data)
    return sheets.read(tmp_path / "sheet.csv", Unit(tmp_path, "02_matrix_least_squares"), column)


def fill(tmp_path, data, share=0.75, column=None):
    sheet = read(tmp_path, data, column)
    return sheets.upload(sheet, {sheet.rows[0].member.who.id: share})


def with_grade(rows, grade):
    """The header, Canvas's maximum and the one graded row, in the columns that go back."""
    head = [row for row in rows if re.search("Section|Status|ossible", str(row))]
    (row,) = [row for row in rows if "Zoë" in str(row)]
    if "Section" in head[0]:
        return [[*line[:4], line[5]] for line in [*head, [*row[:5], grade]]]
    return [[line[0], line[4], line[6]] for line in [*head, [*row[:4], grade, *row[5:]]]]


@pytest.mark.parametrize("rows", [CANVAS, MOODLE])
@pytest.mark.parametrize(
    ("edit", "options", "grade"),
    [
        (lambda rows: rows, {}, "37.50"),
        (lambda rows: rows, {"encoding": "utf-8-sig"}, "37.50"),
        (lambda rows: rows, {"encoding": "cp1252"}, "37.50"),
        (lambda rows: rows, {"delimiter": "\t"}, "37.50"),
        (lambda rows: changed(rows, "50.00", "50,00"), {"delimiter": ";"}, "37,50"),
        (lambda rows: changed(rows, "50.00", "50"), {"delimiter": ";"}, "37,50"),
        (lambda rows: changed(rows, "11", "11.0"), {}, "37.50"),
        (lambda rows: changed(rows, "    Points Possible", "points possible"), {}, "37.50"),
        (lambda rows: [rows[0], ["", "", "", "", "points", "points"], *rows[1:]], {}, "37.50"),
        (lambda rows: [["Grades, term 1"], [], *rows, [""] * 7, []], {}, "37.50"),
    ],
)
def test_the_upload_has_the_graded_rows_and_no_other_grades(tmp_path, rows, edit, options, grade):
    filled = fill(tmp_path, saved(edit(rows), **options))
    assert filled == saved(with_grade(edit(rows), grade), **options)


def test_a_worksheet_in_another_language_is_filled(tmp_path):
    assert fill(tmp_path, saved(GERMAN)) == saved(with_grade(GERMAN, "37,50"))


def test_logins_sections_and_the_excused_are_read(tmp_path):
    sheet = read(tmp_path, saved(CANVAS))
    found = [
        (r.member.who.other_ids[0].text, r.member.section, sheet.is_excused(r)) for r in sheet.rows
    ]
    assert found == [("zoe", "A", False), ("al", "A", True), ("ed", "B", False)]


def test_extra_credit_stops_at_moodles_maximum_but_not_at_canvass(tmp_path):
    assert fill(tmp_path, saved(MOODLE), 1.1) == saved(with_grade(MOODLE, "50.00"))
    assert fill(tmp_path, saved(CANVAS), 1.1) == saved(with_grade(CANVAS, "55.00"))


def test_a_canvas_column_can_be_named(tmp_path):
    rows = changed(CANVAS, "Assignment 02 (9)", "Homework (9)")
    with pytest.raises(CourseError, match=r"--column. It has 'Quiz 2 \(8\)', 'Homework \(9\)'"):
        fill(tmp_path, saved(rows))
    assert fill(tmp_path, saved(rows), column="homework") == saved(with_grade(rows, "37.50"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (saved(CANVAS, "utf-16"), "Save it as CSV UTF-8"),
        (saved(changed(CANVAS, "11", "1.2E+13")), "not a whole number"),
        (saved(changed(CANVAS, "50.00", "1,000")), "not a plain number"),
        (saved(CANVAS[:2] + CANVAS[3:]), "Points Possible is missing"),
        (saved(CANVAS + CANVAS[-1:]), "13 is on 2 rows"),
        (saved([row[:5] for row in MOODLE]), "Maximum Grade"),
        (b"name,mark\nann,3\n", "neither a Canvas gradebook"),
        (b"", "neither a Canvas gradebook"),
    ],
)
def test_a_sheet_that_cannot_be_trusted_is_refused_with_the_cause(tmp_path, data, cause):
    with pytest.raises(CourseError, match=cause):
        fill(tmp_path, data)


@pytest.mark.parametrize(
    ("unit", "titles"),
    [
        ("case_1_dirty_table", ["Case 1 (9)", "Homework 1 (8)"]),
        ("case_1_dirty_table", ["Case 1: The dirty table (9)", "Case 1 follow-up (8)"]),
        ("02_matrix_least_squares", ["Assignment 2 (9)", "Homework 2 (8)"]),
    ],
)
def test_a_column_with_the_exact_title_is_taken(tmp_path, unit, titles):
    rows = [["Student", "ID", *titles[::-1]], ["Points Possible", "", "5", "5"], ["A", "11"]]
    (tmp_path / "sheet.csv").write_bytes(saved(rows))
    assert sheets.read(tmp_path / "sheet.csv", Unit(tmp_path, unit), None).title == titles[0]
