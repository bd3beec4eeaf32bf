"""Columns as warehouses really declare them, and sessions in their unusual modes."""

import random
import struct
from decimal import Decimal
from itertools import pairwise

import pytest

from scorecardc.card import card_from_dict
from scorecardc.reference import score_rows
from tests.sql.on_engine import assert_agrees, load_rows, scored
from tests.support.cards import golden_card, golden_rows
from tests.support.engines import on_engines

TYPES = {
    "duckdb": {
        "float32": ["REAL"],
        "text": ["CHAR(9)", "VARCHAR COLLATE NOCASE.NOACCENT"],
        "boolean": ["BOOLEAN", "TINYINT", "VARCHAR"],
    },
    "sqlite": {
        "float32": [],
        "decimal": ["DECIMAL(18,6)", "TEXT"],
        "integer": ["INTEGER", "TEXT"],
        "text": ["CHAR(9)", "TEXT COLLATE NOCASE", "TEXT COLLATE RTRIM"],
        "boolean": ["BOOLEAN", "TEXT"],
    },
    "postgres": {
        "float32": ["REAL"],
        "text": ["CHAR(9)", "VARCHAR(9) COLLATE loose", "CITEXT"],
        "boolean": ["BOOLEAN", "SMALLINT"],
    },
    "mysql": {
        "float32": ["FLOAT"],
        "text": [
            "CHAR(9)",
            "VARCHAR(9) COLLATE utf8mb4_general_ci",
            "VARCHAR(9) CHARACTER SET latin1",
            "TEXT",
        ],
        "boolean": ["BOOLEAN", "BIT(1)", "VARCHAR(5)"],
    },
    "trino": {"float32": ["REAL"], "text": ["CHAR(9)", "VARCHAR(9)"], "boolean": ["BOOLEAN", "TINYINT"]},
    "clickhouse": {
        "float32": ["Float32"],
        "text": ["String", "FixedString(9)"],
        "boolean": ["Bool", "UInt8"],
    },
    "spark": {
        "float32": ["FLOAT"],
        "text": ["CHAR(9)", "VARCHAR(9)", "STRING COLLATE UNICODE_CI_AI"],
        "boolean": ["BOOLEAN", "TINYINT"],
    },
}
SHARED_TYPES = {"decimal": ["DECIMAL(18,6)", "DECIMAL(38,18)"], "integer": ["BIGINT"], "digits": ["VARCHAR(9)"]}
MODES = {
    "postgres": [("SET standard_conforming_strings = off", "RESET standard_conforming_strings")],
    "mysql": [
        ("SET sql_mode = 'NO_BACKSLASH_ESCAPES'", "SET sql_mode = DEFAULT"),
        ("SET sql_mode = 'ANSI,PAD_CHAR_TO_FULL_LENGTH'", "SET sql_mode = DEFAULT"),
        ("SET character_set_connection = latin1", "SET NAMES utf8mb4"),
    ],
    "spark": [
        ("SET spark.sql.parser.escapedStringLiterals = true", "RESET spark.sql.parser.escapedStringLiterals"),
        ("SET spark.sql.ansi.enabled = false", "RESET spark.sql.ansi.enabled"),
    ],
}
MODES["mariadb"] = [*MODES["mysql"], ("SET sql_mode = 'EMPTY_STRING_IS_NULL'", "SET sql_mode = DEFAULT")]


def cut_at(cuts):
    edges = ["-inf", *map(repr, sorted(set(cuts))), "inf"]
    return "number", [{"interval": f"[{low}, {high})"} for low, high in pairwise(edges)]


def check_columns(engine, family, feature, held):
    """`held` gives, for a column's type, each value as it is typed in and as the column then holds it."""
    types = (SHARED_TYPES | TYPES[engine.dialect])[family]
    kind, bins = feature
    bins = [bin | {"points": at + 1} for at, bin in enumerate(bins)]
    names = [f"c{at}" for at in range(len(types))]
    features = [{"name": name, "type": kind, "bins": bins} for name in names]
    card = card_from_dict({"format": 1, "name": "types", "features": features})
    columns = [[*held(sql_type), ("NULL", None)] for sql_type in types]

    spell = "Nullable({})".format if engine.name == "clickhouse" else str
    declared = ", ".join(f"{name} {spell(sql_type)}" for name, sql_type in zip(names, types, strict=True))
    storage = {"clickhouse": "ENGINE = Memory", "spark": "USING parquet"}.get(engine.name, "")
    engine.query("DROP TABLE IF EXISTS typed")
    engine.query(f"CREATE TABLE typed (n INTEGER, {declared}) {storage}")
    rows = [f"({at}, {', '.join(typed for typed, _ in row)})" for at, row in enumerate(zip(*columns, strict=True))]
    engine.query(f"INSERT INTO typed VALUES {', '.join(rows)}")

    stored = {name: [value for _, value in column] for name, column in zip(names, columns, strict=True)}
    assert scored(engine, card, table="typed", outputs="points,flags") == score_rows(card, stored, "points,flags")


@on_engines("duckdb", "clickhouse", "postgres", "mariadb", "mysql", "trino", "spark")
def test_a_float32_is_widened_as_it_is_held(engine):
    cuts = [0.1, 0.3, 0.7, 25.5, 16777217.0]
    held = [(f"{cut}e0", struct.unpack("f", struct.pack("f", cut))[0]) for cut in cuts]
    check_columns(engine, "float32", cut_at(cuts), lambda _: held)


@on_engines()
def test_a_decimal_on_a_cut_is_on_it(engine):
    rng = random.Random(1)
    texts = ["0.300000", *(f"{rng.uniform(-1000, 1000):.6f}" for _ in range(40))]
    held = [(text, Decimal(text)) for text in texts]
    check_columns(engine, "decimal", cut_at([0.30000000000000004, *map(float, texts)]), lambda _: held)


@on_engines()
def test_an_integer_is_rounded_to_a_double_first(engine):
    held = [(str(number), number) for number in (-5, 0, 9, 10, 2**53 + 3, 2**53 + 1)]
    check_columns(engine, "integer", cut_at([-4.5, 0.0, 9.5, 2.0**53 + 4]), lambda _: held)


@on_engines()
@pytest.mark.parametrize("fillers", [0, 10, 100])
def test_text_matches_exactly_whatever_the_collation(engine, fillers):
    if engine.name == "postgres":
        engine.query("CREATE EXTENSION IF NOT EXISTS citext")
        loose = "provider = icu, locale = 'und-u-ks-level1', deterministic = false"
        engine.query(f"CREATE COLLATION IF NOT EXISTS loose ({loose})")
    bins = [{"values": ["own", *map(str, range(fillers))]}, {"values": ["é", "ss"]}, {"missing": True}]
    texts = ["own", "OWN", " own ", "own\t", "é", "e", "É", "ß", "ss", "", "  ", "own\u00a0"]
    check_columns(engine, "text", ("text", bins), lambda _: [(f"'{text}'", text) for text in texts])


@on_engines()
def test_a_boolean_may_be_held_as_a_number_or_as_text(engine):
    def held(sql_type):
        if sql_type.startswith(("VARCHAR", "TEXT")):
            return [("'True'", True), ("'false'", False)]
        return (
            [("TRUE", True), ("FALSE", False)] if sql_type.upper().startswith("BOOL") else [("1", True), ("0", False)]
        )

    check_columns(engine, "boolean", ("boolean", [{"values": [True]}, {"values": [False]}]), held)


@on_engines("sqlite", "mysql", "mariadb")
def test_blank_text_in_a_number_column_is_missing(engine):
    # This is what the sqlite3 shell's .import makes of an empty cell.
    held = [("''", None), ("'10'", 10), ("' '", None), ("'0'", 0)]
    check_columns(engine, "decimal" if engine.name == "sqlite" else "digits", cut_at([0.0, 5.0]), lambda _: held)


@on_engines(*MODES)
def test_session_modes_do_not_change_a_literal(engine):
    card, (rows, expected) = golden_card("awkward_text"), golden_rows("awkward_text")
    load_rows(engine, card, rows)
    for enter, leave in MODES[engine.name]:
        engine.query(enter)
        try:
            found = scored(engine, card, outputs="score,flags,reasons,decision")
        finally:
            engine.query(leave)
        assert found == {name: expected[name] for name in found}, enter


@on_engines()
def test_edges_are_read_back_to_the_last_bit(engine):
    rng = random.Random(2)
    cuts = [891.297663, 1e-300, 1e300, 1e22, 1e23, 123456789012.0, -(2.0**63), 2.2250738585072014e-307]
    cuts += [round(rng.uniform(0, 1000), 6) for _ in range(40)] + [rng.uniform(-1, 1) for _ in range(40)]
    _, bins = cut_at(cuts)
    feature = {"name": "x", "type": "number", "bins": [bin | {"points": at} for at, bin in enumerate(bins)]}
    assert_agrees(engine, card_from_dict({"format": 1, "name": "edges", "features": [feature]}), outputs=["score"])
