"""Other right answers and known wrong ones. The test suite grades each."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf

from regression_course import data
from regression_tools.authoring.attempts import right, wrong


@right("studentized_residuals")
def from_the_internal_kind(residuals, leverages, n_weights):
    freedom = len(residuals) - n_weights
    internal = residuals / np.sqrt(residuals @ residuals / freedom * (1 - leverages))
    return list(internal * np.sqrt((freedom - 1) / (freedom - internal**2)))


@wrong("studentized_residuals", "internal kind")
def one_spread(residuals, leverages, n_weights):
    return residuals / np.sqrt(np.var(residuals, ddof=n_weights) * (1 - leverages))


@wrong("studentized_residuals", "one more degree of freedom")
def same_freedom(residuals, leverages, n_weights):
    left = residuals @ residuals - residuals**2 / (1 - leverages)
    return residuals / np.sqrt(left / (len(residuals) - n_weights) * (1 - leverages))


@wrong("studentized_residuals", "the root of 1 − h")
def no_leverage_below(residuals, leverages, n_weights):
    left = residuals @ residuals - residuals**2 / (1 - leverages)
    return residuals / np.sqrt(left / (len(residuals) - n_weights - 1))


@wrong("studentized_residuals", "more than its squared residual")
def fit_does_not_move(residuals, leverages, n_weights):
    left = residuals @ residuals - residuals**2
    return residuals / np.sqrt(left / (len(residuals) - n_weights - 1) * (1 - leverages))


@right("weighted_least_squares")
def by_normal_equations(design, y, row_weights):
    left = design.T @ np.diag(row_weights)
    return np.linalg.inv(left @ design) @ left @ y


@wrong("weighted_least_squares", "squares the row weights")
def no_roots(design, y, row_weights):
    return np.linalg.lstsq(design * row_weights[:, None], y * row_weights)[0]


@wrong("weighted_least_squares", "ordinary least squares")
def unweighted(design, y, row_weights):
    return np.linalg.lstsq(design, y)[0]


@wrong("weighted_least_squares", "Scale the target")
def target_unscaled(design, y, row_weights):
    return np.linalg.lstsq(design * np.sqrt(row_weights)[:, None], y)[0]


@wrong("weighted_least_squares", "Work on a copy")
def scales_in_place(design, y, row_weights):
    y *= np.sqrt(row_weights)
    return np.linalg.lstsq(design * np.sqrt(row_weights)[:, None], y)[0]


def reweighted(design, y, rounds, row_weights_of):
    weights = np.linalg.pinv(design) @ y
    for _ in range(rounds):
        left = design.T * row_weights_of(y - design @ weights)
        weights = np.linalg.solve(left @ design, left @ y)
    return weights


def huber_rule(residuals, spread):
    return [1 if abs(e) <= 1.345 * spread else 1.345 * spread / abs(e) for e in residuals]


@right("huber_fit")
def with_the_exact_divisor(design, y, rounds):
    return reweighted(design, y, rounds, lambda e: huber_rule(e, np.median(abs(e)) / 0.67449))


@wrong("huber_fit", "from the median size")
def spread_by_std(design, y, rounds):
    return reweighted(design, y, rounds, lambda e: huber_rule(e, e.std()))


@wrong("huber_fit", "by 0.6745")
def no_divisor(design, y, rounds):
    return reweighted(design, y, rounds, lambda e: huber_rule(e, np.median(abs(e))))


@wrong("huber_fit", "No row weight may be above 1")
def uncapped(design, y, rounds):
    return reweighted(design, y, rounds, lambda e: 1 / abs(e))


@wrong("huber_fit", "afresh in each round")
def spread_measured_once(design, y, rounds):
    spread = np.median(abs(y - design @ np.linalg.pinv(design) @ y)) / 0.6745
    return reweighted(design, y, rounds, lambda e: huber_rule(e, spread))


@right("first_remedy")
def in_capitals():
    return "Curve in takers"


@wrong("first_remedy", "level against spending")
def other_feature():
    return "curve in spending"


@wrong("first_remedy", "The other 49 states")
def blames_a_row():
    return "drop a state"


@wrong("first_remedy", "A high R² does not show")
def trusts_r_squared():
    return "nothing"


def edwards_fit():
    return smf.ols(
        "SalePrice ~ GrLivArea", data.load("ames").query("Neighborhood == 'Edwards'")
    ).fit()


@right("flattening_sales")
def by_residual_times_lever():
    fit = edwards_fit()
    area = fit.model.exog[:, 1]
    return (fit.resid * (area - area.mean())).nsmallest(3).index


@wrong("flattening_sales", "the largest residuals")
def largest_residuals():
    return edwards_fit().resid.abs().nlargest(3).index


@wrong("flattening_sales", "a pull in either direction")
def largest_cooks():
    return edwards_fit().get_influence().summary_frame()["cooks_d"].nlargest(3).index


@wrong("flattening_sales", "make the line steeper")
def steepening():
    return edwards_fit().get_influence().summary_frame()["dfb_GrLivArea"].nlargest(3).index


@wrong("flattening_sales", "not one of the labels")
def positions():
    return np.argsort(edwards_fit().get_influence().dfbeta[:, 1])[:3]


def slope_of_means(power):
    groups = data.load("ames").groupby("Neighborhood")[["SalePrice", "GrLivArea"]]
    fit = smf.wls("SalePrice ~ GrLivArea", groups.mean(), weights=groups.size() ** power).fit()
    return fit.params["GrLivArea"]


@right("district_slope")
def each_mean_repeated():
    means = data.load("ames").groupby("Neighborhood")[["GrLivArea", "SalePrice"]].transform("mean")
    return round(np.polyfit(means["GrLivArea"], means["SalePrice"], 1)[0])


@wrong("district_slope", "the unweighted slope")
def all_equal():
    return slope_of_means(0)


@wrong("district_slope", "listens most to the noisiest rows")
def by_variance():
    return slope_of_means(-1.0)


@wrong("district_slope", "one over the standard deviations")
def by_roots():
    return slope_of_means(0.5)


@wrong("district_slope", "have been squared")
def by_squares():
    return slope_of_means(2)


def quantile_ends(*shares):
    model = smf.quantreg("I(SalePrice / 1000) ~ GrLivArea", data.load("ames"))
    return [model.fit(q=q, p_tol=1e-4).params @ [1, 2500] for q in shares]


@right("price_range")
def to_the_nearest_thousand():
    return np.round(quantile_ends(0.1, 0.9))


@wrong("price_range", "assumes one spread")
def usual_interval():
    fit = smf.ols("I(SalePrice / 1000) ~ GrLivArea", data.load("ames")).fit()
    return fit.get_prediction(pd.DataFrame({"GrLivArea": [2500]})).conf_int(obs=True, alpha=0.2)


@wrong("price_range", "a fifth at each end")
def fifths():
    return quantile_ends(0.2, 0.8)


@wrong("price_range", "houses of every size")
def ignores_area():
    return data.load("ames")["SalePrice"].quantile([0.1, 0.9]) / 1000
