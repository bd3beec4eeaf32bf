"""An expression worked out for one row, straight from its text. It uses neither the product nor sqlglot."""

import datetime
import math
import operator
import re
from fractions import Fraction

_TOKEN = r"""\s*("(?:[^"]|"")*"|'(?:[^']|'')*'|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?|\w+|<>|!=|<=|>=|\S)"""
_COMPARISONS = {
    "=": operator.eq,
    "<>": operator.ne,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


def evaluate_by_hand(text, values):
    """`values` has floats, text, booleans and dates by name, with None for missing."""
    reader = _Reader(text, values)
    value = reader.either()
    assert not reader.tokens, reader.tokens
    return value


def _calculate(symbol, left, right):
    if left is None or right is None or (symbol == "/" and right == 0):
        return None
    if math.isinf(left) or math.isinf(right):
        result = _ARITHMETIC[symbol](left, right)
        return result if math.isfinite(result) else None
    try:
        return float(_ARITHMETIC[symbol](Fraction(left), Fraction(right)))
    except OverflowError:
        return None


def _compare(symbol, left, right):
    return None if left is None or right is None else _COMPARISONS[symbol](left, right)


def _joined(conditions, deciding):
    if deciding in conditions:
        return deciding
    return None if None in conditions else not deciding


def _negated(condition):
    return None if condition is None else not condition


def _months(start, end):
    return 12 * (end.year - start.year) + end.month - start.month - (end.day < start.day)


_FUNCTIONS = {
    "ABS": abs,
    "FLOOR": lambda number: number if math.isinf(number) else math.floor(number),
    "LEAST": lambda *numbers: min(numbers),
    "GREATEST": lambda *numbers: max(numbers),
    "DAYS": lambda start, end: (end - start) / datetime.timedelta(days=1),
    "MONTHS": _months,
    "YEARS": lambda start, end: _months(start, end) // 12,
}


class _Reader:
    def __init__(self, text, values):
        self.tokens, self.values = re.findall(_TOKEN, text), values

    def take(self, *words):
        return self.tokens.pop(0).upper() if self.tokens and self.tokens[0].upper() in words else None

    def need(self, word):
        assert self.take(word), (word, self.tokens)

    def several(self, read, separator):
        values = [read()]
        while self.take(separator):
            values.append(read())
        return values

    def either(self):
        values = self.several(self.both, "OR")
        return _joined(values, True) if len(values) > 1 else values[0]

    def both(self):
        values = self.several(self.test, "AND")
        return _joined(values, False) if len(values) > 1 else values[0]

    def test(self):
        if self.take("NOT"):
            return _negated(self.test())
        value = self.sum()
        if symbol := self.take(*_COMPARISONS):
            return _compare(symbol, value, self.sum())
        is_null_test, is_negated = self.take("IS"), self.take("NOT")
        if is_null_test:
            self.need("NULL")
            value = value is None
        elif self.take("IN"):
            value = _joined([_compare("=", value, member) for member in self.bracketed()], True)
        elif self.take("BETWEEN"):
            low = self.sum()
            self.need("AND")
            value = _joined([_compare(">=", value, low), _compare("<=", value, self.sum())], False)
        return _negated(value) if is_negated else value

    def sum(self):
        value = self.product()
        while symbol := self.take("+", "-"):
            value = _calculate(symbol, value, self.product())
        return value

    def product(self):
        value = self.single()
        while symbol := self.take("*", "/"):
            value = _calculate(symbol, value, self.single())
        return value

    def bracketed(self):
        self.need("(")
        values = self.several(self.either, ",")
        self.need(")")
        return values

    def single(self):
        if self.take("-"):
            value = self.single()
            return None if value is None else -value
        if self.take("+"):
            return self.single()
        if self.take("CASE"):
            return self.case()
        if word := self.take("NULL", "TRUE", "FALSE"):
            return {"NULL": None, "TRUE": True, "FALSE": False}[word]
        if self.tokens[0] == "(":
            return self.bracketed()[0]
        token = self.tokens.pop(0)
        if token[0] in "'\"":
            text = token[1:-1].replace(token[0] * 2, token[0])
            return self.values[text] if token[0] == '"' else text.strip(" ") or None
        if token[0] in ".0123456789":
            return float(token)
        return self.call(token.upper(), self.bracketed()) if self.tokens[:1] == ["("] else self.values[token]

    def case(self):
        results = []
        while self.take("WHEN"):
            condition = self.either()
            self.need("THEN")
            results.append((condition, self.either()))
        results.append((True, self.either() if self.take("ELSE") else None))
        self.need("END")
        return next(result for condition, result in results if condition)

    def call(self, function, arguments):
        if function == "COALESCE":
            return next((value for value in arguments if value is not None), None)
        if function == "NULLIF":
            return None if arguments[0] == arguments[1] else arguments[0]
        return None if None in arguments else float(_FUNCTIONS[function](*arguments))
