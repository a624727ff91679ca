"""The practice's widgets. They must work with Colab's ipywidgets 7 as well as with 8."""

import random
import warnings
from collections.abc import Callable
from datetime import date
from html import escape
from pathlib import Path

import ipywidgets as widgets

from regression_course.bank import Choice, Number, Template, plot
from regression_course.bank.html import line
from regression_course.bank.items import LETTERS
from regression_course.practice import record, rounds, typed
from regression_course.practice.question import Question

_STYLE = """<style>
.practice { max-width: 46em; }
.practice .widget-html-content { font-size: 15px; line-height: 1.5; min-width: 0; }
.practice .widget-html-content p { margin: 0.4em 0; }
.practice img { display: block; max-width: 100%; width: 30em; }
.practice pre { font-size: 13px; line-height: 1.35; margin: 0.6em 1em; overflow-x: auto; }
.practice table { border-collapse: collapse; margin: 0.6em 0; }
.practice th, .practice td { border-bottom: 1px solid #999; padding: 0.15em 0.7em; }
</style>"""


class Practice(widgets.VBox):
    """A menu, then one question at a time, then how the round went."""

    def __init__(self, path: Path, notice: str = "") -> None:
        super().__init__()
        self.add_class("practice")
        self.path = path.resolve()
        self.record = record.Record()
        self.style_sheet = widgets.HTML(_STYLE)
        self.notice = _text(notice)
        self.templates = rounds.self_marking()
        # A student with the first weeks' lessons is offered those. On Colab none is at hand.
        self.at_hand = {t.unit for t in self.templates if Path(f"{t.unit}.ipynb").is_file()}
        self.questions: list[Question] = []
        self.prepared: list[widgets.Widget] = []
        self.is_exam = False
        plot("", "", "").png(dpi=10)  # or the first figure would wait for matplotlib to load
        self.show_menu()

    def __repr__(self) -> str:
        return "Run this cell in JupyterLab or Colab to start practising."

    def show_menu(self, *above: widgets.Widget) -> None:
        self._update_record()
        self.layout.min_height = None
        titles = {
            t.unit: t.title for t in self.templates if t.unit in self.at_hand or not self.at_hand
        }
        reached = widgets.Dropdown(
            options=[(title, unit) for unit, title in titles.items()],
            value=self.record.reached if self.record.reached in titles else next(iter(titles)),
            description="I have got as far as",
            style={"description_width": "initial"},
            layout={"width": "auto"},
        )
        self._show(
            *above,
            reached,
            _row(
                self._button("Ten mixed questions", lambda: self.begin(reached.value)),
                self._button("This lesson only", lambda: self.begin(reached.value, alone=True)),
                self._button("Mock exam", lambda: self.begin(reached.value, is_exam=True)),
            ),
            *map(_text, self.record.summary(self.templates, date.today())),
        )

    def begin(self, unit: str, alone: bool = False, is_exam: bool = False) -> None:
        if not alone and not unit.startswith("primer"):
            self._update_record(lambda kept: setattr(kept, "reached", unit))
        pool = rounds.within_reach(self.templates, unit, self.record)
        if alone:
            pool = [t for t in pool if t.unit == unit]
        today = date.today()
        chosen = rounds.mock_exam(pool) if is_exam else rounds.mixed(pool, self.record, today)
        self.questions = [Question(template, random.randrange(10**9)) for template in chosen]
        self.is_exam = is_exam
        self.prepared = []
        self.layout.min_height = "44em"  # or the page would jump each time the question changes
        self.ask(0)

    def ask(self, place: int) -> None:
        if place == len(self.questions):
            self.finish()
            return
        self._show(*(self.prepared or self._question(place)))
        # The next is made while the student thinks, so that it appears at once.
        self.prepared = self._question(place + 1) if place + 1 < len(self.questions) else []

    def _question(self, place: int) -> list[widgets.Widget]:
        question = self.questions[place]
        heading = f"Question {place + 1} of {len(self.questions)}"
        if self.is_exam:
            left = sum(later.template.minutes for later in self.questions[place:])
            heading += f" (allow {left:g} min for the rest; answers come at the end)"
        prompt = widgets.HTML(f"<p><strong>{heading}</strong></p>{question.prompt}")

        def commit(given: float | None) -> None:
            question.given = given
            question.is_answered = True
            name = question.template.name
            today = date.today()
            self._update_record(lambda kept: kept.note(name, question.is_right, today))
            if self.is_exam:
                self.ask(place + 1)
                return
            onward = self._button("Next", lambda: self.ask(place + 1))
            self._show(prompt, *self._feedback(question), _row(onward))

        if isinstance(question.answer, Choice):
            inputs = self._options(question.answer, commit)
        else:
            inputs = self._number_box(question.answer, commit)
        others = (
            self._button("I don't know", lambda: commit(None)),
            self._button("Stop", self.finish),
        )
        return [prompt, *inputs, _row(*others)]

    def finish(self) -> None:
        answered = [question for question in self.questions if question.is_answered]
        if not answered:
            self.show_menu()
            return
        right = sum(question.is_right for question in answered)
        parts = [widgets.HTML(f"<p><strong>You got {right} of {len(answered)} right.</strong></p>")]
        if self.is_exam:
            for place, question in enumerate(answered, 1):
                heading = f"<hr><p><strong>Question {place}</strong></p>"
                parts += [widgets.HTML(heading + question.prompt), *self._feedback(question)]
        self.show_menu(*parts)

    def _options(self, answer: Choice, commit: Callable[[float], None]) -> list[widgets.Widget]:
        def row(place: int) -> widgets.Widget:
            button = self._button(LETTERS[place], lambda: commit(place))
            button.layout.min_width = "3em"
            text = widgets.HTML(line(answer.options[place].text))
            return widgets.HBox([button, text], layout={"align_items": "center"})

        return [row(place) for place in range(len(answer.options))]

    def _number_box(self, answer: Number, commit: Callable[[float], None]) -> list[widgets.Widget]:
        box = widgets.Text(description="Your answer", continuous_update=False)
        hint = _text(answer.instruction)

        def check() -> None:
            try:
                given = typed.number(box.value, answer.percent)
            except typed.Unclear as doubt:
                hint.value = f'<p role="alert"><strong>{doubt}</strong> {answer.instruction}</p>'
            else:
                commit(given)

        button = self._button("Check", check)
        _on_enter(box, button.click)
        return [hint, _row(box, button)]

    def _feedback(self, question: Question) -> list[widgets.Widget]:
        return [
            widgets.HTML(f'<div role="status">{question.feedback()}</div>'),
            self._link(question.template),
        ]

    def _link(self, template: Template) -> widgets.Widget:
        place = f"“{template.section}” in {template.title}"
        if template.unit not in self.at_hand:
            return _text(f"Reread {place}.")
        # JupyterLab follows a link to another notebook from an output, but not from an HTML widget.
        link = (
            f'Reread <a href="{template.unit}.ipynb#{escape(template.anchor)}">{escape(place)}</a>.'
        )
        shown = {"output_type": "display_data", "data": {"text/html": link}, "metadata": {}}
        return widgets.Output(outputs=(shown,))

    def _button(self, label: str, action: Callable[[], None]) -> widgets.Button:
        """It does nothing once it has left the screen, so a double click counts once."""
        button = widgets.Button(description=label, layout={"width": "auto"})

        def clicked(_: object) -> None:
            if _holds(self, button):
                action()

        button.on_click(clicked)
        return button

    def _show(self, *parts: widgets.Widget) -> None:
        self.children = (self.style_sheet, self.notice, *parts)

    def _update_record(self, change: Callable[[record.Record], None] | None = None) -> None:
        """Read it afresh each time, since practice may be open in another tab too."""
        try:
            try:
                self.record = record.read(self.path)
            except record.Damaged:
                aside = record.set_aside(self.path)
                self.record = record.Record()
                self._tell(
                    f"Your record could not be read. It is set aside as {aside.name}, and a new "
                    "one has begun."
                )
            if change:
                change(self.record)
                record.write(self.path, self.record)
        except OSError as problem:
            self._tell(
                f"You can practise, but {self.path} cannot keep your record: {problem.strerror}."
            )

    def _tell(self, message: str) -> None:
        self.notice.value = f'<p role="alert"><strong>{escape(message)}</strong></p>'


def _text(text: str) -> widgets.HTML:
    return widgets.HTML(f"<p>{escape(text)}</p>" if text else "")


def _row(*parts: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(parts, layout={"flex_flow": "row wrap", "margin": "0.5em 0"})


def _holds(box: widgets.Widget, wanted: widgets.Widget) -> bool:
    return box is wanted or any(_holds(child, wanted) for child in getattr(box, "children", ()))


def _on_enter(box: widgets.Text, action: Callable[[], None]) -> None:
    """The browser reports Enter before it sends the text. Leaving the box sends the text alone."""
    presses: list[object] = []

    def changed(_: object) -> None:
        if presses:
            presses.clear()
            action()

    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        box.on_submit(presses.append)
    box.observe(changed, "value")
