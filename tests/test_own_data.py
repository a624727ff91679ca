"""A student's own table, as lesson 6's predictor meets it."""

import numpy as np
import pandas as pd
import pytest
from numpy.polynomial import Polynomial
from support import UNITS

from regression_course import data, own_data, plots
from regression_course.plots import polynomial
from regression_tools.assignment import pairs

SQUARES = pd.DataFrame({"hours": [1, 2, 3, 4], "marks": [1, 4, 9, 15]})


@pytest.fixture(scope="module")
def predict():
    """The lesson's own predictor, drawn in full. Returns what its title says."""
    (cell,) = (
        c
        for c in pairs.read(UNITS["06_polynomial_regression"].lesson).cells
        if "def predict(" in c.source
    )
    names = dict(
        pd=pd, plots=plots, own_data=own_data, polynomial=polynomial, Polynomial=Polynomial
    )
    exec(cell.source, names)

    def title(frame=SQUARES, feature="hours", target="marks", value=3, degree=2):
        ax = names["predict"](frame, feature, target, value, degree)
        plots.png(ax)
        return ax.get_title()

    return title


@pytest.mark.parametrize(("value", "marks"), [(1, "0.95"), (3, "8.85"), (4, "15.05")])
def test_a_prediction_inside_the_data_comes_without_a_warning(predict, value, marks):
    assert predict(value=value) == f"Predicted marks at hours = {value}: {marks}"


@pytest.mark.parametrize(("value", "marks"), [(0, "-0.75"), (10, "83.75")])
def test_a_prediction_outside_the_data_comes_with_a_warning(predict, value, marks):
    assert predict(value=value).splitlines() == [
        f"Predicted marks at hours = {value}: {marks}",
        f"Careful: {value} is outside the data, which run from 1 to 4.",
    ]


def test_numbers_stored_as_text_and_trouble_in_other_columns_do_no_harm(predict):
    frame = SQUARES.assign(hours=["1", " 2", "3.0", "4 "], note=["a", None, "c", None])
    assert predict(frame) == predict()


def test_a_column_name_is_never_read_as_mathematics(predict):
    name = r"from $\ to $"
    assert name in predict(SQUARES.rename(columns={"marks": name}), target=name)


@pytest.mark.parametrize(
    ("request_", "message"),
    [
        ({"frame": SQUARES.assign(marks=[1, 4, "absent", 15])}, "'marks' holds 'absent' in row 2"),
        ({"frame": SQUARES.assign(marks=[1, np.inf, 9, 15])}, "holds 'inf' in row 1"),
        (
            {"frame": SQUARES.assign(hours=pd.date_range("2020", periods=4))},
            "dates, such as '2020",
        ),
        ({"frame": SQUARES.assign(marks=["1,500", "4", "9", "15"])}, 'decimal=","'),
        (
            {"frame": SQUARES.assign(hours=[1, None, 3, None])},
            "gap in 2 of its rows, first in row 1",
        ),
        ({"frame": SQUARES.assign(marks=pd.array([1, 4, 9, None]))}, "'marks' has a gap"),
        ({"frame": SQUARES.assign(marks=["1", "4", None, "15"])}, "'marks' has a gap"),
        ({"frame": SQUARES.assign(name=["a", "b", "c", "Total"])}, "Row 3, labelled 'Total'"),
        ({"feature": "Huors"}, "no column 'Huors'. Did you mean 'hours'"),
        ({"target": "age"}, r"no column 'age'. The columns are \['hours', 'marks'\]"),
        ({"frame": SQUARES[["hours", "marks", "marks"]]}, "More than one column is named 'marks'"),
        ({"frame": "marks.csv"}, "must be a pandas DataFrame"),
        ({"frame": SQUARES[:2]}, "needs at least 3 rows .* has 2"),
        ({"frame": SQUARES[:0]}, "needs at least 3 rows .* has 0"),
        ({"frame": SQUARES.assign(hours=[1, 1, 2, 2])}, "different values of 'hours'.* has 2"),
        ({"frame": SQUARES.assign(hours=[1, 2, 3, 1e12]), "degree": 3}, "bunched too closely"),
        ({"degree": 4}, "Degree 4 needs at least 5 rows"),
        *[({"degree": bad}, "whole number from 1 to 20") for bad in [0, -1, 2.5, "2", 21]],
        *[({"value": bad}, "one finite number") for bad in ["3", None, np.nan, [1, 2]]],
        ({"value": 1e200}, "much too far"),
    ],
)
def test_what_cannot_be_used_gets_a_plain_message(predict, request_, message):
    with pytest.raises(own_data.Unusable, match=message) as problem:
        predict(**request_)
    assert problem.value._render_traceback_() == str(problem.value).splitlines()


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("\ufeffhours,marks\r\n1,1\r\n2,4\r\n3,9\r\n4,15\r\n,\r\n", {}),
        ("hours;marks\n1;1\n2;4\n3;9\n4;15\n", {}),
        ("hours, marks\n1, 1\n2, 4\n3, 9\n4, 15\n", {}),
        ("hours,marks\n1,1,\n2,4,\n3,9,\n4,15,\n", {}),
        ("My marks\nhours;marks\n1,0;1\n2,0;4\n3,0;9\n4,0;15\n", {"skiprows": 1, "decimal": ","}),
    ],
)
def test_a_file_gives_the_same_prediction_however_it_was_saved(predict, tmp_path, text, options):
    (tmp_path / "mine.csv").write_bytes(text.encode())
    assert predict(own_data.read(tmp_path / "mine.csv", **options)) == predict()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot open .*mine.csv"),
        (b"", "holds no column names"),
        ("durée,marks\n1,1\n".encode("cp1252"), "not UTF-8"),
        (b"hours,marks\n1,5,1\n2,5,4\n", "Row 2 .* more cells than row 1 has names"),
    ],
)
def test_a_file_that_cannot_be_read_gets_a_plain_message(tmp_path, content, message):
    if content is not None:
        (tmp_path / "mine.csv").write_bytes(content)
    with pytest.raises(own_data.Unusable, match=message):
        own_data.read(tmp_path / "mine.csv")


@pytest.fixture
def saved(tmp_path):
    """The columns x and y of a file with these lines."""

    def columns(*lines, **options):
        (tmp_path / "mine.csv").write_text("\n".join(lines), encoding="utf-8")
        frame = own_data.read(tmp_path / "mine.csv", **options)
        return [list(column) for column in own_data.columns(frame, "x", "y", 1)]

    return columns


@pytest.mark.parametrize(
    ("cells", "options", "values"),
    [
        (["$1,034.49", "-$5.00", "($7.50)"], {}, [1034.49, -5, -7.5]),
        (["$(300.00)", "$ (1,250.50)", "$ -", "$40.00"], {}, [-300, -1250.5, 0, 40]),
        (["(300,00) €", "- €", "1.200,50 €"], {}, [-300, 0, 1200.5]),
        (["£12", "1,034.50", "9"], {}, [12, 1034.5, 9]),
        (["1.034,49 €", "2.000 €", "−5 €"], {}, [1034.49, 2000, -5]),
        (["1\u202f034,5", "2 000", "1,5E+03"], {}, [1034.5, 2000, 1500]),
        (["1'034.5", "1,23,456", ".5"], {}, [1034.5, 123456, 0.5]),
        (["10%", "12.5 %", "7%"], {}, [10, 12.5, 7]),
        (["80 m2", "95 m2", "1e2 m2"], {}, [80, 95, 100]),
        (["1.034", "0.998", "2.500"], {}, [1.034, 0.998, 2.5]),
        (["1.034", "998", "2.500"], {"thousands": "."}, [1034, 998, 2500]),
        (["1.034", "998", "2.500"], {"decimal": "."}, [1.034, 998, 2.5]),
        (["1,034", "998", "2,500"], {"thousands": ","}, [1034, 998, 2500]),
        (["1,034", "998", "2,500"], {"decimal": ","}, [1.034, 998, 2.5]),
    ],
)
def test_a_number_is_read_as_its_writer_meant_it(saved, cells, options, values):
    assert saved("x;y", *(f"{k};{cell}" for k, cell in enumerate(cells)), **options)[1] == values


def test_one_column_shows_what_the_marks_in_another_mean(saved):
    assert saved("x,y", '2.5,"1,034"', '3.5,"2,000"')[1] == [1034, 2000]
    assert saved("x;y", "2,5;1,034", "3,5;2,000")[1] == [1.034, 2]
    assert saved("x,y", "2,1.034", "3,2.000")[1] == [1.034, 2]


@pytest.mark.parametrize(
    ("lines", "options", "message"),
    [
        (["x;y", "2,5;1.034", "3,5;1.250"], {"decimal": ","}, "1.034 or 1034.* the point marks"),
        (["x;y", "2,5;1.034", "3,5;1.250"], {}, 'thousands="."'),
        (["x;y", "2;980", "3;1.250"], {}, "'1.250' in row 3"),
        (["x,y", '2,"$1,034"', '3,"$1,250"'], {}, 'thousands=","'),
        (["x,y", "1,5 kg", "2,300 g"], {}, "'5 kg' in row 2, which is not in the same unit"),
        (["x,y", "1,0.2", "2,30%"], {}, "'30%' in row 3, which is not in the same unit"),
        (["x,y", "1,$5", "2,€6"], {}, "not in the same unit"),
        (["x,y", "1,01.02.2024", "2,02.02.2024"], {}, "holds dates, such as '01.02.2024'"),
        (["x,y", "1,3-5", "2,6"], {}, "not a finite number"),
    ],
)
def test_a_number_that_could_mean_two_things_is_never_guessed(saved, lines, options, message):
    with pytest.raises(own_data.Unusable, match=message):
        saved(*lines, **options)


def test_a_doubtful_column_that_is_not_used_does_no_harm(saved):
    assert saved("x;y;z", "1;2;1.034", "2;5;3 kg") == [[1, 2], [2, 5]]


@pytest.mark.parametrize("options", [{}, {"skiprows": 1}, {"skiprows": 2}])
@pytest.mark.parametrize("row", ["3,absent,", "3,,", "3,9,c,d", "30,300,Total"])
def test_every_message_gives_the_spreadsheets_row_number(saved, row, options):
    with pytest.raises(own_data.Unusable, match=r"[Rr]ow 8\b"):
        saved("Marks", "", "x,y,note", '1,1,"two\nlines"', "", ",,", "2,4,b", row, **options)


BODY = ["a,1,1", "b,2,4", "c,3,9", "d,4,15"]


@pytest.mark.parametrize(
    ("lines", "row"),
    [
        ([*BODY, "Total sales,10,29"], 6),
        ([*BODY, "Total sales,2024,29"], 6),
        ([*BODY, "Total sales,,29"], 6),
        ([*BODY, ",10,29"], 6),
        ([*BODY, "Insgesamt,10,29"], 6),
        ([*BODY, "Moyenne,2.5,7.25"], 6),
        ([*BODY, "Class average,3,7"], 6),
        ([*BODY, "All,2.5,29"], 6),
        ([*BODY, "", ",10,29", ",2.5,7.25"], 7),
        (["All,10,29", *BODY], 2),
        ([*BODY[:2], "Subtotal,3,5", *BODY[2:], "Subtotal,7,24", "e,5,26", "f,6,35"], 4),
    ],
)
def test_a_total_or_mean_is_not_fitted_as_data(saved, lines, row):
    with pytest.raises(own_data.Unusable, match=rf"Row {row}\b.*\.drop\(index={row}\)"):
        saved("name,x,y", *lines)


@pytest.mark.parametrize(
    "table",
    [
        {"x": [1, 2, 3], "y": [2, 4, 6]},
        {"x": [1, 2, 3, 6], "y": [10, 20, 30, 60]},
        {"x": range(14), "y": 2 ** np.arange(14)},
        {"x": [10, 20, 40, 50, 30], "y": [100, 200, 400, 500, 300]},
        {"x": [-2, -1, 1, 2, 0], "y": [-4, -2, 2, 4, 0]},
        {"x": [1, 2, 3, 4], "y": [0, 0, 0, 0]},
        {"x": [1e-9, 2e-9, 4e-9, 3e-9], "y": [1e200, 3e200, 2e200, 7e200]},
        {"x": [1, 3, 2, 2], "y": [4, 8, 6, 6], "rating": ["Poor", "Good", "Average", "Average"]},
        {"x": [1, 2, 3, 4], "y": [5, 3, 9, 7], "film": ["Up", "Jaws", "Heat", "Total Recall"]},
    ],
)
def test_honest_rows_are_not_taken_for_summaries(table):
    x, y = own_data.columns(pd.DataFrame(table), "x", "y", 1)
    assert (list(x), list(y)) == (list(table["x"]), list(table["y"]))


@pytest.mark.parametrize(
    ("name", "pair"), [("cars", ["weight", "mpg"]), ("galton", ["father", "child"])]
)
def test_small_samples_of_real_data_are_accepted(name, pair):
    table = data.load(name)
    for seed in range(100):
        sample = table.sample(6 + seed % 20, random_state=seed)
        assert list(own_data.columns(sample, *pair, 1)[1]) == list(sample[pair[1]])


@pytest.mark.parametrize("name", ["marks.xlsx", "marks.XLS", "marks.ods"])
def test_a_workbook_is_named_as_one(tmp_path, name):
    (tmp_path / name).write_bytes(b"PK\x03\x04\xff")
    with pytest.raises(own_data.Unusable, match='is a workbook.*"CSV UTF-8"'):
        own_data.read(tmp_path / name)


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-02-03", "2024-02-13", "2024-03-04"],
        ["2024-02-03 09:30", "2024-02-13 09:30", "2024-03-04 09:30"],
        ["03/02/2024", "13/02/2024", "04/03/2024"],
        ["2/3/24", "2/13/24", "3/4/24"],
        ["03.02.2024", "13.02.2024", "04.03.2024"],
        ["3 Feb 2024", "13 Feb 2024", "4 Mar 2024"],
        ["3-Feb-24", "13-Feb-24", "4-Mar-24"],
        ["February 3, 2024", "February 13, 2024", "March 4, 2024"],
    ],
)
def test_the_note_on_dates_gives_code_that_turns_them_into_days(tmp_path, capsys, cells):
    path = tmp_path / "sales.csv"
    path.write_text("\n".join(["Sold on;y", *(f"{cell};1" for cell in cells), ";1"]))
    names = {"table": own_data.read(path), "pd": pd}
    exec("\n".join(line.strip() for line in capsys.readouterr().out.splitlines()[1:]), names)
    assert names["table"]["days"].tolist()[:3] == [0, 10, 30]


def test_dates_that_could_be_read_two_ways_are_not_guessed_and_other_text_gets_no_note(
    tmp_path, capsys
):
    path = tmp_path / "sales.csv"
    path.write_text(
        "day,score,name,code\n01/02/2024,3-5,May,10-20-300\n03/02/2024,1-0,June,11-45-200\nTotal,,,"
    )
    own_data.read(path)
    note = capsys.readouterr().out
    assert note.count("holds dates") == 1 and "If the month comes first" in note
