"""Format 2's words for who someone is, as today's senders. Its ids had no kinds."""

import unicodedata
from collections import defaultdict

from regression_tools.classroom.migrate.format_1 import Old
from regression_tools.grades.facts import Member
from regression_tools.grades.ids import EMAIL, UNIVERSITY, Id, Sender, given_by_the_university
from regression_tools.lms import brightspace, canvas, moodle


class Senders:
    def __init__(self, logs: dict[str, list[Old]], added: list[Member]) -> None:
        self.systems: dict[tuple[str, tuple], str] = {}
        self.aliases: dict[tuple[str, tuple], list[str]] = defaultdict(list)
        for name, facts in logs.items():
            hand_ins = [fact for fact in facts if fact["fact"] == "HandIn"]
            _mark_moodles(hand_ins)
            for fact in hand_ins:
                if fact.get("system"):
                    self.systems[name, tuple(fact["sender"])] = fact["system"]

        # A decision named its student by a token: the first id that they had, made plain.
        self.tokens = {_token(member.who.id.text): member.who for member in added}
        people = logs.get("students", [])
        lists = [fact for fact in people if fact["fact"] == "Listed"]
        seen = [fact for fact in people if fact["fact"] == "Seen"]
        for fact in lists:
            for member in members(fact):
                self.tokens.setdefault(_token(member.who.id.text, fact["assignment"]), member.who)
        for fact in seen:
            alias, local, _ = fact["sender"]
            name = fact["assignment"]
            self.aliases[name, tuple(fact["sender"])] = fact.get("aliases", [])
            own = _token(alias, name if local else "")
            self.tokens.setdefault(own, self.of(fact["sender"], name))
            self.tokens.setdefault(f"{name} {own}", self.of(fact["sender"], name))

    def of(self, old: list, assignment: str) -> Sender:
        alias, local, name = old
        system = self.systems.get((assignment, tuple(old)), "")
        if system == canvas.SYSTEM:
            own = Id(alias, canvas.ANONYMOUS, assignment) if local else Id(alias, system)
            return Sender(own, name)
        if local or system == moodle.SYSTEM:
            name = "" if name == "Participant" else name.replace("_", " ")
            return Sender(Id(alias, moodle.SYSTEM, assignment), name)
        if system == "gradescope":
            others = [Id(text, UNIVERSITY) for text in self.aliases[assignment, tuple(old)] if text]
            own = Id(alias, EMAIL if "@" in alias else UNIVERSITY)
            return Sender(own, name, tuple(other for other in others if other != own))
        return Sender(Id(alias, system if system == brightspace.SYSTEM else ""), name)

    def student(self, token: str, assignment: str = "") -> Sender:
        """In format 1, a number stood for one student in each assignment."""
        own = self.tokens.get(f"{assignment} {token}")
        if own and own.id.assignment:
            return own
        return self.tokens.get(token) or Sender(Id(token.rpartition("/")[2]))


def members(listed: Old) -> tuple[Member, ...]:
    found = []
    texts = [_token(alias) for row in listed["rows"] for alias in set(row["aliases"])]
    for row in listed["rows"]:
        own = [alias for alias in row["aliases"] if alias and texts.count(_token(alias)) == 1]
        others = tuple(map(given_by_the_university, own))
        who = Sender(Id(row["id"], listed["system"], listed["assignment"]), row["name"], others)
        found.append(Member(who, row["section"], tuple(filter(None, row["groups"]))))
    return tuple(found)


def _mark_moodles(hand_ins: list[Old]) -> None:
    """Format 1 did not say which system a file came from.

    Only Moodle gave a number, a name as people write it, and no time.
    """
    first = [fact for fact in hand_ins if not fact.get("run") and not fact.get("system")]
    named = [fact for fact in first if fact["sender"][0].isdigit() and fact["sender"][2]]
    names = "".join(fact["sender"][2] for fact in named)
    if any(fact.get("stamps") for fact in named) or (names == names.lower() and " " not in names):
        return
    for fact in named:
        sources = [other["source"] for other in named if other["sender"] == fact["sender"]]
        if fact["source"].endswith(".zip") or not any(s.endswith(".zip") for s in sources):
            fact["system"] = moodle.SYSTEM


def _token(alias: str, assignment: str = "") -> str:
    if assignment:
        return f"{assignment}/{alias}"
    return unicodedata.normalize("NFC", alias).strip().casefold().replace("/", "\\")
