"""The analyses for people to read: as tables of text, as HTML reports and as an Excel workbook."""

from typing import Any

import numpy as np

from scorecardc.data import samples
from scorecardc.report.excel import workbook
from scorecardc.report.pages import html_report, monitoring_report

__all__ = ["Sample", "html_report", "monitoring_report", "workbook"]


def Sample(frame: Any, bad: Any, weights: Any) -> samples.Sample:
    """Only until `building` passes training's samples as they are."""
    return samples.Sample(np.arange(len(frame)), bad, weights, frame)
