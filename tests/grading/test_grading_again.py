"""The instructor's afternoon: manual marks, resubmissions, corrections and interruptions."""

import subprocess
import time

import psutil
import pytest
from classroom import (
    ADDS,
    FILE,
    TINY,
    ZERO,
    as_bytes,
    configure,
    feedback,
    grade,
    gradebook,
    grades,
    hand_in,
    mark,
    rows,
    run,
    scores,
    solved,
    uploaded,
    write_files,
    write_tiny_master,
    write_zip,
)

from regression_tools import workers
from regression_tools.classroom import to_folders
from regression_tools.errors import CourseError
from regression_tools.judge.verdicts import Judge

SMALL_ONLY = "def double(x):\n    return 2 * x if x < 10 else 0"


@pytest.mark.usefixtures("quick")
def test_a_resubmission_keeps_the_marks_of_unchanged_answers_and_flags_the_others(root, tiny):
    first = solved(tiny, triple=ADDS)
    source = hand_in(root, ann=first, bob=first, cy=first)
    grade(root, source)
    for student in ["ann", "bob", "cy"]:
        mark(root, student, "essay", 1.5, "Say <more>.")
    mark(root, "bob", "test_triple", 1)
    assert "Notebooks run: 0." in grade(root, source)
    assert scores(root) == {"ann": ("5.5", "0"), "bob": ("6.5", "0"), "cy": ("5.5", "0")}
    assert "Say &lt;more&gt;." in feedback(root, "ann")

    hand_in(root, ann=solved(tiny), bob=solved(tiny, essay="A new view."))
    assert "Notebooks run: 2." in grade(root, source)
    assert scores(root) == {"ann": ("9.5", "0"), "bob": ("4", "6"), "cy": ("5.5", "0")}
    assert "essay has changed since its manual mark of 1.5" in grades(root)["bob"]["note"]
    kept = [path.read_bytes() for path in (root / "grading/received" / TINY / "ann").iterdir()]
    assert sorted(kept) == sorted([as_bytes(first), as_bytes(solved(tiny))])


@pytest.mark.usefixtures("quick")
def test_running_the_zip_again_does_not_undo_a_file_sent_in_since(root, tiny):
    files = {f"ann_11_501_{FILE}": b"{", f"bob_12_502_{FILE}": solved(tiny, triple=None)}
    source = write_zip(root / "class.zip", files)
    grade(root, source)
    assert scores(root) == {"11": ("", "0"), "12": ("4", "2")}
    grade(root, hand_in(root, "emailed", **{"11": solved(tiny)}))
    assert scores(root) == {"11": ("8", "2"), "12": ("4", "2")}
    grade(root, source)
    assert scores(root) == {"11": ("8", "2"), "12": ("4", "2")}

    grade(root, hand_in(root, "emailed", **{"12": solved(tiny)}))
    grade(root, write_zip(root / "downloaded again.zip", files))
    assert scores(root) == {"11": ("8", "2"), "12": ("8", "2")}

    grade(root, hand_in(root, "other", **{"12": solved(tiny, triple=None)}))
    assert scores(root) == {"11": ("8", "2"), "12": ("4", "2")}
    assert "replaces a later one" in grades(root)["12"]["note"]
    assert "Flagged" in grades(root)["12"]["note"]


def test_a_fault_on_one_notebook_spares_the_class_and_is_tried_again(root, tiny, monkeypatch):
    source = hand_in(root, ann=solved(tiny), bob=solved(tiny, essay=None))
    with monkeypatch.context() as patch:
        run = Judge.run
        patch.setattr(
            Judge, "run", lambda j, w, **k: 1 / (b"My view" not in w.notebook) and run(j, w, **k)
        )
        assert "Unreadable: ann: The grader failed" in grade(root, source)
    assert scores(root) == {"ann": ("", "0"), "bob": ("8", "0")}
    assert "Notebooks run: 1." in grade(root, source)
    assert scores(root)["ann"] == ("8", "2")


def test_workers_can_be_spawned_where_there_is_no_fork(root, tiny, monkeypatch):
    monkeypatch.setattr(workers, "CAN_FORK", False)
    grade(root, hand_in(root, ann=solved(tiny, triple=ADDS)))
    assert scores(root) == {"ann": ("4", "2")}


@pytest.mark.usefixtures("quick")
def test_a_date_that_could_be_either_month_is_not_guessed(root, tiny):
    source = write_files(hand_in(root, ann=solved(tiny)), {"ann/timestamp.txt": b"01/02/2027"})
    configure(root, ZERO)
    (root / "course.toml").write_text("[units.90]\ndue = 2027-01-15")
    assert "It may be late, but its time is not like" in grade(root, source)
    assert "Flagged" in grades(root)["ann"]["note"]


@pytest.mark.usefixtures("quick")
def test_changes_to_the_master_are_graded_and_lose_no_manual_mark(root, tiny):
    source = hand_in(root, ann=solved(tiny, double=SMALL_ONLY))
    grade(root, source)
    mark(root, "ann", "essay", 2, "Good.")

    write_tiny_master(root, hidden=70)
    grade(root, source)
    assert scores(root) == {"ann": ("6", "0")}

    write_tiny_master(root, {"double": 2, "quadruple": 4, "triple": 3})
    run(root, "nbgrader", "generate_assignment", TINY, "--force")
    assert "quadruple" in (root / "exercises" / TINY / FILE).read_text("utf-8")
    grade(root, source)
    assert (grades(root)["ann"]["score"], grades(root)["ann"]["max_score"]) == ("10", "14")

    write_tiny_master(root, written=False)
    with pytest.raises(CourseError, match="essay, which has manual marks"):
        grade(root, source)

    write_tiny_master(root, {"double": 2})
    grade(root, source)
    assert (grades(root)["ann"]["score"], grades(root)["ann"]["max_score"]) == ("6", "6")
    assert "Good." in feedback(root, "ann")


def test_a_killed_run_leaves_no_process_and_the_next_run_finishes_the_job(root, tiny):
    slow = "import time\ntime.sleep(0.5)\ndef double(x):\n    return 2 * x"
    size = 4 * psutil.cpu_count()
    source = hand_in(root, **{f"s{k}": solved(tiny, double=f"{slow} # {k}") for k in range(size)})
    command = ["regress", "grade", TINY, source, "--out", "out"]
    process = psutil.Popen(command, cwd=root, stdout=subprocess.DEVNULL)
    while not any("findings" in p.read_text() for p in root.glob("grading/facts/*.jsonl")):
        assert process.poll() is None
        time.sleep(0.02)
    family = process.children(recursive=True)
    process.kill()
    process.wait()
    alive = psutil.wait_procs(family, timeout=20)[1]
    assert family and [p for p in alive if p.status() != psutil.STATUS_ZOMBIE] == []

    count = int(grade(root, source).removeprefix("Notebooks run: ").partition(".")[0])
    assert 0 < count < size
    assert list(scores(root).values()) == [("8", "2")] * size


@pytest.mark.usefixtures("quick")
def test_due_dates_extensions_and_penalties_are_nbgraders(root, tiny):
    with (root / "nbgrader_config.py").open("a") as config:
        config.write('c.LateSubmissionPlugin.penalty_method = "zero"\n')
    source = hand_in(root, ann=solved(tiny), bob=solved(tiny))
    times = {"ann": b"2026-03-01 11:00:00 UTC", "bob": b"2026-03-01 14:00:00 UTC"}
    write_files(source, {f"{name}/timestamp.txt": time for name, time in times.items()})
    with gradebook(root) as book:
        book.add_assignment(TINY, duedate="2026-03-01 12:00:00 UTC")
        book.add_student("cy", first_name="Cy", last_name="Absent")
    grade(root, source)
    mark(root, "bob", "essay", 2)
    grade(root, source)
    assert scores(root) == {"ann": ("8", "2"), "bob": ("0", "0"), "cy": ("", "0")}
    assert "Late by 2 hours, penalty 10" in grades(root)["bob"]["note"]
    assert (grades(root)["cy"]["name"], grades(root)["cy"]["status"]) == ("Cy Absent", "missing")

    with gradebook(root) as book:
        book.grant_extension(TINY, "bob", hours=3)
    grade(root, source)
    assert scores(root)["bob"] == ("10", "0")

    write_files(source, {"ann/timestamp.txt": times["bob"]})
    grade(root, source)
    assert scores(root)["ann"] == ("0", "2")
    (source / "ann" / "timestamp.txt").unlink()
    grade(root, source)
    assert scores(root)["ann"] == ("8", "2")


@pytest.mark.usefixtures("quick")
def test_a_long_list_of_those_left_out_goes_to_the_report_alone(root, tiny):
    source = write_zip(root / "class.zip", {f"a_11_501_{FILE}": solved(tiny, essay=None)})
    lines = ["Student,ID,Tiny (7)", "    Points Possible,,50"]
    (root / "canvas.csv").write_text("\n".join(lines + [f"S{k},{k}," for k in range(11, 31)]))
    printed = grade(root, source, root / "canvas.csv")
    assert printed.count("Left out") == 1 and "Left out of upload.csv: 19 students." in printed
    assert "30 S30: missing" in (root / "out" / "report.html").read_text("utf-8")


@pytest.mark.usefixtures("quick")
def test_only_final_grades_are_uploaded(root, tiny):
    done = solved(tiny, essay=None)
    files = {f"a_11_501_{FILE}": done, f"b_12_502_{FILE}": solved(tiny), f"c_13_503_{FILE}": done}
    files |= {f"d_14_504_{FILE}": done, "d_14_505_b.ipynb": solved(tiny, essay=None, triple=ADDS)}
    source = write_zip(root / "class.zip", files)
    sheet = root / "canvas.csv"
    lines = ["Student,ID,Tiny (7)", "    Points Possible,,50", "A,11,", "B,12,", "D,14,", "E,15,"]
    sheet.write_text("\n".join(lines))

    printed = grade(root, source, sheet)
    assert uploaded(root) == {"11": "40.00"}
    for left in ["12 B: awaits manual", "on the roster: 13 c", "14 D: flagged", "15 E: missing"]:
        assert left in printed
    mark(root, "12", "essay", 1)
    with gradebook(root) as book:
        book.find_submission_notebook("assignment_90", TINY, "14").flagged = False
        book.db.commit()
    grade(root, source, sheet)
    assert uploaded(root) == {"11": "40.00", "12": "45.00", "14": "40.00"}
    assert sheet.read_text() == "\n".join(lines)
    grade(root, source)
    assert not (root / "out" / "upload.csv").exists()


@pytest.mark.usefixtures("quick")
def test_a_student_graded_into_another_folder_still_reaches_the_sheet(root, tiny):
    done = solved(tiny, essay=None)
    grade(root, hand_in(root, "early", **{"11": done}), out="earlier")
    (root / "canvas.csv").write_text("Student,ID,Tiny (7)\nPoints Possible,,10\nA,11,\nB,12,")
    grade(root, hand_in(root, "late", **{"12": done}), root / "canvas.csv")
    assert [row["Tiny (7)"] for row in rows(root / "out/upload.csv")] == ["10", "8.00", "8.00"]


@pytest.mark.usefixtures("quick")
def test_a_run_that_stopped_under_another_master_leaves_nothing_stale(root, tiny, monkeypatch):
    source = hand_in(root, ann=solved(tiny))
    grade(root, source)
    write_tiny_master(root, hidden=70)
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(to_folders, "write", None)
        grade(root, source)
    write_tiny_master(root)
    assert "Notebooks run: 0." in grade(root, source)
    assert scores(root) == {"ann": ("8", "2")}


def test_work_goes_round_nbgraders_exchange(root, tiny, tmp_path):
    exchange, home = tmp_path / "exchange", tmp_path / "student"
    exchange.mkdir(mode=0o777), home.mkdir()
    options = [TINY, "--course=regression", f"--Exchange.root={exchange}"]
    options.append(f"--Exchange.cache={home / 'cache'}")
    run(root, "nbgrader", "generate_assignment", TINY)
    run(root, "nbgrader", "release_assignment", *options)
    write_files(home / TINY, {FILE: solved(tiny, triple=ADDS)})
    run(home, "nbgrader", "submit", *options)
    run(root, "nbgrader", "collect", *options)
    grade(root, root / "grading" / "submitted")
    assert list(scores(root).values()) == [("4", "2")]
    assert "Notebooks run: 0." in grade(root, exchange / "regression" / "inbound")
    run(root, "nbgrader", "release_feedback", *options)
    run(home, "nbgrader", "fetch_feedback", *options)
    (page,) = home.glob(f"{TINY}/feedback/*/assignment_90.html")
    assert "That adds instead." in page.read_text("utf-8")
