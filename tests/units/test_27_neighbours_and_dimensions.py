import numpy as np
import pytest
from sklearn.base import clone
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.metrics import root_mean_squared_error
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline
from support import model

from regression_course import data


@pytest.fixture
def answers():
    return model("27_neighbours_and_dimensions")


def test_the_meats_are_215_spectra_of_100_channels_of_which_22_are_repeats():
    spectra = data.load("meats").filter(like="x_")
    assert spectra.shape == (215, 100) and spectra.duplicated().sum() == 22


def test_the_model_answers_agree_with_scikit_learn_on_the_meats(answers):
    meats = data.load("meats").drop_duplicates()
    spectra, fat = meats.filter(like="x_").to_numpy(), meats["fat"].to_numpy()
    known, y, new = spectra[:60], fat[:60], spectra[60:]
    assert answers.knn_predict(known, y, new, 3) == pytest.approx(
        KNeighborsRegressor(3).fit(known, y).predict(new)
    )
    pcr = make_pipeline(PCA(6, svd_solver="full"), LinearRegression()).fit(known, y)
    assert answers.pcr_predict(known, y, new, 6) == pytest.approx(pcr.predict(new))
    directions, variances = answers.principal_components(known, 6)
    assert np.abs(directions @ pcr[0].components_.T) == pytest.approx(np.eye(6), abs=1e-8)
    assert variances == pytest.approx(pcr[0].explained_variance_)
    shortest = np.linalg.lstsq(known[:10], y[:10])[0]
    assert answers.minimum_norm_weights(known[:10], y[:10]) == pytest.approx(shortest, rel=1e-4)


def test_the_leak_more_than_halves_the_forests_error_and_more_trees_hardly_change_it(answers):
    def error(forest):
        return root_mean_squared_error(answers.strength_b, forest.predict(answers.mixes_b))

    honest = clone(answers.forest).fit(answers.mixes_a, answers.strength_a)
    larger = clone(answers.forest).set_params(n_estimators=100).fit(answers.mixes, answers.strength)
    assert error(honest) > 2 * error(answers.forest)
    assert error(larger) == pytest.approx(error(answers.forest), rel=0.15)
