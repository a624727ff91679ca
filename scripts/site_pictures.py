"""The HTML of a figure and of a slider. A narrow screen gets the picture that was made for it."""

import html
import json
from typing import Any


def figure(source: str, alt: str, narrow: str = "") -> str:
    choice = f'<source media="(max-width: 34em)" srcset="{narrow}">' if narrow else ""
    return f'<picture>{choice}<img src="{source}" alt="{html.escape(alt)}"></picture>'


def slider(about: dict[str, Any], folder: str) -> str:
    """course.js adds the controls to this picture of their starting settings."""
    start = "-".join([folder + about["stem"], *(str(c["start"]) for c in about["controls"])])
    still = figure(f"{start}.webp", about["alt"], f"{start}-narrow.webp" if about["narrow"] else "")
    settings = html.escape(json.dumps(about | {"folder": folder}))
    return f'<div class="sliders" data-about="{settings}">{still}</div>'
