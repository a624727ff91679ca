"""Make pictures small, since an exam holds hundreds and an LMS limits what may be uploaded."""

import io

import matplotlib.figure
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from regression_course.bank import Figure

_DPI = 150
_LONGEST_SIDE = 1100  # pixels
_MOST_PIXELS = 40_000_000
_WHITE = 255


class Printer:
    """Prints one template's figures, in 16 greys.

    Working out the margins takes as long as drawing, so a figure borrows those of an earlier one
    wherever they leave it room.
    """

    def __init__(self) -> None:
        self._laid_out: dict[object, matplotlib.figure.Figure] = {}

    def png(self, figure: Figure) -> bytes:
        drawn = figure.drawn()
        titles = tuple(bool(panel.title) for panel in figure.panels)
        shape = titles, figure.share, tuple(len(legend.texts) for legend in drawn.legends)
        earlier = self._laid_out.get(shape)
        image = _within_margins(drawn, earlier) if earlier else None
        if image is None:
            # Trying the earlier margins has changed `drawn`, so it is then drawn afresh.
            self._laid_out[shape] = figure.drawn() if earlier else drawn
            image = _in_grey(self._laid_out[shape])
        image = image.point([round(level / 17) for level in range(256)])
        image.putpalette([17 * shade for shade in range(16) for _ in "RGB"])
        return _saved(image)


def _within_margins(
    drawn: matplotlib.figure.Figure, earlier: matplotlib.figure.Figure
) -> Image.Image | None:
    """None if its tick labels are longer than the earlier figure's, or anything meets the edge."""
    drawn.set_layout_engine("none")
    for label, placed in zip(drawn.texts, earlier.texts, strict=True):
        label.set_position(placed.get_position())
    for ax, placed_ax in zip(drawn.axes, earlier.axes, strict=True):
        ax.set_position(placed_ax.get_position(original=True))
        if _longest_label(ax) > _longest_label(placed_ax):
            return None
    image = _in_grey(drawn)
    pixels = np.asarray(image)
    edges = [pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]
    is_clear = all((edge == _WHITE).all() for edge in edges)
    return image if is_clear else None


def _longest_label(ax: Axes) -> int:
    low, high = sorted(ax.get_ylim())
    shown = [tick for tick in ax.get_yticklabels() if low <= tick.get_position()[1] <= high]
    return max((len(tick.get_text()) for tick in shown), default=0)


def _in_grey(figure: matplotlib.figure.Figure) -> Image.Image:
    """This draws it once, where `savefig` would draw it twice."""
    canvas = FigureCanvasAgg(figure)
    figure.set_dpi(_DPI)
    canvas.draw()
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("L")


def for_a_sheet(png: bytes) -> bytes | None:
    """A student's picture, drawn afresh from its pixels. None if it is damaged or enormous."""
    try:
        with Image.open(io.BytesIO(png), formats=["PNG"]) as image:
            if image.width * image.height > _MOST_PIXELS:
                return None
            shrunk = image.convert("RGBA")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None
    shrunk.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    on_white = Image.alpha_composite(Image.new("RGBA", shrunk.size, "white"), shrunk)
    return _saved(on_white.convert("RGB"))


def _saved(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()
