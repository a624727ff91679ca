"""One item as practice shows it: the question, and what follows an answer."""

import base64
import functools
from html import escape

from regression_course.bank import Choice, Number, Template
from regression_course.bank.html import html, line

UNKNOWN_MISTAKE = "Compare your working with the solution."


class Question:
    """`given` is a number, the place of an option, or None for "I don't know"."""

    def __init__(self, template: Template, seed: int) -> None:
        self.template = template
        self.item = template.draw(seed)
        assert isinstance(self.item.answer, Choice | Number)
        self.answer = self.item.answer
        self.is_answered = False
        self.given: float | None = None

    @property
    def is_right(self) -> bool:
        return self.given is not None and self.answer.is_right(self.given)

    @functools.cached_property
    def prompt(self) -> str:
        png = self.item.figure.png() if self.item.figure else b""
        return self.prompt_with(f"data:image/png;base64,{base64.b64encode(png).decode()}")

    def prompt_with(self, picture: str) -> str:
        figure = self.item.figure
        image = f'<img src="{picture}" alt="{escape(figure.alt)}">' if figure else ""
        return html(self.item.situation) + image + html(self.item.question)

    @property
    def key(self) -> str:
        if isinstance(self.answer, Choice):
            return self._shown(self.answer.right)
        return self.answer.key

    def feedback(self) -> str:
        if self.given is None:
            verdict = "<strong>Not answered.</strong>"
        elif self.is_right:
            verdict = "<strong>Right.</strong>"
        else:
            reply = line(self.answer.reply(self.given) or UNKNOWN_MISTAKE)
            verdict = f"<strong>Not right.</strong> You said: {self._shown(self.given)}. {reply}"
        return (
            f"<p>{verdict}</p><p><strong>Answer:</strong> {self.key}</p>{html(self.item.solution)}"
        )

    def _shown(self, given: float) -> str:
        if isinstance(self.answer, Choice):
            return line(self.answer.options[int(given)].text)
        return f"{given:g}"
