"""The module gives the same outputs on every Python from 2.7 on."""

import subprocess
import sys
from functools import cache

import pytest

from scorecardc import render
from scorecardc.card import every_group
from scorecardc.targets import python
from scorecardc.verification.compare import differences
from scorecardc.verification.runners.process import only
from scorecardc.verification.runners.python_runner import run_many
from tests.python.interpreters import LANDMARKS, VERSIONS, call, isolated, write
from tests.support.cards import (
    GOLDEN_CASES,
    golden_card,
    golden_rows,
    many_categories_card,
    random_card,
    wide_card,
)
from tests.support.hard_decisions import least_cards
from tests.support.inputs import CARDS as INPUT_CARDS
from tests.support.inputs import INPUTS, reference_meanings
from tests.support.shapes import SHAPES

CARDS = {case: golden_card(case) for case in GOLDEN_CASES} | SHAPES
CARDS |= least_cards()
CARDS |= {f"random_{seed}": random_card(seed) for seed in range(60)}

RUN_SELFTESTS = """
import runpy, sys
for path in sys.argv[1:]:
    known = set(sys.modules)
    runpy.run_path(path, run_name="__main__")
    for name in set(sys.modules) - known:
        if "scorecard" in name:
            del sys.modules[name]
"""


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundles")
    return {name: write(python.bundle(card), folder / name) for name, card in CARDS.items()}


@pytest.mark.parametrize("version", VERSIONS)
def test_golden_outputs(version, bundles):
    for case in GOLDEN_CASES:
        rows, expected = golden_rows(case)
        run = only(run_many(bundles[case][:1], CARDS[case], rows, isolated(version)))
        assert run.version.startswith(f"{version}.")
        assert differences(expected, run) == []


@pytest.mark.parametrize("version", VERSIONS)
def test_every_selftest_passes(version, bundles):
    printed = call(version, "-c", RUN_SELFTESTS, *(selftest for _, selftest in bundles.values()))
    assert printed.count(f"rows match on Python {version}.") == len(CARDS)


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("card", INPUT_CARDS.values(), ids=INPUT_CARDS)
def test_every_kind_of_input_means_what_it_does_to_the_reference(card, version, tmp_path):
    module, _ = write(python.bundle(card), tmp_path)
    columns = ", ".join(f"({one.name!r}, u{one.column!a})" for one in card.all_inputs)
    script = f"""
import sys
from decimal import Decimal
from fractions import Fraction
sys.path.insert(0, {str(tmp_path)!r})
from {module.stem} import evaluate
columns = [{columns}]
for value in [{", ".join(spelt for spelt, _ in INPUTS)}]:
    for name, column in columns:
        try:
            outputs = evaluate({{key: value if key == column else None for _, key in columns}})
            print("%s/%s" % (outputs[name + "_bin"], outputs[name + "_flag"]))
        except ValueError as refusal:
            print("refused" if "'%s' takes" % name in str(refusal) else "unnamed")
"""
    assert call(version, "-c", script).splitlines() == reference_meanings(card)


def test_python_2_may_give_keys_and_text_as_utf8_bytes(bundles):
    module, (rows, expected) = bundles["awkward_text"][0], golden_rows("awkward_text")
    at = rows["select"].index("自有")
    row = {
        name.encode(): cells[at].encode() if isinstance(cells[at], str) else cells[at] for name, cells in rows.items()
    }
    script = f"import imp; print(imp.load_source('m', {str(module)!r}).score({row!r}))"
    assert call("2.7", "-c", script) == f"{expected['score'][at]}\n"


@pytest.mark.parametrize("version", LANDMARKS)
def test_named_tuples_and_no_score_mean_the_same_on_every_python(version, bundles):
    folders = [str(bundles[case][0].parent) for case in ("one_feature", "example")]
    script = f"""
import collections, sys
sys.path[:0] = {folders!r}
import application_scorecard as example, one_feature_scorecard as one
print(one.evaluate(collections.namedtuple("Row", "count income")(1, 5)) == one.evaluate({{"income": 5}}))
for score in (None, float("nan"), 2**63 - 10):
    print(example.decision(score) is None and example.probability(score) is None)
"""
    assert call(version, "-c", script).split() == ["True"] * 4


@cache
def large_bundles():
    return [python.bundle(wide_card(500, 20)), python.bundle(many_categories_card(20_000))]


@pytest.mark.parametrize("version", LANDMARKS)
def test_large_cards_match(version, tmp_path):
    for artefacts in large_bundles():
        assert call(version, write(artefacts, tmp_path)[1]).startswith("OK: ")


def test_the_files_are_clean_under_ruffs_default_rules(bundles, tmp_path):
    for case in ("example", "decision"):
        for group in every_group(CARDS[case]):
            (tmp_path / f"{case}_{group}.py").write_text(render(CARDS[case], "python", outputs=group))
    files = [tmp_path, *(path for paths in bundles.values() for path in paths)]
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--output-format=concise"]
    done = subprocess.run([*command, *files], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
