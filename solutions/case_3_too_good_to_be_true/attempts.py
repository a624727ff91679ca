"""Sound audits of the colleague's score, and tempting wrong ones."""

import numpy as np

from regression_course.cases.analyses import mistaken, sound

FLAWED = ["late column", "same patients", "early selection"]


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


def strongest(x, y, k):
    correlation = (x - x.mean(axis=0)).T @ y / (x.std(axis=0) + 1e-9)
    return np.argsort(-np.abs(correlation))[:k]


def predict(x, y, new, columns):
    centre = x[:, columns].mean(axis=0)
    weights = np.linalg.lstsq(x[:, columns] - centre, y - y.mean())[0]
    return y.mean() + (new[:, columns] - centre) @ weights


class Audit:
    """The colleague's method, with a switch for each fault. `folds=None` holds out one at a time."""

    def __init__(self, injuries, waiting, folds=10, shuffles=1):
        names = injuries.columns.drop(["patient", "days"])
        self.x, self.y = injuries[names].to_numpy(float), injuries["days"].to_numpy(float)
        self.new = waiting[names].to_numpy(float)
        self.known = ~np.isnan(self.new[0])
        self.patients = np.unique(injuries["patient"], return_inverse=True)[1]
        self.folds, self.shuffles = folds, shuffles

    def score(self, mended=FLAWED, k=10):
        x, y = self.x[:, self.known] if "late column" in mended else self.x, self.y
        groups = self.patients if "same patients" in mended else np.arange(len(y))
        rng, early, misses = np.random.default_rng(1), strongest(x, y, k), []
        for _ in range(self.shuffles):
            fold = rng.permutation(groups.max() + 1)[groups] % (self.folds or len(y))
            for out in (fold == f for f in set(fold)):
                columns = strongest(x[~out], y[~out], k) if "early selection" in mended else early
                misses.extend(y[out] - predict(x[~out], y[~out], x[out], columns))
        return rms(misses)

    def predictions(self, k):
        x = self.x[:, self.known]
        return predict(x, self.y, self.new[:, self.known], strongest(x, self.y, k)).round(1)

    def answers(self, predictions):
        flattered = self.score() > 1.3 * self.score([])
        worst = max(FLAWED, key=lambda fault: self.score([fault]))
        flaw = worst if flattered else "nothing"
        return {"honest_rmse": self.score(), "flaw": flaw, "predictions": predictions}


@sound
def five_folds_shuffled_four_times(injuries, waiting):
    audit = Audit(injuries, waiting, folds=5, shuffles=4)
    return audit.answers(audit.predictions(min([0, 1, 2, 4, 10], key=lambda k: audit.score(k=k))))


@sound
def one_patient_at_a_time_and_only_clear_correlations(injuries, waiting):
    audit = Audit(injuries, waiting, folds=None)
    x = audit.x[:, :6][:, audit.known[:6]]
    clear = np.flatnonzero(np.abs(np.corrcoef(x.T, audit.y)[-1, :-1]) > 0.3)
    return audit.answers(predict(x, audit.y, audit.new[:, :6][:, audit.known[:6]], clear))


@sound
def eight_folds_and_every_early_blood_test(injuries, blood_tests, waiting):
    audit = Audit(injuries, waiting, folds=8, shuffles=2)
    early = blood_tests.index[~blood_tests["taken"].str.contains("discharge")]
    return audit.answers(predict(audit.x, audit.y, audit.new, early))


@mistaken(
    *FLAWED,
    honest_rmse="That is near the {honest_rmse:.1f} days of a test that gives the model an advantage which it will not have with new patients. Your colleague's code has three, and one of them matters here.",
    flaw="Cross-validation is only as honest as its folds. With every fault mended, the error on your table rises by more than 30%.",
)
def believes_the_score(injuries, waiting):
    return {"honest_rmse": Audit(injuries, waiting).score([]), "flaw": "nothing"}


@mistaken(
    "late column",
    "same patients",
    flaw="The code does pick its columns too early. But move the selection inside the folds, and the score is still too good: something else does more harm.",
)
def blames_what_the_code_shows():
    return {"flaw": "early selection"}


@mistaken(
    "nothing",
    flaw="The code does pick its columns too early, but it gets away with it. The columns that matter are so strong that every fold would pick them.",
)
def convicts_without_a_test():
    return {"flaw": "early selection"}


@mistaken(
    "nothing",
    honest_rmse="Without the strongest column the error is {honest_rmse:.1f} days, and yours is near that. But that test is known by the first visit. A column is not a leak for being useful.",
    flaw="Only {late} is taken late, and the model hardly uses it. The strong columns are known by the first visit.",
    predictions="These are near the predictions made without the strongest column. It is known by the first visit, so you may use it.",
)
def drops_the_strongest_column(injuries, waiting):
    audit = Audit(injuries, waiting)
    audit.known[strongest(audit.x, audit.y, 1)] = False
    return {
        "honest_rmse": audit.score(),
        "flaw": "late column",
        "predictions": audit.predictions(1),
    }


@mistaken(
    "late column",
    predictions="These are near what comes of filling the blank {late} with its average. The model leans on that column, so it then says much the same for everyone. Fit again without it.",
)
def fills_in_the_late_column(injuries, waiting):
    audit = Audit(injuries, waiting)
    filled = np.where(audit.known, audit.new, audit.x.mean(axis=0))
    return {"predictions": predict(audit.x, audit.y, filled, strongest(audit.x, audit.y, 10))}


@mistaken(
    "early selection",
    predictions="These are near the predictions of your colleague's ten columns. They matched the past patients by chance, and an honest test prefers a far smaller model.",
)
def keeps_the_ten_columns(injuries, waiting):
    return {"predictions": Audit(injuries, waiting).predictions(10)}


@mistaken(
    "same patients",
    "nothing",
    predictions="You have given everyone about the average. An honest test shows that at least one blood test does better.",
)
def gives_up_on_every_column(injuries, waiting):
    return {"predictions": np.full(len(waiting), injuries["days"].mean())}
