"""`score`, which answers in the kind of frame that it is given."""

import sys
from collections.abc import Iterable
from typing import Any

from scorecardc.card import Card, require_card
from scorecardc.data import frames
from scorecardc.errors import ScorecardError


def score(
    card: Card, data: Any, outputs: str | Iterable[str] | None = None, *, keep: str | Iterable[str] = (), **reading: Any
) -> Any:
    """Score a pandas, polars or Spark frame into one of the same kind, or a file into a pandas frame.

    The result has the columns that `keep` names, or all of them for "*", and then the chosen output groups. A lazy
    frame stays lazy. `reading` takes `sheet`, `encoding`, `na` and the other options of reading.
    """
    require_card(card)
    # Each library is optional, and has been imported if a frame of it exists.
    if (polars := sys.modules.get("polars")) and isinstance(data, polars.DataFrame | polars.LazyFrame):
        from scorecardc.data.polars_frames import score_polars

        return score_polars(card, data, outputs, keep, reading)
    if "pyspark" in sys.modules and hasattr(type(data), "sparkSession"):
        from scorecardc.spark_frames import score_spark

        if reading:
            raise ScorecardError(
                f"Spark reads each column only as the card says, so it takes no `{next(iter(reading))}`. "
                'Put missing codes and percentages in the card\'s "inputs".'
            )
        return score_spark(card, data, outputs, keep)
    return frames.score(card, data, outputs, keep=keep, **reading)
