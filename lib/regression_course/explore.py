"""Sliders that redraw a figure."""

import html
import re
import warnings
from collections.abc import Callable, Sequence
from typing import Any

import ipywidgets as widgets
import matplotlib.pyplot as plt
from matplotlib.figure import Figure

from regression_course import plots

_UNSEEN = "position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)"


class Sliders(widgets.VBox):
    """Controls above a picture, with a line of text for a setting that cannot be drawn."""

    def __init__(self, draw: Callable[..., Any], alt: str, controls: dict[str, Any]) -> None:
        self.draw, self.alt, self.controls = draw, alt, controls
        self.picture = widgets.HTML()
        self.layouts: dict[str, list[Any]] = {}
        super().__init__([*controls.values(), self.picture])
        for control in controls.values():
            control.observe(self.redraw, "value")
        self.redraw()

    def redraw(self, change: Any = None) -> None:
        open_before = set(plt.get_fignums())
        # The widget replaces its whole content, and only an alert is read out when it is new.
        role = "alert" if change else "status"
        try:
            with warnings.catch_warnings(action="ignore"):
                drawing = self.draw(**{name: c.value for name, c in self.controls.items()})
                figure = plt.gcf()
                self._lay_out(figure)
                result = html.escape(in_words(figure))
                source = f"data:image/png;base64,{plots.png(drawing)}"
            alt = html.escape(self.alt)
            self.picture.value = (
                f'<img src="{source}" alt="{alt}" style="max-width: 100%">'
                f'<p role="{role}" style="{_UNSEEN}">{result}</p>'
            )
        except ValueError as problem:
            self.picture.value = f'<p role="{role}">{html.escape(str(problem))}</p>'
        finally:
            for number in set(plt.get_fignums()) - open_before:
                plt.close(number)

    def _lay_out(self, figure: Figure) -> None:
        """Making room for labels is half the cost of a picture, so do it once for each scale."""
        scales = repr([(ax.axis(), ax.get_title().count("\n")) for ax in figure.axes])
        engine = figure.get_layout_engine()
        if engine and scales not in self.layouts:
            engine.execute(figure)
            self.layouts[scales] = [ax.get_position(original=True) for ax in figure.axes]
        with plt.rc_context({"figure.constrained_layout.use": False}):
            figure.set_layout_engine(None)  # after "none", saving would still draw it twice
        for ax, place in zip(figure.axes, self.layouts.get(scales, []), strict=False):
            ax.set_position(place)

    def __repr__(self) -> str:
        return f"Run this cell in JupyterLab to get sliders for: {', '.join(self.controls)}."


def in_words(figure: Figure) -> str:
    """For a screen reader: the titles, and any key or note that holds a number."""
    texts = [figure.get_suptitle()]
    for ax in figure.axes:
        notes = [*ax.get_legend_handles_labels()[1], *(text.get_text() for text in ax.texts)]
        texts += [ax.get_title(), *(note for note in notes if re.search(r"\d", note))]
    plain = (" ".join(re.sub(r"[$\\{}]", " ", text).split()).rstrip(".") for text in texts)
    return " ".join(f"{text}." for text in dict.fromkeys(plain) if text)


def between(low: float, high: float, step: float = 1, *, start: float) -> widgets.ValueWidget:
    """A slider from `low` to `high`. It gives whole numbers if all four are whole."""
    whole = all(isinstance(number, int) for number in (low, high, step, start))
    kind = widgets.IntSlider if whole else widgets.FloatSlider
    decimals = len(f"{step:f}".rstrip("0").partition(".")[2])
    return kind(min=low, max=high, step=step, value=start, readout_format=f".{decimals}f")


def among(values: Sequence[Any], *, start: Any) -> widgets.ValueWidget:
    """A slider that stops at each of `values`."""
    return widgets.SelectionSlider(options=list(values), value=start)


def sliders(draw: Callable[..., Any], alt: str, **controls: Any) -> Sliders:
    """Show `draw(**settings)`, and draw it again whenever a slider moves.

    `draw` returns its axes. It raises ValueError, with a plain message, at an impossible setting.
    """
    for name, control in controls.items():
        control.description = name.replace("_", " ")
        control.continuous_update = False
        control.style.description_width = "8em"
        control.layout.width = "32em"
    return Sliders(draw, alt, controls)
