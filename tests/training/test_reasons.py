import itertools

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc.data.reason_baselines import explains_every_decline
from scorecardc.errors import ScorecardError
from scorecardc.training import summary, train
from tests.training.loans import card_of, loans


def passing_at(mark):
    return [{"interval": f"(-inf, {mark})", "label": "no"}, {"interval": f"[{mark}, inf)", "label": "yes"}]


def baselines(card):
    return [one.reason_baseline for one in card.features]


def test_reasons_count_from_the_mean_of_all_applicants_and_the_declined_are_among_them():
    frame = loans()
    frame["bad"] = frame["bad"].mask((frame["debt"] > 0.4) & (frame.index % 4 > 0))
    card = card_of(frame)
    points = scorecardc.score(card, frame, "points")
    assert baselines(card) == points.mean().round().tolist() != points[frame["bad"].notna()].mean().round().tolist()


def test_the_other_methods():
    frame = loans()
    best = card_of(frame, scale={"reason_method": "best"})
    assert baselines(best) == [max(bin.points for bin in one.bins) for one in best.features]
    near = card_of(frame, scale={"reason_method": "pass_mark", "pass_mark": 560})
    assert near.base_points + sum(baselines(near)) == pytest.approx(562, abs=3)
    with pytest.raises(ScorecardError, match="pass mark"):
        card_of(frame, scale={"reason_method": "pass_mark"})


@pytest.mark.parametrize(("mark", "used"), [(550, "mean"), (610, "pass_mark"), (635, "pass_mark")])
def test_every_possible_decline_has_a_reason(mark, used):
    trained = train(loans(), target="bad", scale={"decisions": passing_at(mark)})
    card = trained.card
    values = [
        [bin.interval.low if bin.interval else [*bin.values, np.nan][0] for bin in one.bins] for one in card.features
    ]
    scored = scorecardc.score(card, pd.DataFrame(itertools.product(*values), columns=card.columns), "decision,reasons")
    assert scored["reason_1"][scored["decision"] == "no"].notna().all()
    assert (card.training.reasons.used, "could have had none" in summary(trained)) == (used, used != "mean")
    assert explains_every_decline(card_of(loans()), mark) == (used == "mean")
