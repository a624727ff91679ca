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
    if not written:
        return []
    texts: dict[str, list[tuple[Result, str]]] = {question.name: [] for question in written}
    for result in results:
        cells = pages.graded_cells(assignment, result)
        for question in written:
            own = [c["source"] for c in pages.answer_cells(cells, question)]
            texts[question.name].append((result, "\n".join(own)))
    return [match for q in written for match in matches(q.name, q.prompt, texts[q.name])]


def matches(question: str, prompt: str, answers: list[tuple[Result, str]]) -> list[Match]:
    """Phrases from the prompt or the blank do not count, and nor do two members of one group."""
    given = _phrases(prompt) | _phrases(WRITTEN_BLANK)
    authors = []
    own_phrases = []
    for result, text in answers:
        phrases = _phrases(text) - given
        if len(phrases) >= _FEWEST_PHRASES:
            authors.append(result)
            own_phrases.append(phrases)
    if not authors:
        return []
    sizes = np.array([len(phrases) for phrases in own_phrases])
    held = _phrase_table(own_phrases, sizes)
    shared = sparse.triu(held @ held.T, k=1).tocoo()
    shares = shared.data / np.minimum(sizes[shared.row], sizes[shared.col])
    found = [
        Match(question, authors[shared.row[k]], authors[shared.col[k]], shares[k])
        for k in np.flatnonzero(shares >= _ALIKE)
    ]
    return [match for match in found if match.first.hand_in is not match.second.hand_in]


def _phrase_table(answers: list[set[tuple[str, ...]]], sizes: np.ndarray) -> sparse.csr_array:
    """A row for each answer and a column for each phrase, with 1 where the answer has it."""
    column_of: dict[tuple[str, ...], int] = {}
    columns = []
    for phrases in answers:
        for phrase in phrases:
            columns.append(column_of.setdefault(phrase, len(column_of)))
    row_starts = [0, *np.cumsum(sizes)]
    return sparse.csr_array((np.ones(len(columns), np.int32), columns, row_starts))


def _phrases(text: str) -> set[tuple[str, ...]]:
    prose = re.sub(r"\(data:[^)]*\)|<[^<>]*>", "", text[:200_000])  # no pictures or tags
    words = re.findall(r"\w+", prose.casefold())
    return set(zip(*(words[start:] for start in range(_RUN)), strict=False))
