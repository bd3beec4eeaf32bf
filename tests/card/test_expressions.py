import random

import pytest

from scorecardc.card import Input, Term
from scorecardc.card.expressions import parse_expression
from scorecardc.card.terms import name_in_expression
from scorecardc.errors import CardError
from scorecardc.reference import RowValues, column_from_values
from tests.support.cards import AWKWARD_NAMES, AWKWARD_TEXT
from tests.support.decisions import random_expression
from tests.support.expressions_by_hand import evaluate_by_hand

TYPES = {"amount": "number", "income": "number", "housing": "text", "bankrupt": "boolean", "born": "date"}


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("amount / incme", "incme", "Did you mean 'income'"),
        ("amount / Income", "Income", "Did you mean 'income'"),
        ('housing = "rent"', '"rent"', "single quotes"),
        ("YEAR(born, born)", "YEAR", "Did you mean 'YEARS'"),
        ("1 + LOG(income)", "LOG", "no function LOG"),
        ("IFNULL(income, 0)", "IFNULL", "Write COALESCE"),
        ("CAST(income AS INT)", "CAST", "no function CAST"),
        ("YEARS(born, NOW())", "NOW", "the clock"),
        ("YEARS(born, CURRENT_DATE)", "CURRENT_DATE", "no input"),
        ("(SELECT 1)", "1", "not an operator"),
        ("net income / 2", "income", "double quotes"),
        ("amount % 2", "%", "not part of an expression"),
        ("amount; DROP TABLE t", ";", "not part of an expression"),
        ("amount > . 5", ". 5", "not part of an expression"),
        ("ROUND(amount)", "ROUND", "FLOOR(x + 0.5)"),
        ("amount ≥ 5", "≥", "Write >="),
        ("amount > score", "score", "only a rule"),
        ("t.amount", ".", "not part of an expression"),
        ("amount == 2", "==", "Write ="),
        ("amount--income", "--", "comment"),
        ("amount /* why */ + 1", "/*", "comment"),
        ("housing LIKE 'r%'", "LIKE", "LIKE is not an operator"),
        ("housing < 'rent'", "housing", "orders numbers and dates"),
        ("housing = ' rent'", "' rent'", "outer spaces"),
        ("housing = 1", "1", "a number, where text is needed"),
        ("amount * bankrupt", "bankrupt", "CASE WHEN"),
        ("born - born", "born", "DAYS, MONTHS or YEARS"),
        ("born < '2020-01-01'", "'2020", "where a date is needed"),
        ("amount AND bankrupt", "amount", "Compare it"),
        ("CASE WHEN bankrupt THEN 1 ELSE 'x' END", "'x'", "text, where a number is needed"),
        ("CASE housing WHEN 'a' THEN 1 END", "housing", "CASE takes WHEN"),
        ("CASE WHEN bankrupt THEN 1", "CASE", "never closed"),
        ("(amount + 1))", ")", "closes no"),
        ("1 < amount < 5", "< 5", "Add AND"),
        ("bankrupt IS TRUE", "TRUE", "NULL or NOT"),
        ("amount IN (1, income)", "income", "only literals"),
        ("LEAST(amount, )", ")", "a value is absent"),
        ("FLOOR(amount, 2)", "FLOOR", "one value, not 2"),
        ("amount > 1e999", "1e999", "too large"),
        ("amount > 1,000", ",", "comma"),
        ("amount BETWEEN 1 OR 2", "OR", "a part of CASE or BETWEEN"),
    ],
)
def test_an_error_points_at_its_place(text, place, words):
    with pytest.raises(CardError) as raised:
        parse_expression(text, TYPES)
    problem, shown, mark = str(raised.value).split("\n")
    assert words in problem
    assert shown[mark.index("^") :].startswith(place)


@pytest.mark.parametrize(
    ("fits", "too_much"),
    [
        ("(" * 12 + "1" + ")" * 12, "(" * 13 + "1" + ")" * 13),
        ("ABS(" * 12 + "1" + ")" * 12, "ABS(" * 1_500 + "1" + ")" * 1_500),
        ("NOT " * 12 + "bankrupt", "NOT " * 2_000 + "bankrupt"),
        ("- " * 12 + "amount", "- " * 4_000 + "amount"),
        (" + ".join(["amount"] * 100), "+".join("1" * 4_000)),
        (" OR ".join(["bankrupt"] * 800), " OR ".join(["bankrupt"] * 900)),
    ],
)
def test_limits(fits, too_much):
    assert isinstance(parse_expression(fits, TYPES), Term)
    with pytest.raises(CardError, match="derived value"):
        parse_expression(too_much, TYPES)


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "date", "show", "interval", "left", "end", "x", "n", "floor", "a\\"])
def test_any_name_can_be_used(name):
    assert parse_expression(f"{name_in_expression(name)} + 1", {name: "number"}).names == [name]


@pytest.mark.parametrize("text", AWKWARD_TEXT)
def test_text_stays_as_it_is(text):
    assert parse_expression("'" + text.replace("'", "''") + "'", {}).value == text


_SYMBOLS = "( ) ( ) , + - * / = <> < <= > >= ' \" . ; :: % ? @ $ [ ] { } ` \\ # | & ~ ! => -> -- /* {#"
_WORDS = "AND OR NOT IS IN BETWEEN CASE WHEN THEN ELSE END NULL TRUE LEAST ABS COALESCE NULLIF AS SELECT N é ٣"
_PIECES = [*_SYMBOLS.split(), *_WORDS.split(), *TYPES, "'a'", "1", "2.5", "1e3", ".5", "5.", "1e"]


@pytest.mark.parametrize("seed", range(8))
def test_damaged_text_is_refused_or_means_what_it_says(seed):
    rng, accepted = random.Random(seed), 0
    row = {"amount": 7.0, "income": 2.0, "housing": "own", "bankrupt": False, "born": None}
    inputs = [Input(name=name, type=type) for name, type in TYPES.items()]
    values = RowValues.of(inputs, [column_from_values(one, [row[one.name]]) for one in inputs])
    for _ in range(600):
        words = random_expression(rng, TYPES, rng.choice(["number", "boolean"]), 2).replace("(", " ( ").split(" ")
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(words) + 1)
            words[at : at + rng.randint(0, 2)] = rng.sample(_PIECES, rng.randint(0, 2))
        text = rng.choice([" ", " ", " ", "\n", ""]).join(words)
        try:
            term = parse_expression(text, TYPES)
        except CardError:
            continue
        accepted += 1
        assert values.evaluate(term)[0] == pytest.approx(values.figure(evaluate_by_hand(text, row)), 0, 0, True), text
    assert accepted > 10


@pytest.mark.parametrize("spelt", [".35", ".350", ".035e1", "35e-2", "35.e-2"])
def test_a_number_can_be_spelt_as_in_sql(spelt):
    assert parse_expression(f"amount*{spelt}>-{spelt}", TYPES) == parse_expression("amount * 0.35 > -0.35", TYPES)
