"""Seeded random terms, played through the commands and held to a short statement of the rules."""

import random

import pytest
from classroom import (
    FILE,
    TINY,
    as_bytes,
    decide,
    edit_master,
    grade,
    gradebook,
    grades,
    import_marks,
    mark,
    on_page,
    regress,
    roster,
    saved_page,
    solved,
    stored,
    with_cells,
    write_files,
    write_tiny_master,
    write_zip,
)

pytestmark = pytest.mark.usefixtures("quick")
STUDENTS = ["11", "12", "13"]
SMALL_ONLY = "def double(x):\n    return 2 * x if x < 10 else 0"


def expected(term, student):
    """The rules: (score, points that wait), or None if nothing of theirs can be graded."""
    if not (hand_ins := term.hand_ins[student]):
        return None
    small, essay, _ = hand_ins[-1]
    automatic = 4 if small and term.hidden == 70 else 8
    files = {path for _, _, path in hand_ins}
    words = [w for w in term.words if (w["essay"], w["points"]) == (essay, term.points)]
    latest = {w["by"]: w["score"] for w in sorted(words, key=lambda w: w["at"]) if w["on"] in files}
    marks = {latest["instructor"]} if "instructor" in latest else set(latest.values())
    return (automatic + marks.pop(), 0) if len(marks) == 1 else (automatic, term.points)


class Term:
    def __init__(self, root, seed):
        self.root, self.rng, self.clock = root, random.Random(seed), 0
        self.hidden, self.points = 7, 2
        self.downloads, self.sent, self.files, self.words = [], [], [], []
        self.hand_ins = {student: [] for student in STUDENTS}  # readable, and not withdrawn
        self.master = write_tiny_master(root)
        roster(root, *STUDENTS)

    def hand_in(self):
        files, number = {}, len(self.downloads)
        as_canvas = self.rng.random() < 0.5
        for student in self.rng.sample([*STUDENTS, "99"], self.rng.randint(2, 4)):
            small, essay = self.rng.random() < 0.5, f"View {self.rng.randint(1, 2)} of {student}."
            changes = {"essay": essay} | ({"double": SMALL_ONLY} if small else {})
            data = as_bytes(with_cells(solved(self.master, **changes), f"# {student} {number}"))
            if self.rng.random() < 0.2:
                data = self.rng.choice([data[:200], b"%PDF"])
            else:
                copy = write_files(self.root, {f"copies/{student}-{number}": data})
                self.sent.append(data)
                if student in STUDENTS:
                    self.hand_ins[student].append(
                        (small, essay, copy / f"copies/{student}-{number}")
                    )
            files[f"s_{student}_{number + 1}00_{FILE}" if as_canvas else f"{student}/{FILE}"] = data
        write = write_zip if as_canvas else write_files
        self.downloads.append(write(self.root / f"d{number}", files))
        grade(self.root, self.downloads[-1])

    def rerun(self):
        grade(self.root, self.rng.choice(self.downloads))

    def withdraw(self):
        if self.hand_ins[student := self.rng.choice(STUDENTS)]:
            *_, path = self.hand_ins[student].pop(self.rng.randrange(len(self.hand_ins[student])))
            decide(self.root, student, "--withdraw", path)
            regress(self.root, "grade", TINY, "--out", "out")

    def word(self, student, by):
        _, essay, path = self.hand_ins[student][-1]
        self.clock += 1
        score = self.rng.randint(0, self.points)
        return {
            "by": by,
            "essay": essay,
            "points": self.points,
            "on": path,
            "score": score,
            "at": self.clock,
        }

    def instructor_marks(self):
        if self.hand_ins[student := self.rng.choice(STUDENTS)]:
            word = self.word(student, "instructor")
            shown = expected(self, student)
            if shown[1] or float(grades(self.root)[student]["score"]) % 4 != word["score"]:
                mark(self.root, student, "essay", word["score"])
                self.words.append(word)
                regress(self.root, *self.rng.choice([["term"], ["student", student]]))

    def marker_marks(self):
        """She saves her page twice, and the files are imported in any order."""
        marker = self.rng.choice(["ana", "ben"])
        regress(self.root, "marks", "export", TINY, "--out", "pages", "--split", marker)
        waiting = on_page(self.root / f"pages/{marker}.html")
        new = []
        for _ in range(2):
            students = [
                s for s in STUDENTS if self.hand_ins[s] and self.hand_ins[s][-1][1] in waiting
            ]
            words = [self.word(student, marker) for student in students]
            self.words += words
            items = [(waiting[word["essay"]], word["score"], "", word["at"]) for word in words]
            new.append(saved_page(self.root / f"page-{len(self.files) + len(new)}", marker, items))
        self.files += new
        for path in self.rng.sample(new, 2):
            import_marks(self.root, path)

    def import_again(self):
        if self.files:
            import_marks(self.root, *self.rng.choices(self.files, k=2))

    def delete_the_gradebook(self):
        (self.root / "grading/gradebook.db").unlink()

    def edit(self):
        self.hidden, self.points = self.rng.choice([7, 70]), self.rng.choice([1, 2, 3])
        write_tiny_master(self.root, hidden=self.hidden)
        edit_master(
            self.root, lambda cells: cells["essay"].metadata.nbgrader.update(points=self.points)
        )
        regress(self.root, "grade", TINY, "--out", "out")

    def check(self):
        regress(self.root, "report", TINY, "--out", "out")
        found = {
            student: (float(row["score"]), float(row["awaiting_manual"])) if row["score"] else None
            for student, row in grades(self.root).items()
        }
        assert found == {student: expected(self, student) for student in STUDENTS}
        assert set(self.sent) <= {p.read_bytes() for p in self.root.glob("grading/received/*/*/*")}
        with gradebook(self.root) as book:
            in_nbgrader = {s.student.id: s.score for s in book.assignment_submissions(TINY)}
        assert in_nbgrader == {student: shown[0] for student, shown in found.items() if shown}


@pytest.mark.parametrize("seed", range(5))
def test_every_grade_follows_the_rules_and_doing_anything_again_changes_nothing(root, seed):
    term = Term(root, seed)
    term.hand_in()
    steps = [term.hand_in, term.marker_marks, term.instructor_marks] * 2
    steps += [term.rerun, term.withdraw, term.import_again, term.delete_the_gradebook, term.edit]
    for _ in range(16):
        term.check()
        term.rng.choice(steps)()
    term.check()
    before = stored(root)
    for source in term.rng.sample(term.downloads, len(term.downloads)):
        grade(root, source)
    term.import_again()
    assert stored(root) == before
