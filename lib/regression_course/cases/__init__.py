"""A case gives each student tables of their own, and judges conclusions against a planted truth.

Students have the tables file, whose only keys are those of the practice variants. The other keys
are in a file that the instructor keeps. docs/writing.md shows how to write a case.
"""

import contextlib
import inspect
import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pandas as pd
from IPython.display import display

from regression_course import check, plots, table_ids
from regression_course.cases.keys import Keys, key_file
from regression_course.cases.rules import Predictions, Rule
from regression_course.check.answers import handed_to_test
from regression_course.check.failures import CheckFailure, NotAttempted
from regression_course.check.trials import Trial, running

# Answers are taken for another variant's if they pass this share of its rules, and this much more
# of them than of the student's own.
_FITS, _BETTER_BY = 0.75, 0.45


@dataclass
class Variant:
    """`story` tells the student what was true. `truth` is plain data, for messages and drawing."""

    tables: dict[str, pd.DataFrame]
    rules: dict[str, Rule]
    story: str
    truth: dict[str, Any] = field(default_factory=dict)
    kind: str = ""


@dataclass(frozen=True)
class Revealed:
    story: str
    png: str
    alt: str
    fits_another: bool


class Case:
    """With the key file beside `path`, rules come from the generator in `sources`."""

    def __init__(self, path: Path, sources: Path = Path()) -> None:
        self.path = path.resolve()
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        except FileNotFoundError:
            raise CheckFailure(
                f"This notebook needs {path.name} beside it. Copy that file from the case's "
                "folder, or run `regress lab` to get it back."
            ) from None
        self.about = json.loads(self._archive.read("about.json"))
        self.keys = Keys(self.about["practice"], key_file(self.path), sources.resolve())
        self._read: dict[str, pd.DataFrame] = {}

    def label(self, student_id: Any) -> str:
        """The label of the variant that an id opens."""
        typed = "" if student_id in (None, ...) else str(student_id).strip()
        if not typed.strip(". …"):
            raise NotAttempted(
                'Put your own id between the quotation marks in `student_id = "..."`, and run '
                'that cell. To try the case first, use "practice 1".'
            )
        if found := re.fullmatch(r"practi[cs]e[\s_-]*(\d*)", typed.casefold()):
            label = f"practice {found[1]}"
            if label not in self.about["practice"]:
                count = len(self.about["practice"])
                raise CheckFailure(f'Choose from "practice 1" to "practice {count}".')
            return label
        if not self.about.get("holders"):
            return table_ids.picked(typed, self.about["tables"], self.about["variants"])
        if dealt := self.about["holders"].get(table_ids.sealed(typed, self.about["salt"])):
            return str(dealt)
        raise CheckFailure(
            f'No table was dealt to the student_id "{typed[:80]}". Use your id as it stands on '
            "the class list, between quotation marks. If you joined late, ask your instructor "
            "for your code, and type that."
        )

    def tables(self, student_id: Any) -> Any:
        """The student's table or, if the case has several, a tuple of them."""
        found = tuple(self.tables_of(self.label(student_id)).values())
        return found if len(found) > 1 else found[0]

    def tables_of(self, label: str) -> dict[str, pd.DataFrame]:
        return {name: self._table(label, name) for name in self.about["tables"]}

    def variant(self, label: str) -> Variant:
        key = self.keys.by_label[label]
        rules = self.keys.rules(label)
        return Variant(self.tables_of(label), rules, key["story"], key["truth"], key["kind"])

    def judge(self, student_id: Any, rule: str, value: Any) -> None:
        """In a test cell, check `value` by the variant's rule. Without its key, only the form."""
        label = self.label(student_id)
        if label not in self.keys.by_label:
            # Every variant asks for the same form, so a practice variant's rule can check that.
            self.keys.rules("practice 1")[rule].standard(value)
            return
        found = self.keys.rules(label)[rule]
        standard = found.standard(value)
        message = ""
        if found.fault(standard):
            mistakes = self.keys.mistakes(label, rule, lambda: self.tables_of(label))
            message = found.message(standard, mistakes)
        check.that(not message, message)
        running[-1].judged = True

    def reveal(self, draw: Callable[..., tuple[Any, str]]) -> Revealed | None:
        """Show the truth, if it is known here. `draw(variant, *answers)` gives axes and alt text.

        An answer that is missing, or not in the form asked for, reaches `draw` as None.
        """
        typed = _answer("student_id", draw.__globals__, str)
        label = self.label(typed)
        if label not in self.keys.by_label:
            print("These data are yours alone, so the truth comes with your feedback.")
            return None
        variant = self.variant(label)
        answers = {
            rule.answer: _answer(rule.answer, draw.__globals__, rule.standard)
            for rule in variant.rules.values()
        }
        if all(answer is None for answer in answers.values()) and "practice" in label:
            print("Give your answers first. Then run this cell again to see the truth.")
            return None
        _, *answer_names = inspect.signature(draw).parameters
        drawing, alt = draw(variant, *(answers.get(name) for name in answer_names))
        fits = self._fits_another(label, answers)
        shown = Revealed(variant.story, plots.png(drawing), alt, fits)
        display({"text/markdown": shown.story, "text/plain": shown.story}, raw=True)
        bundle = {"image/png": shown.png, "text/plain": alt}
        display(bundle, raw=True, metadata={"image/png": {"alt": alt}})
        return shown

    def _fits_another(self, label: str, answers: dict[str, Any]) -> bool:
        """A number or two will fit one of some hundred tables by chance. Many predictions won't."""
        own = self.keys.rules(label)
        if not any(isinstance(rule, Predictions) for rule in own.values()):
            return False
        least = max(_FITS, _share(own.values(), answers) + _BETTER_BY)
        for other in self.keys.by_label:
            rules = self.keys.rules(other).values()
            predictions = [rule for rule in rules if isinstance(rule, Predictions)]
            if _share(predictions, answers) and _share(rules, answers) >= least:
                return True
        return False

    def _table(self, label: str, name: str) -> pd.DataFrame:
        if f"{name}.csv" not in self._archive.NameToInfo:
            return pd.read_csv(self._archive.open(f"{label}/{name}.csv"))
        if name not in self._read:  # tables that were handed out may have every variant in one file
            self._read[name] = pd.read_csv(self._archive.open(f"{name}.csv"))
        table = self._read[name]
        return table[table["variant"] == label].drop(columns="variant").reset_index(drop=True)


def load(name: str) -> Case:
    """The case whose tables are in this file, beside the notebook."""
    return Case(Path(name))


def _answer(name: str, namespace: dict[str, Any], standard: Callable[[Any], Any]) -> Any:
    running.append(Trial(namespace))
    try:
        with contextlib.suppress(CheckFailure):
            return standard(handed_to_test(name, running[-1]))
    finally:
        running.pop()


def _share(rules: Iterable[Rule], answers: dict[str, Any]) -> float:
    given = [(rule, answers[rule.answer]) for rule in rules]
    return sum(value is not None and not rule.fault(value) for rule, value in given) / len(given)
