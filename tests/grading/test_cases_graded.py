"""A case from the deal to its feedback: whose table is whose, who is held, and who is told."""

import contextlib
import json
import re
import shutil
import zipfile

import nbformat
import pytest
from classroom import (
    decide,
    feedback,
    grade,
    gradebook,
    grades,
    hand_in,
    make_course,
    moodle,
    regress,
    reported,
    roster,
    run,
    scores,
    sheet,
    solved,
    stored,
    with_cells,
)
from nbgrader.utils import compute_checksum
from support import ROOT, UNITS, master

from regression_course import cases
from regression_course.check.failures import CheckFailure
from regression_tools.authoring import variants
from regression_tools.classroom.course import Course
from regression_tools.judge.trial_run import model_answers

pytestmark = [pytest.mark.usefixtures("quick"), pytest.mark.xdist_group("dealing")]
CASE = "case_1_dirty_table"
CLASS = ["ann", "bo", "cy", "dee", "0712345"]
PUBLIC = master(CASE)


def add_the_case(root):
    for folder in ("solutions", "exercises"):
        shutil.copytree(ROOT / folder / CASE, root / folder / CASE)
    (root / "course").mkdir()
    shutil.copy(UNITS["00_start_here"].lesson, root / "course")
    return root


def bundled(root, *options):
    """The case as a student gets it, and the master of its notebook."""
    regress(root, "bundle", "class.zip", "--units", "case_1", *options)
    with zipfile.ZipFile(root / "class.zip") as archive:
        (name,) = [name for name in archive.namelist() if re.search("(tables|key)_1", name)]
        case = cases.Case(type(root)(archive.extract(name, root / "unzipped")))
    return case, Course.at(root).assignment(CASE).master.with_tables(case.path.name)


@pytest.fixture(scope="module")
def first_deal(tmp_path_factory):
    root = add_the_case(make_course(tmp_path_factory.mktemp("dealt") / "course"))
    roster(root, *CLASS)
    bundled(root)
    return root


@pytest.fixture
def dealt(root, first_deal):
    shutil.copytree(first_deal / "grading", root / "grading", dirs_exist_ok=True)
    return bundled(add_the_case(root))


def done_as(case, student_id, **changes):
    unwritten = {cell.id: None for cell in case.cells("written")}
    return solved(case, student_id=f'student_id = "{student_id}"', **unwritten | changes)


def held(root):
    return {name for name, row in grades(root).items() if "Flagged" in row["note"]}


def test_each_student_has_a_secret_table_of_their_own_and_no_id_is_listed(root, dealt):
    case, _ = dealt
    labels = {case.label(own) for own in CLASS}
    assert len({case.tables(own)[0].to_csv() for own in CLASS}) == len(CLASS)
    assert {case.label(f" {own.upper()}@Example.org") for own in CLASS} == labels
    for made_up in ["anne", "712345", *map(str, range(300))]:
        with pytest.raises(CheckFailure, match="No table was dealt"):
            case.label(made_up)
    assert not re.search(r'"(ann|dee|0712345)\b', json.dumps(case.about))

    public = cases.Case(PUBLIC.folder / PUBLIC.tables)
    theirs = {public.tables_of(label)["records"].to_csv() for label in public.keys.by_label}
    assert not theirs & {case.tables_of(n)["records"].to_csv() for n in [*labels, "practice 1"]}
    with zipfile.ZipFile(root / "class.zip") as archive:
        text = archive.read(f"regression-course/exercises/{CASE}/case_1.ipynb").decode()
    (setup,) = [cell for cell in nbformat.reads(text, 4).cells if case.path.name in cell.source]
    assert setup.metadata.nbgrader.checksum == compute_checksum(setup)


def test_a_later_bundle_draws_nothing_again(root, dealt, monkeypatch):
    before = dealt[0].path.read_bytes()
    monkeypatch.setattr(variants, "draw", None)
    roster(root, "late")
    (root / "course.toml").write_text('seed = "another"')
    assert bundled(root)[0].path.read_bytes() == before


def test_a_public_bundle_has_the_repositorys_tables_and_records_nothing(root):
    assert bundled(add_the_case(root), "--public")[0].path.name == PUBLIC.tables
    assert not stored(root)


def test_gradescope_and_the_exchange_get_the_terms_tables(root, dealt, tmp_path):
    name = dealt[0].path.name
    regress(root, "gradescope", "case_1", "auto.zip")
    zips = [n for n in zipfile.ZipFile(root / "auto.zip").namelist() if n.endswith(".zip")]
    assert zips == [f"master/{name.replace('tables', 'key')}", f"master/{name}"]
    (tmp_path / "exchange").mkdir(mode=0o777)
    run(root, "nbgrader", "release_assignment", CASE, f"--Exchange.root={tmp_path / 'exchange'}")
    assert {p.name for p in tmp_path.glob(f"exchange/*/outbound/{CASE}/*")} == {
        name,
        "case_1.ipynb",
    }


def test_work_on_any_table_but_ones_own_is_held_and_accuses_nobody(root, dealt):
    _, case = dealt
    roster(root, "late", "old")
    borrowed = f'records, this_morning = case.tables("ann")\n{model_answers(case)["bad_rows"]}'
    notebooks = {
        "ann": done_as(case, " Ann@example.org "),
        "bo": done_as(case, "ann"),
        "cy": done_as(case, "cy", bad_rows=borrowed),
        "dee": with_cells(done_as(case, "practice 1"), 'student_id = "dee"', at=-2),
        "0712345": done_as(case, "0712345", slope="slope, intercept = 1 / 3, 0"),
        "late": done_as(case, "late"),
        "old": done_as(PUBLIC, "old"),
    }
    assert "has no due date" in grade(root, hand_in(root, **notebooks), name=CASE)
    assert held(root) == {"bo", "cy", "dee", "late", "old"}
    assert [scores(root)[name][0] for name in ("ann", "0712345")] == ["10", "5"]
    assert "--accept-tables" in (root / "out/report.html").read_text("utf-8")
    for name in held(root):
        text = feedback(root, name).partition("<body>")[2]
        assert "not ready yet" in text and not re.search("classmate|another|true", text)
    assert "What was true in your data" in feedback(root, "ann")

    regress(root, "grade", CASE, "--accept-tables", "--out", "out")
    assert held(root) == {"bo", "cy", "dee", "late"} and scores(root)["old"] == ("10", "0")


def test_a_newcomers_code_opens_a_spare_table_that_is_theirs_alone(root, dealt):
    student, case = dealt
    codes = re.findall('student_id = "(.*?)"', roster(root, "eve", "fay"))
    assert len({student.label(typed) for typed in [*codes, *CLASS]}) == len(CLASS) + 2
    assert codes[0] in regress(root, "student", "eve")
    grade(root, hand_in(root, eve=done_as(case, codes[0]), fay=done_as(case, codes[0])), name=CASE)
    assert held(root) == {"fay"} and scores(root)["eve"] == ("10", "0")


def test_a_group_may_work_on_any_members_table(root, dealt):
    lines = [
        f"Participant {n},{w},{w}@example.org,,Team,,10,Yes" for n, w in enumerate(["ann", "bo"])
    ]
    lms = sheet(
        root, "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,X", *lines
    )
    grade(root, moodle(root, "a.zip", {"Team_7": done_as(dealt[1], "bo")}), lms, name=CASE)
    assert not held(root) and scores(root)["ann"] == scores(root)["bo"] == ("10", "0")


def test_before_there_is_a_roster_ids_pick_and_a_made_up_id_on_a_friends_table_is_held(
    root, monkeypatch
):
    monkeypatch.setattr(variants, "VARIANTS", 5)
    student, case = bundled(add_the_case(root))
    assert student.path.name != PUBLIC.tables
    labels = {typed: student.label(typed) for typed in map(str, range(100))}
    same = [typed for typed in labels if labels[typed] == student.label("ann")]
    other = next(typed for typed in labels if typed not in same)
    typed = {"ann": "ann", same[0]: same[0], "bo": same[1], "cy": other}
    grade(root, hand_in(root, **{who: done_as(case, own) for who, own in typed.items()}), name=CASE)
    assert held(root) == {"bo"}

    roster(root, *typed)
    assert bundled(root)[0].path.name == student.path.name
    assert set(reported(root, CASE).values()) == {("10", "0")} and held(root) == {"bo"}

    (root / "course.toml").write_text("[units]\ncase_1 = { due = 2026-01-01 }")
    decide(root, same[0], "--extend", CASE, "--days", "3650")
    reported(root, CASE)
    assert ["not ready" in feedback(root, who) for who in ("ann", "cy")] == [True, False]


def test_last_years_notebook_is_held(root, dealt):
    source = hand_in(root, ann=done_as(dealt[1], "ann"), bo=done_as(PUBLIC, "bo"))
    shutil.rmtree(root / "grading")
    assert "not among this term's tables" in grade(root, source, name=CASE)
    assert scores(root)["ann"][0] == "" and held(root) == {"bo"}


@pytest.mark.parametrize(("due", "days"), [("2090-01-01", "0"), ("2026-01-01", "3650")])
def test_no_feedback_tells_the_truth_before_its_holders_date(root, dealt, due, days):
    (root / "course.toml").write_text(f"[units]\ncase_1 = {{ due = {due} }}")
    draft = done_as(dealt[1], "ann", slope="slope, intercept = 1, 0")
    grade(root, moodle(root, "a.zip", {"Simulated ann_1": draft}), name=CASE)
    decide(root, "ann", "--extend", CASE, "--days", days)
    assert "withheld from 1 student" in regress(root, "report", CASE, "--out", "out")
    with zipfile.ZipFile(root / "out/feedback.zip") as archive:
        page = archive.read(*archive.namelist()).decode()
    assert "not ready yet" in page and not re.search("What was true|allows", page)


def test_a_limit_can_be_corrected_after_the_tables_are_out(root, dealt):
    student, case = dealt
    key = cases.Case(case.tables_path(case.tables), case.folder).keys.by_label[student.label("ann")]
    slope = key["truth"]["line"][1]
    notebook = done_as(case, "ann", slope=f"slope = {1.04 * slope}", weights=None)
    grade(root, hand_in(root, ann=notebook), name=CASE)
    assert scores(root)["ann"] == ("5", "0")
    generator = case.folder / "generator.py"
    generator.write_text(generator.read_text().replace("1.03 * slope", "1.05 * slope"))
    assert "the tests have changed" in regress(root, "report", CASE)
    regress(root, "build", CASE)
    regress(root, "grade", CASE, "--out", "out")
    assert scores(root)["ann"] == ("8", "0")
    assert [path.name for path in case.folder.glob("tables*")] == [PUBLIC.tables]
    assert bundled(root)[0].path.name == student.path.name


def test_a_mark_waits_when_the_table_changes(root, dealt):
    notebooks = [done_as(dealt[1], own, note="The same words.") for own in ("bo", "ann")]
    grade(root, hand_in(root, ann=notebooks[0]), name=CASE)
    with gradebook(root) as book:
        book.find_grade("note", "case_1", CASE, "ann").manual_score = 3
        book.db.commit()
    grade(root, hand_in(root, ann=notebooks[1]), name=CASE)
    assert scores(root)["ann"] == ("10", "3")


@pytest.mark.parametrize("typed", ['""', "0712345", "ab123", '"..."'])
def test_an_id_that_opens_no_table_is_named_as_the_cause(root, dealt, typed):
    notebook = solved(dealt[1], student_id=f"student_id = {typed}", figure=None, note=None)
    grade(root, hand_in(root, ann=notebook), name=CASE)
    told = re.findall(r'"box mistake">\s*<p>(.*)', feedback(root, "ann"))
    assert len(told) == 4 and all("student_id" in line for line in told)


@pytest.mark.parametrize("public", [True, False])
def test_a_mistake_is_named_only_if_the_answer_matches_it(root, dealt, public):
    case = PUBLIC if public else dealt[1]
    with contextlib.chdir(case.folder):
        judged = cases.Case(case.tables_path(case.tables))
    for label in ("variant 0", "variant 1", "variant 2"):
        rule, slope = (
            judged.keys.rules(label)["slope"],
            judged.keys.by_label[label]["truth"]["line"][1],
        )
        mistakes = judged.keys.mistakes(label, "slope", lambda label=label: judged.tables_of(label))
        assert "kg for each mV" in rule.message(round(1 / slope, 3), mistakes)
        for unrelated in (slope / 3, 2 / slope, 0):
            assert "kg for each mV" not in rule.message(unrelated, mistakes)


def test_the_documented_update_works_after_a_deal_and_commits_no_secret(root, dealt, tmp_path):
    def git(folder, line):
        identity = "GIT_{0}_NAME=Simulated GIT_{0}_EMAIL=simulated@example.org"
        names = " ".join(identity.format(role) for role in ("AUTHOR", "COMMITTER"))
        return run(folder, "sh", "-ec", f"export {names}\n{line}").stdout

    shutil.copy(ROOT / ".gitignore", root)
    (root / "lib").mkdir(), (root / "lib/module.py").touch()
    git(root, "git init -q && git add .gitignore course exercises lib solutions && git commit -m a")
    git(tmp_path, f"git clone {root} upstream && cd upstream && git commit --allow-empty -m b")
    git(root, f"git remote add origin {tmp_path}/upstream && git fetch")
    git(root, "git branch -u origin/$(git branch --show-current)")
    docs = (ROOT / "docs/instructors.md").read_text("utf-8")
    git(root, "\n".join(re.findall(r"(?m)^ +(git .*)", docs)))
    tracked = git(root, "git ls-files; git log --format=%s").split()
    assert "b" in tracked and not [name for name in tracked if name.startswith("grading")]
    assert not [name for name in tracked if dealt[0].path.stem.removeprefix("tables") in name]


@pytest.mark.parametrize(("typed", "told"), [("Practise 2", True), ("ab123", False)])
def test_progress_on_a_practice_table_says_to_put_ones_own_id_back(tmp_path, typed, told):
    folder = shutil.copytree(UNITS[CASE].release.parent, tmp_path / "exercises" / CASE)
    nbformat.write(done_as(PUBLIC, typed), folder / "case_1.ipynb")
    assert ("cannot be handed in" in regress(tmp_path, "progress", tmp_path)) == told
