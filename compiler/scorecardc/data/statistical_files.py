"""The data sets of SAS, SPSS and Stata: their dates, their declared missing values and their value labels."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from scorecardc.data.byte_stream import ByteStream
from scorecardc.data.cells import is_number
from scorecardc.data.file_formats import Chunk
from scorecardc.data.read_options import ReadOptions
from scorecardc.data.typed_tables import WholeTable
from scorecardc.errors import DataError, option
from scorecardc.wording import listing


class _DateFormat(NamedTuple):
    """A date is a number, which only its display format tells from an amount."""

    pattern: str
    epoch: str
    unit: str  # as NumPy spells it
    held_as: str = "D"


_SAS_DATES = (
    _DateFormat(r"DATETIME|DATEAMPM|MDYAMPM|DT(DATE|MONYY|WKDATX|YEAR|YYQC)|NLDATM[A-Z]*", "1960", "s", "s"),
    _DateFormat(r"(E|B|IS)8601D[TNZX]|EURDFDT", "1960", "s", "s"),
    _DateFormat(r"(DDMMYY|MMDDYY|YYMMDD|YYMM|MMYY|YYQR?)[BCDNPS]?|DATE|MONYY|YYMON|JULIAN|YEAR|NENGO", "1960", "D"),
    _DateFormat(r"(WEEK|WORD)DAT[EX]|(E|B|IS)8601DA|NLDATE[A-Z]*|EURDF(DD|DE|MY|WDX|WKX)|MINGUO", "1960", "D"),
)
_SPSS_DATES = (
    _DateFormat(r"DATETIME|YMDHMS", "1582-10-14", "s", "s"),
    _DateFormat(r"[AEJS]?DATE|QYR|MOYR|WKYR", "1582-10-14", "s"),
)
_STATA_DATES = (
    _DateFormat(r"%-?t[cC].*", "1960", "ms", "s"),
    _DateFormat(r"%-?t?d.*", "1960", "D"),
    _DateFormat(r"%-?tm.*", "1960", "M"),
    _DateFormat(r"%-?tq.*", "1960", "3M"),
    _DateFormat(r"%-?th.*", "1960", "6M"),
)
# pyreadstat's function for each, and the formats of its dates.
STATISTICAL_SUFFIXES = {
    ".sas7bdat": ("read_sas7bdat", _SAS_DATES),
    ".xpt": ("read_xport", _SAS_DATES),
    ".sav": ("read_sav", _SPSS_DATES),
    ".zsav": ("read_sav", _SPSS_DATES),
    ".dta": ("read_dta", _STATA_DATES),
}


class StatisticalFile(WholeTable):
    """Labelled values stay codes, since codes are what the same column holds in a database."""

    def __init__(self, source: ByteStream, options: ReadOptions) -> None:
        function, date_formats = STATISTICAL_SUFFIXES[source.suffix]
        frame, about = _read(source, function, options.encoding)
        arrays, stored = {}, {}
        for at, name in enumerate(frame.columns):
            array = pa.array(frame[name], from_pandas=True)
            declared = _within(array, about.missing_ranges.get(name, []))
            shown_as = about.original_variable_types.get(name) or ""
            dated = next((one for one in date_formats if re.fullmatch(rf"(?:{one.pattern})[\d.]*", shown_as)), None)
            if dated and is_number(array):
                arrays[name] = _dates(pc.if_else(declared, None, array), dated)
                continue
            array = _plain(array)
            arrays[name] = pc.if_else(declared, None, array)
            if declared.true_count:
                stored[at] = array
        super().__init__(source, pa.table(arrays), stored)
        self._source, self._labelled = source, about.variable_value_labels

    def chunks(self, positions: Sequence[int]) -> Iterator[Chunk]:
        if labelled := [repr(self.names[at]) for at in positions if self.names[at] in self._labelled]:
            self._source.note(
                f"the codes of {listing(labelled)} are read, and not their value labels. "
                f"To train on codes as categories, name their columns in {option('text')}."
            )
        return super().chunks(positions)


def _read(source: ByteStream, function: str, encoding: str | None) -> tuple[Any, Any]:
    import pyreadstat

    # SPSS calls ordinary numbers missing, which a card must list. SAS's .A and Stata's .a are no numbers at all.
    codes = {"user_missing": True} if function == "read_sav" else {}
    with source.reading(pyreadstat.ReadstatError, pyreadstat.PyreadstatError):
        try:
            return getattr(pyreadstat, function)(
                source.path, encoding=encoding, disable_datetime_conversion=True, **codes
            )
        except UnicodeError:
            raise DataError(
                f"{source.name} has text that is not in the encoding that it states. Name its encoding, such as "
                f"{option('encoding', 'windows-1252')}."
            ) from None


def _within(array: pa.Array, ranges: list[dict[str, Any]]) -> pa.Array:
    found = pa.array(np.zeros(len(array), dtype=bool))
    for one in ranges if array.null_count < len(array) else ():
        found = pc.or_(found, pc.and_(pc.greater_equal(array, one["lo"]), pc.less_equal(array, one["hi"])))
    return found.fill_null(False)


def _dates(counts: pa.Array, dated: _DateFormat) -> pa.Array:
    steps = np.floor(counts.fill_null(0).to_numpy()).astype(np.int64).astype(f"timedelta64[{dated.unit}]")
    moments = (np.datetime64(dated.epoch) + steps).astype(f"datetime64[{dated.held_as}]")
    return pa.array(moments, mask=counts.is_null().to_numpy(zero_copy_only=False))


def _plain(array: pa.Array) -> pa.Array:
    """These programs pad text, have no null for it, and hold ids and codes as floats."""
    if pa.types.is_floating(array.type):
        numbers = array.drop_null().to_numpy()
        is_whole = (np.abs(numbers) < 2**53).all() and (np.floor(numbers) == numbers).all()
        return array.cast(pa.int64()) if is_whole else array
    if pa.types.is_integer(array.type):
        return array
    text = pc.utf8_rtrim(array.cast(pa.string()), " ")
    return pc.if_else(pc.equal(text, ""), None, text)
