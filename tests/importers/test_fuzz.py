"""Whatever a file holds, the result is a card or our own error. A sound file gives a card that scores as it says."""

import copy
import json
import math
from contextlib import suppress
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorecardc import ScorecardError, render
from scorecardc.card import card_from_dict
from scorecardc.importers import import_with_report
from tests.importers.helpers import scores
from tests.pmml.models import RICH, characteristic, model, where
from tests.support.cards import golden_card
from tests.table.readings import READ

fuzz = settings(max_examples=250, deadline=5_000, derandomize=True, suppress_health_check=list(HealthCheck))
PIECES = [
    *"[]()<>=,;-~+.%'\"\\ |",
    *("0", "1", "5", "25", "0.50", "1e999", "-1", "1,000", "inf", "-inf", "nan", "٣", "²", " to ", "%,%"),
    *("missing", "Special", "else", "a", "true", "base", "[-inf ~ ", "[-inf,", "\n"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=6).map("".join) | st.text(max_size=5)
labels = texts | st.sampled_from(["<5", ">=5", "[-inf ~ 5)", "[5 ~ inf)", "5-25", "25+", "a", "Missing", "-9"])
figures = st.sampled_from(["1", "-2.5", "0", "3", "7", "1e300", "1e-320", "1e14", ""])
options = st.fixed_dictionaries(
    {},
    optional={
        "closed": st.sampled_from(["left", "right", "both"]),
        "gaps": st.sampled_from(["lower", "upper"]),
        "edges_as_printed": st.just(True),
        "scores_only": st.just(True),
        "split_on": st.sampled_from([",", "none", "\\"]),
        "special": st.sampled_from([["-9"], ["x=a"], ["1e999"]]),
        "tool": st.sampled_from(["toad", "optbinning", "scorecardpy"]),
    },
)


@pytest.fixture(scope="module")
def attempt(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fuzz")

    def attempt(filename, content, options):
        (folder / filename).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = None
        with suppress(ScorecardError):
            result = import_with_report(folder / filename, **options)
        if result:
            assert card_from_dict(json.loads(result.card.to_json())) == result.card
            assert str(result).startswith("Read ")
        return result

    return attempt


RANGES = ["[{}, {})", "[{} ~ {})", "{} <= x < {}", ">={} and <{}", "{} to under {}"]


@settings(fuzz, max_examples=60)
@given(
    st.lists(st.integers(-400, 400), min_size=1, max_size=4, unique=True),
    st.lists(st.integers(-50, 50), min_size=5, max_size=5),
    st.sampled_from(RANGES),
    st.sampled_from(",;\t"),
    st.randoms(use_true_random=False),
)
def test_a_sound_source_is_never_refused(attempt, halves, points, notation, delimiter, rng):
    edges = sorted(half / 2 for half in halves)
    spans = list(pairwise([-math.inf, *edges, math.inf]))
    labels = [f"<{edges[0]}", *(notation.format(*span) for span in spans[1:-1]), f">={edges[-1]}"]
    rows = [f'x{delimiter}"{label}"{delimiter}{own}' for label, own in zip(labels, points, strict=False)]
    rng.shuffle(rows)
    tests = [*(where("x", "lessThan", edge) for edge in edges), "<True/>"]
    sources = {
        "table.csv": "\n".join([delimiter.join(["feature", "bin", "points"]), *rows]),
        "toad.json": json.dumps(
            {"x": {f"[{low} ~ {high})": own for (low, high), own in zip(spans, points, strict=False)}}
        ),
        "model.pmml": model(characteristic("A", *zip(points, tests, strict=False))),
    }
    for filename, text in sources.items():
        result = attempt(filename, text, {"base_points": 0, "decimal": "point"})
        assert result, text
        assert scores(result.card, x=[edges[0] - 0.25, *edges]) == points[: len(spans)]


@fuzz
@given(
    st.sampled_from(["feature\tbin\tpoints\twoe", "var\tmin\tscore\tmax", "variable\tbin\tpoints\tcount"]),
    st.lists(st.tuples(st.sampled_from(["x", "x", "y", "", "basepoints"]), labels, figures, figures), max_size=5),
    options,
)
def test_points_tables(attempt, header, rows, options):
    attempt("table.csv", "\n".join([header, *map("\t".join, rows)]), options | {"delimiter": "tab"})


values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | labels,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(labels | st.sampled_from(["woe_map", "split_points", "features"]), inner, max_size=3)
    ),
    max_leaves=8,
)
by_label = st.dictionaries(labels, st.floats() | st.integers(-9, 9), min_size=1, max_size=3)
woe_maps = st.fixed_dictionaries({"woe_map": by_label}, optional={"split_points": values})


@fuzz
@given(values | st.fixed_dictionaries({"x": by_label | woe_maps}), options)
def test_json(attempt, data, options):
    figures = {"coefficients": {"intercept": 1, "x": 1}, "base_score": 600, "good_bad_odds": 10, "pdo": 20}
    attempt("card.json", json.dumps(data), options | figures)


@fuzz
@given(st.sampled_from(["a.csv", "a.xlsx", "a.json", "a.pmml"]), st.binary(max_size=40) | texts)
def test_any_bytes(attempt, filename, content):
    attempt(filename, content, {})


EXPORTS = [render(card, "pmml") for card in (READ, golden_card("rounding_and_clamp"))]
MODELS = [ElementTree.fromstring(text.split("<ModelVerification")[0] + "</Scorecard></PMML>") for text in EXPORTS]
MODELS.append(ElementTree.fromstring(RICH))
WORDS = sorted({word for root in MODELS for part in root.iter() for word in part.attrib.values()})


@pytest.mark.parametrize("root", MODELS)
def test_the_undamaged_models_import(attempt, root):
    assert attempt("model.pmml", ElementTree.tostring(root), {})


@fuzz
@given(st.sampled_from(MODELS), st.data(), options)
def test_pmml(attempt, original, data, options):
    root = copy.deepcopy(original)
    for _ in range(data.draw(st.integers(1, 3))):
        parts = st.sampled_from(list(root.iter()))
        part, word = data.draw(parts), data.draw(st.sampled_from(WORDS) | figures | texts)
        change = data.draw(st.sampled_from(["set", "set", "unset", "text", "drop", "graft", "rename"]))
        if change in ("set", "unset") and part.attrib:
            key = data.draw(st.sampled_from(sorted(part.attrib)))
            del part.attrib[key]
            part.attrib.update({key: word} if change == "set" else {})
        elif change == "drop" and len(part):
            part.remove(data.draw(st.sampled_from(list(part))))
        elif change == "graft":
            part.append(copy.deepcopy(data.draw(parts)))
        elif change == "rename":
            part.tag = data.draw(parts).tag
        else:
            part.text = word
    attempt("model.pmml", ElementTree.tostring(root), options)
