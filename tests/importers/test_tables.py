import math

import openpyxl
import pandas as pd
import pytest

from scorecardc.importers import import_with_report
from tests.importers.helpers import imported, refusal, scores

CLEAN = """feature,bin,points
base points,,600
age,"(-inf, 25)",-12.5
age,"[25, inf)",9
age,missing,-2
housing,own,6
housing,rent,-8
"""


def table(*labels, feature="x"):
    rows = (f'{feature},"{label}",{points}\n' for points, label in enumerate(labels))
    return "feature,bin,points\n" + "".join(rows)


def bins_of(folder, *labels, **options):
    feature = imported(folder, table(*labels), **options).card.features[0]
    return [str(bin.interval or list(bin.values)) + "?" * bin.missing for bin in feature.bins]


def test_a_table_scores_as_it_reads(tmp_path):
    card = imported(tmp_path, CLEAN).card
    assert scores(card, age=[24.9, 25, None], housing=["own", "rent", "boat"]) == [593.5, 601, 598]
    assert (card.name, card.decimals) == ("source", 1)


@pytest.mark.parametrize(
    "labels",
    [
        ("[-inf,-5)", "[-5,10)", "[10,inf)"),
        ("(-∞, −5)", "[−5, 10)", "[10, +∞)"),
        ("]-inf; -5[", "[-5; 10[", "[10; inf["),
        ("(-Inf - -5)", "[-5 - 10)", "[10 - Inf)"),
        ("01. (, -5)", "02. [-5, 1e1)", "03. [10.0, )"),
        ("<-5", ">=-5 and <10", ">=10"),
        ("x < -5", "-5 <= x < 10", "10 <= x"),
        ("< -5", "≥ -5, < 10", "≥ 10"),
        ("low -< -5", "-5 -< 10", "10 - high"),
        ("under -5", "-5 to under 10", "10+"),
        ("less than -5", "-5 to 10", "10 or more"),
        ("<-$5", "-$5 to <$10", "at least $10"),
    ],
)
def test_the_usual_notations_give_the_same_intervals(tmp_path, labels):
    assert bins_of(tmp_path, *labels) == ["(-inf, -5)", "[-5, 10)", "[10, inf)"]


@pytest.mark.parametrize(
    ("labels", "options", "expected"),
    [
        (("<=5", "5 <- 9", "over 9"), {}, ["(-inf, 5]", "(5, 9]", "(9, inf)"]),
        (("[0,5; 1,25)", "[1,25; 2]"), {}, ["[0.5, 1.25)", "[1.25, 2]"]),
        (("[0, 1,000)", "[1,000, 2,500.5)"), {}, ["[0, 1000)", "[1000, 2500.5)"]),
        (("<1.000", ">=1.000"), {"decimal": "comma"}, ["(-inf, 1000)", "[1000, inf)"]),
        (("<30%", ">=30%"), {"percent": "fraction"}, ["(-inf, 0.3)", "[0.3, inf)"]),
        (("<5 or missing", ">=5", "-999, -1"), {}, ["(-inf, 5)?", "[5, inf)", "[-999.0, -1.0]"]),
        (("missing or <5", ">=5"), {}, ["(-inf, 5)?", "[5, inf)"]),
        (("<5", ">=5", "N/A"), {}, ["(-inf, 5)", "[5, inf)", "[]?"]),
        (("<5", ">=5", "Special"), {"special": ["x=-9,-8"]}, ["(-inf, 5)", "[5, inf)", "[-9.0, -8.0]"]),
        (("18-25", "25-35"), {"closed": "left"}, ["[18, 25)", "[25, 35)"]),
        (("18-25", "25-35"), {"closed": "right"}, ["(18, 25]", "(25, 35]"]),
        (("18-24", "25-34"), {"gaps": "lower"}, ["[18, 25)", "[25, 34]"]),
        (("18-24", "25-34"), {"gaps": "upper"}, ["[18, 24]", "(24, 34]"]),
        (("0", "1", "2-3", "4+"), {"gaps": "lower"}, ["[0, 1)", "[1, 2)", "[2, 4)", "[4, inf)"]),
        (("1", "2,3"), {"split_on": ","}, ["[1.0]", "[2.0, 3.0]"]),
        (("01", "02"), {"text": ["x"]}, ["['01']", "['02']"]),
        (("NA", "None", "Missing"), {"category": ["NA", "None"]}, ["['NA']", "['None']", "[]?"]),
        (("TRUE", "FALSE"), {}, ["[True]", "[False]"]),
        (("['a, b' 'c']", "d%,%missing"), {}, ["['a, b', 'c']", "['d']?"]),
        (("a, b, c", "d"), {"split_on": ",", "category": ["a, b"]}, ["['a, b', 'c']", "['d']"]),
        (("a, b", "d"), {"split_on": "none"}, ["['a, b']", "['d']"]),
        (("18-25", "26-35"), {"text": ["x"]}, ["['18-25']", "['26-35']"]),
    ],
)
def test_labels(tmp_path, labels, options, expected):
    assert bins_of(tmp_path, *labels, **options) == expected


@pytest.mark.parametrize(
    ("labels", "cause", "flag"),
    [
        (("18-25", "25-35"), "closure is not stated", "closed"),
        (("18-24", "25-34"), "gap from 24 to 25", "gaps"),
        (("<5", ">5"), "gap at 5", "gaps"),
        (("<=5", ">=5"), "overlap", "Make one end"),
        (("(-inf, 0.06)", "[0.06, 0.20)", "[0.20, inf)"), "look rounded", "edges_as_printed"),
        (("<0.01", "[0.01, 0.01)", ">=0.01"), "look rounded", "edges_as_printed"),
        (("own, rent", "free"), "one category or several", "split_on"),
        (("1", "2,3"), "one number or several codes", "split_on"),
        (("<1,000", ">=1,000"), "ambiguous", "decimal"),
        (("<1.000", ">=1.000"), "ambiguous", "decimal"),
        (("<5", ">=5", "Special"), "which codes", "special"),
        (("<5", "lots"), "row 3: 'lots' is not a range", "text"),
        (("01", "02"), "may not be a category", "text=['x']"),
        (("own", "NA"), "may mean a missing value", "na=['NA']"),
        (("12", "24", "60"), "single values, or edges", "codes=['x']"),
        (("own", "own"), "two bins", "Keep it in one"),
    ],
)
def test_an_ambiguous_label_is_refused_with_its_remedy(tmp_path, labels, cause, flag):
    message = refusal(tmp_path, table(*labels))
    assert cause in message
    assert flag in message


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("feature,bin,points", " VARIABLE ,Range,Score").replace("\n", "\r\n\r\n"),
        "\ufeffApproved scorecard\n\n" + CLEAN + "\nSource: risk committee\n",
        CLEAN.replace("base points,,600\n", "") + "Intercept,NA,600\n",
        CLEAN.replace("base points,,600\n", "") + ",Base score,600\nTotal,,592.5\n",
        "Base points: 600\n" + CLEAN.replace("base points,,600\n", ""),
        CLEAN.replace('age,"[25', ',"[25').replace("age,missing", "AGE ,Missing"),
        CLEAN.replace("housing,own,6\nhousing", "housing,,\n,own,6\nfeature,bin,points\n"),
        "变量;分箱;得分\n基础分;;600\nage;<25;-12,5\nage;>=25;9\nage;缺失;-2\nhousing;own;6\nhousing;rent;-8\n",
    ],
)
def test_a_table_as_people_keep_it_gives_the_same_card(tmp_path, text):
    assert imported(tmp_path, text).card.fingerprint == imported(tmp_path, CLEAN).card.fingerprint


def test_a_workbook_and_a_frame_give_the_same_card(tmp_path):
    expected = imported(tmp_path, CLEAN).card.fingerprint
    frame = pd.read_csv(tmp_path / "source.csv")
    assert import_with_report(frame).card.fingerprint == expected
    book = openpyxl.Workbook()
    book.active.append(["notes"])
    sheet = book.create_sheet("card")
    for row in [list(frame), *frame.fillna("").to_numpy().tolist()]:
        sheet.append(row)
    sheet.merge_cells("A3:A5")
    book.save(tmp_path / "card.xlsx")
    assert import_with_report(tmp_path / "card.xlsx", sheet="card").card.fingerprint == expected


def test_min_and_max_columns(tmp_path):
    text = "var,from,to,pts\nage,,25,1\nage,25,,2\nage,,,3\nage,-9,-9,4\nsex,f,f,10\nsex,m,,20\n"
    assert "closed" in refusal(tmp_path, text)
    card = imported(tmp_path, text, closed="right").card
    assert scores(card, age=[-math.inf, 25, 26, None, -9], sex=list("ffffm")) == [11, 11, 12, 13, 24]


def test_columns_are_named_by_flags_where_their_names_do_not_tell(tmp_path):
    text = "a,b,c\nx,own,1\nx,rent,2\n"
    assert "feature_column" in refusal(tmp_path, text)
    card = imported(tmp_path, text, feature_column="A", bin_column="b", points_column="c").card
    assert scores(card, x=["own"]) == [1]
    assert "points_column" in refusal(tmp_path, "feature,bin,score,points\nx,own,1,2\n")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN + "housing,free,\n", "row 8 has no points"),
        (CLEAN + "housing,free,ten\n", "row 8: 'ten' is not a number"),
        (CLEAN + "intercept,,5\n", "row 2 and row 8 both give base points"),
        (CLEAN + "start,,5\n", "call it 'base points'"),
        ("Base score,600\nPDO,20\n" + table("a"), "base_points"),
        (CLEAN.replace("housing,rent", "housing.,rent"), "'housing.', which looks like a slip"),
        ("", "empty"),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, text, words):
    assert words in refusal(tmp_path, text)


def test_a_value_in_no_bin_never_gets_far_less_than_the_worst_bin(tmp_path):
    positive = "feature,bin,points\nx,a,50\nx,b,70\n"
    assert scores(imported(tmp_path, positive).card, x=["c", None]) == [None, None]
    assert scores(imported(tmp_path, positive, unseen="worst").card, x=["c", None]) == [50, None]
    with_woe = "feature,bin,woe,points\nx,a,0.5,50\nx,b,-1.5,70\n"
    assert scores(imported(tmp_path, with_woe).card, x=["c", None]) == [55, 55]


def test_a_catch_all_row(tmp_path):
    assert scores(imported(tmp_path, table("a", "b", "All others")).card, x=["c"]) == [2]
    assert "catch_all='Other'" in refusal(tmp_path, table("a", "b", "Other"))
    literal = imported(tmp_path, table("a", "b", "Other"), category="Other")
    assert scores(literal.card, x=["c", "Other"]) == [0, 2]
    assert scores(imported(tmp_path, table("a", "b", "Other"), catch_all="other").card, x=["c"]) == [2]


def test_a_hand_made_table_under_a_tool_s_header_keeps_its_ranges(tmp_path):
    text = 'variable,bin,points\nbasepoints,,500\nx,"[-inf,1)",1\nx,"[1,inf)",2\ny,"[0,5)",10\ny,"[5,9)",20\n'
    assert scores(imported(tmp_path, text).card, x=[1], y=[5]) == [522]


def test_reason_codes_come_from_their_column(tmp_path):
    card = imported(tmp_path, "feature,bin,points,reason code\nx,a,1,R1\nx,b,2,\n").card
    assert [bin.reason for bin in card.features[0].bins] == ["R1", None]
