"""Where `counting_sql` still finds the check of a period."""

from scorecardc.data.grouping import require_per

__all__ = ["require_per"]
