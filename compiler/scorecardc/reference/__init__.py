"""The reference scorer, and the probe rows that other scorers are compared with it on.

It interprets the card's own keys and shares no rule with the program, so a fault in one cannot agree with itself.
"""

from scorecardc.reference.decision_probes import Reach, probe_coverage
from scorecardc.reference.evaluation import RowValues
from scorecardc.reference.probes import answered_probes, probe_rows
from scorecardc.reference.scorer import Scored, score_columns, score_rows, scored_rows
from scorecardc.reference.slots import FLAGS, FeatureTable, feature_tables
from scorecardc.reference.values import Coded, Column, Numbers, column_from_values, read_value

__all__ = [
    "FLAGS",
    "Coded",
    "Column",
    "FeatureTable",
    "Numbers",
    "Reach",
    "RowValues",
    "Scored",
    "answered_probes",
    "column_from_values",
    "feature_tables",
    "probe_coverage",
    "probe_rows",
    "read_value",
    "score_columns",
    "score_rows",
    "scored_rows",
]
