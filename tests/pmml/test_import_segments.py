"""Other tools' derived fields and segments, against what JPMML and pypmml give for the same file."""

import itertools
import re

import pytest

from scorecardc import render
from scorecardc.card import revise
from scorecardc.importers import import_card
from scorecardc.reference import score_rows
from scorecardc.verification.runners.pmml_runner import run_many
from tests.importers.helpers import imported, refusal, scores
from tests.pmml.models import among, both, characteristic, model, where
from tests.pmml.test_import_regression import apply, derived
from tests.support import engines_piped
from tests.support.cards import golden_card

pytestmark = pytest.mark.xdist_group("jpmml")
A, B, JOB, D = (f'<FieldRef field="{name}"/>' for name in ("a", "b", "job", "d"))
FIELDS = [("a", "double", "", ""), ("b", "double", "", ""), ("job", "string", "", "")]
VALUES = {"a": [None, -9.0, 0.0, 2.0, 7.0], "b": [None, 0.0, 4.0, 20.0], "job": [None, "x", "y", "z"]}
ROWS = [dict(zip(VALUES, row, strict=True)) for row in itertools.product(*VALUES.values())]
COLUMNS = {name: [row[name] for row in ROWS] for name in VALUES}
NO_REASONS = 'useReasonCodes="false"'


def double(value):
    return f'<Constant dataType="double">{value}</Constant>'


def bands(field, scale=1):
    tests = [where(field, "isMissing"), where(field, "lessThan", 0.5), where(field, "lessOrEqual", 4), "<True/>"]
    return characteristic(field, *((scale * at, test) for at, test in enumerate(tests, 1)))


def local(*fields):
    return f"<LocalTransformations>{''.join(fields)}</LocalTransformations>"


def scoring(expression, fields=FIELDS):
    return model(bands("d"), fields=fields, before=local(derived("d", expression)), settings=NO_REASONS)


def points(*characteristics, fields=FIELDS):
    return re.search("(?s)<Scorecard.*</Scorecard>", model(*characteristics, fields=fields, settings=NO_REASONS))[0]


def regression(fields, predictors):
    inputs = "".join(f'<MiningField name="{name}"/>' for name in VALUES)
    return (
        f'<RegressionModel functionName="regression"><MiningSchema>{inputs}</MiningSchema>'
        f'<Output><OutputField name="score" dataType="double" optype="continuous"/></Output>{local(*fields)}'
        f'<RegressionTable intercept="5">{predictors}</RegressionTable></RegressionModel>'
    )


def segmented(*segments, fields=FIELDS, before="", method="selectFirst"):
    body = "".join(f'<Segment id="{at}">{test}{own}</Segment>' for at, (test, own) in enumerate(segments, 1))
    text = model(fields=fields, before=before).replace("Scorecard", "MiningModel")
    text = text.replace('initialScore="100" baselineScore="0"', "")
    segmentation = f'<Segmentation multipleModelMethod="{method}">{body}</Segmentation>'
    return text.replace("<Characteristics></Characteristics>", segmentation)


RATIO = apply("/", A, B)
GUARDED = apply("if", apply("greaterThan", B, double(0)), RATIO, double(4))
TABLE = (
    '<MapValues outputColumn="out" dataType="double" mapMissingTo="9" defaultValue="0">'
    '<FieldColumnPair field="job" column="j"/><FieldColumnPair field="b" column="n"/><InlineTable>'
    "<row><j>x</j><n>4.0</n><out>3</out></row><row><j>y</j><n>0.0</n><out>7</out></row></InlineTable></MapValues>"
)
BANDED = (
    '<Discretize field="d" dataType="double" mapMissingTo="1">'
    '<DiscretizeBin binValue="7"><Interval closure="openClosed" rightMargin="0"/></DiscretizeBin>'
    '<DiscretizeBin binValue="8"><Interval closure="openOpen" leftMargin="2"/></DiscretizeBin>'
    '<DiscretizeBin binValue="3"><Interval closure="openClosed" leftMargin="0" rightMargin="2"/></DiscretizeBin>'
    "</Discretize>"
)
TREATED = [
    ("a", "double", '<Value value="-9" property="missing"/>', 'missingValueReplacement="3"'),
    ("b", "double", "", 'outliers="asExtremeValues" lowValue="1" highValue="10"'),
    ("job", "string", '<Value value="x"/><Value value="y"/>', 'invalidValueTreatment="asMissing"'),
]
STRICT = [*FIELDS[:2], ("job", "string", '<Value value="x"/><Value value="y"/>', "")]
TWO_WAY = characteristic(
    "both",
    (10, both("and", where("a", "greaterThan", 0), among("job", "x y"))),
    (20, both("and", where("a", "lessThan", 1), where("b", "equal", 4))),
    (30, both("or", where("b", "greaterThan", 5), where("job", "equal", "z"))),
    (40, "<True/>"),
)
SEGMENTS = [
    (both("or", where("job", "isMissing"), where("job", "equal", "x")), points(bands("a"))),
    (where("b", "greaterThan", 1), points(bands("a", 10), bands("b", 100))),
]
MODELS = {
    "a ratio": scoring(apply("*", RATIO, double(2))),
    "a guarded ratio": scoring(GUARDED),
    "defaults": scoring(apply("+", apply("-", A, B, settings='mapMissingTo="1"'), A, settings='defaultValue="9"')),
    "aggregates": scoring(apply("-", apply("sum", A, B), apply("min", A, B))),
    "tests": scoring(
        apply("if", apply("and", apply("isNotIn", JOB, "x"), apply("not", apply("lessThan", A, B))), A, B)
    ),
    "a table of two keys": scoring(TABLE),
    "treated inputs": scoring(apply("if", apply("isMissing", JOB), B, RATIO), TREATED),
    "several fields": model(TWO_WAY, bands("a"), fields=FIELDS, settings=NO_REASONS),
    "segments": segmented(*SEGMENTS, ("<True/>", points(TWO_WAY))),
    "no segment for some": segmented(*SEGMENTS),
    "treated twice": segmented(*SEGMENTS, ("<True/>", points(bands("a"), fields=TREATED)), fields=STRICT),
    "a shared derived field": segmented(
        (where("d", "lessThan", 1), points(bands("d"), fields=[("d", "double", "", "")])),
        ("<True/>", points(bands("b", 10))),
        before=local(derived("d", GUARDED)),
    ),
    "regressions": segmented(
        (
            where("job", "equal", "z"),
            regression([derived("d", RATIO), derived("p", BANDED)], '<NumericPredictor name="p" coefficient="2"/>'),
        ),
        ("<True/>", regression([derived("q", TABLE)], '<NumericPredictor name="q" coefficient="-3"/>')),
    ),
    "a chain of one": segmented(("<True/>", points(TWO_WAY)), method="modelChain"),
}


@pytest.fixture(scope="module")
def jpmml(tmp_path_factory):
    with engines_piped.jpmml(tmp_path_factory.mktemp("jpmml")) as ask:
        yield lambda text, rows: ask(pmml=text, rows=rows, errors_as_text=True)


@pytest.fixture(scope="module")
def pypmml(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pypmml")
    card = imported(folder, MODELS["several fields"], "model.pmml").card
    paths = [folder / f"{name}.pmml" for name in MODELS]
    for path, text in zip(paths, MODELS.values(), strict=True):
        path.write_text(text)
    return dict(zip(MODELS, run_many(paths, card, COLUMNS), strict=True))


@pytest.mark.parametrize("name", MODELS)
def test_the_card_scores_as_the_evaluators_do(tmp_path, jpmml, pypmml, name):
    ours = scores(imported(tmp_path, MODELS[name], "model.pmml").card, **COLUMNS)
    assert len(set(ours)) > 2
    assert ours == pypmml[name].outputs["score"]
    for row, own, answer in zip(ROWS, ours, jpmml(MODELS[name], ROWS), strict=True):
        # JPMML stops at some rows that pypmml scores, and the import says which.
        assert isinstance(answer, str) or own == (answer or {}).get("score"), row


def test_surrogate_and_xor_are_read_as_the_standard_has_them(tmp_path, jpmml):
    """pypmml has its own way with both."""
    xor = both("xor", where("a", "lessThan", 1), where("b", "equal", 4))
    surrogate = both("surrogate", where("b", "greaterThan", 5), where("job", "notEqual", "x"))
    text = model(characteristic("c", (3, xor), (1, surrogate), (2, "<True/>")), fields=FIELDS, settings=NO_REASONS)
    assert scores(imported(tmp_path, text, "model.pmml").card, **COLUMNS) == [row["score"] for row in jpmml(text, ROWS)]


def test_days_between_dates(tmp_path, jpmml):
    since = [apply("dateDaysSinceYear", field, '<Constant dataType="integer">1960</Constant>') for field in (B, A)]
    fields = derived("n", since[0], "integer"), derived("d", apply("-", '<FieldRef field="n"/>', since[1]))
    text = model(bands("d"), fields=[(name, "date", "", "") for name in "ab"], before=local(*fields))
    dates = {"a": ["2020-02-25"] * 3, "b": ["2020-02-25", "2020-02-29", "2020-03-01"]}
    card = imported(tmp_path, text, "model.pmml").card
    assert [(one.name, one.expression) for one in card.derived] == [("d", "DAYS(a, b)")]
    rows = [{"a": a, "b": b} for a, b in zip(*dates.values(), strict=True)]
    assert scores(card, **dates) == [row["score"] for row in jpmml(text, rows)] == [102, 103, 104]


def test_each_segment_keeps_its_reasons(tmp_path):
    text = segmented(*SEGMENTS).replace(NO_REASONS, "")
    card = imported(tmp_path, text, "model.pmml").card
    given = score_rows(card, {"a": [0, 0], "b": [9, 9], "job": ["x", "y"]}, "reasons,segment")
    assert (given["segment"], given["reason_1"]) == (["1", "2"], ["a", None])
    assert "only some of its segments" in refusal(tmp_path, segmented(*SEGMENTS).replace(NO_REASONS, "", 1), "m.pmml")


LIMITED = points(bands("a")).replace("<Characteristics>", '<Targets><Target max="3"/></Targets><Characteristics>')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (scoring(RATIO, [(name, "integer", "", "") for name in "ab"]), "'d' divides integers"),
        (scoring(apply("/", A, RATIO)), "infinite where its divisor is 0"),
        (scoring(apply("pow", A, B)), "'d' uses pow("),
        (scoring(D), "made from itself"),
        (scoring(A).replace('dataType="double"><FieldRef', 'dataType="integer"><FieldRef'), "casts its value"),
        (scoring(apply("dateDaysSinceYear", A, 1960), [("a", "date", "", "")]), "only the time between two"),
        (segmented(*SEGMENTS, method="average"), "combines models by average"),
        (segmented(*SEGMENTS, method="modelChain"), "does more than pass"),
        (segmented(*SEGMENTS, method='selectFirst" missingPredictionTreatment="skipSegment'), "skipSegment"),
        (segmented(*SEGMENTS, ("<True/>", "<TreeModel/>")), "'3' holds TreeModel"),
        (segmented(*SEGMENTS, ("<True/>", LIMITED)), "different limits"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_does_not_fit_is_refused_by_name(tmp_path, text, cause):
    assert cause in refusal(tmp_path, text, "model.pmml")


@pytest.mark.parametrize("outputs", ["all", "score"])
def test_our_own_decision_is_never_read_in_part(tmp_path, outputs):
    whole = golden_card("decision")
    table = whole.segments[-1]
    lone = revise(whole, segments=[], rules=[], base_points=table.base_points, features=table.features)
    for card in (whole, lone):
        text = render(card, "pmml", outputs=outputs)
        (tmp_path / "whole.pmml").write_text(text, encoding="utf-8")
        assert import_card(tmp_path / "whole.pmml").fingerprint == card.fingerprint
        assert "points table" in refusal(tmp_path, text.replace('initialScore="', 'initialScore="1'), "model.pmml")
