import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from statsmodels.sandbox.regression.gmm import IV2SLS
from support import model

from regression_course import data


@pytest.fixture
def answers():
    return model("26_causal_designs")


def test_the_donors_give_the_known_effect_by_all_three_routes(answers):
    donors = data.load("donors")
    california, after = (
        (1 * (donors["state"] == "California")).to_numpy(),
        1 * (donors["quarter"] >= 4).to_numpy(),
    )
    fit = smf.ols(
        "rate ~ treated + C(state) + C(quarter)", donors.assign(treated=california * after)
    ).fit()
    assert fit.params["treated"] == pytest.approx(-0.02246, abs=5e-6)
    rate, states = donors["rate"].to_numpy(), donors["state"].to_numpy(str)
    assert answers.difference_in_differences(rate, california, after) == pytest.approx(
        fit.params["treated"]
    )
    features = np.column_stack(
        [california * after, pd.get_dummies(donors["quarter"], drop_first=True)]
    )
    assert answers.within_estimator(features.astype(float), rate, states)[0] == pytest.approx(
        fit.params["treated"]
    )


def test_the_transfers_give_the_known_jump(answers):
    households = data.load("transfers")
    paid = smf.ols("support ~ paid * income", households).fit().params["paid"]
    assert paid == pytest.approx(0.09985, abs=5e-6)
    income, support = households[["income", "support"]].to_numpy().T
    assert answers.discontinuity(income, support, 0.0, 0.02) == pytest.approx(-paid)


def test_the_schooling_table_gives_the_known_returns_and_first_stage(answers):
    men = data.load("schooling")
    controls = "experience + black + south + marital_status + city"
    plain = smf.ols(f"log_wage ~ education + {controls}", men).fit()
    first = smf.ols(f"education ~ near_college + {controls}", men).fit()
    design, instruments, y = plain.model.exog, first.model.exog, plain.model.endog
    weights = answers.two_stage_least_squares(design, instruments, y)
    assert len(men) == 3003
    assert (plain.params["education"], weights[1]) == pytest.approx((0.0712, 0.1242), abs=5e-5)
    assert first.f_test("near_college = 0").fvalue == pytest.approx(15.8, abs=0.05)
    assert weights == pytest.approx(IV2SLS(y, design, instruments).fit().params)


def test_the_sentence_about_the_cars_follows_from_the_fit(answers):
    assert 1.1 ** answers.by_weight.params.iloc[1] == pytest.approx(1 - 0.096, abs=5e-4)
    assert answers.cars["weight"].quantile(0.1) < 3000 < 3300 < answers.cars["weight"].quantile(0.9)
