"""Two forms of question in which one part, or none, is wrong: a paragraph, and a piece of code."""

import functools
import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from regression_course.bank.figures import Figure
from regression_course.bank.items import Item, choice
from regression_course.bank.templates import Rng, pick
from regression_course.bank.text import output


@dataclass(frozen=True)
class Part:
    """A sentence or a line of code. Each of its forms maps to why it is sound, or why it is not."""

    sound: Mapping[str, str]
    flawed: Mapping[str, str]


def audit(rng: Rng, situation: str, parts: Sequence[Part], figure: Figure | None = None) -> Item:
    """A report of one sentence from each part, in any order. At most one goes too far."""
    shuffled = [parts[k] for k in rng.permutation(len(parts))]
    forms, flawed = _forms(rng, shuffled)
    report = " ".join(f"({k}) {sentence}" for k, (sentence, _) in enumerate(forms, 1))
    replies = {f"Sentence {k}": f"That one is sound. {why}" for k, (_, why) in enumerate(forms, 1)}
    if flawed is None:
        right = "None of them"
        solution = " ".join(f"({k}) {why}" for k, (_, why) in enumerate(forms, 1))
        solution = f"Every sentence is sound. {solution}"
    else:
        right = f"Sentence {flawed + 1}"
        replies["None of them"] = f"Check sentence {flawed + 1} against what you were given."
        solution = f"{right} is not supported. {forms[flawed][1]}"
    question = f"A report says: “{report}”\n\nWhich sentence, if any, is wrong or goes too far?"
    return Item(situation, question, choice(right, replies, in_order=True), solution, figure)


def find_the_fault(rng: Rng, aim: str, lines: Sequence[str | Part], run: bool = True) -> Item:
    """Code with at most one faulty line. With `run`, what it really prints is shown too.

    The code can use `np`. Code that needs scikit-learn is too slow to run.
    """
    places = [k for k, line in enumerate(lines) if isinstance(line, Part)]
    forms, flawed = _forms(rng, [line for line in lines if isinstance(line, Part)])
    chosen = dict(zip(places, forms, strict=True))
    code = [chosen[k][0] if isinstance(line, Part) else line for k, line in enumerate(lines)]
    situation = aim + output(*(f"{k:<2} {line}" for k, line in enumerate(code, 1)))
    if run:
        situation += "It prints:" + output(printed("\n".join(code)))
    replies = {f"Line {k + 1}": f"That line is sound. {why}" for k, (_, why) in chosen.items()}
    if flawed is None:
        right = "No line is at fault"
        solution = " ".join(f"Line {k + 1}: {why}" for k, (_, why) in chosen.items())
        solution = f"The code does what it should. {solution}"
    else:
        place = places[flawed]
        right = f"Line {place + 1}"
        part = lines[place]
        assert isinstance(part, Part)
        replies["No line is at fault"] = f"It runs, but look at what line {place + 1} works out."
        mended = next(iter(part.sound)).strip()
        solution = f"{right} is at fault. {chosen[place][1]} It could read `{mended}`."
    answer = choice(right, replies, in_order=True)
    return Item(situation, "Which line, if any, is at fault?", answer, solution)


def printed(code: str) -> str:
    """What a template's own code prints."""
    text = io.StringIO()
    exec(code, {"np": np, "print": functools.partial(print, file=text)})
    return text.getvalue().rstrip()


def _forms(rng: Rng, parts: Sequence[Part]) -> tuple[list[tuple[str, str]], int | None]:
    """A form of each part with its reason, and the place of the flawed one."""
    flawed = pick(rng, [*range(len(parts)), None])
    sets = [part.flawed if k == flawed else part.sound for k, part in enumerate(parts)]
    return [pick(rng, forms.items()) for forms in sets], flawed
