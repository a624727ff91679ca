"""Set up course folders and simulated students' notebooks, for the tests of grading."""

import contextlib
import copy
import csv
import io
import json
import re
import shutil
import subprocess
import zipfile

import nbformat
from nbgrader.api import Gradebook
from support import ROOT, UNITS

from regression_tools import cli
from regression_tools.assignment import release
from regression_tools.errors import CourseError
from regression_tools.judge.choose import Work
from regression_tools.judge.trial_run import model_answers, submission
from regression_tools.layout import Unit

MATRIX, TINY = "02_matrix_least_squares", "90_tiny"
FILE = "assignment_90.ipynb"
WORKSHEET = (
    "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed"
)
ZERO = 'c.LateSubmissionPlugin.penalty_method = "zero"'
ADDS = "def triple(x):\n    return x + 3"


def graded_cell(source, name, points=None, solution=False):
    new = nbformat.v4.new_markdown_cell if points and solution else nbformat.v4.new_code_cell
    marks = {"grade": bool(points), "grade_id": name, "locked": not solution, "solution": solution}
    marks |= {"schema_version": 3, "task": False} | ({"points": points} if points else {})
    return new(source, metadata={"nbgrader": marks})


def _exercise(name, factor, hidden):
    body = f"    ### BEGIN SOLUTION\n    return {factor} * x\n    ### END SOLUTION"
    test = (
        f"@check.exercise\ndef test_{name}({name}):\n"
        f"    check.close({name}(1), {factor}, mistakes={{'That adds instead.': 1 + {factor}}})\n"
        "    ### BEGIN HIDDEN TESTS\n    check.hidden()\n"
        f"    check.close({name}({hidden}), {factor} * {hidden})\n    ### END HIDDEN TESTS"
    )
    return [
        nbformat.v4.new_markdown_cell(f"## Exercise: `{name}`"),
        graded_cell(f"def {name}(x):\n{body}", name, solution=True),
        graded_cell(test, f"test_{name}", 4),
    ]


def write_tiny_master(root, factors=None, hidden=7, written=True, name=TINY):
    """A quick assignment: `double` and `triple` for 4 points each, and an essay for 2."""
    cells = [nbformat.v4.new_markdown_cell("# A tiny assignment")]
    cells.append(graded_cell("from regression_course import check", "setup"))
    for function, factor in (factors or {"double": 2, "triple": 3}).items():
        cells += _exercise(function, factor, hidden)
    if written:
        cells.append(nbformat.v4.new_markdown_cell("## Written question (2 points)\n\nWhy?"))
        essay = "=== BEGIN SOLUTION ===\nBecause.\n=== END SOLUTION ==="
        cells.append(graded_cell(essay, "essay", 2, solution=True))
    path = Unit(root, name).master
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)
    return release.load(Unit(root, name))


def make_course(root, settings=""):
    shutil.copytree(UNITS[MATRIX].master.parent, root / "solutions" / MATRIX)
    write_tiny_master(root)
    (root / "nbgrader_config.py").write_text((ROOT / "nbgrader_config.py").read_text() + settings)
    return root


def solved(master, **changes):
    """A notebook with the model answers, except those given. None leaves one blank."""
    answers = model_answers(master) | {c.id: "My view." for c in master.cells("written")}
    answers = {name: text for name, text in (answers | changes).items() if text is not None}
    return submission(master, answers)


def blank(master):
    return copy.deepcopy(master.release)


def cell(notebook, name):
    return next(cell for cell in notebook.cells if cell.get("id") == name)


def with_cells(notebook, *sources, at=2, kind="code"):
    new = nbformat.v4.new_code_cell if kind == "code" else nbformat.v4.new_markdown_cell
    notebook.cells[at:at] = [new(source) for source in sources]
    return notebook


def as_bytes(content):
    return content if isinstance(content, bytes) else json.dumps(content).encode()


def as_work(notebook, **companions):
    return Work(as_bytes(notebook), companions)


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def write_zip(target, files):
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return target


def run(root, *command, check=True):
    done = subprocess.run(list(map(str, command)), cwd=root, capture_output=True, text=True)
    assert done.returncode == 0 or not check, done.stdout + done.stderr
    return done


def regress(root, *arguments):
    """Run the command in this process, which is quicker, and return what it prints."""
    with contextlib.chdir(root), contextlib.redirect_stdout(io.StringIO()) as printed:
        cli.app(list(map(str, arguments)), standalone_mode=False)
    return printed.getvalue()


def grade(root, source, lms=None, out="out", name=TINY):
    return regress(root, "grade", name, source, "--out", out, *(["--lms", lms] if lms else []))


def hand_in(root, folder="class", **notebooks):
    return write_files(root / folder, {f"{name}/{FILE}": nb for name, nb in notebooks.items()})


def scores(root):
    """Each student's score, and the points that wait."""
    return {name: (row["score"], row["awaiting_manual"]) for name, row in grades(root).items()}


def uploaded(root):
    """The grades in upload.csv, by the LMS's id."""
    header, *lines = csv.reader((root / "out" / "upload.csv").read_text("utf-8").splitlines())
    if "Student" in header or "LastName" in header:
        return {line[header.index("ID")]: line[-1] for line in lines[1:]}
    return {line[0]: line[1] for line in lines}


def sheet(root, *lines, name="sheet.csv"):
    (root / name).write_text("\n".join(lines), "utf-8")
    return root / name


def moodle(root, name, notebooks):
    """A download, from notebooks by "Name_number"."""
    files = {f"{who}_assignsubmission_file/a.ipynb": nb for who, nb in notebooks.items()}
    return write_zip(root / name, files)


def roster(root, *ids):
    lines = [f"{own},Simulated {own},{own}@example.org" for own in ids]
    return regress(root, "roster", sheet(root, "id,name,email", *lines, name="roster.csv"))


def decide(root, student, *options):
    return regress(root, "student", student, *options, "--reason", "By agreement")


def reported(root, name=TINY):
    regress(root, "report", name, "--out", "out")
    return scores(root)


def totals(root, *options):
    regress(root, "term", "--out", "out", *options)
    return {row.pop("student_id"): list(row.values())[2:] for row in rows(root / "out/totals.csv")}


def import_marks(root, *files):
    """What the command prints, whether or not it leaves some marks out."""
    with contextlib.chdir(root), contextlib.redirect_stdout(io.StringIO()) as printed:
        with contextlib.suppress(CourseError):
            cli.app(["marks", "import", *map(str, files)], standalone_mode=False)
        return printed.getvalue()


def on_page(page):
    """What a marking page knows of each of its answers, by the answer's text."""
    pattern = (
        r'<template data-code="(?P<code>.*?)" data-question="(?P<question>.*?)" '
        r'data-answer="(?P<answer>.*?)" data-maximum="(?P<maximum>.*?)">\s*<div.*?>\s*(?P<text>.*)'
    )
    found = [match.groupdict() for match in re.finditer(pattern, page.read_text("utf-8"))]
    return {re.sub("<.*?>", "", item.pop("text")): item for item in found}


def saved_page(path, marker, items, name=TINY):
    """The file that a marking page saves. Each item is (what it knows, mark, comment, tick)."""
    marks = [
        known | {"mark": str(mark), "comment": comment, "at": f"2027-03-01T10:00:00.{tick:03}Z"}
        for known, mark, comment, tick in items
    ]
    path.write_text(json.dumps({"assignment": name, "marker": marker, "marks": marks}))
    return path


def stored(root):
    return {path: path.read_bytes() for path in root.glob("grading/facts/*")}


def feedback(root, student):
    return (root / "out" / "feedback" / f"{student}.html").read_text("utf-8")


def configure(root, line):
    with (root / "nbgrader_config.py").open("a") as config:
        config.write(f"{line}\n")


def add_to_master(root, *cells):
    unit = Unit(root, TINY)
    notebook = nbformat.read(unit.master, 4)
    notebook.cells += cells
    nbformat.write(notebook, unit.master)
    return release.load(unit)


def edit_master(root, change, name=TINY):
    """Call `change` with the master's cells by id, and save it."""
    unit = Unit(root, name)
    notebook = release.load(unit).notebook
    change({cell.id: cell for cell in notebook.cells})
    notebook.metadata.pop("built_from")
    unit.master_text.unlink(missing_ok=True)
    nbformat.write(notebook, unit.master)


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def grades(root):
    return {row["student_id"]: row for row in rows(root / "out" / "grades.csv")}


def gradebook(root):
    return Gradebook(f"sqlite:///{root / 'grading' / 'gradebook.db'}", "regression")


def mark(root, student, name, score, comment=None, extra=None):
    """Give a mark in the tiny assignment, as the formgrader does."""
    with gradebook(root) as book:
        found = book.find_grade(name, "assignment_90", TINY, student)
        found.manual_score, found.extra_credit = score, extra
        found.needs_manual_grade = score is None and found.auto_score is None
        if comment:
            book.find_comment(name, "assignment_90", TINY, student).manual_comment = comment
        book.db.commit()


def add_figure_question(root):
    """The tiny master, with a figure to draw and then a note to write."""
    write_tiny_master(root, written=False)
    note = "=== BEGIN SOLUTION ===\nBecause.\n=== END SOLUTION ==="
    figure = graded_cell("### BEGIN SOLUTION\npass\n### END SOLUTION", "figure", solution=True)
    figure.metadata.nbgrader.update(grade=True, points=2)
    return add_to_master(
        root,
        nbformat.v4.new_markdown_cell("## A figure (2 points)\n\nDraw it."),
        figure,
        nbformat.v4.new_markdown_cell("## A note (2 points)\n\nExplain it."),
        graded_cell(note, "note", 2, solution=True),
    )


def place(notebook, name):
    return [cell.get("id") for cell in notebook.cells].index(name)


def stripped(notebook):
    """As some editors save it, with no ids and no metadata."""
    for cell in notebook.cells:
        cell.pop("id", None)
        cell.metadata = {}
    return notebook
