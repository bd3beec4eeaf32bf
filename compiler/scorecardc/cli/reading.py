"""The flags of every command that reads data."""

from pathlib import Path
from typing import Annotated

import typer

from scorecardc.cli.options import option_group, panel
from scorecardc.data.read_options import DateOrder, DecimalMark, Percent, ReadOptions

DataPath = Annotated[
    Path,
    typer.Argument(
        metavar="DATA",
        help="CSV, Parquet, Excel, SAS, SPSS, Stata, Feather, ORC or JSON Lines; a folder or glob; - for stdin.",
    ),
]


_flag = panel("Reading the file")


def _read_options(
    sheet: Annotated[str | None, _flag("The sheet of a workbook.", "NAME")] = None,
    encoding: Annotated[str | None, _flag("If not UTF-8: gbk, windows-1252, utf-16...", "NAME")] = None,
    delimiter: Annotated[str | None, _flag("One character, tab or space. Default: detected.", "CHAR")] = None,
    header_row: Annotated[int | None, _flag("The row with the column names, from 1; 0 for none.", "N")] = None,
    first_row: Annotated[int | None, _flag("The first row of data, if not the next.", "N")] = None,
    footer_rows: Annotated[int | None, _flag("Last rows to leave out. Default: detected.", "N")] = None,
    column_names: Annotated[str | None, _flag("The names, for a file with no header.", "COL,...")] = None,
    decimal: Annotated[DecimalMark | None, _flag("The decimal mark: 1,234.5 or 1.234,5.")] = None,
    percent: Annotated[Percent | None, _flag("Read 13.5% as 13.5 or as 0.135.")] = None,
    dates: Annotated[DateOrder | None, _flag("The order in 01/02/24, or whose day numbers.")] = None,
    na: Annotated[list[str] | None, _flag("More codes and words that mean missing.", "TEXT,...")] = None,
    text: Annotated[list[str] | None, _flag("Train on or import these as categories.", "COL,...")] = None,
) -> ReadOptions:
    layout = {"sheet": sheet, "header_row": header_row, "first_row": first_row, "footer_rows": footer_rows}
    spelling = {"encoding": encoding, "delimiter": delimiter, "decimal": decimal, "percent": percent, "dates": dates}
    lists = {"column_names": column_names, "na": ",".join(na or ()), "text": ",".join(text or ())}
    return ReadOptions.of(layout | spelling | lists)


reads_data = option_group("reading", _read_options)
