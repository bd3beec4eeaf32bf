"""Verify can fail: it catches every single change to an artefact that alters an output.

It is given the probes alone, without its random rows. A change that it lets through must give the right outputs on
rows that share no code with the probes.
"""

import itertools
import math
import random

import pytest

from scorecardc.bundle import compile_artefacts
from scorecardc.card import card_from_dict, revise
from scorecardc.reference import probe_rows, score_rows
from scorecardc.verification.compare import differences
from scorecardc.verification.on_engines import RUNNERS
from scorecardc.verification.runners import NotRun, RunFailed
from scorecardc.verification.runners import java_runner as java
from scorecardc.verification.runners import pmml_runner as pmml
from scorecardc.verification.runners import python_runner as python
from tests.support.cards import golden_card
from tests.support.mutants import mutants
from tests.support.needs import absent


def _around(*numbers):
    return [near for number in numbers for near in (math.nextafter(number, -1e9), number, math.nextafter(number, 1e9))]


# These are too many to combine in every way, so they are drawn at random.
DECISION_VALUES = {
    "amount": [None, 0.0, 3.0, 5.0, 50.0, -1.0, 50_000.5, 90_000.0, *_around(3.0, 5.0, 50.0, 50_000.0)],
    "income": [None, -999.0, 0.0, 10.0, 10.0, 10.0, 1e6, 1e6, -998.0, -1000.0],
    "score": [None, 700.0, 700.0, 600.0, 299.5, 300.5, 649.5, 650.5, 849.5, 850.5, *_around(300.0, 650.0, 850.0)],
    "utilisation": [None, -0.5, 0.1, 1.0, 2.0, *_around(0.137, 1.5), 0.0],
    "trades": [None, 0.0, 2.5, 3.5, 9.0, *_around(3.0)],
    "housing": [None, "rent", "rent", " rent", "Rent", "own", "NA"],
    "bankrupt": [None, False, False, False, True],
    "born": [None, "1960-01-31", "1996-02-29", "1996-03-01", "1997-03-01", "2008-02-29", "2007-03-01", "2009-01-01"],
    "applied": ["2026-02-28", "2026-03-01", "2026-12-31", "2027-01-01"],
}
# Every combination of these is a witness. The example's clamp is drawn in, so that rows reach it.
CASES = {
    "example": (
        revise(golden_card("example"), clamp=[555, 615]),
        [
            [
                None,
                math.nan,
                -1.0,
                1.0,
                17.5,
                18.5,
                24.5,
                25.5,
                34.5,
                35.5,
                74.5,
                75.5,
                *_around(0.0, 18.0, 25.0, 35.0, 75.0),
            ],
            [None, math.nan, -0.5, 0.1, math.inf, *_around(0.0, 0.3)],
            [None, "", "own", " own", "own ", "Own", "自有", "rent", "parents' home"],
            [None, True, False],
        ],
    ),
    "rounding": (
        golden_card("rounding_and_clamp"),
        [
            [None, math.nan, -math.inf, math.inf, *_around(0.1, 0.7)],
            [None, math.nan, 0.5, 11.5, 12.5, 59.5, 60.5, 599.5, 600.5, *_around(0.0, 12.0, 60.0, 600.0)],
            [None, "", "web", " web ", "branch", "broker", "other"],
        ],
    ),
}


def witnesses_of(case):
    if case == "decision":
        rng = random.Random(0)
        return {column: rng.choices(values, k=2_000) for column, values in DECISION_VALUES.items()}
    card, values = CASES[case]
    return dict(zip(card.columns, map(list, zip(*itertools.product(*values), strict=True)), strict=True))


def with_other_expressions(card):
    """Its artefacts share the lines that the other cases change, and none of an expression's or a rule's."""
    data = card.to_dict()
    for one, expression in zip(data["derived"], ("trades", "bureau", "housing"), strict=True):
        one["expression"] = expression
    for one in (data["segments"][0], *data["rules"]):
        one["when"] = "bureau IS NULL"
    for one in data["rules"]:
        one["decision"] = "refer"
    return card_from_dict(data)


def run_all(artefact, texts, card, rows, folder):
    """A Run or a RunFailed for each text. JVMs are slow to start, so one takes them all."""
    stem, suffix = artefact.filename.split(".", 1)
    paths = [folder / f"{stem}{at}.{suffix}" for at in range(len(texts))]
    for at, (path, text) in enumerate(zip(paths, texts, strict=True)):
        path.write_text(text.replace(stem, f"{stem}{at}") if suffix == "java" else text, encoding="utf-8")
    if artefact.runner == "java":
        return java.run_many(paths, card, rows, artefact.options)
    if artefact.runner in ("python", "pmml"):
        return {"python": python, "pmml": pmml}[artefact.runner].run_many(paths, card, rows)

    def run(path):
        try:
            return RUNNERS[artefact.runner](path, card, rows, artefact.options)
        except RunFailed as failure:
            return failure

    return list(map(run, paths))


def agrees(expected, run):
    try:
        return not isinstance(run, RunFailed) and not differences(expected, run)
    except RunFailed:
        return False


def artefact_of(card, suffix, outputs):
    return next(one for one in compile_artefacts(card, outputs=outputs) if one.filename.endswith(suffix))


@pytest.mark.parametrize(
    ("case", "suffix", "outputs"),
    [
        *((case, suffix, "score") for case in CASES for suffix in ("duckdb.sql", "sqlite.sql")),
        *((case, suffix, "all") for case in CASES for suffix in ("sqlite.sql", "card.java", "card.py")),
        *(("example", suffix, "all") for suffix in ("pmml", "txt", "md", "csv")),
        ("decision", "sqlite.sql", "score,flags,decision,rule"),
        *(("decision", suffix, "all") for suffix in ("card.java", "card.py", "txt")),
    ],
)
def test_verify_catches_every_change_that_alters_an_output(case, suffix, outputs, tmp_path):
    card = golden_card(case) if case == "decision" else CASES[case][0]
    artefact = artefact_of(card, suffix, outputs)
    boilerplate = artefact_of(golden_card("awkward_text"), suffix, outputs).text if "card." in suffix else ""
    if case == "decision":
        boilerplate = artefact_of(with_other_expressions(card), suffix, outputs).text
    changes = [
        ("no change", artefact.text),
        *mutants(artefact.text.split("<ModelVerification")[0], boilerplate),
    ]
    tail = artefact.text[len(artefact.text.split("<ModelVerification")[0]) :]
    changes[1:] = [(line, text + tail) for line, text in changes[1:]]
    for order in list(itertools.permutations(card.to_dict().get("rules", ())))[1:]:
        changes.append((f"the rules as {order}", artefact_of(revise(card, rules=order), suffix, outputs).text))

    def passing(candidates, rows):
        expected = score_rows(card, rows)
        try:
            runs = run_all(artefact, [text for _, text in candidates], card, rows, tmp_path)
        except NotRun as reason:
            absent(f"The engine ({reason})")
        return [change for change, run in zip(candidates, runs, strict=True) if agrees(expected, run)]

    survivors = passing(changes, probe_rows(card))
    assert survivors[0] == changes[0]
    assert len(changes) - len(survivors) > (15 if case == "decision" else 50)
    harmless = passing(survivors, witnesses_of(case))
    assert [line for line, text in survivors if (line, text) not in harmless] == []
    print(f"{len(changes) - 1} changes, {len(survivors) - 1} harmless")
