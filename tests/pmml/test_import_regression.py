"""RegressionModels that are scorecards in effect, against JPMML's own scores."""

import itertools

import pytest

from tests.importers.helpers import imported, refusal, scores
from tests.support import engines_piped

pytestmark = pytest.mark.xdist_group("jpmml")
X, JOB = '<FieldRef field="x"/>', '<FieldRef field="job"/>'
ROWS = list(itertools.product([None, -9.0, 0.0, 29.5, 30.0, 45.0, 50.0, 51.0], [None, "a", "b", "c"]))
COLUMNS = {"x": [x for x, _ in ROWS], "job": [job for _, job in ROWS]}


def apply(function, *arguments, settings=""):
    parts = "".join(one if str(one).startswith("<") else f"<Constant>{one}</Constant>" for one in arguments)
    return f'<Apply function="{function}" {settings}>{parts}</Apply>'


def derived(name, expression, kind="double"):
    optype = "categorical" if kind == "string" else "continuous"
    return f'<DerivedField name="{name}" optype="{optype}" dataType="{kind}">{expression}</DerivedField>'


def looked_up(field, table, settings=""):
    rows = "".join(
        f"<row><data:input>{key}</data:input><data:output>{value}</data:output></row>" for key, value in table.items()
    )
    return (
        f'<MapValues outputColumn="data:output" {settings}><FieldColumnPair field="{field}" column="data:input"/>'
        f"<InlineTable>{rows}</InlineTable></MapValues>"
    )


def banded(low, high, settings=""):
    return (
        f'<Discretize field="x" {settings}>'
        f'<DiscretizeBin binValue="{low}"><Interval closure="openOpen" rightMargin="30"/></DiscretizeBin>'
        f'<DiscretizeBin binValue="{high}"><Interval closure="closedClosed" leftMargin="30" rightMargin="50"/>'
        "</DiscretizeBin></Discretize>"
    )


def regression(fields, predictors='<NumericPredictor name="p" coefficient="1.5"/>', treatment="", logistic=False):
    kind = 'functionName="classification" normalizationMethod="logit"' if logistic else 'functionName="regression"'
    target = 'optype="categorical" dataType="integer"' if logistic else 'optype="continuous" dataType="double"'
    first, second, output = "", "", 'feature="predictedValue"'
    if logistic:
        first, second = 'targetCategory="1"', '<RegressionTable intercept="0" targetCategory="0"/>'
        output = 'feature="probability" value="1"'
    return f"""<PMML xmlns="http://www.dmg.org/PMML-4_4"
xmlns:data="http://jpmml.org/jpmml-model/InlineTable" version="4.4">
<Header/><DataDictionary><DataField name="x" optype="continuous" dataType="double"/>
<DataField name="job" optype="categorical" dataType="string"/><DataField name="y" {target}/></DataDictionary>
<RegressionModel {kind}><MiningSchema><MiningField name="x" {treatment}/><MiningField name="job"/>
<MiningField name="y" usageType="target"/></MiningSchema>
<Output><OutputField name="result" {output} optype="continuous" dataType="double"/></Output>
<LocalTransformations>{fields}</LocalTransformations>
<RegressionTable intercept="2" {first}>{predictors}</RegressionTable>{second}</RegressionModel></PMML>"""


CUT = apply("if", apply("lessThan", X, 30), 10, 20)
BOTH = '<NumericPredictor name="p" coefficient="1"/><NumericPredictor name="q" coefficient="-2"/>'
MODELS = {
    "if": regression(derived("p", CUT)),
    "if with a default": regression(
        derived("p", apply("if", apply("isNotMissing", X), CUT, settings='defaultValue="7"'))
    ),
    "scorecardpipeline": regression(
        derived("p", apply("if", apply("isMissing", X), 3, apply("if", apply("isIn", X, -9, 45), 4, CUT)))
        + derived("q", looked_up("job", {"a": 1.25, "b": 2}, 'defaultValue="0.5"')),
        BOTH,
    ),
    "and": regression(
        derived("p", apply("if", apply("and", apply("greaterThan", X, 0), apply("lessOrEqual", X, 50)), 1, 2))
        + derived(
            "q", apply("if", apply("isMissing", JOB), 0, apply("if", apply("not", apply("equal", JOB, "a")), 4, 8))
        ),
        BOTH,
    ),
    "or with a missing side": regression(
        derived("p", apply("if", apply("or", apply("isMissing", X), apply("lessThan", X, 30)), 1, 2))
    ),
    "a list without a missing value": regression(derived("p", apply("if", apply("isNotIn", JOB, "a"), 1, 2))),
    "discretize": regression(derived("p", banded(1, 2, 'mapMissingTo="3" defaultValue="4"'))),
    "bands and then points": regression(
        derived("band", banded("low", "high"), "string")
        + derived("p", looked_up("band", {"low": 5, "high": 6}, 'mapMissingTo="9"'))
    ),
    "dummies": regression(
        derived("band", banded("low", "high"), "string")
        + derived("p", '<NormDiscrete field="job" value="b" mapMissingTo="2"/>'),
        '<NumericPredictor name="p" coefficient="3"/><CategoricalPredictor name="band" value="low" coefficient="5"/>'
        '<CategoricalPredictor name="job" value="a" coefficient="7"/>',
    ),
    "replaced and scaled": regression(derived("p", apply("*", CUT, 0.25)), treatment='missingValueReplacement="45"'),
}


@pytest.fixture(scope="module")
def jpmml(tmp_path_factory):
    with engines_piped.jpmml(tmp_path_factory.mktemp("jpmml")) as ask:

        def results(text):
            rows = [{"x": x, "job": job} for x, job in ROWS]
            try:
                found = ask(pmml=text, rows=rows[:4])
            except engines_piped.Refused as refused:
                # It throws where a comparison meets a missing value, as x is in these rows.
                assert "MissingArgumentException" in str(refused)
                found = [None] * 4
            return [(row or {}).get("result") for row in found + ask(pmml=text, rows=rows[4:])]

        yield results


@pytest.mark.parametrize("text", MODELS.values(), ids=MODELS)
def test_the_card_scores_as_jpmml_does(tmp_path, jpmml, text):
    assert scores(imported(tmp_path, text, "model.pmml").card, **COLUMNS) == jpmml(text)


def test_a_logistic_regression_needs_a_scaling(tmp_path, jpmml):
    text = regression(derived("p", banded(-2.5, -1, 'mapMissingTo="0" defaultValue="0.5"')), logistic=True)
    assert "points need a scaling" in refusal(tmp_path, text, "model.pmml")
    card = imported(tmp_path, text, "model.pmml", base_score=600, good_bad_odds=50, pdo=20).card
    chances = [1 / (1 + 50 * 2 ** ((score - 600) / 20)) for score in scores(card, **COLUMNS)]
    assert chances == pytest.approx(jpmml(text))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (regression("", '<NumericPredictor name="x" coefficient="1"/>'), "'x' uses a column's value as a number"),
        (regression(derived("p", CUT), '<NumericPredictor name="p" exponent="2" coefficient="1"/>'), "a power"),
        (regression(derived("p", apply("if", apply("equal", JOB, "a"), X, 0))), "uses a column's value as a number"),
        (regression(derived("p", apply("ln", CUT))), "uses ln("),
        (regression(derived("p", '<FieldRef field="p"/>')), "made from itself"),
        (regression(derived("n", X, "integer") + derived("p", CUT.replace('"x"', '"n"'))), "casts 'n' to integer"),
        (MODELS["if"].replace('"regression"', '"regression" normalizationMethod="exp"'), "normalization exp"),
    ],
    ids=lambda value: value[-25:],
)
def test_what_is_no_scorecard_is_refused(tmp_path, text, cause):
    assert cause in refusal(tmp_path, text, "model.pmml")
