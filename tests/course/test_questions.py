"""The lessons' questions cannot be answered by a rule that reads only their options."""

import re
from statistics import mean

import pytest
from support import LESSONS, UNITS

from regression_tools.assignment import pairs

OPTION = re.compile(r"(?s)<summary>(.*?)</summary>\s+(Yes|No)\b")
SIGNS = {
    "a reason": r"\b(since|because|as the|so)\b",
    "a hedge": r"\b(may|might|could|probably|likely|about|little|some\w*|depends|cannot|part)\b",
    "an absolute word": r"\b(all|always|never|every|only|none|nothing|exactly|no|any|neither)\b",
    "a negative": r"\b(not|no|nothing|none|neither|cannot)\b",
    "a condition": r"\b(if|unless|provided)\b",
    "a comma": r", ",
}


def questions():
    """Each question's options, and the place of the right one."""
    for name in LESSONS:
        for cell in pairs.read(UNITS[name].lesson).cells:
            if cell.cell_type == "markdown" and "**Question.**" in cell.source:
                options, verdicts = zip(*OPTION.findall(cell.source), strict=True)
                yield [re.sub(r"</?code>", "", text) for text in options], verdicts.index("Yes")


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def measures(options):
    """Things that can be measured about each option without understanding it."""
    lengths = [len(text) for text in options]
    found = {
        "characters": lengths,
        "words": [len(text.split()) for text in options],
        "distance from the mean length": [abs(length - mean(lengths)) for length in lengths],
        "words in common": [
            mean(len(words(text) & words(other)) / len(words(text)) for other in options)
            for text in options
        ],
        "first": [place == 0 for place in range(len(options))],
        "second": [place == 1 for place in range(len(options))],
        "last": [place == len(options) - 1 for place in range(len(options))],
    }
    for sign, pattern in SIGNS.items():
        found[sign] = [bool(re.search(pattern, text, re.I)) for text in options]
    return found


def points_above_chance(asked):
    """How each rule scores, if it picks at random among the options that it likes equally."""
    gains = {}
    for options, right in asked:
        for name, values in measures(options).items():
            for end in (min, max):
                liked = [place for place, value in enumerate(values) if value == end(values)]
                gain = (right in liked) / len(liked) - 1 / len(options)
                gains.setdefault(f"{end.__name__} {name}", []).append(100 * gain)
    return {rule: mean(found) for rule, found in gains.items()}


def test_no_rule_that_reads_only_the_options_beats_chance_by_more_than_five_points():
    asked = list(questions())
    assert len(asked) >= 145
    scores = points_above_chance(asked)
    assert {rule: round(gain, 1) for rule, gain in scores.items() if gain > 5} == {}


def test_a_question_that_gives_itself_away_is_caught():
    scores = points_above_chance([(["It is, since it fits.", "It may be.", "It never can be."], 1)])
    for rule in ["min characters", "max second", "max a hedge"]:
        assert scores[rule] == pytest.approx(200 / 3)
    assert scores["min a reason"] == pytest.approx(50 / 3)
