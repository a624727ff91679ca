"""An item as a student sees it. A second route works from this, and never has the answer."""

import re
from dataclasses import dataclass

import numpy as np
import pandas as pd

from regression_course.bank import Choice, Figure

NUMBER = r"(?<![\w.])-?\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?"


def numbers_in(text):
    return [float(found.replace(",", "")) for found in re.findall(NUMBER, text.replace("−", "-"))]


@dataclass(frozen=True)
class Seen:
    """`"phrase" in seen` looks in the situation and the question."""

    situation: str
    question: str
    options: list[str]
    figure: Figure | None

    @classmethod
    def of(cls, item):
        options = item.answer.options if isinstance(item.answer, Choice) else []
        return cls(item.situation, item.question, [o.text for o in options], item.figure)

    @property
    def text(self):
        return f"{self.situation}\n\n{self.question}"

    def __contains__(self, phrase):
        return phrase in self.text

    @property
    def numbers(self):
        """Those in the prose and formulas, in order. Tables and fenced blocks are left out."""
        return numbers_in(re.sub(r"(?ms)^```.*?^```|^\|[^\n]*", "", self.text))

    def after(self, phrase):
        """The first number after `phrase`."""
        return numbers_in(self.text[self.text.index(phrase) + len(phrase) :])[0]

    def before(self, phrase):
        return numbers_in(self.text[: self.text.index(phrase)])[-1]

    def equation(self):
        """The numbers in the first formula that has an equals sign, with "- 3" read as -3."""
        right_side = re.search(r"\$[^$=]*=([^$]*)\$", self.text)[1]
        return numbers_in(re.sub(r"\^\d", "", right_side).replace("- ", " -"))

    def table(self, across=False, which=0):
        """As a frame, whose columns are numbers wherever they can be."""
        lines = re.findall(r"(?m)(?:^\|.*\n?)+", self.text)[which].replace("−", "-").splitlines()
        rows = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines]
        del rows[1]
        head, *body = zip(*rows, strict=True) if across else rows
        frame = pd.DataFrame(body, columns=head)
        numeric = [name for name in head if frame[name].str.fullmatch(NUMBER).all()]
        return frame.astype(dict.fromkeys(numeric, float))

    def columns(self, across=False, which=0):
        """The table's columns as arrays."""
        return [column.to_numpy() for _, column in self.table(across, which).items()]

    @property
    def blocks(self):
        return re.findall(r"(?ms)^```\n(.*?)\n```", self.text)

    def marks(self, panel=0):
        return self.figure.panels[panel].marks

    def run(self, **given):
        """The variables that the numbered code leaves behind."""
        names = {"np": np, "pd": pd, "print": lambda *_: None, **given}
        exec("\n".join(line[3:] for line in self.blocks[0].splitlines()), names)
        return names

    def first_wrong(self, names, **expected):
        """The line that last sets the first of `expected` to be wrong in `names`."""
        for name, value in expected.items():
            if np.shape(names[name]) != np.shape(value) or not np.allclose(names[name], value):
                lines = re.findall(rf"(?m)^(\d+) +{name} [-+]?= ", self.blocks[0])
                return f"Line {lines[-1]}"
        return "No line is at fault"
