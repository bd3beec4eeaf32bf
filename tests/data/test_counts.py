import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from scorecardc.data.counts import count_values
from scorecardc.data.samples import Sample
from scorecardc.evidence import auc, newton


def drawn(weighted):
    random = np.random.default_rng(0)
    values = random.choice([-np.inf, -1.5, 0.0, 2.0, 7.0, np.inf, np.nan], 500)
    weights = random.integers(1, 5, 500).astype(float) if weighted else None
    return values, Sample(np.arange(500), random.random(500) < 0.3, weights)


@pytest.mark.parametrize("weighted", [False, True])
def test_counts_by_value_are_those_of_a_group_by(weighted):
    values, sample = drawn(weighted)
    rows = pd.DataFrame({"value": values, "bad": sample.bad, "weight": sample.weights if weighted else 1.0})
    expected = rows.groupby(["value", "bad"], dropna=False).weight.sum().unstack()
    counts = count_values(values, sample)
    assert counts.keys.tolist() == expected.index[:-1].tolist()
    assert np.column_stack([counts.cells, counts.blank]).tolist() == expected.T.to_numpy().tolist()
    assert counts.between(np.array([0.0, 0.5, 1.0])).T.tolist() == [
        expected.iloc[:2].sum().tolist(),
        expected.iloc[2].tolist(),
        [0, 0],
        expected.iloc[3:6].sum().tolist(),
    ]


@pytest.mark.parametrize("weighted", [False, True])
def test_counts_add_up_across_batches(weighted):
    values, sample = drawn(weighted)
    first = (values < 1) | (sample.rows < 20)
    added = count_values(values[first], sample.where(first)) + count_values(values[~first], sample.where(~first))
    whole = count_values(values, sample)
    for part in ("keys", "cells", "blank"):
        assert getattr(added, part).tolist() == getattr(whole, part).tolist()


def test_auc_counts_a_tie_as_half():
    _, sample = drawn(True)
    scores = sample.rows % 7 - 2.0 * sample.bad
    counts = count_values(scores, sample)
    assert auc(counts.good, counts.bad) == pytest.approx(
        roc_auc_score(~sample.bad, scores, sample_weight=sample.weights)
    )


def test_newton_halves_a_step_that_overshoots():
    def derivatives(at):
        root = np.sqrt(1 + at @ at)
        return root, at / root, np.array([[root**-3]])

    fit = newton(derivatives, np.array([3.0]), 1e-9)
    assert fit.settled
    assert fit.coefficients == pytest.approx([0], abs=1e-9)
