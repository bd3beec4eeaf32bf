"""Files that a release wrote keep their meaning. Never regenerate or edit them: users hold the same.

`golden` has that release's golden cards. `demo` has what its `scorecardc demo` trained on the synthetic book. Beside
each card are its fingerprint, the SHA-256 of the file that saving it gave, and rows with all their outputs.
"""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest

import scorecardc
from scorecardc.card import Interval
from scorecardc.reference import score_rows
from scorecardc.targets.table import FORMS
from scorecardc.training import spec_from
from scorecardc.verification.compare import differences
from scorecardc.verification.runners import Run, table_runner

RELEASE = Path(__file__).with_name("0.1.0")
DEMO = RELEASE / "demo"
CARDS = sorted(path.with_name(path.name.replace(".results", "")) for path in RELEASE.glob("*/*.results.json"))
each_card = pytest.mark.parametrize("path", CARDS, ids=lambda path: path.stem)


def results(path):
    return json.loads(path.with_suffix(".results.json").read_bytes())


def assert_same_outputs(outputs, expected):
    assert differences(expected, Run("", "", outputs)) == []


def assert_survives(stored, kept, place):
    if isinstance(stored, dict):
        for key, value in stored.items():
            assert key in kept, f"{place}.{key}"
            assert_survives(value, kept[key], f"{place}.{key}")
    elif isinstance(stored, list):
        for position, (value, other) in enumerate(zip(stored, kept, strict=True)):
            assert_survives(value, other, f"{place}[{position}]")
    elif place.endswith(".interval"):
        assert Interval.parse(stored) == Interval.parse(kept), place
    else:
        assert stored == kept, place


def test_every_card_is_here():
    assert len(CARDS) == 9


@each_card
def test_a_card_opens_whole_and_saves_as_it_did(path, tmp_path):
    card = scorecardc.load(path)
    assert_survives(json.loads(path.read_bytes()), card.to_dict(), "card")
    card.save(tmp_path / "again.json")
    assert hashlib.sha256((tmp_path / "again.json").read_bytes()).hexdigest() == results(path)["saved_sha256"]


@each_card
def test_a_card_has_the_same_fingerprint_and_outputs(path):
    card, stored = scorecardc.load(path), results(path)
    assert card.fingerprint == stored["fingerprint"]
    outputs = score_rows(card, stored["rows"])
    assert list(outputs) == list(stored["outputs"])
    assert_same_outputs(outputs, stored["outputs"])


@pytest.mark.parametrize(("form", "suffix"), FORMS.items())
def test_a_points_table_reads_back_and_still_verifies(form, suffix):
    path, stored = DEMO / f"points.{suffix}", results(DEMO / "card.json")
    assert scorecardc.import_card(path).fingerprint == stored["fingerprint"]
    run = table_runner.run(path, scorecardc.load(DEMO / "card.json"), stored["rows"], {"form": form})
    assert_same_outputs(run.outputs, stored["outputs"])


def test_a_resolved_spec_loads_with_its_features():
    stored = tomllib.loads((DEMO / "spec.toml").read_text(encoding="utf-8"))
    assert_survives(stored, spec_from(DEMO / "spec.toml").model_dump(mode="json"), "spec")


@pytest.mark.parametrize(
    "path", [DEMO / "card.pmml", RELEASE / "golden/rounding_and_clamp.pmml"], ids=["demo", "rounding"]
)
def test_pmml_imports_with_the_same_outputs(path):
    card, stored = scorecardc.import_card(path), results(path)
    assert card.inputs == ()
    outputs = score_rows(card, stored["rows"], "score,probability,decision,reasons")
    assert_same_outputs(outputs, stored["outputs"])
