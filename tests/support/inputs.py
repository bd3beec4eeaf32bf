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
CARD = card_from_dict(
    {
        "format": 1,
        "name": "inputs",
        "features": [
            {"name": "n", "type": "number", "bins": [{"interval": span, "points": 1} for span in _EDGES]},
            {
                "name": "t",
                "type": "text",
                "bins": [{"values": [text], "points": 1} for text in ("1", "é", "true")],
            },
            {
                "name": "b",
                "type": "boolean",
                "bins": [{"values": [one], "points": 1} for one in (True, False)],
            },
        ],
    }
)

_TEXTS = [
    *(
        "",
        "   ",
        "\t",
        "42",
        " 42 ",
        "\t42",
        "42\n",
        "\u00a042",
        "+.7",
        "7.e-1",
        "1E3",
        "-0",
        "1e999",
        "1e-999",
    ),
    *(
        "1",
        "0",
        "01",
        "1.0",
        "NaN",
        "nan",
        "Infinity",
        "inf",
        "1d",
        "1f",
        "0x1p0",
        "1_0",
        "1,5",
        "٤٢",
        "４２",
    ),
    *(".", "e1", "--1", "true", " TRUE ", "False", "fal\u017fe", "t", "yes", "null", "é", " é  ", "É"),
]
INPUTS = [
    *((f"u{text!a}", json.dumps(text)) for text in _TEXTS),
    ("None", "null"),
    ("True", "true"),
    ("False", "false"),
    ("0", "(byte) 0"),
    ("1", "(short) 1"),
    ("2", "2"),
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


def reference_meaning(feature, value):
    """`bin/flag` by the reference scorer, or "refused"."""
    try:
        outputs = score_rows(CARD, {"n": [None], "t": [None], "b": [None], feature: [value]})
    except DataError:
        return "refused"
    return f"{outputs[f'{feature}_bin'][0]}/{outputs[f'{feature}_flag'][0]}"


def reference_meanings():
    """For each input in each feature."""
    values = [eval(spelt, {"Decimal": Decimal, "Fraction": Fraction}) for spelt, _ in INPUTS]
    return [reference_meaning(feature, value) for value in values for feature in "ntb"]
