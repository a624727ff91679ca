"""One drawn question, and the three forms that its answer can take."""

import string
from collections.abc import Mapping
from dataclasses import dataclass

from regression_course.bank.figures import Figure
from regression_course.bank.text import tidy

LETTERS = string.ascii_uppercase
_ROUNDING = 1e-9  # so that 0.3 is within 0.1 of 0.4


class Unsuitable(Exception):
    """These numbers would make a poor question, so the template is drawn again."""


@dataclass(frozen=True)
class Mistake:
    value: float
    reply: str


@dataclass(frozen=True)
class Number:
    """With `percent`, the value is in per cent: 12, and not 0.12."""

    value: float
    tolerance: float
    mistakes: tuple[Mistake, ...]
    percent: bool = False

    @property
    def instruction(self) -> str:
        """What the student is told beside the box for their answer."""
        if not self.tolerance:
            return "Answer exactly."
        unit = " in per cent," if self.percent else ""
        return f"Answer{unit} to within {self.tolerance:g}."

    @property
    def key(self) -> str:
        """The value, with one more decimal place than the tolerance needs."""
        places = len(f"{self.tolerance:f}".rstrip("0").partition(".")[2]) + 1
        value = round(self.value, places) if self.tolerance else self.value
        return tidy(f"{value:.10g}%" if self.percent else f"{value:.10g}")

    def is_right(self, given: float) -> bool:
        return abs(given - self.value) <= self.tolerance + _ROUNDING

    def reply(self, given: float) -> str:
        """Names the mistake that gives this number, if one is known."""
        for mistake in self.mistakes:
            if abs(given - mistake.value) <= self.tolerance + _ROUNDING:
                return mistake.reply
        return ""


@dataclass(frozen=True)
class Option:
    text: str
    reply: str  # empty for the right option


@dataclass(frozen=True)
class Choice:
    options: tuple[Option, ...]
    right: int
    in_order: bool = False

    @property
    def key(self) -> str:
        return LETTERS[self.right]

    def is_right(self, given: float) -> bool:
        return given == self.right

    def reply(self, given: float) -> str:
        return self.options[int(given)].reply


@dataclass(frozen=True)
class Written:
    """A few lines on paper. Each entry of the scheme is worth the same."""

    scheme: tuple[str, ...]


@dataclass(frozen=True)
class Item:
    """A student sees the situation, the figure and the question, in that order."""

    situation: str
    question: str
    answer: Number | Choice | Written
    solution: str
    figure: Figure | None = None


def number(
    value: float, within: float, mistakes: Mapping[str, float | None], percent: bool = False
) -> Number:
    """`mistakes` maps a reply to the number that earns it, or to None where it does not arise.

    A draw on which a mistake could pass for the answer is drawn again. Of two mistakes that give
    the same number, the first is named.
    """
    kept: list[Mistake] = []
    gap = 2 * within + _ROUNDING
    for reply, wrong in mistakes.items():
        if wrong is None:
            continue
        if abs(wrong - value) <= gap:
            raise Unsuitable(f"This mistake gives the right answer: {reply}")
        if all(abs(wrong - earlier.value) > gap for earlier in kept):
            kept.append(Mistake(float(wrong), tidy(reply)))
    return Number(float(value), within, tuple(kept), percent)


def choice(right: str, options: Mapping[str, str], in_order: bool = False) -> Choice:
    """`options` maps each option to the reply that it gets when it is wrong.

    They may include `right`, so one set can serve every situation. They are shuffled, unless they
    have an order of their own, as "Panel 1" and "Panel 2" do.
    """
    replies = {**options, right: ""}
    listed = tuple(Option(tidy(text), tidy(reply)) for text, reply in replies.items())
    return Choice(listed, list(replies).index(right), in_order)


def written(*scheme: str) -> Written:
    return Written(tuple(map(tidy, scheme)))
