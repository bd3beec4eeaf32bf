"""The generated module, as its caller meets it."""

import re
import sqlite3
from collections import Counter, defaultdict, namedtuple
from decimal import Decimal
from importlib import import_module
from importlib.util import find_spec
from types import MappingProxyType, SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import scorecardc
from scorecardc import ScorecardError, render
from scorecardc.card import output_columns, revise
from scorecardc.card.outputs import GROUPS, every_group
from scorecardc.reference import probe_rows
from scorecardc.targets import python
from scorecardc.templating import COMPILER_VERSION
from scorecardc.verification.runners import RunFailed
from scorecardc.verification.runners.python_runner import run, run_selftest
from tests.python.interpreters import write
from tests.support.cards import golden_card, golden_rows
from tests.support.inputs import CARDS, reference_meaning
from tests.support.needs import absent
from tests.support.proof import assert_artefacts_agree

EXAMPLE = golden_card("example")
ROW = {"age": 17, "debt ratio": 0.1, "housing": "rent", "has_phone": True}


def loaded(card, **options):
    names = {"__name__": "scorecard"}
    exec(render(card, "python", **options), names)
    return SimpleNamespace(**names)


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_numpy_and_pandas_scalars_mean_what_they_do_to_the_reference(card):
    evaluate = loaded(card).evaluate
    values = [
        *(
            pd.NA,
            pd.NaT,
            np.float32("nan"),
            np.float32(0.7),
            np.float16(1),
            np.float64(-0.0),
            np.longdouble(42),
            np.float64(-999),
            np.int16(-999),
        ),
        *(np.int64(2**53 + 1), np.uint8(1), np.True_, np.False_, np.str_(" é"), np.str_("42"), b"1"),
        *(
            np.timedelta64(5, "D"),
            np.datetime64("2024-01-31"),
            pd.Timestamp(1),
            np.array([1.0]),
            np.complex64(1),
        ),
    ]
    for value in values:
        for input in card.all_inputs:
            name = input.name
            try:
                outputs = evaluate(dict.fromkeys(card.columns) | {input.column: value})
                meaning = f"{outputs[f'{name}_bin']}/{outputs[f'{name}_flag']}"
            except ValueError as refusal:
                meaning = "refused" if str(refusal).startswith(f"Feature {name!r}") else str(refusal)
            assert meaning == reference_meaning(card, input, value), (name, value)


@pytest.mark.parametrize("convert", [lambda frame: frame, pd.DataFrame.convert_dtypes], ids=["numpy", "nullable"])
def test_it_scores_the_rows_of_a_data_frame(convert):
    rows, expected = golden_rows("example")
    score = loaded(EXAMPLE).score
    assert [score(row) for _, row in convert(pd.DataFrame(rows)).iterrows()] == expected["score"]


def test_it_takes_any_mapping():
    database = sqlite3.connect(":memory:")
    database.row_factory = sqlite3.Row
    from_sql = database.execute("SELECT 17 age, 0.1 `debt ratio`, 'rent' housing, 1 has_phone").fetchone()
    database.close()
    assert list(map(loaded(EXAMPLE).score, [from_sql, MappingProxyType(ROW), ROW | {0: "more"}])) == [587] * 3


@pytest.mark.parametrize("kind", [dict, lambda row: defaultdict(float, row), Counter, pd.Series])
def test_an_absent_key_is_an_error(kind):
    row = kind({name: value for name, value in ROW.items() if name != "age"})
    module = loaded(EXAMPLE)
    for way_in in (module.score, module.evaluate):
        with pytest.raises(KeyError, match="age"):
            way_in(row)
    assert "age" not in row


@pytest.mark.parametrize("case", ["example", "rounding_and_clamp"])
def test_outputs_have_the_types_of_their_columns(case):
    card, (rows, _) = golden_card(case), golden_rows(case)
    kinds = {"integer": int, "float": float, "text": str}
    evaluate = loaded(card).evaluate
    for values in zip(*rows.values(), strict=True):
        outputs = evaluate(dict(zip(rows, values, strict=True)))
        for column in output_columns(card, GROUPS):
            assert outputs.get(column.name) is None or type(outputs[column.name]) is kinds[column.kind]


@pytest.mark.parametrize("group", every_group(EXAMPLE))
def test_outputs_narrow_what_evaluate_returns(group):
    everything = loaded(EXAMPLE, outputs="all,model").evaluate(ROW)
    wanted = [(column.name, everything[column.name]) for column in output_columns(EXAMPLE, [group])]
    assert list(loaded(EXAMPLE, outputs=group).evaluate(ROW).items()) == wanted


def test_it_says_which_card_it_is():
    card = golden_card("awkward_text")
    module = loaded(card)
    assert (card.name, card.version, card.fingerprint) == (module.NAME, module.VERSION, module.FINGERPRINT)


def test_an_auditor_finds_each_cut_beside_its_points():
    card = golden_card("rounding_and_clamp")
    lines = render(card, "python").splitlines()
    for bin in (bin for feature in card.features for bin in feature.bins if bin.interval):
        cut = f"x {'<=' if bin.interval.high_closed else '<'} {bin.interval.high}:"
        test = "else:" if "inf" in cut else cut
        assert any(re.search(f"{test} +return .*, {bin.points}, ", line) for line in lines)


def test_an_auditor_finds_each_category_and_baseline_under_its_feature_in_the_cards_order():
    places = [r'"age".* baseline of 9 ', r'"debt ratio".* baseline of 14 ', r'"housing".* baseline of 6 ']
    places += [r'"own".* \(0, -0.2, 6,', r'"rent".* \(1, 0.3, -8,', r'"has_phone".* baseline of 3 ']
    text = render(EXAMPLE, "python")
    starts = [re.search(place, text).start() for place in places]
    assert starts == sorted(starts)


@pytest.mark.filterwarnings("ignore:.* encountered in")
def test_no_score_has_no_probability_or_decision_and_an_extreme_one_has_both():
    module = loaded(EXAMPLE)
    marks = [np.nan, np.float32("nan"), pd.NA, Decimal("NaN"), np.inf, -np.inf, 10**400]
    marks += [kind(np.iinfo(kind).min) for kind in (np.int32, np.int64)]  # what astype makes of NaN on x86
    for score in [None, pd.NaT, *marks, *(mark + change for mark in marks for change in (-10, 10))]:
        assert (module.probability(score), module.decision(score)) == (None, None), score
    assert [(module.probability(score), module.decision(score)) for score in (-1e8, 10**8)] == [
        (1.0, "decline"),
        (0.0, "approve"),
    ]


@pytest.mark.parametrize("use", ["s - 10", "s + 10", "int(s)", "s < 600", "s >= 600", "probability(s) > 0.1"])
def test_a_rejected_row_gives_no_number_to_work_with(use):
    module = loaded(EXAMPLE)
    with pytest.raises(TypeError):
        eval(use, {"s": module.score(ROW | {"debt ratio": -1}), "probability": module.probability})


@pytest.mark.parametrize("dtype", [float, "Int64", "Float64", object])
@pytest.mark.parametrize("change", [0, -10, 10])
def test_a_rejected_row_in_a_frame_gets_no_decision(dtype, change):
    module = loaded(EXAMPLE)
    frame = pd.DataFrame([ROW | {"age": 40, "housing": "own"}, ROW | {"debt ratio": -1}])
    scores = frame.apply(module.score, axis=1).astype(dtype) + change
    assert scores.map(module.decision).fillna("none").tolist() == ["approve", "none"]
    assert scores.map(module.probability).isna().tolist() == [False, True]


def spark_row_type():
    if not find_spec("pyspark"):
        absent("pyspark")
    return import_module("pyspark.sql").Row


def with_columns(*columns):
    """The example, reading its features from these columns."""
    inputs = [
        {"name": one.name, "type": one.type, "column": column}
        for one, column in zip(EXAMPLE.features, columns, strict=True)
    ]
    return loaded(revise(EXAMPLE, inputs=inputs))


@pytest.mark.parametrize("columns", [tuple(ROW), ("count", "index", "keys", "_fields"), ("_2", "_1", "asDict", "年龄")])
def test_it_takes_a_spark_row(columns):
    row_type = spark_row_type()
    module, values = with_columns(*columns), tuple(ROW.values())
    assert module.score(row_type("id", *columns[::-1])(7, *values[::-1])) == 587
    assert module.evaluate(row_type(**dict(zip(columns, values, strict=True)))) == loaded(EXAMPLE).evaluate(ROW)
    with pytest.raises(KeyError, match=columns[0]):
        module.score(row_type(*columns[1:])(*values[1:]))
    with pytest.raises(ValueError, match="more than one field"):
        module.score(row_type(*columns, columns[0])(*values, 70))
    for nameless in (row_type(*values), values):
        with pytest.raises(TypeError, match="no names"):
            module.score(nameless)


def test_it_takes_a_named_tuple():
    columns = ("count", "index", "keys", "phone")
    module = with_columns(*columns)
    assert module.score(namedtuple("Loan", columns)(*ROW.values())) == 587
    frame = pd.DataFrame([["a", *ROW.values()]], columns=["not needed", *columns])
    assert list(map(module.score, frame.itertuples(index=False))) == [587]


@pytest.mark.parametrize("index", [True, False])
@pytest.mark.parametrize("columns", [tuple(ROW), ("_1", "_2", "c", "d"), ("Index", "b", "c", "d")])
def test_a_field_that_itertuples_renamed_is_never_guessed(columns, index):
    module = with_columns(*columns)
    row = next(pd.DataFrame([[*ROW.values(), 0]], columns=[*columns, "x y"]).itertuples(index=index))
    with pytest.raises(KeyError, match="itertuples may have renamed"):
        module.score(row)


def test_the_model_outputs_are_given_and_self_tested(tmp_path):
    card = golden_card("awkward_text")
    row = dict.fromkeys(card.columns)
    stamp = {"model_name": card.name, "model_version": card.version, "model_fingerprint": card.fingerprint}
    assert loaded(card, outputs="all,model").evaluate(row) == loaded(card).evaluate(row) | stamp
    failures = loaded(card, outputs="score,model", form="selftest").failures
    assert failures(loaded(card, outputs="score,model")) == []
    assert {line.split()[0] for line in failures(loaded(card))} == set(map(repr, stamp))


@pytest.mark.parametrize("target", ["java", "python"])
def test_a_list_that_inputs_share_is_written_once_and_a_plain_card_has_no_code_for_any(target):
    assert render(CARDS["Conventions"], target).count('"1%"') == 1
    assert not re.search("(?i)percent|missing_?(texts|numbers)", render(CARDS["Plain"], target))


@pytest.mark.parametrize("options", [{"target": "java"}, {"target": "python"}], ids=str)
@pytest.mark.parametrize("form", [{}, {"form": "selftest"}], ids=str)
def test_every_header_names_the_card_its_version_and_the_compilers(options, form):
    first_line = render(EXAMPLE, **options, **form).splitlines()[0]
    assert f'scorecardc {COMPILER_VERSION} from the card "application", version "1.0".' in first_line


@pytest.mark.parametrize("options", [{"name": "csv"}, {"name": "a-b"}, {"name": "def"}, {"form": "wheel"}], ids=str)
def test_a_bad_option_is_refused(options):
    with pytest.raises(ScorecardError, match=re.escape(repr(*options.values()))):
        scorecardc.render(EXAMPLE, "python", **options)


def test_the_runners_leave_no_file_behind(tmp_path):
    assert_artefacts_agree(EXAMPLE, python.bundle(EXAMPLE), tmp_path)
    assert len(list(tmp_path.iterdir())) == 2


@pytest.mark.parametrize(
    ("runner", "before", "after", "said"),
    [
        (run, "return _score_of(total)", "return 600", r"from score\(row\) is 600"),
        (run, "return float(value)", "return float(value) + 1", "from the row as text"),
        (run, '"woe", "flag"))', '"woe"))', "evaluate gives no 'age_flag'"),
        (run, "import re\n", "import re, numpy\n", "No module named 'numpy'"),
        (run, "_BASE = 590", "_BASE = 590 +", "SyntaxError"),
        (run, "_BASE = 590", "sys.exit(0)", "stopped early"),
        (run_selftest, "x < 25.0", "x <= 25.0", "'age_points' is -12, not -5"),
        (run_selftest, "return _score_of(total)", "return 600", r"'score\(row\)' is 600"),
        (run_selftest, EXAMPLE.fingerprint, "0", "This test is for the card"),
    ],
)
def test_the_runners_fail_on_a_changed_module(runner, before, after, said, tmp_path):
    module, selftest = python.bundle(EXAMPLE)
    paths = write([module._replace(text=module.text.replace(before, after)), selftest], tmp_path)
    with pytest.raises(RunFailed, match=said):
        runner(paths[runner is run_selftest], EXAMPLE, probe_rows(EXAMPLE), {})
