"""A written question's marking scheme, as the lines that a marker ticks."""

import re
from dataclasses import dataclass

from regression_tools.assignment.questions import Question


@dataclass(frozen=True)
class Line:
    text: str
    points: float  # 0 for a line that is only advice


def lines(question: Question) -> list[Line]:
    """The scheme's bullets and paragraphs. A bullet that states its points can be ticked."""
    found = []
    for text in filter(str.strip, re.split(r"\n\s*\n|\n(?=[-*] )", question.scheme)):
        stated = re.match(r"[-*] [^:]*?(\d+(?:\.\d+)?) (?:points?|marks?)\b", text)
        found.append(Line(re.sub(r"^[-*] ", "", text), float(stated[1]) if stated else 0))
    return found
