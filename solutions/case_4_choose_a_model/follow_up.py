"""Three questions on a student's own model. docs/exams.md says how they are written."""

import numpy as np

from regression_course.bank import Item, choice, number, pick, require, table, template

WORSE, SAME = "It is clearly larger", "It is much the same"
BETTER, NO_NUMBER = "It is clearly smaller", "The model can no longer predict"


@template("output", 2, "intervals")
def what_your_intervals_promise(rng, predictions, intervals):
    rows = np.sort(rng.choice(len(predictions), 5, replace=False))
    lower, upper = np.round(np.array(intervals)[rows].T, 1)
    columns = {"Setting": rows, "Prediction": np.round(np.array(predictions)[rows], 1)}
    wants_strong = pick(rng, [True, False])
    if wants_strong:
        asked, key = "highest strength that it can promise to exceed", lower.max()
        why = "below its lower end. The highest lower end"
    else:
        asked, key = "lowest strength that it can promise to stay under", upper.min()
        why = "above its upper end. The lowest upper end"
    return Item(
        "Here are five of your predictions, with your 90% intervals. Take it that an interval "
        "misses as often on one side as on the other."
        + table(columns | {"Lower": lower, "Upper": upper}, across=True),
        f"The factory may use any one of these settings. What is the {asked} in 19 tests of 20?",
        number(key, 0.1, {}),
        f"A 90% interval leaves one result in 20 {why} is {key:g}.",
    )


@template("change", 2, "dials")
def your_dials_under_a_change(rng, planned, dials):
    idle = [dial for dial in planned if dial not in dials]
    is_listed = pick(rng, [True] * bool(dials) + [False] * bool(idle))
    dial = pick(rng, dials if is_listed else idle)
    event, harms, why = pick(
        rng,
        [
            ("is shuffled among the held-out rolls", True, "loses what that dial told it"),
            ("is typed as 5 for every held-out roll", True, "loses what that dial told it"),
            ("is left out, and the model is fitted again", True, "loses what that dial told it"),
            (
                "is renumbered from 9 down to 0 in all rows, and the model is fitted again",
                False,
                "",
            ),
        ],
    )
    if not is_listed:
        why = f"By your list, `{dial}` does nothing, so the model has nothing to lose."
    elif harms:
        why = f"By your list, `{dial}` matters, and the model {why}."
    else:
        why = "Numbering a dial backwards loses nothing, once the model is fitted again."
    return Item(
        "Suppose that the list of dials that you handed in is exactly right: "
        f"{', '.join(f'`{name}`' for name in dials) or 'no dial matters'}. A good model is fitted "
        f"to all 24 dials. Then `{dial}` {event}.",
        "What happens to the error on held-out rolls?",
        choice(
            WORSE if is_listed and harms else SAME,
            dict.fromkeys([WORSE, SAME, BETTER, NO_NUMBER], why),
        ),
        why,
    )


@template("hand", 4, "intervals")
def your_width_with_more_tests(rng, intervals):
    width = round(np.diff(intervals).mean(), 1)
    require(width > 1)
    share, tests = pick(rng, [50, 60, 70, 80, 90]), pick(rng, [2, 3, 4, 5])
    left = 1 - share / 100 + share / 100 / tests
    return Item(
        f"Your intervals were {width:g} newtons wide, on average. Suppose that the tester's noise "
        f"makes up {share}% of the variance of your misses, and the model's own error the rest. "
        f"Each new roll will now be tested {tests} times, and the results averaged. Your model "
        "stays as it is, and the misses follow a bell curve.",
        "How wide should a 90% interval for that average be?",
        number(width * left**0.5, 0.2, {}),
        f"Averaging divides only the tester's variance by {tests}, which leaves {left:.3f} of the "
        f"whole. Width goes with the root of that: {width:g} × √{left:.3f} = "
        f"{width * left**0.5:.1f}.",
    )
