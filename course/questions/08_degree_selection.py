"""8. Degree selection"""

import numpy as np

from regression_course import bank
from regression_course.bank import Item, Part, Rng, choice, number, pick, require, template


@template("output", minutes=2, section="The one-standard-error rule")
def apply_the_one_error_rule(rng: Rng) -> Item:
    degrees = np.arange(1, 8)
    best = rng.integers(4, 7)
    means = np.round(
        rng.integers(10, 30)
        + 0.1
        + np.abs(degrees - best) ** 1.6 * rng.uniform(0.15, 0.7)
        + rng.uniform(0, 0.2, 7) * (degrees != best),
        1,
    )
    errors = np.round(rng.uniform(0.3, 1.8, 7), 1)
    lowest = np.argmin(means)
    limit = means[lowest] + errors[lowest]
    require(np.abs(means - limit).min() > 0.05 and np.sum(means == means[lowest]) == 1)
    chosen, own = degrees[means <= limit][0], degrees[means - errors <= means[lowest]][0]
    mistakes = {
        "That has the lowest mean. The rule then looks for a simpler model that is "
        "nearly as good.": degrees[lowest],
        "The limit uses the standard error of the best degree, and not each degree's own.": own
        if own != chosen
        else None,
        "The rule takes the simplest model within the limit, and not the most flexible.": degrees[
            means <= limit
        ][-1],
    }
    return Item(
        "These are the results of 10-fold cross-validation."
        + bank.table({"Degree": degrees, "Mean RMSE": means, "Standard error": errors}),
        "Which degree does the one-standard-error rule choose?",
        number(chosen, 0, mistakes),
        f"The lowest mean is {means[lowest]:g}, at degree {degrees[lowest]}. Its standard error "
        f"makes the limit {limit:g}. The lowest degree within that is {chosen}, with "
        f"{means[chosen - 1]:g}.",
    )


@template("hand", minutes=3, section="Leave-one-out")
def leave_one_out_by_hand(rng: Rng) -> Item:
    y = rng.choice(np.arange(1, 16), 3, replace=False) * 2
    others = (y.sum() - y) / 2
    misses = y - others
    rmse = np.sqrt(np.mean(misses**2))
    mistakes = {
        "That is the training error. Each prediction must be made without the row that "
        "it predicts.": y.std(),
        "That is the mean absolute error. Square all three misses, average, and take one "
        "root.": np.abs(misses).mean(),
        "Take the square root.": rmse**2,
    }
    return Item(
        f"Three {pick(rng, ['journeys took', 'calls lasted', 'repairs took'])} {bank.listed(y)} "
        "minutes. The model has no features: it predicts the mean of the rows that it is fitted "
        "to.",
        "What is its leave-one-out RMSE?",
        number(rmse, 0.1, mistakes),
        f"Without each row in turn, the predictions are {bank.listed(others)}, which miss by "
        f"{bank.listed(misses)}. The mean of the squares is {rmse**2:.1f}, and its root is "
        f"{rmse:.2f}.",
    )


@template("method", minutes=2, section="Leakage")
def choose_the_folds(rng: Rng) -> Item:
    n = rng.integers(4, 10) * 10
    shuffled, grouped, forward = (
        "Shuffle all the rows into folds",
        "Keep each {}'s rows together in one fold",
        "Train on earlier rows, and validate on later ones",
    )
    unit, story, right, why = pick(
        rng,
        [
            (
                "patient",
                f"Each of {n} patients had six scans on one day. The model will be used on new "
                "patients.",
                grouped,
                "A patient's other scans would be in the training folds, and a new patient has no "
                "such relatives.",
            ),
            (
                "farm",
                f"Twenty soil samples came from each of {n} farms, all in one week. The model is "
                "for farms that have never been sampled.",
                grouped,
                "Samples from one farm are alike, and a new farm will have none in the training "
                "set.",
            ),
            (
                "shop",
                f"A chain has three years of weekly sales for its {n} shops. It wants next "
                "quarter's sales for those same shops.",
                forward,
                "The shops will be known, but the future will not. Any fold that trains on later "
                "weeks knows too much.",
            ),
            (
                "turbine",
                f"{n} turbines logged their output daily for two years. The model will forecast "
                "next month for the same turbines.",
                forward,
                "The turbines will be known, but the future will not. Shuffled folds would only "
                "fill in gaps between known days.",
            ),
            (
                "district",
                f"{n}0 flats, each listed once, were valued in the same month, in five districts. "
                "The file is sorted by district. The model will value other flats in those "
                "districts that month.",
                shuffled,
                "A new flat will have neighbours in the training set, just as a held-out row has "
                "after shuffling. Holding out whole districts would test a harder task.",
            ),
            (
                "school",
                f"A random half of the pupils in {n} schools sat a test on one day. The model "
                "will estimate the marks of the other half.",
                shuffled,
                "Each new pupil has schoolmates in the training set, just as a held-out row has "
                "after shuffling. Holding out whole schools would test a harder task.",
            ),
        ],
    )
    options = {
        shuffled: (
            "Held-out rows would then have closer relatives in the training folds than the real "
            "new rows will."
        ),
        grouped.format(unit): (
            f"That measures the error for a new {unit}, with nothing said about time. Is that the "
            "task?"
        ),
        forward: "That measures a forecast, and nothing here is predicted ahead in time.",
        "Cut the file into folds in its stored order": (
            "The stored order is an accident, and need not imitate how new rows will differ."
        ),
    }
    return Item(
        story,
        "Which way of validating best imitates how the model will be used?",
        choice(right.format(unit), options),
        why,
    )


@template("fault", minutes=2, section="Leakage")
def code_that_selects_a_model(rng: Rng) -> Item:
    k, folds = rng.integers(3, 12), pick(rng, [5, 10])
    return bank.find_the_fault(
        rng,
        "`X` has 900 features, and its unrelated rows are sorted by the target `y`. This should "
        f"give an honest cross-validated RMSE for a model of the {k} best features.",
        [
            f"best = SelectKBest(f_regression, k={k})",
            Part(
                {
                    "rows = X.copy()": "Nothing is learnt from the data yet.",
                    "rows = X / 1000": "A fixed change of units learns nothing from the data.",
                },
                {
                    "rows = best.fit_transform(X, y)": (
                        "The features are chosen with the help of every target, the held-out ones "
                        "included."
                    )
                },
            ),
            "model = make_pipeline(best, LinearRegression())",
            Part(
                {
                    f"folds = KFold({folds}, shuffle=True, random_state=0)": (
                        "Shuffling undoes the sorting."
                    )
                },
                {
                    f"folds = KFold({folds})": (
                        "`KFold` does not shuffle unless asked, so each fold holds a range of "
                        "targets that its training rows lack."
                    )
                },
            ),
            Part(
                {
                    "how = 'neg_root_mean_squared_error'": (
                        "This is the RMSE, with a minus sign that the last line removes."
                    )
                },
                {
                    "how = 'neg_mean_squared_error'": "This gives the MSE.",
                    "how = 'r2'": "This gives R².",
                },
            ),
            "got = cross_val_score(model, rows, y, cv=folds, scoring=how)",
            "print(-got.mean())",
        ],
        run=False,
    )


@template("hand", minutes=3, section="AIC and BIC")
def what_the_criteria_prefer(rng: Rng) -> Item:
    n, extra, sse = pick(rng, [60, 100, 200, 400]), rng.integers(1, 4), rng.integers(20, 90) * 100
    fees = 2 * extra, extra * np.log(n)
    smaller = round(sse * np.exp(-pick(rng, [0.4 * fees[0], np.mean(fees), 1.6 * fees[1]]) / n))
    gain = n * np.log(sse / smaller)
    options = {
        (a, b): f"AIC prefers degree {2 + extra * a}, and BIC prefers degree {2 + extra * b}"
        for a in (0, 1)
        for b in (0, 1)
    }
    replies = {
        text: f"Compare the gain in $n \\ln(\\text{{SSE}}/n)$ with AIC's fee, {fees[0]}."
        if a != (gain > fees[0])
        else f"BIC charges $\\ln n$ for each extra weight, which comes to {fees[1]:.1f}."
        for (a, _), text in options.items()
    }
    return Item(
        f"Two polynomials are fitted to the same {n} rows. Each criterion is $n "
        f"\\ln(\\text{{SSE}}/n)$ plus its fee for the weights."
        + bank.table({"Degree": [2, 2 + extra], "SSE": [sse, smaller]}),
        "Which does each criterion prefer?",
        choice(options[gain > fees[0], gain > fees[1]], replies),
        f"The higher degree gains {n} × ln({sse} / {smaller}) = {gain:.1f}. AIC charges 2 × "
        f"{extra} = {fees[0]} for it, and BIC charges {extra} × ln {n} = {fees[1]:.1f}. Each "
        "takes the higher degree only if the gain is more than its fee.",
    )


@template("figure", minutes=2, section="The one-standard-error rule")
def one_error_rule_by_eye(rng: Rng) -> Item:
    degrees, chosen, best = np.arange(1, 10), rng.integers(2, 6), rng.integers(6, 9)
    error, floor = rng.uniform(0.5, 0.8), rng.integers(4, 12)
    gaps = np.where(degrees < chosen, 0.7 + 0.9 * (chosen - degrees), rng.uniform(0.35, 0.6, 9))
    gaps[best - 1] = 0
    means = floor + error * gaps
    bars = bank.Drawing(
        lambda ax: ax.errorbar(degrees, means, error, fmt="none", ecolor="0.4", capsize=3)
    )
    return Item(
        "Each dot is a degree's mean error over ten folds. Its bar reaches one standard error "
        "above and below.",
        "Which degree does the one-standard-error rule choose?",
        number(
            chosen,
            0,
            {
                "That has the lowest mean, but a simpler model is within one standard "
                "error of it.": best,
                "Its bar overlaps the best one's, but the rule asks where its dot is.": chosen - 1,
            },
        ),
        f"The lowest dot is at degree {best}. Carry the top of its bar, at {floor + error:.1f}, "
        f"across to the left. The first dot below that level is at degree {chosen}.",
        bank.plot(
            "Mean validation error for degrees 1 to 9, with error bars.",
            "Degree",
            "Cross-validated RMSE",
            bars,
            bank.Points(degrees, means),
            grid=True,
            xticks=degrees,
        ),
    )


@template("change", minutes=2, section="Leave-one-out")
def miss_when_left_out(rng: Rng) -> Item:
    target, leverage, residual = (
        rng.integers(40, 90),
        pick(rng, [0.2, 0.25, 0.5, 0.6, 0.75, 0.8]),
        pick(rng, [-6, -3, 3, 6]),
    )
    miss = residual / (1 - leverage)
    mistakes = {
        "The row helped to make that prediction. Without it, the line moves away.": target
        - residual,
        "Divide the residual by 1 minus the leverage, since leaving the row out makes the "
        "miss larger.": target - residual * (1 - leverage),
        "That is the miss. The question asks for the prediction.": miss,
    }
    return Item(
        f"In a least-squares fit, one row has a target of {target}, a prediction of "
        f"{target - residual} and a leverage of {leverage}. The row is removed, and the model is "
        "fitted again.",
        "What does the new fit predict for that row?",
        number(target - miss, 0.1, mistakes),
        f"The residual is {residual}. Left out, the row is missed by {residual} / (1 − "
        f"{leverage}) = {miss:g}, so the prediction is {target} − {miss:g} = {target - miss:g}.",
    )


@template("audit", minutes=2, section="Validation and test")
def report_on_a_selection(rng: Rng) -> Item:
    models, k, rows, score = (
        rng.integers(20, 60),
        pick(rng, [5, 10]),
        rng.integers(2, 7) * 100,
        rng.integers(40, 80) / 10,
    )
    test = round(score * 1.1, 1)
    situation = (
        f"An analyst locks away 80 test rows, and compares {models} models by {k}-fold "
        f"cross-validation on the other {rows}. The winner scores an RMSE of {score:g}. Refitted "
        f"to all {rows}, it scores {test:g} on the test rows."
    )
    return bank.audit(
        rng,
        situation,
        [
            Part(
                {
                    f"The comparison took {models * k} fits, each to {rows - rows // k} rows.": (
                        f"Each model is fitted {k} times, with one fold of {rows // k} held out."
                    )
                },
                {
                    f"The comparison took {models * k} fits, each to {rows // k} rows.": (
                        "That is the size of the fold held out. Each fit uses the other "
                        f"{rows - rows // k}."
                    ),
                    "It would have been better to "
                    "keep whichever of the winner's "
                    f"{k} fits scored best.": (
                        "That fit had the easiest fold, and fewer rows than the refit."
                    ),
                },
            ),
            Part(
                {
                    f"The {score:g} probably flatters the winner a little.": (
                        f"It is the lowest of {models} scores, so it owes something to luck."
                    )
                },
                {
                    f"The {score:g} cannot flatter "
                    "the winner, since every row "
                    "was held out when it was "
                    "scored.": (
                        f"It was chosen as the lowest of {models} scores on those rows, so it owes "
                        "something to luck."
                    )
                },
            ),
            Part(
                {
                    f"The {test:g} is a fair estimate for new rows, though a rough one.": (
                        "The test rows chose nothing, but there are only 80."
                    )
                },
                {
                    "We should now try the "
                    "runners-up on the test rows, "
                    "and report the best score.": (
                        "The test rows would then have made the choice, and their score would "
                        "flatter too."
                    ),
                    f"Since {test:g} is above {score:g}, the analysis must have a leak.": (
                        "The winner's luck and a small test set can easily make such a gap."
                    ),
                },
            ),
        ],
    )


@template("explain", minutes=1, section="Validation and test")
def say_why_a_score_misleads(rng: Rng) -> Item:
    k, score = rng.integers(2, 9) * 10, rng.integers(20, 90) / 10
    fitted, chosen, twins, fair = (
        "Too low: the weights were fitted to those very rows",
        "Too low: it is the luckiest of many tries on those rows",
        "Too low: those rows had near copies in the training set",
        "Fair, though it would vary with the rows held out",
    )
    right, story, why = pick(
        rng,
        [
            (
                fitted,
                f"fits a model with {k} weights to all {4 * k} rows, then picks {k} of them at "
                "random and scores it on those",
                "Picking rows after the fit does not make them unseen.",
            ),
            (
                chosen,
                f"holds out {k} rows, and changes the features {k // 2} times, keeping each "
                "change only if the score on those rows improves",
                "The held-out rows steered every choice, so they have become a validation set, "
                "and no test set is left.",
            ),
            (
                twins,
                f"weighs each of {k} parcels five times, shuffles all the readings, and holds out "
                "a fifth to judge a model for new parcels",
                "Nearly every held-out reading has others of the same parcel among the training "
                "rows.",
            ),
            (
                fair,
                f"holds out {k} unrelated rows, compares {k // 2} models by cross-validation on "
                "the rest, and scores the winner once on the rows held out",
                "However many models were compared, the held-out rows had no part in fitting or "
                "choosing.",
            ),
        ],
    )
    return Item(
        f"A colleague {story}. The RMSE is {score:g}.",
        "What should you tell them about it, as an estimate for new rows?",
        choice(
            right,
            {
                fitted: "The scored rows were kept out of the fit.",
                chosen: "The scored rows were used only once, and chose nothing.",
                twins: "Nothing here says that the rows come in related groups.",
                fair: (
                    "Ask whether the scored rows, or close relatives of theirs, helped to fit or "
                    "to choose the model."
                ),
            },
        ),
        why,
    )
