"""The analyses for people to read: as tables of text, as HTML reports and as an Excel workbook."""

from scorecardc.report.excel import workbook
from scorecardc.report.pages import html_report, monitoring_report

__all__ = ["html_report", "monitoring_report", "workbook"]
