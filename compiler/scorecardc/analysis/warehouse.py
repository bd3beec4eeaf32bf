"""Monitoring inside a database. It stands apart so that monitoring a file does not load the SQL compiler."""

from collections.abc import Mapping

import pandas as pd

from scorecardc.analysis.counting_sql import monitoring_sql
from scorecardc.analysis.monitoring import Monitoring, monitor_counts
from scorecardc.card import Card
from scorecardc.data.database import connect
from scorecardc.data.read_options import DateOrder
from scorecardc.targets.sql.live_table import options_for_table
from scorecardc.targets.sql.speller import ColumnTypes


def monitor_database(
    card: Card,
    url: str,
    table: str = "applicants",
    by: str | None = None,
    target: str | None = None,
    *,
    bad: object = None,
    good: object = None,
    per: str | None = None,
    dates: DateOrder | None = None,
    columns: Mapping[str, str] | None = None,
    column_types: ColumnTypes = None,
    quote: bool | None = None,
) -> Monitoring:
    """Run `monitoring_sql`, read-only and fitted to the table's columns, at a SQLAlchemy URL."""
    dialect, columns, column_types = options_for_table(card, url, table, columns, column_types, quote)
    query = monitoring_sql(
        card, table, by, target, dialect=dialect, per=per, columns=columns, column_types=column_types, quote=quote
    )
    with connect(url) as database:
        counts = database.query(query)
    return monitor_counts(card, pd.DataFrame(counts), target, bad=bad, good=good, per=per, dates=dates)
