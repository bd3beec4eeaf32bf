"""Spreading numpy work, which releases the interpreter's lock, over the cores."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

_ROWS_WORTH_THREADS = 50_000
_MOST_THREADS = 8


def map_threads(work: Callable[[Item], Result], items: Iterable[Item], rows: int) -> list[Result]:
    """Like `map`, in order; threaded when the data has enough rows to repay it."""
    if rows < _ROWS_WORTH_THREADS:
        return [work(item) for item in items]
    with ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_THREADS)) as pool:
        return list(pool.map(work, items))
