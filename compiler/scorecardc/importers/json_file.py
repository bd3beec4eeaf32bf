"""Another tool's JSON, which is less strict than a card's."""

import json
from pathlib import Path
from typing import Any

from scorecardc.card.limits import MAX_BYTES
from scorecardc.card.loading import without_repeats
from scorecardc.errors import DataError


def read_json(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES:,} bytes")
        data = json.loads(path.read_bytes(), object_pairs_hook=without_repeats)
    except (OSError, ValueError, RecursionError) as error:
        raise DataError(f"Cannot read {path} as JSON: {str(error).rstrip('.')}. Check the file.") from None
    if not isinstance(data, dict):
        raise DataError(f"{path} is not a JSON object with a key for each feature. Check the file.")
    return data
