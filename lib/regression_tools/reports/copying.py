"""Find pairs of written answers that nearly match. It is for the instructor to say why they do."""

import re
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from regression_tools.assignment.questions import WRITTEN_BLANK
from regression_tools.classroom.course import Assignment
from regression_tools.grades.result import Result
from regression_tools.reports import pages

_RUN = 3  # words in a phrase
_FEWEST_PHRASES = 20  # two short answers can match by chance
_ALIKE = 0.6  # of the shorter answer's phrases


@dataclass(frozen=True)
class Match:
    question: str
    first: Result
    second: Result
    share: float


def in_class(assignment: Assignment, results: list[Result]) -> list[Match]:
    written = [q for q in assignment.master.questions.values() if q.form == "markdown"]
    texts: dict[str, list[tuple[Result, str]]] = {question.name: [] for question in written}
    for result in results if written else []:
        cells = pages.graded_cells(assignment, result)
        for question in written:
            own = [c["source"] for c in pages.answer_cells(cells, question)]
            texts[question.name].append((result, "\n".join(own)))
    return [match for q in written for match in matches(q.name, q.prompt, texts[q.name])]


def matches(question: str, prompt: str, answers: list[tuple[Result, str]]) -> list[Match]:
    """Phrases from the prompt or the blank do not count, and nor do two members of one group."""
    given, numbers = _phrases(prompt) | _phrases(WRITTEN_BLANK), dict[tuple[str, ...], int]()
    own = [(r, new) for r, text in answers if len(new := _phrases(text) - given) >= _FEWEST_PHRASES]
    if not own:
        return []
    sizes = np.array([len(phrases) for _, phrases in own])
    columns = [numbers.setdefault(p, len(numbers)) for _, phrases in own for p in phrases]
    held = sparse.csr_array((np.ones(len(columns), np.int32), columns, [0, *np.cumsum(sizes)]))
    shared = sparse.triu(held @ held.T, k=1).tocoo()
    shares = shared.data / np.minimum(sizes[shared.row], sizes[shared.col])
    found = [
        Match(question, own[shared.row[k]][0], own[shared.col[k]][0], shares[k])
        for k in np.flatnonzero(shares >= _ALIKE)
    ]
    return [match for match in found if match.first.hand_in is not match.second.hand_in]


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", re.sub(r"\(data:[^)]*\)|<[^<>]*>", "", text[:200_000]).casefold())
    return set(zip(*(words[start:] for start in range(_RUN)), strict=False))
