"""The bank's machinery, and that its checks catch what they are meant to."""

import json
import runpy

import bank_checks as checks
import pytest

from regression_course import bank
from regression_course.bank import Item, choice, html, number, text


def drawn(function, count=100):
    made = bank.template("hand", 1, "Summary")(function)
    return [made.draw(seed) for seed in range(count)]


def test_options_are_shuffled_and_keep_their_replies():
    items = drawn(lambda rng: Item("s", "q", choice("a", {"b": "not b", "c": "not c"}), "s"))
    assert {item.answer.key for item in items} == set("ABC")
    for answer in (item.answer for item in items):
        assert answer.options[answer.right].text == "a"
        assert {(o.text, o.reply) for o in answer.options} == {
            ("a", ""),
            ("b", "not b"),
            ("c", "not c"),
        }


def test_a_draw_on_which_a_mistake_would_pass_is_drawn_again():
    def square(rng):
        x = rng.integers(1, 4)
        return Item("s", "q", number(x**2, 0.1, {"That is twice x.": 2 * x}), "s")

    answers = [item.answer for item in drawn(square)]
    assert {answer.value for answer in answers} == {1, 9}
    nine = next(answer for answer in answers if answer.value == 9)
    assert (nine.is_right(9.1), nine.is_right(9.11)) == (True, False)
    assert (nine.reply(6.05), nine.reply(7)) == ("That is twice x.", "")


def test_a_template_that_never_suits_says_why():
    with pytest.raises(ValueError, match="gives the right answer: Same"):
        drawn(lambda rng: Item("s", "q", number(1, 0, {"Same": 1}), "s"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("3 + -2 × -1.5 = -0.00", "3 − 2 × (−1.5) = 0.00"),
        ("a 5-fold fit of -0.05, `x[-1]`", "a 5-fold fit of −0.05, `x[-1]`"),
        ("$y = 1 + -2x$", "$y = 1 - 2x$"),
    ],
)
def test_negative_numbers_are_set_as_in_a_book(typed, shown):
    assert text.tidy(typed) == shown


def test_formulas_become_html_and_other_markup_stays_text():
    assert html.line(r"$\hat y_{i} < \lambda^2$ <b>") == (
        "<i>ŷ</i><sub><i>i</i></sub> &lt; λ<sup>2</sup> &lt;b&gt;"
    )
    with pytest.raises(ValueError, match="frac"):
        html.html(r"$\frac12$")


def test_a_wrong_key_or_a_missing_second_route_is_caught():
    template = next(t for t in checks.load("09") if t.name == "total_slack")
    item = template.draw(0)
    wrong = number(item.answer.value + 1, 0.01, {"No.": -5})
    (fault,) = checks.faults(template, Item(item.situation, item.question, wrong, "s"))
    assert "the second route gives" in fault
    (fault,) = checks.faults(bank.template("hand", 1, "")(lambda rng: item), item)
    assert "no second route" in fault


def test_a_fixed_wording_and_a_long_right_option_are_caught():
    def lazy(rng):
        right = f"It is probably about {rng.integers(100)}"
        return Item("s", "q", choice(right, {"Never": "No.", "Always": "No."}), "s")

    assert checks.best_fixed(items := drawn(lazy)) == 1
    rules = checks.guessing(items)
    assert (rules["longest"], rules["hedged"], rules["shortest"]) == (1, 1, 0)


def test_a_situation_that_is_always_drawn_again_is_noticed():
    def square(rng):
        x = bank.pick(rng, [1, 2, 3])
        return Item("s", "q", number(x**2, 0.1, {"That is twice x.": 2 * x}), "s")

    ((_, place),) = checks.lost_situations(bank.template("hand", 1, "")(square))
    assert place == 1


def test_a_reader_gets_no_key_and_their_disagreements_are_counted(tmp_path):
    script = runpy.run_path(str(checks.ROOT / "scripts" / "sit_questions.py"))
    script["write"](folder := tmp_path / "sit", ["total_slack", "move_one_point"], [0, 1])
    keys = json.loads((tmp_path / "sit.keys.json").read_text("utf-8"))
    assert sorted(path.name for path in folder.iterdir()) == ["2.png", "4.png", "questions.md"]
    paper = (folder / "questions.md").read_text("utf-8")
    assert not any(key["solution"] in paper or key["template"] in paper for key in keys.values())
    answers = [f"{place}: {key.get('letter', key.get('value'))}" for place, key in keys.items()]
    for given, status in [(answers, 0), (answers[1:], 1), (["1: 999", *answers[1:]], 1)]:
        (folder / "answers.txt").write_text("\n".join(given))
        assert script["mark"](folder) == status
