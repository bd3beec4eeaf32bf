"""Reading the target column: which rows went bad."""

from typing import Any

import numpy as np
import pandas as pd

from scorecardc.card import number_text
from scorecardc.card.inputs import MISSING_TOKENS
from scorecardc.errors import DataError

_KNOWN = {"0": 0.0, "1": 1.0, "good": 0.0, "bad": 1.0}


def _label(value: object) -> str:
    """One spelling for a label, whatever its case, padding or type."""
    text = str(value).strip().casefold()
    try:
        return number_text(float(text.replace(",", ".")))
    except ValueError:
        return {"true": "1", "false": "0"}.get(text, text)


def bad_labels(series: Any, bad: object = None, *, whole: bool = True) -> np.ndarray:
    """1.0 for a bad row, 0.0 for a good one and NaN for a blank.

    Unless the series is the `whole` column, it may hold just one class.
    """
    series = series if isinstance(series, pd.Series) else pd.Series(series)
    column = "The target" if series.name is None else f"The target {series.name!r}"
    codes, values = pd.factorize(series)
    labels = [_label(value) for value in values]
    blanks = set(MISSING_TOKENS) - {"none", _label(bad)}
    classes = {label: value for label, value in zip(labels, values, strict=True) if label not in blanks}
    shown = ", ".join(repr(str(value)[:30]) for value in list(classes.values())[:6])
    if len(classes) > 2:
        raise DataError(
            f"{column} has {len(classes):,} classes ({shown}{', ...' * (len(classes) > 6)}), and a scorecard "
            "needs two. Recode it as good and bad, with a blank for rows that are neither."
        )
    if whole and len(classes) < 2:
        held = f"only one class, {shown}" if classes else "no values"
        raise DataError(f"{column} has {held}. The data needs both good and bad rows.")
    if bad is not None:
        if len(classes) == 2 and _label(bad) not in classes:
            raise DataError(f"{column} never has the value {str(bad)!r}. Give --bad one of {shown}.")
        meaning = {label: float(label == _label(bad)) for label in classes}
    else:
        meaning = {label: _KNOWN[label] for label in classes if label in _KNOWN}
        if len(set(meaning.values())) < len(classes):
            raise DataError(f"{column} has the values {shown}. Say which one means bad with --bad (bad= in Python).")
    return np.array([*(meaning.get(label, np.nan) for label in labels), np.nan])[codes]
