import numpy as np
import pytest
from sklearn.metrics import r2_score, root_mean_squared_error
from support import model

from regression_course import data

UNIT = "02_matrix_least_squares"


def test_the_pipeline_prices_ames_by_area():
    answers = model(UNIT)
    houses = answers.select_columns(
        answers.read_to_df(data.path("ames")), ["GrLivArea", "SalePrice"]
    )
    houses = answers.column_cutoff(houses, [("SalePrice", 50_000, 1e10), ("GrLivArea", 0, 4000)])
    area, price = np.hsplit(houses.to_numpy(), 2)
    weights = answers.least_squares_weights(area, price)
    predicted = answers.predict_from_weights(area, weights)

    assert len(houses) == 2914
    assert weights[0, 0] == pytest.approx(7782.70, abs=0.005)
    assert weights[1, 0] == pytest.approx(115.6853, abs=0.00005)
    assert root_mean_squared_error(price, predicted) == pytest.approx(54511.80, abs=0.005)
    assert r2_score(price, predicted) == pytest.approx(0.513767, abs=5e-7)


def test_ten_houses_given_as_rows():
    area = [1710, 1262, 1786, 1717, 2198, 1362, 1694, 2090, 1774, 1077]
    year = [2003, 1976, 2001, 1915, 2000, 1993, 2004, 1973, 1931, 1939]
    price = [208500, 181500, 223500, 140000, 250000, 143000, 307000, 200000, 129900, 118000]
    weights = model(UNIT).least_squares_weights(np.array([area, year]), np.array([price]))
    assert weights[:, 0] == pytest.approx([-2292238.02, 59.25365, 1207.8045], rel=1e-7)
