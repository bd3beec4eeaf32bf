"""Reading a column of sample weights."""

from typing import Any

import numpy as np

from scorecardc.errors import DataError


def checked_weights(given: Any, rows: int, name: object) -> np.ndarray:
    what = f"The weight column {name!r}" if name else "sample_weight"
    try:
        weights = np.asarray(given, dtype=np.float64)
    except (TypeError, ValueError):
        raise DataError(f"{what} must hold numbers, with no blanks. Correct it.") from None
    if weights.shape != (rows,):
        raise DataError(f"{what} has the shape {weights.shape}. Give one weight for each of the {rows:,} rows.")
    for fault, found in (("negative", weights < 0), ("blank or infinite", ~np.isfinite(weights))):
        if found.any():
            raise DataError(
                f"{what} is {fault} in {np.count_nonzero(found):,} of {rows:,} rows. "
                "Give every row a weight of 0 or more."
            )
    if not weights.any():
        raise DataError(f"{what} is zero in every row. Give some rows a weight above zero.")
    return weights
