import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn import inspection
from sklearn.tree import DecisionTreeRegressor
from support import model

from regression_course import data


def test_the_weight_of_college_is_the_ratio_of_geometric_means():
    men = data.load("wages")
    fit = smf.ols("np.log(wage) ~ C(education, Treatment('high school'))", men).fit()
    logs = np.log(men["wage"]).groupby(men["education"]).mean()
    weight = fit.params.filter(like="[T.college]").item()
    assert weight == pytest.approx(logs["college"] - logs["high school"])
    assert np.exp(weight) == pytest.approx(1.29, abs=5e-3)


def test_centring_moves_a_main_effect_and_no_prediction():
    staff = data.load("salaries")
    raw, centred = (
        smf.ols("salary ~ years * discipline", staff.assign(years=years)).fit()
        for years in (staff["years_since_phd"], staff["years_since_phd"] - 22)
    )
    gap = raw.params["discipline[T.B]"] + 22 * raw.params["years:discipline[T.B]"]
    assert centred.params["discipline[T.B]"] == pytest.approx(gap)
    np.testing.assert_allclose(centred.fittedvalues, raw.fittedvalues)


def test_cubed_hinges_give_the_same_curve_as_the_librarys_spline():
    men = data.load("wages")
    hinges = " + ".join(f"I(np.maximum(age - {knot}, 0) ** 3)" for knot in (30, 40, 60))
    by_hand = smf.ols(f"wage ~ age + I(age**2) + I(age**3) + {hinges}", men).fit()
    library = smf.ols("wage ~ bs(age, knots=[30, 40, 60])", men).fit()
    np.testing.assert_allclose(by_hand.fittedvalues, library.fittedvalues, rtol=1e-6)


def test_the_per_cent_effect_is_the_change_in_statsmodels_prediction():
    fit = smf.ols("np.log(wage) ~ age", data.load("wages")).fit()
    young, old = np.exp(fit.predict(pd.DataFrame({"age": [30, 55]})))
    found = model("19_logs_interactions_splines").percent_effect(fit.params["age"], 25)
    assert found == pytest.approx(100 * (old - young) / young)


def test_the_spline_basis_gives_the_same_curve_as_a_formulas_spline():
    men = data.load("wages")
    basis = model("19_logs_interactions_splines").spline_basis(
        men["age"].to_numpy(float), [30, 40, 60]
    )
    library = smf.ols("wage ~ bs(age, knots=[30, 40, 60])", men).fit()
    assert sm.OLS(men["wage"], basis).fit().predict() == pytest.approx(library.predict())


def test_partial_dependence_agrees_with_scikit_learn():
    cars = data.load("cars")
    features = cars[["weight", "horsepower", "year"]].to_numpy(float)
    tree = DecisionTreeRegressor(max_depth=5, random_state=0).fit(features, cars["mpg"])
    library = inspection.partial_dependence(tree, features, [1], method="brute")
    found = model("19_logs_interactions_splines").partial_dependence(
        tree.predict, features, 1, library["grid_values"][0]
    )
    assert found == pytest.approx(library["average"][0])
