import numpy as np
import pandas as pd
import pytest
from sklearn.preprocessing import OneHotEncoder
from support import model

from regression_course import data

UNIT = "03_exploring_data"


@pytest.fixture
def fish():
    """The fish as they are usually published, with 340 g for the missing weight."""
    return data.load("fish").fillna({"Weight": 340.0})


def correlations(frame):
    numeric = frame.select_dtypes("number")
    matrix = model(UNIT).correlation_matrix(numeric.to_numpy())
    return pd.DataFrame(matrix, numeric.columns, numeric.columns)


def test_one_weight_is_missing():
    assert model(UNIT).missing_counts(data.load("fish")) == {"Weight": 1}


def test_the_iqr_rule_flags_three_pike_and_misses_the_weightless_roach(fish):
    assert fish.loc[40, "Weight"] == 0
    assert model(UNIT).iqr_outliers(fish["Weight"]) == [142, 143, 144]
    assert model(UNIT).iqr_outliers(data.load("fish")["Weight"]) == [142, 143, 144]


def test_within_species_the_rule_clears_the_pike_and_flags_the_roach(fish):
    weights = fish.groupby("Species")["Weight"]
    assert model(UNIT).iqr_outliers(weights.get_group("Pike")) == []
    assert 40 in model(UNIT).iqr_outliers(weights.get_group("Roach"))


def test_the_three_lengths_are_the_collinear_pairs(fish):
    pairs = model(UNIT).collinear_pairs(correlations(fish), 0.95)
    assert [pair[:2] for pair in pairs] == [
        ("Length1", "Length2"),
        ("Length2", "Length3"),
        ("Length1", "Length3"),
    ]
    assert pairs[0][2] == pytest.approx(0.999517, abs=5e-7)


def test_height_follows_width_more_closely_within_a_species(fish):
    assert correlations(fish).loc["Height", "Width"] == pytest.approx(0.792881, abs=5e-7)
    for species, known in [("Pike", 0.97), ("Smelt", 0.87)]:
        within = correlations(fish[fish["Species"] == species])
        assert within.loc["Height", "Width"] == pytest.approx(known, abs=0.005)


def test_correlations_agree_with_pandas_on_ames():
    sales = data.load("ames").select_dtypes("number").dropna(axis="columns")
    np.testing.assert_allclose(correlations(sales), sales.corr(), rtol=0, atol=1e-10)


def test_one_hot_agrees_with_scikit_learn_when_a_species_is_unknown(fish):
    known = ["Pike", "Bream", "Perch", "Smelt"]
    encoder = OneHotEncoder(categories=[known], handle_unknown="ignore", sparse_output=False)
    np.testing.assert_array_equal(
        model(UNIT).one_hot_encode(fish["Species"].tolist(), known),
        encoder.fit_transform(fish[["Species"]]),
    )


def test_binary_codes_read_back_as_the_species(fish):
    names = sorted(set(fish["Species"]))
    digits = model(UNIT).binary_encode(fish["Species"].tolist(), names)
    assert [names[number - 1] for number in digits @ [4, 2, 1]] == fish["Species"].tolist()
