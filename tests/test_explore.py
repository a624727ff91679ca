"""A slider reuses its layout, and must still show what a fresh figure would."""

import base64
import io
import re

import numpy as np
from matplotlib.image import imread

from regression_course import explore, plots


def pixels(png):
    return imread(io.BytesIO(base64.b64decode(png)))


def draw(height, bend):
    left, right = plots.panels([f"Height {height}", f"Bend {bend:g}"], "x", "y", share=False)
    left.plot([0, 1], [0, height])
    right.plot([0, bend, 1], [0, 0.5, 1], label="a line")
    return [left, right]


def test_each_setting_looks_as_it_would_if_drawn_alone():
    sliders = explore.sliders(
        draw,
        alt="Two lines.",
        height=explore.among([1, 900_000], start=1),  # wider tick labels need another layout
        bend=explore.between(0, 1, 0.25, start=0.5),
    )
    for height, bend in [(1, 0.25), (900_000, 0.25), (900_000, 1), (1, 0)]:
        sliders.controls["height"].value, sliders.controls["bend"].value = height, bend
        shown = re.search(r'base64,([^"]+)', sliders.picture.value)[1]
        assert np.array_equal(pixels(shown), pixels(plots.png(draw(height, bend))))
    assert len(sliders.layouts) == 2


def test_a_screen_reader_is_told_the_result_when_a_slider_moves():
    sliders = explore.sliders(
        draw,
        alt="Two lines.",
        height=explore.among([1, 7], start=1),
        bend=explore.between(0, 1, 0.25, start=0.5),
    )
    assert 'role="alert"' not in sliders.picture.value
    sliders.controls["height"].value = 7
    assert re.search(r'role="alert"[^>]*>Height 7. Bend 0.5.<', sliders.picture.value)
