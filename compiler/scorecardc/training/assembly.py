"""From a model to a card: points on the scale, and the record of how they came about."""

from typing import Any

import numpy as np

from scorecardc.card import Card, Scaling, card_from_dict
from scorecardc.card.records import Baseline
from scorecardc.data.score_bands import score_baseline
from scorecardc.reference import Scored
from scorecardc.training.model import Model, Term
from scorecardc.training.samples import Sample
from scorecardc.training.spec import Spec


def assemble(model: Model, spec: Spec, sample: Sample, record: dict[str, Any]) -> Card:
    scale = spec.scale
    scaling = Scaling(base_score=scale.base_score, good_bad_odds=scale.good_bad_odds, pdo=scale.pdo)
    base = scaling.offset - scaling.factor * model.intercept
    given = scale.model_dump(include={"decimals", "score_decimals", "clamp", "reasons", "decisions"}, exclude_none=True)
    card = card_from_dict(
        {
            "format": 1,
            "name": spec.name,
            "version": spec.version,
            "base_points": round(base, scale.decimals),
            "scaling": scaling,
            **given,
            "features": [_feature(term, scaling.factor, scale.decimals) for term in model.terms],
            "training": record | {"intercept": round(model.intercept, 9)},
        }
    )
    scored = Scored(card, [term.candidate.slots for term in model.terms])
    scores, weights, rejected = scored.score, sample.weights, 0.0
    if (refused := scored.rejected) is not None:
        rejected = float(refused.sum() if weights is None else weights[refused].sum())
        scores, weights = scores[~refused], None if weights is None else weights[~refused]
    return card.model_copy(update={"baseline": Baseline(**score_baseline(scores, weights, rejected))})


def _feature(term: Term, factor: float, decimals: int) -> dict[str, Any]:
    candidate, spec = term.candidate, term.candidate.spec
    data = candidate.feature_data(np.round(-factor * term.log_odds, decimals) + 0.0)
    statistics = {
        key: float(f"{figure:.9g}") if isinstance(figure, float) else figure for key, figure in term.statistics.items()
    }
    rule = "out_of_range" if candidate.table.feature.intervals else "unseen"
    return data | {
        rule: getattr(spec, rule),
        "if_missing": "neutral" if str(spec.missing_bin).lower() == "neutral" else spec.if_missing,
        "reason": spec.reason or candidate.name,
        "statistics": statistics,
    }
