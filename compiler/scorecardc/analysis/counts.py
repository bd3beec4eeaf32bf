"""Where `counting_sql` still finds the layout."""

from scorecardc.data.grouping import Layout

__all__ = ["Layout"]
