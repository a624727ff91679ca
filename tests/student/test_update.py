"""`regress update` adds a later bundle to a work folder, and never loses anything."""

import hashlib
import json
import re
import shutil
import zipfile

import leaks
import nbformat
import pytest
from classroom import as_bytes, write_zip
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output
from support import ASSIGNMENTS, UNITS, master

from regression_tools.assignment import pairs, release
from regression_tools.assignment.notebooks import parse
from regression_tools.assignment.questions import STOCK_BLANK, WRITTEN_BLANK
from regression_tools.errors import CourseError
from regression_tools.judge.repair import repair
from regression_tools.judge.trial_run import model_answers, submission
from regression_tools.student import bundle, carry, editions, folder, materials, progress, saves

LESSON = "course/01_simple_least_squares.ipynb"
FIRST = "exercises/01_simple_least_squares/assignment_01.ipynb"
MINE = "def rmse(a, p):\n    return np.sqrt(np.mean((a - p) ** 2))"
CORRECTIONS = [
    ("Return the sum of squared errors, as one number.", "Return the SSE, as one number."),
    ("import sympy as sp\n", "import pandas as pd\nimport sympy as sp\n"),
    ("That is the square of the sum.", "That squares the sum."),
    ("The sum of the squared residuals.", "The SSE."),
    ("# 3.5-tonne van, and why?", "#"),
]


@pytest.fixture
def zipped(teacher, tmp_path):
    def write(name, units=None, week=None):
        bundle.write(tmp_path / name, bundle.choose(units, week))
        return tmp_path / name

    return write


@pytest.fixture
def work(zipped, work, tmp_path, monkeypatch):
    """The folder of a student who installed the bundle of week 1."""
    shutil.unpack_archive(zipped("week1.zip", week="1"), tmp_path / "week1")
    monkeypatch.setattr(materials, "root", lambda: tmp_path / "week1" / bundle.FOLDER)
    folder.refresh(work)
    return work


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


def sources(path):
    return [cell.source for cell in nbformat.read(path, 4).cells]


def insert(path, at, *cells):
    notebook = nbformat.read(path, 4)
    notebook.cells[at:at] = cells
    nbformat.write(notebook, path)


def test_a_later_week_is_added_linked_to_and_checked(work, zipped, type_in):
    insert(work / LESSON, 1, new_markdown_cell("My note."))
    assert "](02_matrix" not in "".join(sources(work / LESSON))
    assert folder.update(zipped("week2.zip", "02"), work) == [f"Copied 2 notebooks into {work}."]
    assert "](02_matrix" in "".join(sources(work / LESSON)) and "My note." in sources(work / LESSON)
    start = "".join(sources(work / materials.START_PAGE))
    assert "](01_simple" in start and "](02_matrix" in start and "](03_" not in start
    second = work / "exercises/02_matrix_least_squares/assignment_02.ipynb"
    type_in(second, **model_answers(master("02_matrix_least_squares")))
    assert "6 passed" in list(progress.report(work))[1]
    second.unlink()
    assert folder.refresh(work) == [f"Copied 1 notebook into {work}."]


def test_answers_and_own_cells_go_into_a_corrected_assignment(work, teacher, zipped, type_in):
    type_in(work / FIRST, rmse=MINE)
    own = new_code_cell("print(3)", outputs=[new_output("stream", text="3\n")])
    insert(work / FIRST, 4, own, new_markdown_cell("Ask about this."))
    before = (work / FIRST).read_bytes()
    teacher.correct("01", *CORRECTIONS)
    archive = zipped("corrected.zip", week="3")
    assert f"Updated {FIRST}, with your work in it." in folder.update(archive, work)
    expected = [
        cell.source for cell in submission(release.load(teacher.unit("01")), {"rmse": MINE}).cells
    ]
    after = nbformat.read(work / FIRST, 4)
    nbformat.validate(after)
    assert [cell.source for cell in after.cells[4:6]] == ["print(3)", "Ask about this."]
    assert after.cells[4].outputs == own.outputs
    rest = [cell.source for cell in after.cells[:4] + after.cells[6:]]
    assert rest == expected
    assert list(contents(work / saves.FOLDER).values()) == [before]
    settled = contents(work)
    assert folder.update(archive, work) == folder.refresh(work) == [f"{work} is up to date."]
    assert contents(work) == settled


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_every_answer_of_every_assignment_is_carried(name):
    answers = model_answers(master(name))
    corrected = submission(master(name), {})
    corrected.cells[0].source += "\n\nA correction."
    theirs = as_bytes(submission(master(name), answers))
    after = parse(carry.carried(theirs, as_bytes(corrected), UNITS[name].master.parent))
    assert [c.source for c in after.cells] == [answers.get(c.id, c.source) for c in corrected.cells]


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_a_note_anywhere_stays_a_note_in_its_place(name):
    theirs, corrected = submission(master(name), {}), submission(master(name), {})
    corrected.cells[0].source += "\n\nA correction."
    expected = [cell.source for cell in corrected.cells]
    for at in range(len(theirs.cells), 0, -1):
        theirs.cells.insert(at, new_markdown_cell(f"Note {at}."))
        expected.insert(at, f"Note {at}.")
    after = carry.carried(as_bytes(theirs), as_bytes(corrected), UNITS[name].master.parent)
    assert [cell.source for cell in parse(after).cells] == expected


@pytest.mark.parametrize("name", [name for name in ASSIGNMENTS if UNITS[name].is_case])
def test_a_started_case_keeps_its_tables(name):
    case, redrawn = master(name), b"tables_1_00000000.zip"
    corrected = as_bytes(case.release).replace(case.tables.encode(), redrawn)
    for answers, tables in [(model_answers(case), case.tables.encode()), ({}, redrawn)]:
        after = carry.carried(as_bytes(submission(case, answers)), corrected, case.folder)
        assert set(re.findall(rb"tables_\w+\.zip", after)) == {tables}


def test_notes_and_experiments_go_into_a_corrected_lesson(work, teacher, zipped, type_in):
    cells = nbformat.read(work / LESSON, 4).cells
    code = next(cell for cell in cells if cell.cell_type == "code")
    type_in(work / LESSON, **{code.id: f"{code.source}\nprint('mine')"})
    insert(work / LESSON, len(cells), new_markdown_cell("My note."))
    text = UNITS["01_simple_least_squares"].lesson_text.read_text("utf-8")
    corrected = pairs.from_text(text.replace("# ## Summary", "# ## In short"))
    teacher.save(teacher.root / LESSON, nbformat.writes(corrected).encode())
    folder.update(zipped("corrected.zip", week="1"), work)
    after = sources(work / LESSON)
    assert len(after) == len(cells) + 1 and {"My note.", f"{code.source}\nprint('mine')"} < {*after}
    assert "## In short" in "".join(after) and "## Summary" not in "".join(after)


def test_an_older_bundle_or_wheel_deletes_and_replaces_nothing(work, teacher, zipped, monkeypatch):
    older = zipped("older.zip", week="1")
    teacher.correct("01", *CORRECTIONS)
    folder.update(zipped("newer.zip", week="2"), work)
    assert "Return the SSE" in "".join(sources(work / FIRST))
    before = contents(work)
    assert folder.update(older, work)[-1].endswith("so it replaced nothing.")
    assert folder.refresh(work) == [f"{work} is up to date."]
    (materials.root() / materials.MADE).unlink()  # as in a wheel that no bundle made
    assert folder.refresh(work) == [f"{work} is up to date."]
    assert contents(work) == before


def test_a_folder_of_the_first_format_is_updated(work, teacher, zipped, type_in):
    """It has no store, nbgrader's own blank, and a record of plain digests."""
    (work / editions.STORE).unlink()
    first = json.loads(
        (teacher.root / FIRST).read_text("utf-8").replace(WRITTEN_BLANK, STOCK_BLANK)
    )
    (work / FIRST).write_text(json.dumps(first))
    del first["metadata"]["kernelspec"]
    digest = hashlib.sha256(json.dumps(first, sort_keys=True).encode()).hexdigest()
    assert editions.signature((work / FIRST).read_bytes()) == digest
    (work / folder.RECORD).write_text(json.dumps({FIRST: digest}))
    type_in(work / FIRST, rmse=MINE)
    folder.update(zipped("week2.zip", week="2"), work)
    found = repair(master("01_simple_least_squares"), parse((work / FIRST).read_bytes()))
    assert (found.answers, found.notes) == ({"rmse": MINE}, [])
    assert WRITTEN_BLANK in sources(work / FIRST)


def test_a_damaged_notebook_is_kept_and_the_rest_is_added(work, teacher, zipped):
    (work / FIRST).write_text("<<<<<<< HEAD\n{")
    teacher.correct("01", *CORRECTIONS)
    copied, kept, _ = folder.update(zipped("week2.zip", week="2"), work)
    assert copied.startswith("Copied 2") and "conflict markers" in kept
    assert (work / FIRST).read_text() == "<<<<<<< HEAD\n{"


def test_a_changed_library_is_told_with_the_command_that_installs_it(work, zipped):
    archive = zipped("week2.zip", week="2")
    write_zip(archive, leaks.unpacked(archive) | {f"{bundle.FOLDER}/lib/new.py": b"NEW = 1"})
    copied, changed, command = folder.update(archive, work)
    assert copied.startswith("Copied 2") and "library has changed" in changed
    assert command.endswith(f'pip install "{archive.resolve()}"')


@pytest.mark.parametrize(
    "entry", ["{top}/exercises/x/../../../out", "{here}/out", "{top}\\..\\out"]
)
def test_no_entry_is_written_outside_the_folder(work, zipped, tmp_path, entry):
    archive = zipped("week2.zip", week="2")
    with zipfile.ZipFile(archive, "a") as opened:
        opened.writestr(entry.format(top=bundle.FOLDER, here=tmp_path), "x")
    before = contents(tmp_path)
    with pytest.raises(CourseError, match="outside its own folder"):
        folder.update(archive, work)
    assert contents(tmp_path) == before


def test_the_wrong_file_or_folder_is_refused(work, zipped, tmp_path):
    good = zipped("week2.zip", week="2")
    bundle.write_for_colab(tmp_path / "colab.zip", bundle.choose("01"), "")
    (tmp_path / "cut.zip").write_bytes(good.read_bytes()[:5000])
    for name, message in [("none", "no file"), ("cut", "damaged"), ("colab", "for Colab")]:
        with pytest.raises(CourseError, match=message):
            folder.update(tmp_path / f"{name}.zip", work)
    with pytest.raises(CourseError, match="not a work folder"):
        folder.update(good, tmp_path / "mistyped")
    with pytest.raises(CourseError, match="the course's own files"):
        folder.update(good, materials.root())


@pytest.mark.parametrize("remembered", [True, False])
def test_a_newer_bundles_folder_leads_to_the_existing_work(
    work, zipped, tmp_path, monkeypatch, remembered
):
    if remembered:
        folder.remember(work)
    else:
        work = work.rename(materials.root() / "my-work")
    shutil.unpack_archive(zipped("week2.zip", week="2"), tmp_path / "week2")
    monkeypatch.chdir(tmp_path / "week2" / bundle.FOLDER)
    assert folder.find(anywhere=False) == work.resolve()
    monkeypatch.chdir(tmp_path / "week2")
    assert folder.find(anywhere=False) == folder.DEFAULT


def saved_by_a_stale_tab(path, before, typed):
    notebook = nbformat.reads(before.decode(), 4)
    notebook.cells.insert(3, new_code_cell(typed))
    nbformat.write(notebook, path)


@pytest.mark.parametrize("begun", [True, False])
@pytest.mark.parametrize(
    "change",
    [CORRECTIONS[0], ("# ## Exercise 2", "# The SSE.\n\n# %% [markdown]\n# ## Exercise 2")],
)
def test_a_correction_returns_after_an_open_tab_saves_over_it(
    work, teacher, zipped, type_in, begun, change
):
    type_in(work / FIRST, **({"rmse": MINE} if begun else {}))
    before = (work / FIRST).read_bytes()
    teacher.correct("01", change)
    folder.update(archive := zipped("corrected.zip", week="1"), work)
    corrected = set(sources(work / FIRST))
    saved_by_a_stale_tab(work / FIRST, before, "typed = 'later'")
    assert f"Kept your {FIRST}, which has a newer version." in folder.refresh(work)
    assert f"Updated {FIRST}, with your work in it." in folder.update(archive, work)
    assert set(sources(work / FIRST)) == corrected | {"typed = 'later'"}
    assert folder.update(archive, work) == [f"{work} is up to date."]


@pytest.mark.parametrize("lab_first", [False, True])
@pytest.mark.parametrize("name", [FIRST.replace("assignment_01", "Ann's"), "homework/one.ipynb"])
def test_a_renamed_assignment_is_corrected_too(work, teacher, zipped, type_in, name, lab_first):
    type_in(work / FIRST, rmse=MINE)
    (work / name).parent.mkdir(exist_ok=True)
    (work / FIRST).rename(work / name)
    nbformat.write(nbformat.v4.new_notebook(cells=[new_code_cell("1")]), work / "notes.ipynb")
    if lab_first:
        folder.refresh(work)
    teacher.correct("01", *CORRECTIONS)
    lines = folder.update(archive := zipped("corrected.zip", week="1"), work)
    assert f"Updated {name}, with your work in it." in lines
    assert MINE in sources(work / name) and "Return the SSE" in "".join(sources(work / name))
    assert sources(work / "notes.ipynb") == ["1"]
    assert folder.update(archive, work) == [f"{work} is up to date."]
