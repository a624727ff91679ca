"""Turn format 2's facts, and its gradebook, into today's."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from regression_course.cases import Case
from regression_course.check.failures import CheckFailure
from regression_tools.classroom import answers, dealing, from_gradebook, gradebook
from regression_tools.classroom.course import Assignment, Course
from regression_tools.classroom.from_gradebook import BY
from regression_tools.classroom.gradebook import COPY, TABLES
from regression_tools.classroom.migrate import format_1, old_gradebook
from regression_tools.classroom.migrate.format_1 import Old
from regression_tools.classroom.migrate.senders import Senders, members
from regression_tools.grades import facts, log
from regression_tools.grades.facts import Answer, Fact
from regression_tools.grades.log import CLASS, Log
from regression_tools.layout import Unit
from regression_tools.listing import TABLES as TABLES_FILE
from regression_tools.lms.exchange import SECRET, TIMESTAMP
from regression_tools.saving import digest, save

View = list[dict[str, Any]]


def read(folder: Path) -> dict[str, list[Old]]:
    logs: dict[str, list[Old]] = defaultdict(list)
    for path in sorted(folder.glob("*.jsonl")):
        for number, line in enumerate(log.read_lines(path), start=1):
            try:
                logs[path.stem].append(json.loads(line))
            except ValueError:
                raise log.damaged(path, number) from None
    return logs


def convert(course: Course, logs: dict[str, list[Old]], folder: Path) -> None:
    """Write the new facts in `folder`, and tell the gradebook what its rows stand for."""
    with gradebook.connected(course) as db:
        # A gradebook with a copy of today's facts is ahead of these, and will put back the rest.
        if db and db.scalar(sa.select(COPY.c.log).limit(1)):
            db = None
        added, view = _students(db, logs[CLASS]) if db else ([], [])
        senders = Senders(logs, added)
        pages = {page.name: page for page in old_gradebook.pages(db)} if db else {}
        people: list[Fact] = []
        if added:
            people.append(facts.Listed(members=tuple(added), source="nbgrader", is_roster=False))
        people += _about_the_class(logs[CLASS], senders)
        cases = [assignment.name for assignment in course.assignments() if assignment.unit.is_case]
        for name in sorted({*logs, *pages, *cases} - {CLASS}):
            converter = _Converter(Assignment(course, Unit(course.root, name)), senders)
            converter.take(logs[name], pages.get(name))
            _write(folder, name, converter.new)
            people += converter.seen
            view += converter.view
        _write(folder, CLASS, people)
        if db:
            gradebook.replace_view(db, view)


def _write(folder: Path, name: str, new: list[Fact]) -> None:
    """The same facts get the same lines, whenever they are migrated."""
    stamped = []
    when = "1970-01-01 00:00:00"
    for number, fact in enumerate(new):
        if fact.when.endswith(" UTC"):
            when = max(when, fact.when.removesuffix(" UTC"))
        uid = digest(f"{name} {number} {log.written(replace(fact, uid='', when=''))}")[:12]
        stamped.append(replace(fact, uid=uid, when=when))
    Log(folder, name).add(*stamped)


def _students(db: sa.Connection, people: list[Old]) -> tuple[list[facts.Member], View]:
    """Those who were put in the gradebook by hand. Whether from a whole list, we cannot tell."""
    entered = {fact["key"] for fact in people if fact["fact"] == "Entered"}
    added, view = [], []
    for row in db.execute(sa.select(TABLES["student"]).order_by("id")):
        has_details = row.first_name or row.email or row.lms_user_id not in (None, row.id)
        is_ours = row.id in entered and not has_details
        if not is_ours:
            added.append(from_gradebook.member(row))
        own = {"id": gradebook.student_row(row.id), "log": CLASS, "flag": is_ours}
        view.append(own | {"text": gradebook.details(row)})
    return added, view


def _about_the_class(people: list[Old], senders: Senders) -> Iterator[Fact]:
    for old in people:
        when = old.get("when", "")
        if old["fact"] == "Seen":
            who = senders.of(old["sender"], old["assignment"])
            yield facts.Seen(assignment=old["assignment"], who=who, when=when)
        elif old["fact"] == "Listed":
            yield facts.Listed(members=members(old), source=f"a {old['system']} sheet", when=when)
        elif old["fact"] == "Merged":
            who, other = map(senders.student, old["students"])
            yield facts.Merge(who=who, other=other, reason=old["reason"], when=when)


class _Converter:
    """One assignment's facts. `seen` are for the class's log, and `view` for the gradebook."""

    def __init__(self, assignment: Assignment, senders: Senders) -> None:
        self.assignment = assignment
        self.senders = senders
        self.name = assignment.name
        self.questions = assignment.master.questions if assignment.unit.has_master else {}
        self.owner = {cell: name for name, q in self.questions.items() for cell in q.points}
        self.new: list[Fact] = []
        self.seen: list[Fact] = []
        self.view: View = []
        self.hand_ins: list[facts.HandIn] = []
        self.runs: dict[str, list[facts.Judged]] = defaultdict(list)
        self.last: dict[tuple[Any, ...], Any] = {}  # the last word of each kind on each answer
        self.cases: dict[str, Case] = {}

    def take(self, old_facts: list[Old], page: old_gradebook.Page | None) -> None:
        if self.assignment.unit.is_case and self.questions:
            self._handed_out()
        changes = list(old_gradebook.changes(page, old_facts, self.owner)) if page else []
        for old in [*old_facts, *changes]:
            self.new += [replace(fact, when=old.get("when", "")) for fact in self._converted(old)]
        if page:
            if page.due and str(page.due) != page.planned:
                self.new.append(facts.Due(time=page.due))
            self.view.append({"id": page.id, "log": self.name, "text": str(page.due or "")})
            for row in page.submitted:
                self.view += [shown | {"log": self.name} for shown in self._view(row)]

    def _handed_out(self) -> None:
        """The term has had the tables beside the master, and goes on with those that it names."""
        master = self.assignment.master
        beside = sorted(master.folder.glob("tables_*.zip"), key=lambda p: p.name == master.tables)
        self.new += [dealing.picked_by_id(path, accepted=False) for path in beside]

    def _converted(self, old: Old) -> Iterator[Fact]:
        kind = old["fact"]
        if kind == "HandIn":
            yield self._hand_in(old)
        elif kind == "Judged":
            self.runs[old["file"]].append(self._judged(old))
            yield self.runs[old["file"]][-1]
        elif kind == "Mark":
            yield from self._marks(old)
        elif kind == "Comment":
            yield from self._comments(old)
        elif kind == "Exported":
            yield facts.Exported(answers=tuple(self._sent(old["answers"])))
        elif kind in ("Flag", "Use", "Extension", "Excuse"):
            fact_class = vars(facts)[kind]
            own = fact_class.__dataclass_fields__.keys() - {"when"}
            fields = {name: value for name, value in old.items() if name in own}
            yield fact_class(who=self._student(old), **fields)

    def _student(self, old: Old) -> facts.Sender:
        if old["student"] is None:
            return self.senders.of(old["sender"], self.name)
        return self.senders.student(old["student"], self.name)

    def _hand_in(self, old: Old) -> facts.HandIn:
        same = ["source", "run", "file", "problem", "notebook", "companions", "doubtful", "blank"]
        stamps = old.get("stamps", {})
        who = self.senders.of(old["sender"], self.name)
        hand_in = facts.HandIn(
            **{name: old[name] for name in [*same, "order", "system"] if name in old},
            who=who,
            notes=tuple(old.get("notes", [])),
            time=stamps.get(TIMESTAMP, ""),
            secret=stamps.get(SECRET, ""),
        )
        if start := old.get("reply_to"):
            reply_to = f"{start}feedback.{'html' if start.endswith('/') else 'ipynb'}"
            about: dict[str, Any] = {"assignment": self.name, "who": who, "order": hand_in.order}
            self.seen.append(facts.Seen(**about, reply_to=reply_to))
        self.hand_ins.append(hand_in)
        return hand_in

    def _judged(self, old: Old) -> facts.Judged:
        judged = facts.Judged(
            file=old["file"],
            version=old["version"],
            tests=old.get("tests", ""),
            problem=old.get("problem", ""),
            findings=tuple(
                facts.Finding(v["cell_id"], v["state"], v["advice"], v["details"])
                for v in old["verdicts"]
            ),
            repairs=tuple(old["repairs"]),
            typed_id=old.get("student_id", ""),
            fits_another=old.get("fits_another", False),
        )
        notebook = self.assignment.graded(judged)
        if notebook and judged.version == format_1.VERSION:
            judged = replace(judged, version=f"{format_1.VERSION}-as-typed")
            hand_in = next(h for h in self.hand_ins[::-1] if h.file == judged.file)
            notebook = format_1.as_typed(
                notebook, self.assignment.received(hand_in, hand_in.notebook)
            )
            save(self.assignment.judged(judged.file, judged.version), json.dumps(notebook).encode())
        cells = answers.by_id(notebook)
        if self.assignment.unit.is_case and self.questions:
            judged = self._with_its_table(judged, cells)
        table = f"{judged.tables} {judged.table}".strip()
        shown = {
            name: answers.as_shown(text, self.questions.get(name), cells, table)
            for name, text in old["answers"].items()
        }
        return replace(judged, answers=shown)

    def _with_its_table(self, judged: facts.Judged, cells: dict[str, Any]) -> facts.Judged:
        master = self.assignment.master
        given = "".join(cells[c.id]["source"] for c in master.cells("given") if c.id in cells)
        found = TABLES_FILE.search(given)
        name = found[0] if found else master.tables
        try:
            if name not in self.cases:
                self.cases[name] = Case(master.folder / name)
            return replace(judged, tables=name, table=self.cases[name].label(judged.typed_id))
        except CheckFailure:
            return replace(judged, tables=name)

    def _on(self, question: str, text: str, old: Old) -> dict[str, Any]:
        """The hand-in that a word was given on, and what its marker was shown."""
        who = self.senders.of(old["sender"], self.name) if "sender" in old else None
        files = [old["file"]] if old.get("file") else []
        files += [hand_in.file for hand_in in self.hand_ins[::-1] if who in (None, hand_in.who)]
        for file in files:
            for run in self.runs[file][::-1]:
                if not run.problem and run.answer(question).text == text:
                    return {"file": file, "answer": run.answer(question)}
        return {"file": "", "answer": Answer(text)}

    def _signed(self, old: Old, question: str) -> dict[str, Any]:
        who = self.senders.of(old["sender"], self.name)
        signed = {"who": who, "by": old["by"], "instructor": old["by"] == BY}
        return signed | self._on(question, old["answer"], old)

    def _marks(self, old: Old) -> Iterator[Fact]:
        signed = self._signed(old, str(self.owner.get(old["cell"], old["cell"])))
        signed |= {"cell": old["cell"], "maximum": old["maximum"]}
        mark = facts.Mark(**signed, score=old["score"], auto=old["auto"])
        place = mark.who, mark.cell, mark.answer
        before, extra = self.last.get(place, (None, None))
        # The last mark counted, whoever gave it.
        if before and not mark.instructor and before.score not in (None, mark.score):
            yield replace(mark, by=BY, instructor=True, score=None)
        yield mark
        if old["extra"] != extra:
            yield replace(facts.Extra(**signed, score=old["extra"]), by=BY, instructor=True)
        self.last[place] = mark, old["extra"]

    def _comments(self, old: Old) -> Iterator[Fact]:
        signed = self._signed(old, old["question"])
        comment = facts.Comment(**signed, cell=old["question"], text=old["text"])
        place = comment.who, "comment", comment.cell, comment.answer
        # A marker's comment held all that had been said before it.
        if not comment.instructor and self.last.get(place, comment.by) != comment.by:
            yield replace(comment, by=BY, instructor=True, text="")
        yield comment
        self.last[place] = comment.by

    def _sent(self, exported: dict[str, dict[str, str]]) -> Iterator[facts.Sent]:
        """So that a marking page which is still with its marker can be imported."""
        for token, texts in exported.items():
            who = self.senders.student(token, self.name)
            code = digest(f"{self.name} {token}")[:8]
            theirs = [h.file for h in self.hand_ins if h.who.id.plain.text == who.id.plain.text]
            file = theirs[-1] if theirs else ""
            for question, text in texts.items():
                answer = self._on(question, text, {"file": file})["answer"]
                yield facts.Sent(who, question, answer, code, text)

    def _view(self, row: old_gradebook.Submitted) -> Iterator[dict[str, Any]]:
        def line(fact: Fact) -> str:
            return log.written(replace(fact, uid="", when=""))

        old: Old = row.shown | {"by": BY}
        extension = facts.Extension(who=self._student(old), by="nbgrader", seconds=0)
        yield {"id": row.whole.id, "fact": line(extension), "number": old_gradebook.seconds(row)}
        if row.notebook:
            flag = facts.Flag(who=self._student(old), by=BY, file=old["file"], on=False)
            yield {"id": row.notebook.id, "fact": line(flag), "flag": bool(row.notebook.flagged)}
        for cell, grade in row.grades.items():
            text, maximum, auto, *_ = old["cells"][cell]
            signed = self._signed(old | {"answer": text}, self.owner.get(cell, cell))
            mark = facts.Mark(**signed, cell=cell, score=None, maximum=maximum, auto=auto)
            values = {"number": grade.manual_score, "extra": grade.extra_credit}
            yield {"id": grade.id, "fact": line(mark), "flag": grade.needs_manual_grade} | values
        for name, said in row.comments.items():
            signed = self._signed(old | {"answer": old["comments"][name][0]}, name)
            comment = facts.Comment(**signed, cell=name, text="")
            yield {"id": said.id, "fact": line(comment), "text": said.manual_comment}
