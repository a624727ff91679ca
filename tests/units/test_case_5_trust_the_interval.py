import pytest
from support import master

from regression_course import cases, plots
from regression_course.plots import conclusions


def test_the_truth_of_many_outcomes_puts_the_named_department_on_top():
    unit = master("case_5_trust_the_interval")
    case = cases.Case(unit.folder / unit.tables)
    label = next(
        label for label, key in case.keys.by_label.items() if key["kind"] == "many outcomes"
    )
    variant = case.variant(label)
    claim = variant.tables["claim"].iloc[0]
    left, _ = conclusions.trial(variant, None, None)
    plots.plt.close(left.figure)
    assert len(left.patches) == 20
    assert left.get_yticklabels()[-1].get_text() == claim["department"]
    t = claim["estimate"] / ((claim["high"] - claim["low"]) / (2 * 1.98))
    assert left.patches[-1].get_width() == pytest.approx(t, rel=0.02)
