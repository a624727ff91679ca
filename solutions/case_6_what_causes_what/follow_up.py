"""Three questions on a student's own firm. docs/exams.md says how they are written."""

from regression_course.bank import Item, number, pick, template, written


@template("explain", 2, "adjust_for")
def defend_one_of_your_scores(rng, notes, adjust_for):
    score, note = pick(rng, zip(notes["column"], notes["note"], strict=True))
    if score in adjust_for:
        did = "held it fixed"
        reason = "it came before the course, so it may be a common cause and cannot be an effect"
    else:
        did = "did not hold it fixed"
        reason = "the course or the profit could change it, or it does not affect both of them"
    return Item(
        f"The note on `{score}` said: “{note}” You {did}.",
        "Why? Say what could have caused this score, and what it could have caused. If you would "
        "now choose differently, say why.",
        written(
            f"Says whether the table's `{score}` was fixed before or after the course, as the "
            "note shows.",
            "Gives a causal reason for their choice, or for changing it. A correlation or a "
            "p-value is not one.",
        ),
        f"They {did}. That is sound if {reason}.",
    )


@template("change", 3, "effect")
def your_effect_with_a_seventh_score(rng, effect):
    effect, gap = round(effect, 2), pick(rng, [-6, -4, -3, 3, 4, 5, 6, 8])
    worth, came_first = pick(rng, [0.1, 0.15, 0.2, 0.25]), pick(rng, [True, True, False])
    adjusted = effect - gap * worth
    if came_first:
        history = "It was taken last year, and managers used it in giving out places."
        key, wrong = adjusted, {"A confounder must be held fixed.": effect}
        why = (
            f"It is a confounder, so its share is not the course's: {effect:g} − {gap} × {worth:g}"
        )
    else:
        history = "It was taken in March, and the whole of the gap below is the course's doing."
        key, wrong = effect, {"That removes a part of the course's own effect.": adjusted}
        why = "It is a mediator, so its share is part of the total effect. Nothing comes off"
    return Item(
        f"Your estimate of the total effect was {effect:g}. A seventh score turns up. {history} "
        f"Among staff who are alike in all that you held fixed, those who took the course score "
        f"{abs(gap)} points {'higher' if gap > 0 else 'lower'}. Each point adds {worth:g} to profit.",
        "What is your estimate of the total effect now?",
        number(key, 0.02, wrong),
        f"{why}, which leaves {key:.2f}.",
    )


@template("hand", 3, "complication")
def your_complication_in_numbers(rng, complication, effect, interval):
    said, effect = f"Your complication was “{complication}”. ", round(effect, 2)
    share = pick(rng, [25, 30, 40, 60, 70, 75])
    if complication == "differs by team":
        field = round(effect + pick(rng, [-1, 1]) * rng.uniform(0.8, 2), 1)
        phone = (effect - share / 100 * field) / (1 - share / 100)
        return Item(
            f"{said}Suppose that your effect, {effect:g}, is the average over staff of whom "
            f"{share}% sell in the field, and that the effect in the field is {field:g}.",
            "What is the effect for those who sell by phone?",
            number(phone, 0.02, {"The teams are not of one size.": 2 * effect - field}),
            f"Each team counts by its size: {effect:g} = {share / 100:g} × {field:g} + "
            f"{1 - share / 100:g} × phone. So it is {phone:.2f}.",
        )
    if complication == "no overlap":
        needed = (3 - share / 100 * effect) / (1 - share / 100)
        return Item(
            f"{said}Suppose that your effect, {effect:g}, holds for the {share}% of staff for whom "
            "the records can speak. A place costs 3, and the director sends everybody.",
            "What average effect among the others would make the firm just break even?",
            number(needed, 0.02, {}),
            f"The average over all must be 3: {share / 100:g} × {effect:g} + {1 - share / 100:g} × "
            f"others = 3. So it is {needed:.2f}. The records cannot say whether it is.",
        )
    low, high = (round(end, 2) for end in interval)
    people = pick(rng, range(110, 400, 10))
    return Item(
        f"{said}Your 95% interval for the effect was {low:g} to {high:g}. The director sends "
        f"{people} more people, at a cost of 3 each.",
        "What is the lower end of a 95% interval for the firm's expected gain in all, after the "
        "cost? A loss is negative.",
        number(people * (low - 3), 1, {"That leaves out the cost.": people * low}),
        f"One uncertain effect applies to them all, so nothing averages out: {people} × "
        f"({low:g} − 3) = {people * (low - 3):.1f}.",
    )
