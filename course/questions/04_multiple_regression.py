"""4. Multiple regression"""

import numpy as np
from scipy import stats

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


def coefficient_table(names: list[str], weights: np.ndarray, errors: np.ndarray, df: int) -> str:
    t = weights / errors
    rows = zip(names, weights, errors, t, 2 * stats.t.sf(np.abs(t), df), strict=True)
    lines = [f"{name:9}{w:8.2f}{se:8.2f}{ratio:7.2f}{p:7.3f}" for name, w, se, ratio, p in rows]
    return bank.output(f"{'':9}{'coef':>8}{'std err':>8}{'t':>7}{'P>|t|':>7}", *lines)


@template("output", minutes=2, section="The formula for a p-value")
def fill_in_the_summary(rng: Rng) -> Item:
    name = pick(rng, ["rooms", "floor", "garage"])
    error, t = rng.integers(12, 60) / 10, pick(rng, [-1, 1]) * rng.integers(6, 45) / 10
    weight = round(error * t, 2)
    row = {"coef": weight, "std err": error, "t": t}
    asked = pick(rng, row)
    mistakes, working = {
        "coef": (
            {"t is the weight divided by its standard error, so multiply the two.": t / error},
            f"{t:g} × {error:g}",
        ),
        "std err": (
            {
                "t is the weight divided by its standard error, so divide the weight by t.": weight
                * t,
                "That is the wrong way up.": t / weight,
            },
            f"{weight:g} / {t:g}",
        ),
        "t": (
            {
                "That is the wrong way up. t counts how many standard errors the weight is "
                "from zero.": error / weight,
                "The standard error is not squared. It already has the weight's units.": weight
                / error**2,
            },
            f"{weight:g} / {error:g}",
        ),
    }[asked]
    cells = "".join(
        f"{'?':>8}" if column == asked else f"{value:8.2f}" for column, value in row.items()
    )
    return Item(
        "This is one row of a fit to 120 flats, with an entry hidden."
        + bank.output(
            f"{'':7}{'coef':>8}{'std err':>8}{'t':>8}{'P>|t|':>7}",
            f"{name:7}{cells}{2 * stats.t.sf(abs(t), 115):7.3f}",
        ),
        "What is the hidden entry?",
        number(row[asked], 0.05, mistakes),
        f"The t statistic is the weight divided by its standard error. So the entry is {working} "
        f"= {row[asked]:g}.",
    )


@template("change", minutes=2, section="Dummy variables")
def change_the_baseline(rng: Rng) -> Item:
    base, second, third = rng.permutation(
        pick(rng, [["bus", "car", "train"], ["clay", "loam", "sand"], ["day", "evening", "night"]])
    ).tolist()
    start, (a, b) = (
        rng.integers(30, 70),
        rng.choice([*range(-12, -1), *range(2, 13)], 2, replace=False),
    )
    means = (
        f"At any fixed size, the groups stand at 0 ({base}), {a} ({second}) and {b} ({third}) from "
        "the old baseline."
    )
    question, answer, working = pick(
        rng,
        [
            (
                f"the weight of the dummy for {third}",
                number(
                    b - a,
                    0,
                    {
                        f"That compares {third} with {base}. It must now be compared with "
                        f"{second}.": b,
                        "The difference is the category minus the baseline.": a - b,
                    },
                ),
                f"Measured from {second}, {third} is at {b} − {a} = {b - a}.",
            ),
            (
                f"the weight of the dummy for {base}",
                number(
                    -a,
                    0,
                    {
                        f"That is {second} minus {base}. The baseline is now {second}.": a,
                        f"Only the baseline has no weight, and {base} is no longer the "
                        "baseline.": 0,
                    },
                ),
                f"Measured from {second}, {base} is at {-a}.",
            ),
            (
                "the intercept",
                number(
                    start + a,
                    0,
                    {
                        "The intercept is the baseline's prediction at size 0, and the "
                        "baseline has changed.": start,
                        f"The prediction for {second} is the old intercept plus its weight.": start
                        - a,
                    },
                ),
                f"The intercept is now the prediction for {second} at size 0: {start} + {a} = "
                f"{start + a}.",
            ),
        ],
    )
    return Item(
        f"A model has the feature `size`, and a category that is {base}, {second} or {third}."
        + bank.output(
            f"const    {start:4}",
            f"size     {rng.integers(2, 6):4}",
            f"{second:9}{a:4}",
            f"{third:9}{b:4}",
        )
        + f"It is fitted again, with {second} as the baseline.",
        f"What is {question} now?",
        answer,
        f"No prediction changes. {means} {working}",
    )


@template("audit", minutes=3, section="P-values by simulation")
def report_on_a_coefficient_table(rng: Rng) -> Item:
    errors = np.array(
        [rng.integers(40, 70) / 10, rng.integers(30, 60) / 100, rng.integers(15, 30) / 10]
    )
    weights = np.round(
        errors * [rng.uniform(6, 9), rng.uniform(2.2, 2.6), rng.uniform(0.8, 1.4)], 2
    )
    p = 2 * stats.t.sf(weights / errors, 77)
    situation = (
        "A school's records of 80 pupils were used to predict an exam mark from weekly `hours` of "
        "homework, and a dummy for having a `tutor`."
        + coefficient_table(["const", "hours", "tutor"], weights, errors, 77)
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    "Among pupils alike in "
                    "tutoring, an hour more goes "
                    f"with {weights[1]:.1f} more "
                    "marks on average.": (
                        "A coefficient compares rows that agree in the model's other features."
                    )
                },
                {
                    "Setting every pupil an hour "
                    "more would raise the average "
                    f"mark by about {weights[1]:.1f}.": (
                        "Nobody's homework was changed. Pupils who do more may differ in ways that "
                        "the model lacks."
                    ),
                    "Tutoring matters more than "
                    "homework, since "
                    f"{weights[2]:.2f} is larger "
                    f"than {weights[1]:.2f}.": (
                        "The two weights are in different units, and the larger is within luck's "
                        "reach of zero."
                    ),
                },
            ),
            Part(
                {
                    "If homework's true weight were zero, luck "
                    "would give one this far from zero about "
                    f"{p[1]:.0%} of the time.": "That is what a p-value is."
                },
                {
                    "There is only about a "
                    f"{p[1]:.0%} chance that "
                    "homework's true weight is zero.": (
                        "The p-value supposes that the true weight is zero, so it cannot say how "
                        "likely that is."
                    )
                },
            ),
            Part(
                {
                    "These data fit a true tutoring "
                    "weight of zero, and also one "
                    "of "
                    f"{weights[2] + errors[2]:.0f} "
                    "marks.": f"Both are within two standard errors of {weights[2]:.2f}."
                },
                {
                    f"With a p-value of {p[2]:.2f}, "
                    "tutoring has been shown to "
                    "make no difference.": (
                        "A large p-value means only that these data cannot tell. A true weight of "
                        f"{weights[2] + errors[2]:.0f} marks fits them as well."
                    )
                },
            ),
        ],
    )


@template("change", minutes=2, section="Variance inflation")
def standard_error_of_a_new_study(rng: Rng) -> Item:
    error, k, r = (
        pick(rng, [0.6, 1.2, 1.8, 2.4]),
        pick(rng, [4, 9, 16]),
        pick(rng, [0.6, 0.8, 0.9, 0.95]),
    )
    root, vif = np.sqrt(k), 1 / (1 - r**2)
    change, factor, mistakes, why = pick(
        rng,
        [
            (
                f"has {k} times as many rows",
                1 / root,
                {
                    f"It is the variance that is divided by {k}. The standard error is its root.": 1
                    / k
                },
                f"The variance is divided by {k}, so the standard error is divided by {root:g}",
            ),
            (
                f"has errors with {root:g} times the standard deviation",
                root,
                {
                    "The standard error is in proportion to the errors' standard deviation, "
                    "and not to their variance.": k
                },
                "The standard error is in proportion to the errors' standard deviation",
            ),
            (
                f"spreads the doses {root:g} times as widely",
                1 / root,
                {
                    "Points further apart pin a slope down better.": root,
                    "It is the variance that falls with the square of the spread.": 1 / k,
                },
                f"The sum of squared deviations is {k} times as large, so the variance is divided "
                f"by {k} and the standard error by {root:g}",
            ),
            (
                f"has a correlation of {r} between dose and age",
                np.sqrt(vif),
                {
                    "That multiplies by the VIF, which inflates the variance. Take its root.": vif,
                    "The VIF uses the squared correlation.": np.sqrt(1 / (1 - r)),
                },
                f"The VIF is 1 / (1 − {r}²) = {vif:.2f}, and the standard error grows by its "
                f"root, {np.sqrt(vif):.2f}",
            ),
        ],
    )
    return Item(
        "A large study fits a response to dose and age, which are uncorrelated. The standard "
        f"error of the weight on dose is {error}. A second study is alike in every way, except "
        f"that it {change}.",
        "What standard error should it expect?",
        number(error * factor, 0.02, {reply: error * wrong for reply, wrong in mistakes.items()}),
        f"{why}. That gives {error * factor:.2f}.",
    )


@template("method", minutes=2, section="Backward elimination")
def next_step_of_elimination(rng: Rng) -> Item:
    names = ["const", *rng.permutation(["age", "area", "floor"])]
    weak = rng.permutation([True, True, False]) if rng.random() < 0.7 else np.zeros(3, dtype=bool)
    t = np.append(
        rng.uniform(0.05, 0.4), np.where(weak, rng.uniform(0.5, 1.7, 3), rng.uniform(2.3, 5, 3))
    )
    errors = np.round(10 ** rng.uniform(-0.5, 1, 4), 2)
    weights = np.round(errors * t * rng.choice([-1, 1], 4), 2)
    p = 2 * stats.t.sf(np.abs(weights / errors), 56)
    first, second, _ = 1 + np.argsort(-p[1:])
    require(not weak.any() or p[first] > p[second] + 0.02)
    stop = "Stop, and keep this model"
    options = {
        f"Drop `{names[k]}`, and refit": (
            f"Its p-value is {p[k]:.3f}. Only the feature with the largest goes, and only if that "
            "is above 0.05."
        )
        for k in (first, second)
    }
    options |= {
        "Drop `const`, and refit": (
            "The intercept is never a candidate. Without it, the fit is forced through the origin."
        ),
        stop: "A feature still has a p-value above 0.05.",
    }
    options["Drop `{}` and `{}` together".format(*sorted([names[first], names[second]]))] = (
        "Drop at most one at a time, since every refit changes the other p-values."
    )
    return Item(
        "You are pruning a model of 60 rents by backward elimination, with α = 0.05."
        + coefficient_table(names, weights, errors, 56),
        "What is the next step?",
        choice(f"Drop `{names[first]}`, and refit" if weak.any() else stop, options),
        f"Leaving the intercept aside, the largest p-value is {p[first]:.3f}, for "
        f"`{names[first]}`. "
        + (
            f"That is above 0.05, so it goes. Without it, `{names[second]}` may well become "
            "significant."
            if weak.any()
            else "That is below 0.05, so every feature stays."
        ),
    )


@template("figure", minutes=2, section="Reading coefficients")
def sign_with_and_without_the_group(rng: Rng) -> Item:
    within, step = pick(rng, [(1, 14), (-1, 14), (0, 10), (1, -14), (-1, -14), (0, -10)])
    x = rng.uniform(-2.5, 2.5, (2, 30)) + [[4], [10]]
    y = 30 + 1.5 * within * (x - [[4], [10]]) + [[0], [step]] + rng.normal(0, 1, (2, 30))
    centred = x - x.mean(axis=1, keepdims=True)
    slope, alone = np.sum(centred * y) / np.sum(centred**2), np.polyfit(x.ravel(), y.ravel(), 1)[0]
    require(abs(slope - 1.5 * within) < 0.1)
    words = {1: "clearly positive", 0: "near zero", -1: "clearly negative"}
    options = {(a, b): f"First {words[a]}, then {words[b]}" for a in (1, -1) for b in words}
    replies = {
        text: "The first fit knows nothing of the shops, so it draws one line through both clouds."
        if a != np.sign(step)
        else "With the dummy, the weight is the slope within each shop's own cloud."
        for (a, _), text in options.items()
    }
    return Item(
        "Two shops recorded their advertising and their sales each week. Sales are fitted first "
        "to advertising alone, and then to advertising and a dummy for the shop.",
        "What is the weight on advertising in the two fits?",
        choice(options[np.sign(step), within], replies),
        "One line through all the points must get from one cloud to the other, and has a slope "
        f"of {alone:.1f}. The dummy takes over that step, and leaves the slope within a shop, "
        f"which is {slope:.1f}.",
        bank.plot(
            "Sales against advertising, as a cloud of circles and a cloud of squares.",
            "Advertising",
            "Sales",
            bank.Points(x[0], y[0], "shop 1"),
            bank.Points(x[1], y[1], "shop 2"),
        ),
    )


@template("hand", minutes=2, section="Where it goes wrong")
def luck_in_a_search(rng: Rng) -> Item:
    k, alpha = rng.integers(6, 41), pick(rng, [0.01, 0.05, 0.1])
    chance = 100 * (1 - (1 - alpha) ** k)
    mistakes = {
        "That is the chance for one test.": 100 * alpha,
        "Chances add only for events that cannot happen together, and several tests can pass "
        "at once.": 100 * alpha * k,
        "That is the chance that none passes.": 100 - chance,
    }
    return Item(
        f"An analyst tests {k} features, one at a time, at α = {alpha}. In truth none is related "
        "to the target. Take the tests to be independent.",
        "What is the chance that at least one comes out significant?",
        number(chance, 1, mistakes, percent=True),
        f"Each fails to pass with probability {1 - alpha:g}, so all fail with probability "
        f"${1 - alpha:g}^{{{k}}}$ = {1 - chance / 100:.3f}. At least one passes {chance:.1f}% of "
        "the time.",
    )


@template("fault", minutes=2, section="Dummy variables")
def code_that_fits_with_dummies(rng: Rng) -> Item:
    group, target = pick(rng, [("city", "rent"), ("breed", "milk"), ("shift", "output")])
    return bank.find_the_fault(
        rng,
        f"The frame `df` has the columns `age`, `{group}` (three names, as text) and `{target}`. "
        f"This should fit `{target}` to the other two, with a baseline for `{group}`, and find "
        "the p-value for `age`.",
        [
            Part(
                {
                    f"raw = df.drop(columns='{target}')": "It keeps the two features.",
                    f"raw = df[['age', '{group}']]": "It keeps the two features.",
                },
                {
                    "raw = df.copy()": (
                        "The target is left among the features, so the fit is perfect and means "
                        "nothing."
                    ),
                    "raw = df[['age']]": (
                        f"It loses `{group}`, so the weight on `age` no longer compares like with "
                        "like."
                    ),
                },
            ),
            Part(
                {
                    "cols = pd.get_dummies(raw, drop_first=True, dtype=float)": (
                        "One category is dropped, to be the baseline."
                    )
                },
                {
                    "cols = pd.get_dummies(raw, dtype=float)": (
                        "All three dummies add up to the column of ones, so there is no baseline "
                        "and the weights are not unique."
                    )
                },
            ),
            Part(
                {"X = sm.add_constant(cols)": "statsmodels adds no intercept by itself."},
                {
                    "X = cols.astype(float)": (
                        "statsmodels adds no intercept by itself, so the baseline's line is forced "
                        "through the origin."
                    )
                },
            ),
            f"fit = sm.OLS(df['{target}'], X).fit()",
            Part(
                {"p = fit.pvalues['age']": "This is the two-sided p-value."},
                {
                    "p = fit.pvalues.iloc[0]": "The first entry belongs to the intercept.",
                    "p = fit.bse['age']": "That is the standard error.",
                },
            ),
        ],
        run=False,
    )


@template("explain", minutes=2, section="Standard errors by simulation")
def say_it_for_a_manager(rng: Rng) -> Item:
    k, thing = rng.integers(3, 7), pick(rng, ["a window display", "a loyalty card", "late opening"])
    meanings = {
        "the dummy's coefficient": (
            f"Shops with it take about {k} thousand more than shops of the same size without it"
        ),
        "the dummy's standard error": (
            f"With another year's luck, the estimated gap would typically be {k} thousand from the "
            "true one"
        ),
        "the dummy's t statistic": (
            f"The estimated gap is {k} times as large as the typical error in such an estimate"
        ),
        "$s$, the residuals' standard deviation,": (
            f"One shop's takings are typically {k} thousand from what the model predicts"
        ),
    }
    asked = pick(rng, meanings)
    options = {text: f"That describes {name.rstrip(',')}." for name, text in meanings.items()}
    options[f"Bringing it in would raise any one shop's takings by {k} thousand"] = (
        "No figure in this table says that. The shops were compared, and none was changed."
    )
    return Item(
        "The takings of 200 shops, in thousands of euros, are fitted to their size and a dummy "
        f"for having {thing}. In the output, {asked} is {k}.",
        "Which sentence tells a manager what that means?",
        choice(meanings[asked], options),
        "The coefficient is the gap between shops that are otherwise alike. Its standard error "
        "is the luck in that estimate, and t is the one divided by the other. $s$ is about "
        f"single shops. Here the {k} is {asked.rstrip(',')}.",
    )
