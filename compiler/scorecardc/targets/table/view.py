"""Where the report still finds the headings."""

from scorecardc.targets.table import HEADINGS

__all__ = ["HEADINGS"]
