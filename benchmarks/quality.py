"""Gini × 100 on held-out rows: the mean of five folds, where a row's fold is its position mod 5."""

import json
import sys
from collections.abc import Iterator

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.fitters import FITTERS, in_own_process
from benchmarks.public_data import DATA_SETS
from benchmarks.timing import Ratio

_FOLDS = 5
_MEAN_GOALS = {"woe": 62.5, "joint": 63.3}
# With 1,000 rows, german is too noisy to count toward the mean, and has a floor of its own.
_GERMAN_GOAL = 56.0


def run() -> Iterator[Ratio]:
    if not all(data_set.present() for data_set in DATA_SETS.values()):
        return
    theirs = in_own_process(__name__, "optbinning")
    for fit, goal in _MEAN_GOALS.items():
        ours = in_own_process(__name__, fit)
        for name, gini in ours.items():
            yield Ratio(f"Gini, {fit} fit, {name}", "optbinning", gini, theirs[name], "", more_is_better=True)
        work = f"Gini, {fit} fit, mean without german"
        yield Ratio(work, "optbinning", _mean(ours), _mean(theirs), "", more_is_better=True)
        yield Ratio(work, "our goal", _mean(ours), goal, "", 1, more_is_better=True)
        yield Ratio(f"Gini, {fit} fit, german", "our goal", ours["german"], _GERMAN_GOAL, "", 1, True)


def _mean(ginis: dict[str, float]) -> float:
    return float(np.mean([gini for name, gini in ginis.items() if name != "german"]))


def _held_out_gini(name: str, fitter: str) -> float:
    X, y = DATA_SETS[name].load()
    ginis = []
    for fold in range(_FOLDS):
        held = np.arange(len(y)) % _FOLDS == fold
        # We find the special codes ourselves; the peer is told them.
        special = DATA_SETS[name].special if fitter == "optbinning" else ()
        model = FITTERS[fitter](X[~held], y[~held], special)
        ginis.append(200 * roc_auc_score(y[held], model.predict_proba(X[held])[:, 1]) - 100)
    return float(np.mean(ginis))


if __name__ == "__main__":
    print(json.dumps({name: _held_out_gini(name, sys.argv[1]) for name in DATA_SETS}))
