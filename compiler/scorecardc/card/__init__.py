"""The card: the one representation that training, importers and targets share."""

from scorecardc.card.decision_parts import Decision, DerivedValue, PolicyRule, Rating, Segment
from scorecardc.card.features import Bin, Feature, Rule
from scorecardc.card.inputs import Input
from scorecardc.card.interval import Interval
from scorecardc.card.loading import card_from_dict, json_schema, load, require_card, revise
from scorecardc.card.numbers import number_text
from scorecardc.card.outputs import Output, every_group, feature_names_for, output_columns, select_groups
from scorecardc.card.parts import FeatureType, Flag, Value, ValueType
from scorecardc.card.scorecard import CACHED_CARDS, FORMAT, Card, Scaling
from scorecardc.card.terms import Term

__all__ = [
    "CACHED_CARDS",
    "FORMAT",
    "Bin",
    "Card",
    "Decision",
    "DerivedValue",
    "Feature",
    "FeatureType",
    "Flag",
    "Input",
    "Interval",
    "Output",
    "PolicyRule",
    "Rating",
    "Rule",
    "Scaling",
    "Segment",
    "Term",
    "Value",
    "ValueType",
    "card_from_dict",
    "every_group",
    "feature_names_for",
    "json_schema",
    "load",
    "number_text",
    "output_columns",
    "require_card",
    "revise",
    "select_groups",
]
