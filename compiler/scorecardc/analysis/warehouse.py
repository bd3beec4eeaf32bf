"""Monitoring inside a database. It stands apart so that monitoring a file does not load the SQL compiler."""

from typing import Any

import pandas as pd

from scorecardc.analysis.counting_sql import monitoring_sql
from scorecardc.analysis.monitoring import Monitoring, monitor_counts
from scorecardc.card import Card
from scorecardc.data.database import connect
from scorecardc.data.read_options import DateOrder


def monitor_database(
    card: Card,
    url: str,
    table: str = "applicants",
    by: str | None = None,
    target: str | None = None,
    *,
    bad: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
    **naming: Any,
) -> Monitoring:
    """Run `monitoring_sql`, read-only, at a SQLAlchemy URL. `naming` is its `columns` and `quote`."""
    with connect(url) as database:
        counts = database.query(monitoring_sql(card, table, by, target, dialect=database.dialect, per=per, **naming))
    return monitor_counts(card, pd.DataFrame(counts), target, bad=bad, per=per, dates=dates)
