"""Play a short term with a simulated class in a copy of the course, and show its pages."""

import csv
import random
import shutil
import subprocess
import sys
import webbrowser
import zipfile
from pathlib import Path

import simulated_class

from regression_tools import layout
from regression_tools.assignment import release

SIZE = 24
COURSE = Path("build", "demo").resolve()
PLAN = """\
timezone = "Europe/London"

[units]
01 = { week = 1, due = 2026-01-16 }
02 = { week = 2, due = 2026-01-23 }
case_1 = { week = 3, due = 2026-01-30, weight = 2 }

[exams.quiz]
due = 2026-01-26
units = ["01", "02"]
minutes = 15
points = 10
versions = 2
weight = 1

[exams.case_1_follow_up]
due = 2026-02-02
follows = "case_1"
points = 6
weight = 0.5
"""


def regress(*arguments: str) -> None:
    print("\n$ regress", *(f'"{word}"' if " " in word else word for word in arguments), flush=True)
    command = [Path(sys.executable).with_name("regress"), *arguments]
    if arguments[0] == "grade" and sys.platform != "linux":
        command.append("--no-sandbox")
    subprocess.run(command, cwd=COURSE, check=True)


def write_table(name: str, rows: list[list[object]]) -> None:
    with (COURSE / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def download(unit: layout.Unit, week: int) -> str:
    """A zip as Canvas makes them. One file is renamed, one is cut short, and two students stop."""
    tables = "".join(path.name for path in COURSE.glob(f"grading/cases/{unit.name}/tables_*.zip"))
    notebooks = simulated_class.notebooks(unit, simulated_class.skills(SIZE), tables=tables)
    with zipfile.ZipFile(COURSE / f"week-{week}.zip", "w") as archive:
        for k, notebook in enumerate(notebooks):
            file = "final version.ipynb" if k == 3 else unit.master.name
            data = notebook[:5000] if (k, week) == (7, 2) else notebook
            if week == 1 or k not in (5, 11):
                archive.writestr(f"simulated_{1000 + k}_{week}{7000 + k}_{file}", data)
    return f"week-{week}.zip"


def simulate_marking(unit: layout.Unit, leave: int) -> None:
    """A table of marks, in place of the files that markers would save from their pages."""
    rng = random.Random(unit.name)
    rows = [["assignment", "student_id", "question", "mark", "comment"]]
    with (COURSE / "grading/results" / unit.name / "scores.csv").open(encoding="utf-8") as file:
        waiting = [row for row in csv.DictReader(file) if row["message"] == "Still to be marked."]
    for row in waiting[leave:]:
        mark = rng.randint(1, int(row["max_score"]))
        rows.append([unit.number, row["student_id"], row["exercise"], mark, "A simulated mark."])
    write_table("marks.csv", rows)


def sit(exam: str, points: int) -> None:
    """Write the papers, and fill in their marks.csv. One student's mark is left to wait."""
    regress("exam", exam)
    rng = random.Random(exam)
    name = f"grading/results/{exam}/marks.csv"
    with (COURSE / name).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for row in rows[:-1]:
        row["mark"] = str(rng.randint(points // 2, points))
    write_table(name, [list(rows[0]), *(list(row.values()) for row in rows)])
    regress("marks", "import", name)


def main() -> None:
    units = [layout.assignment(Path.cwd(), name) for name in ("01", "02", "case_1")]
    shutil.rmtree(COURSE, ignore_errors=True)
    for unit in units:
        shutil.copytree(unit.master.parent, COURSE / "solutions" / unit.name)
        shutil.copytree(unit.release.parent, COURSE / "exercises" / unit.name)
    shutil.copytree("course", COURSE / "course")
    shutil.copy("nbgrader_config.py", COURSE)
    (COURSE / "course.toml").write_text(PLAN, encoding="utf-8")
    columns = [f"{release.load(unit).title} ({k})" for k, unit in enumerate(units, start=1)]
    header = [
        ["Student", "ID", "SIS Login ID", "Section", *columns],
        ["Points Possible", "", "", "", 20, 20, 40],
    ]
    students = [
        [f"Simulated {k}", 1000 + k, simulated_class.student_id(k), "AB"[k % 2]]
        for k in range(SIZE)
    ]
    write_table("gradebook.csv", header + students)

    print(f"A term of three weeks, with {SIZE} simulated students.")
    regress("roster", "gradebook.csv")
    regress("bundle", "course.zip")
    for week, unit in enumerate(units, start=1):
        regress("grade", unit.number, download(unit, week), "--lms", "gradebook.csv")
        simulate_marking(unit, leave=6 if week == len(units) else 0)
        regress("marks", "import", "marks.csv")
        regress("report", unit.number, "--lms", "gradebook.csv")
    sit("quiz", 10)
    sit("case_1_follow_up", 6)
    regress("student", "1005", "--excuse", "02", "--reason", "A simulated illness")
    regress("marks", "export", "case_1", "--out", "marking", "--split", "first,second")
    regress("term")
    for page in [
        "marking/first.html",
        f"grading/results/{units[1].name}/report.html",
        "grading/results/quiz/papers.pdf",
        "grading/results/case_1_follow_up/papers.pdf",
        "grading/results/term.html",
    ]:
        webbrowser.open((COURSE / page).as_uri())


if __name__ == "__main__":
    main()
