"""26. Causal designs"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("hand", minutes=2, section="Difference in differences")
def two_towns_before_and_after(rng: Rng) -> Item:
    policy, outcome = pick(
        rng,
        [
            ("new street lights", "thefts a month"),
            ("a charge for parking", "cars an hour"),
            ("longer library hours", "loans a day"),
        ],
    )
    before = rng.integers(30, 90, 2)
    change = rng.integers(-15, 16, 2)
    after, treated = before + change, rng.integers(2)
    names, other = ["North", "South"], 1 - treated
    effect = change[treated] - change[other]
    if rng.random() < 0.6:
        question, value = "What is the difference-in-differences estimate of the effect?", effect
        mistakes = {
            "That is the treated town's change alone. Some of "
            "it would have happened anyway.": change[treated],
            "That is the gap afterwards. There was a gap before, too.": after[treated]
            - after[other],
            "Take the treated town's change less the other's, each as after minus before.": -effect
            or None,
        }
    else:
        question = (
            f"If trends are parallel, what would {names[treated]}'s later figure have been without "
            "the policy?"
        )
        value = before[treated] + change[other]
        mistakes = {
            "That supposes that nothing else changed. The other "
            "town shows that something did.": before[treated],
            "Parallel trends means the same change, and not the same level.": after[other],
        }
    return Item(
        f"Of two towns, only {names[treated]} brought in {policy}. The table shows {outcome}."
        + bank.table({"Town": names, "Before": before, "After": after}),
        question,
        number(value, 0, mistakes),
        f"{names[other]} changed by {change[other]}. With that change, {names[treated]} would "
        f"have gone from {before[treated]} to {before[treated] + change[other]}. It reached "
        f"{after[treated]}, so the effect is {effect}.",
    )


@template("hand", minutes=3, section="Fixed effects")
def slope_within_three_shops(rng: Rng) -> Item:
    first_x, first_y = rng.integers(1, 10, 3), rng.integers(20, 60, 3)
    run, rise = 2 * rng.choice(4, 3, replace=False), 2 * rng.integers(-4, 8, 3)
    x, y = np.column_stack([first_x, first_x + run]), np.column_stack([first_y, first_y + rise])
    value = run @ rise / (run @ run)
    mistakes = {
        "That is one line through all six points. Compare each shop only with itself.": np.polyfit(
            x.ravel(), y.ravel(), 1
        )[0],
        "That averages the shops' slopes. A shop whose staff "
        "changed more counts for more.": np.mean(rise[run > 0] / run[run > 0]),
    }
    return Item(
        "Three shops were each observed in two years."
        + bank.table({"Shop": list("AABBCC"), "Staff": x.ravel(), "Sales": y.ravel()}),
        "What is the slope of sales on staff, with a fixed effect for each shop and none for "
        "years?",
        number(value, 0.02, mistakes),
        f"Less their shop's means, the later rows have staff of {bank.listed(run / 2)}, and sales "
        f"of {bank.listed(rise / 2)}. The earlier rows are the same with the signs reversed. The "
        f"products add up to {run @ rise / 2:g} and the squares to {run @ run / 2:g}, so the "
        f"slope is {value:.3f}.",
    )


@template("figure", minutes=2, section="Parallel trends")
def judge_the_earlier_trends(rng: Rng) -> Item:
    month, drift = np.arange(1, 11), pick(rng, [-1, 0, 1]) * rng.uniform(0.7, 1)
    effect, shared = pick(rng, [-5, 0, 5]), rng.uniform(-0.5, 0.8) * month + rng.normal(0, 0.4, 10)
    comparison = 40 + shared + rng.normal(0, 0.1, 10)
    treated = (
        40
        + pick(rng, [-14, 14])
        + shared
        + drift * (month - 5)
        + effect * (month > 5)
        + rng.normal(0, 0.1, 10)
    )
    high, low, sound = "It will be too high", "It will be too low", "It will be on target"
    right = sound if drift == 0 else high if drift > 0 else low
    why = {
        sound: (
            "Before the policy, the gap between the lines is steady. A gap in level does no harm."
        ),
        high: (
            "Before the policy, the treated line was already moving up, compared with the other. "
            "That drift is added to the estimate."
        ),
        low: (
            "Before the policy, the treated line was already moving down, compared with the "
            "other. That drift is taken off the estimate."
        ),
    }
    return Item(
        "A policy began in the treated region between months 5 and 6. An analyst compares the "
        "means of months 6 to 10 and of months 1 to 5, by a difference in differences. Suppose "
        "that the earlier trends would have carried on.",
        "How will the estimate compare with the true effect, counting a fall as negative?",
        choice(
            right,
            {
                high: (
                    "That needs the treated line to be moving up, compared with the other, in "
                    "months 1 to 5."
                ),
                low: (
                    "That needs the treated line to be moving down, compared with the other, in "
                    "months 1 to 5."
                ),
                sound: "Look at months 1 to 5 alone. Does the gap between the lines stay the same?",
            },
        ),
        why[right],
        bank.plot(
            "An outcome in two regions over ten months.",
            "Month",
            "Outcome",
            bank.Line(month, treated, "treated", marked=True),
            bank.Line(month, comparison, "comparison", marked=True),
            grid=True,
            xticks=month,
        ),
    )


@template("output", minutes=2, section="Instruments")
def read_two_stages(rng: Rng) -> Item:
    push, treatment, outcome = pick(
        rng,
        [
            ("letter", "visits", "health"),
            ("voucher", "lessons", "score"),
            ("reminder", "sessions", "fitness"),
        ],
    )
    first, first_se = pick(rng, [0.4, 0.5, 0.8, 1.5, 2]), pick(rng, [0.1, 0.2, 0.25])
    reduced, reduced_se = pick(rng, [-1, 1]) * rng.integers(10, 60) / 10, pick(rng, [0.3, 0.6, 0.9])
    effect, strength = reduced / first, (first / first_se) ** 2
    if rng.random() < 0.65:
        question = (
            f"If the instrument is sound, by how much does `{outcome}` change when `{treatment}` "
            "rises by one?"
        )
        answer = number(
            effect,
            0.05,
            {
                f"That is the effect of the {push}. Divide by how "
                "much it moved the treatment.": reduced,
                "That is upside down. The effect on the outcome goes on top.": 1 / effect,
                "Divide by the first stage, and do not multiply.": reduced * first,
            },
        )
        working = f"The reduced form over the first stage is {reduced} / {first} = {effect:.2f}."
    else:
        question = "What is the F statistic by which the instrument's strength is judged?"
        answer = number(
            strength,
            0.1,
            {
                "That is $t$. With one instrument, F is its square.": first / first_se,
                "That is the reduced form's. Strength is about the effect on the treatment.": (
                    reduced / reduced_se
                )
                ** 2,
            },
        )
        working = (
            f"In the first stage, $t$ is {first} / {first_se}, and its square is {strength:.1f}. "
            f"By the rule of 10, the instrument is {'weak' if strength < 10 else 'not weak'}."
        )
    lines = [
        f"{f'{treatment} ~ {push}':22}{first:6.2f}{first_se:6.2f}",
        f"{f'{outcome} ~ {push}':22}{reduced:6.2f}{reduced_se:6.2f}",
    ]
    return Item(
        f"A {push} was sent to people chosen by lottery. It is used as an instrument for "
        f"`{treatment}`, whose effect on `{outcome}` we want. Here is its coefficient in two "
        "regressions." + bank.output(f"{'':22}  coef    SE", *rng.permutation(lines)),
        question,
        answer,
        working,
    )


@template("method", minutes=2, section="Summary")
def choose_a_design(rng: Rng) -> Item:
    fixed, differences, jump, instrument = (
        "Fixed effects for each unit",
        "A difference in differences",
        "A regression discontinuity",
        "An instrumental variable",
    )
    n = rng.integers(4, 20) * 100
    right, story, why = pick(
        rng,
        [
            (
                fixed,
                f"Do drivers use more fuel with a heavier load? You have 50 trips by each of {n} "
                "drivers, with loads that vary from trip to trip. Careful drivers tend to be "
                "given the heavy loads.",
                "Care belongs to the driver, and the load varies within each driver.",
            ),
            (
                fixed,
                f"Does a smaller class raise marks? Each of {n} teachers taught several classes "
                "of different sizes last year. The best teachers tend to get the larger classes.",
                "Skill belongs to the teacher, and class size varies within each teacher.",
            ),
            (
                differences,
                "Did a ban on plastic bags cut litter? One province began it in May, a month in "
                f"which litter always rises. You have monthly counts all year from {n} beaches, "
                "there and in the next province.",
                "One group was treated on one date, and the other shows what the season did.",
            ),
            (
                differences,
                "Did free breakfasts raise attendance? One district began them in a winter of "
                f"bad flu. You have that winter's and earlier winters' records for {n} pupils, "
                "there and in a district nearby.",
                "One group was treated on one date, and the other shows what the flu did.",
            ),
            (
                jump,
                "Does extra care help small babies? A hospital gives it to all those under 1,500 "
                f"grams, and to no others. You have the birth weight and later health of {n} "
                "babies.",
                "A sharp rule on a measured number decides, and babies just each side of it are "
                "alike.",
            ),
            (
                jump,
                "Does a warning letter slow drivers down? It goes to everyone who is timed at 56 "
                "km/h or more, and to nobody else. You have that speed, and one later speed, for "
                f"{n} drivers.",
                "A sharp rule on a measured number decides, and drivers just each side of it are "
                "alike.",
            ),
            (
                instrument,
                f"Does using a savings app raise savings? Of {n} customers, a random half were "
                "sent an invitation. Some of those ignored it, and some others found the app "
                "anyway. You have one survey, taken afterwards.",
                "The invitation is random, moves the treatment, and should do nothing by itself.",
            ),
            (
                instrument,
                f"Does surgery speed recovery? Each of {n} patients saw whichever doctor was "
                "free, and some doctors choose surgery far more often. Their other care is the "
                "same. Sicker patients have surgery more often.",
                "The doctor is as good as random, moves the treatment, and does nothing else.",
            ),
        ],
    )
    return Item(
        story,
        "Which design suits these data best?",
        choice(
            right,
            {
                fixed: (
                    "That needs each unit to be seen several times, and every confounder to stay "
                    "the same within a unit."
                ),
                differences: (
                    "That needs a treated group and a comparison group, both seen before and "
                    "after one date."
                ),
                jump: "That needs a cut-off on a measured number, which decides who is treated.",
                instrument: (
                    "That needs something like a lottery, which makes the treatment more likely."
                ),
            },
        ),
        why,
    )


@template("audit", minutes=2, section="Regression discontinuity")
def report_on_a_cutoff(rng: Rng) -> Item:
    cutoff, jump = pick(rng, [50, 60, 70]), rng.integers(40, 80) / 10
    estimates, errors = (jump + rng.normal(0, [0.2, 0.4, 1.5])).round(1), np.array([0.9, 1.3, 4.2])
    require(abs(estimates[2]) < 1.9 * errors[2] and estimates[2] > 0)
    situation = (
        f"Firms that score {cutoff} or more out of 100 in a review win a grant. Lines on each side "
        "of that score give these jumps in the number of staff two years later."
        + bank.table({"Bandwidth": [20, 10, 1], "Jump": estimates, "SE": errors})
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"The design measures the grant's effect on firms that score near {cutoff}.": (
                        "The comparison is made at the cut-off, so the effect is local."
                    ),
                    "The design does not say what a grant would do for a firm that scores 10.": (
                        "The comparison is made at the cut-off, so the effect is local."
                    ),
                },
                {
                    f"A grant would add about {jump:.0f} staff to a firm that scores 10.": (
                        "The effect is measured at the cut-off, and may be quite different far "
                        "from it."
                    ),
                    "Better firms score higher, so the jumps cannot be credited to the grant.": (
                        "Quality changes smoothly with the score, and the lines allow for that."
                    ),
                },
            ),
            Part(
                {
                    "The narrowest bandwidth's result is consistent with the other two.": (
                        "Its interval is wide, and holds both of the other estimates."
                    ),
                    "The widest bandwidth is the most exposed to a bend in the trend.": (
                        "A straight line fits a curve worse over a longer range."
                    ),
                },
                {
                    "The narrowest bandwidth shows that, close to the line, the grant does "
                    "nothing.": (
                        "Its interval holds 0, but it holds the other estimates too. It is only "
                        "noisy."
                    ),
                    "The widest bandwidth has the smallest standard error, so it has the "
                    "least bias.": (
                        "A standard error says nothing of bias, which tends to grow with the "
                        "bandwidth."
                    ),
                },
            ),
            Part(
                {
                    f"A heap of firms at just over {cutoff} would cast doubt on the result.": (
                        "It would suggest that some firms could choose their side."
                    ),
                    f"A jump in the firms' ages at {cutoff} would cast doubt on the result.": (
                        "A grant cannot change a firm's age, so the two sides would differ in "
                        "other ways."
                    ),
                },
                {
                    "A polynomial of degree 8 on each side would give a more reliable jump.": (
                        "High polynomials swing most at their ends, which is where the jump is "
                        "read."
                    ),
                    "It would not matter if reviewers lifted their favourite firms to "
                    f"{cutoff}.": "The firms just above would then differ from those just below.",
                },
            ),
        ],
    )
