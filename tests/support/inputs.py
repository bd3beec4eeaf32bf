"""Every kind of input, as Python and as Java spell it, and what it means to the reference scorer."""

import json
from decimal import Decimal
from fractions import Fraction

from scorecardc.card import card_from_dict
from scorecardc.errors import DataError
from scorecardc.reference import score_rows

_EDGES = [
    "(-inf, 0)",
    "[0, 0]",
    "(0, 0.7)",
    "[0.7, 1)",
    "[1, 42]",
    "(42, 9007199254740992]",
    "(9007199254740992, inf)",
]
_BINS = {
    "number": [{"interval": span, "points": at} for at, span in enumerate(_EDGES)],
    # "NA" and "-999" are shadowed, where an input reads them as missing.
    "text": [{"values": [text], "points": at} for at, text in enumerate(("1", "é", "true", "NA", "-999"))],
    "boolean": [{"values": [True], "points": 1}, {"values": [False], "points": 2}],
}
_TOKENS = ["NA", "n/a", "\\N", "未知", "1%"]


def _card(*inputs):
    features = [{"name": one["name"], "type": one["type"], "bins": _BINS[one["type"]]} for one in inputs]
    return card_from_dict({"format": 2, "name": "inputs", "inputs": list(inputs), "features": features})


CARDS = {
    "Plain": _card({"name": "n", "type": "number"}, {"name": "t", "type": "text"}, {"name": "b", "type": "boolean"}),
    "Conventions": _card(
        {"name": "bureau", "type": "number", "column": "score", "missing": [-999, 42, *_TOKENS]},
        {"name": "rate", "type": "number", "column": "利率", "percent": "number", "missing": [0, "inf"]},
        {"name": "share", "type": "number", "percent": "fraction", "missing": [-9.99, *_TOKENS]},
        {"name": "t", "type": "text", "column": "b", "missing": [-999, 0, *_TOKENS]},
        {"name": "words", "type": "text", "missing": ["-999", "null"]},
        {
            "name": "b",
            "type": "boolean",
            "column": "t",
            "missing": [-999, "NA"],
            "true_values": ["Y", "SÍ", "是", "-1"],
            "false_values": ["N", "None", "2.0"],
        },
    ),
}

_TEXTS = [
    *("", "   ", "\t", "42", " 42 ", "\t42", "42\n", "\u00a042", "+.7", "7.e-1", "1E3", "-0", "1e999", "1e-999"),
    *("1", "0", "01", "1.0", "NaN", "nan", "Infinity", "inf", "1d", "1f", "0x1p0", "1_0", "1,5", "٤٢", "４２"),
    *(".", "e1", "--1", "true", " TRUE ", "False", "fal\u017fe", "t", "yes", "null", "é", " é  ", "É"),
    *("NA", " NA ", "na", "NA\t", "\\N", "未知", "-999", " -999.0 ", "-9.99e2", "-999.5", "-999%", "0%", "1%", "1 %"),
    *("70%", " 70 % ", "69.99999999999999%", "+.7E+2%", "7.e1%", "4200%", "1e99999999999%", "%", "7%%", "NA%", "7\t%"),
    *("Y", " y ", "n", "sí", "SÍ", "si", "是", "-1", "-1.00", "2", "none", "Y%"),
]
INPUTS = [
    *((f"u{text!a}", json.dumps(text)) for text in _TEXTS),
    ("None", "null"),
    ("True", "true"),
    ("False", "false"),
    ("0", "(byte) 0"),
    ("1", "(short) 1"),
    ("2", "2"),
    ("-1", "-1"),
    ("-999", "-999"),
    ("-999.0", "-999.0"),
    ("Decimal('-9.990')", 'new BigDecimal("-9.990")'),
    ("2**53 + 1", "9007199254740993L"),
    ("2**53 + 2", "new java.util.concurrent.atomic.AtomicLong(9007199254740994L)"),
    ("-(10**400)", "BigInteger.TEN.pow(400).negate()"),
    ("-0.0", "-0.0"),
    ("1.0", "1.0"),
    ("0.699999988079071", "0.7f"),
    ("float('nan')", "Double.NaN"),
    ("Decimal('sNaN')", "Float.NaN"),
    ("float('inf')", "Double.POSITIVE_INFINITY"),
    ("Decimal('0.70')", 'new BigDecimal("0.70")'),
    ("Decimal('1.00')", 'new BigDecimal("1.00")'),
    ("Decimal('1.00000000000000000001')", 'new BigDecimal("1.00000000000000000001")'),
    ("Fraction(7, 10)", "0.7"),
    ("u' 1 '", 'new StringBuilder(" 1 ")'),
    ("[1]", "Arrays.asList(1)"),
    ("1j", "new Date(1)"),
]


def reference_meaning(card, input, value):
    """`bin/flag` by the reference scorer, or "refused"."""
    try:
        outputs = score_rows(card, {column: [None] for column in card.columns} | {input.column: [value]})
    except DataError:
        return "refused"
    return f"{outputs[f'{input.name}_bin'][0]}/{outputs[f'{input.name}_flag'][0]}"


def reference_meanings(card):
    """For each raw value in each input."""
    values = [eval(spelt, {"Decimal": Decimal, "Fraction": Fraction}) for spelt, _ in INPUTS]
    return [reference_meaning(card, input, value) for value in values for input in card.all_inputs]
