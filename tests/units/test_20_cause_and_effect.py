import pandas as pd
import pytest
import statsmodels.formula.api as smf
from support import model

from regression_course import data

CONTROLS = (
    "+ age + I(age**2) + education + black + hispanic + married + no_degree"
    "+ earnings_74 + earnings_75"
)


@pytest.mark.parametrize(("controls", "weight"), [("", -20.892), ("+ takers", 12.287)])
def test_the_share_who_sit_the_sat_reverses_the_weight_of_spending(controls, weight):
    fit = smf.ols(f"score ~ spending {controls}", data.load("sat")).fit()
    assert fit.params["spending"] == pytest.approx(weight, abs=5e-4)


def test_a_curve_in_takers_lowers_that_weight_to_8():
    fit = smf.ols("score ~ spending + takers + I(takers**2)", data.load("sat")).fit()
    assert round(fit.params["spending"]) == 8


def test_the_job_training_experiment_finds_a_gain():
    fit = smf.ols("earnings_78 ~ trained", data.load("job_training")).fit()
    assert fit.params["trained"] == pytest.approx(1794, abs=0.5)


@pytest.mark.parametrize(("controls", "weight"), [("", -8498), (CONTROLS, 794)])
def test_the_survey_finds_a_loss_until_it_is_adjusted(controls, weight):
    men = pd.concat([data.load("job_training").query("trained == 1"), data.load("job_survey")])
    fit = smf.ols(f"earnings_78 ~ trained {controls}", men.reset_index()).fit()
    assert fit.params["trained"] == pytest.approx(weight, abs=0.5)


def test_berkeley_admitted_more_men_overall_but_more_women_in_four_departments():
    counts = data.load("admissions").set_index(["sex", "department"])
    totals = counts.groupby("sex").sum()
    assert totals.to_numpy().tolist() == [[1835, 557], [2691, 1198]]
    rates = counts["admitted"] / counts["applied"]
    assert (rates["female"] > rates["male"]).sum() == 4


def test_the_model_answers_agree_with_statsmodels_on_the_states():
    answers, states = model("20_cause_and_effect"), data.load("sat")
    spending, score = states[["spending", "score"]].to_numpy().T
    controls = states[["takers", "salary"]].to_numpy()
    short = smf.ols("score ~ spending", states).fit().params["spending"]
    long = smf.ols("score ~ spending + takers + salary", states).fit().params["spending"]
    assert answers.residualize(score[:, None], controls)[:, 0] == pytest.approx(
        smf.ols("score ~ takers + salary", states).fit().resid.to_numpy()
    )
    assert answers.adjusted_effect(spending, score, controls) == pytest.approx(long)
    assert answers.omitted_variable_bias(spending, score, controls).sum() == pytest.approx(
        short - long
    )
