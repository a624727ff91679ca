"""Three questions on a student's own interval. docs/exams.md says how they are written."""

from regression_course.bank import Item, choice, number, pick, require, template

BUY, REFUSE, WAIT = "Buy", "Do not buy", "Test more"


@template("change", 2, "decision")
def your_advice_at_a_new_rent(rng, interval):
    low, high = map(round, interval)
    require(high - low >= 4)
    rent = round(rng.uniform(max(2 * low - high, 1), max(2 * high - low, 100)))
    require(rent not in (low, high))
    if rent < low:
        right, why = BUY, "Every effect in the interval is above the rent."
    elif rent > high:
        right, why = REFUSE, "Every effect in the interval is below the rent."
    else:
        right, why = WAIT, "The interval holds effects on both sides of the rent."
    return Item(
        f"Your interval ran from {low} to {high} pounds a week. The supplier changes the rent to "
        f"{rent}. The director still acts only when the trial settles the matter.",
        "What do you now advise?",
        choice(right, dict.fromkeys([BUY, REFUSE, WAIT], why)),
        why,
    )


@template("hand", 3, "interval")
def shops_for_a_narrower_interval(rng, interval):
    width = round(interval[1]) - round(interval[0])
    wanted = pick(rng, range(5, 1001, 5))
    require(0.3 * width <= wanted <= 0.7 * width)
    shops = 120 * (width / wanted) ** 2
    return Item(
        f"Your interval was {width} pounds wide, from 120 shops. The director wants one that is "
        f"{wanted} wide, from a new trial that is run and analysed in the same way.",
        "About how many shops does that trial need?",
        number(shops, 10, {"Width falls with the root of the number.": 120 * width / wanted}),
        f"Width goes with 1 / √n, so it needs 120 × ({width} / {wanted})² = {shops:.0f} shops.",
    )


@template("hand", 4, "diagnosis")
def your_diagnosis_in_numbers(rng, diagnosis, estimate, interval):
    said, estimate = f"Your diagnosis was “{diagnosis}”. ", round(estimate)
    if diagnosis == "many outcomes":
        return with_many_outcomes(rng, said)
    if diagnosis == "a few rows":
        return with_a_windfall(rng, said, estimate)
    if diagnosis == "unequal spread":
        return with_unequal_spread(rng, said)
    low, high = map(round, interval)
    claim = round(estimate + pick(rng, [-1, 1]) * rng.uniform(0.3, 1.2) * (high - low))
    distance = abs(claim - estimate) / ((high - low) / 4)
    return Item(
        f"{said}Your estimate was {estimate}, and your 95% interval {low} to {high}. Another "
        f"chain says that the true effect is {claim}.",
        "By about how many standard errors does that differ from your estimate? Give it as a "
        "positive number.",
        number(distance, 0.2, {"A 95% interval is four standard errors wide.": distance / 2}),
        f"The standard error is about a quarter of the width, {(high - low) / 4:g}. The gap of "
        f"{abs(claim - estimate)} is {distance:.1f} of those.",
    )


def with_many_outcomes(rng, said):
    count, level = pick(rng, range(6, 31)), pick(rng, [1, 2, 5])
    chance = 100 * (1 - (1 - level / 100) ** count)
    return Item(
        f"{said}In another trial the lights do nothing. The supplier tests {count} independent "
        f"departments, each at the {level}% level.",
        "What is the chance that it finds at least one significant result?",
        number(chance, 0.5, {"Chances that can overlap do not add.": count * level}, percent=True),
        f"It finds none with chance {1 - level / 100:g} to the power {count}. That leaves "
        f"{chance:.1f}%.",
    )


def with_a_windfall(rng, said, estimate):
    windfall, is_lit = pick(rng, range(2000, 9001, 500)), pick(rng, [True, False])
    shift, group = (windfall / 24, "24 with") if is_lit else (-windfall / 96, "96 without")
    return Item(
        f"{said}Suppose that a table with no such shops gives your estimate, {estimate}, by least "
        f"squares. Then one shop among the {group} the lights gains a windfall of {windfall}.",
        "What estimate does least squares now give?",
        number(estimate + shift, 1, {"That moves it the wrong way.": estimate - shift}),
        f"The estimate is the lit shops' mean less the others' mean. The windfall is shared over "
        f"its own group, which moves the estimate by {shift:.1f}, to {estimate + shift:.1f}.",
    )


def with_unequal_spread(rng, said):
    lit, others = pick(rng, range(400, 901, 20)), pick(rng, range(100, 251, 10))
    error = (lit**2 / 24 + others**2 / 96) ** 0.5
    pooled = ((23 * lit**2 + 95 * others**2) / 118 * (1 / 24 + 1 / 96)) ** 0.5
    return Item(
        f"{said}In a trial like yours, the standard deviation is {lit} among the 24 shops with "
        f"the lights, and {others} among the 96 without.",
        "What is an honest standard error for the difference between the two means?",
        number(error, 1, {"That pools the two spreads, as the supplier did.": pooled}),
        f"Each mean has its own variance, and they add: √({lit}² / 24 + {others}² / 96) = "
        f"{error:.1f}.",
    )
