"""Printing a verification record."""

from textwrap import indent

from scorecardc.verification.record import Record
from scorecardc.wording import counted


def record_text(record: Record) -> str:
    engines = [f"{check.engine} {check.version}".strip() for check in record.checks]
    file_width, engine_width = max(len(check.file) for check in record.checks), max(map(len, engines))
    lines = []
    for check, engine in zip(record.checks, engines, strict=True):
        status = "FAILED" if check.status == "failed" else check.status
        extent = f"{check.rows:>7,} rows" + f" x {counted(check.outputs, 'output')}" * bool(check.outputs)
        lines.append(
            f"  {status:7}  {check.file:{file_width}}  {engine:{engine_width}}  {extent * bool(check.rows)}".rstrip()
        )
        if check.detail:
            lines.append(indent(check.detail, " " * 11))
    return "\n".join([*lines, _verdict(record)])


def _verdict(record: Record) -> str:
    passed, failed, not_run = (len(record.having(status)) for status in ("passed", "failed", "not run"))
    unproven = f" {not_run} not run, and so not proven." * bool(not_run)
    if failed:
        return f"FAILED: {failed} of {counted(len(record.checks), 'check')}. Do not deploy these files.{unproven}"
    data = f" and {counted(record.data_rows, 'row')} of data" * bool(record.data_rows)
    rows = f"{record.probe_rows:,} probe rows{data}"
    return f"Verified: {counted(passed, 'check')} gave the reference outputs, from {rows}.{unproven}"
