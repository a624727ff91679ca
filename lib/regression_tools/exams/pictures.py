"""Make pictures small, since an exam holds hundreds and an LMS limits what may be uploaded."""

import io

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from PIL import Image

from regression_course.bank import Figure

_DPI = 150
_LONGEST_SIDE = 1100  # pixels
_MOST_PIXELS = 40_000_000


def in_grey(figure: Figure) -> bytes:
    """In 16 shades. This draws it once, where `savefig` would draw it twice."""
    canvas = FigureCanvasAgg(figure.drawn())
    canvas.figure.set_dpi(_DPI)
    canvas.draw()
    image = Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("L")
    image = image.point([round(level / 17) for level in range(256)])
    image.putpalette([17 * shade for shade in range(16) for _ in "RGB"])
    return _saved(image)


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
