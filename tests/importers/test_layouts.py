"""Tables as tools and people save them. Each gives the right card, at once or by its advice, or none."""

from pathlib import Path

import openpyxl
import pytest

from scorecardc.importers import import_with_report
from scorecardc.importers.questions import OpenQuestions
from tests.importers.helpers import imported, scores

FAULTS = Path(__file__).parent / "faults"


@pytest.mark.parametrize(
    ("name", "rows", "expected"),
    [
        ("base_in_a_column", {"age": [40]}, [605]),
        ("missing_label", {"home": [None, "Owner"]}, [-30, 20]),
        ("matlab_nan", {"age": [40, None]}, [3, None]),
        ("name_colon_label", {"age": [40], "grade": ["A"]}, [555]),
        ("joined_intervals", {"ratio": [1, 1.5, 2.5, None]}, [5, 5, -5, -5]),
        ("units", {"age": [40, 24], "income": [50_000, 19_999]}, [13, -11]),
        ("smbinning", {"age": [30, 40, 50, 51, None]}, [103, 112, 112, 126, 100]),
        ("base_row_twice", {"age": [40]}, [605]),
        ("unnamed_columns", {"age": [29, 30]}, [10, 20]),
        ("sign_typo", {"ltv": [90, None]}, [5, None]),
    ],
)
def test_layouts_that_need_no_option(name, rows, expected):
    card = import_with_report(FAULTS / f"{name}.csv").card
    assert (card.columns, scores(card, **rows)) == (list(rows), expected)


def test_the_row_whose_points_disagree_with_its_woe_is_named():
    assert "The points of row 4, 5, disagree with its WOE" in " ".join(
        import_with_report(FAULTS / "sign_typo.csv").quirks
    )


# Every layout holds one card: 600, -10 for an age under 30, 0 up to 50 and then 15, 8 for own and -6 for rent or free.
ROWS = {"age": [29, 30, 49, 50], "home": ["own", "rent", "free", "own"]}
SCORES = [598, 594, 594, 623]
AGE = 'age,<30,-10\nage,"[30,50)",0\nage,>=50,15\n'
HOME = "home,own,8\nhome,rent,-6\nhome,free,-6\n"
HEAD = "feature,bin,points\n"
BASE = "base points,,600\n"


def with_ages(*labels):
    rows = (f'age,"{label}",{points}\n' for label, points in zip(labels, (-10, 0, 15), strict=True))
    return HEAD + BASE + "".join(rows) + HOME


def with_homes(own, others):
    return f'{HEAD}{BASE}{AGE}home,"{own}",8\nhome,"{others}",-6\n'


def with_column(name, *cells):
    rows = (AGE + HOME).splitlines()
    return f"feature,bin,points,{name}\n" + "".join(f"{row},{cell}\n" for row, cell in zip(rows, cells, strict=True))


LAYOUTS = {
    "SAS Enterprise Miner": (
        ",,Group,Scorecard Points,Weight of Evidence,Event Rate (bad = 1),Percentage of Population,Coefficient\n"
        'age,age< 30,1,290,-0.5,20,30,-0.7\n,"30<= age< 50, _MISSING_",2,300,0,10,40,-0.7\n'
        ",50<= age,3,315,0.75,5,30,-0.7\n"
        'home,"own, _MISSING_, _UNKNOWN_",1,308,0.4,7,50,-0.6\n,"rent, free",2,294,-0.3,14,50,-0.6\n',
        {"split_on": ","},
    ),
    "SAS formats": (with_ages("low -< 30", "30 -< 50", "50 - high"), {}),
    "MATLAB": (
        'Predictors,Bin,Points\nBasePoints,BasePoints,600\nage,"[-Inf,30)",-10\nage,"[30,50)",0\nage,"[50,Inf]",15\n'
        f"age,<missing>,NaN\n{HOME}home,<missing>,NaN\n",
        {},
    ),
    "R scorecard": (
        '"","variable","bin","woe","points","count","count_distr","neg","pos","posprob","breaks","is_special_values"\n'
        '"1","basepoints",NA,NA,600,NA,NA,NA,NA,NA,NA,NA\n"2","age","[-Inf,30)",0.5,-10,30,0.3,20,10,0.33,"30",FALSE\n'
        '"3","age","[30,50)",0,0,40,0.4,30,10,0.25,"50",FALSE\n'
        '"4","age","[50, Inf)",-0.75,15,30,0.3,27,3,0.1,"Inf",FALSE\n'
        '"5","home","own",-0.4,8,50,0.5,45,5,0.1,"own",FALSE\n'
        '"6","home","rent%,%free",0.3,-6,50,0.5,32,18,0.36,"rent%,%free",FALSE\n',
        {},
    ),
    "smbinning": (
        "Characteristic,Attribute,Coefficient,Weight,WeightScaled,Points\n(Intercept),,1.2,34.6,0,0\n"
        "age,01 <= 29,0,0,290.2,290\nage,02 <= 49,0.3,9.9,300.1,300\nage,03 > 49,0.8,25,315.2,315\n"
        "home,01 = 'own',0,0,308.1,308\nhome,02 'rent'/'free',-0.5,-14,294.1,294\n",
        {},
    ),
    "SPSS recode": (with_ages("Lowest thru 29", "30 thru 49", "50 thru Highest"), {"gaps": "lower"}),
    "SPSS visual binning": (with_ages("<= 29", "30 - 49", "50+"), {"gaps": "upper"}),
    "KNIME": (with_ages("] -∞ ... 29 ]", "] 29 ... 49 ]", "] 49 ... ∞ ["), {}),
    "pandas.cut": (with_ages("(-inf, 29.0]", "(29.0, 49.0]", "(49.0, inf]"), {}),
    "scorecardpipeline": (
        '变量名称,变量含义,变量分箱,对应分数\nage,年龄,"[负无穷 , 30)",290\nage,年龄,"[30 , 50)",300\n'
        'age,年龄,"[50 , 正无穷)",315\nage,年龄,缺失值,1\nhome,住房,own,308\nhome,住房,"rent,free",294\n',
        {"split_on": ","},
    ),
    "dummy variables": (
        "Feature name,Coefficients,p_values,Original feature name,Score - Calculation,Score - Final\n"
        "Intercept,1.1,,Intercept,600.2,600\nage:<30,-0.1,0.01,age,-10.1,-10\nage:30-50,0,,age,0,0\n"
        "age:>=50,0.2,0.02,age,15.3,15\nhome:own,0.1,0.03,home,8.2,8\nhome:rent_free,-0.1,0.2,home,-6.1,-6\n",
        {"points_column": "Score - Final", "bin_column": "Feature name", "split_on": "_"},
    ),
    "German": (
        "Merkmal;Ausprägung;Punkte\nBasispunkte;;600\nage;unter 30 Jahre;-10,0\nage;30 bis 49 Jahre;0\n"
        "age;ab 50 Jahre;15\nhome;own;8\nhome;rent oder free;-6\nhome;keine Angabe;0\n",
        {"gaps": "lower", "split_on": "oder", "na": ["keine Angabe"]},
    ),
    "French": (
        'Variable;Modalité;Points\nConstante;-;600\nage;moins de 30 ans;-10\nage;"[30 ; 50[";0\nage;50 ans et plus;15\n'
        + HOME.replace(",", ";"),
        {},
    ),
    "Chinese": (with_ages("30岁以下", "30-50岁", "50岁以上"), {"closed": "left"}),
    "a language that is not known": (
        "Muuttuja,Luokka,Pisteet\n" + BASE + AGE + HOME,
        {"feature_column": "Muuttuja", "bin_column": "Luokka", "points_column": "Pisteet"},
    ),
    "no header": (BASE + AGE + HOME, {"points_column": "3"}),
    "a header of two rows": (
        "Variable,Range,,Points\n,From,To,\nIntercept,,,600\nage,,30,-10\n,30,50,0\n,50,,15\n"
        "home,own,,8\n,rent,,-6\n,free,,-6\n",
        {"closed": "left"},
    ),
    "numbered bins beside their ranges": (
        'Variable,Bin,Range,Points\nBase,,,600\nage,1,<30,-10\nage,2,"[30,50)",0\nage,3,>=50,15\n'
        "home,1,own,8\nhome,2,rent,-6\nhome,3,free,-6\n",
        {},
    ),
    "labels that sort": (with_ages("a. <30", "b. 30 to <50", "c. 50+"), {}),
    "numbered labels": (with_ages("01: low - 30", "02: 30 - 50", "03: 50 - high"), {"closed": "left"}),
    "conditions": (with_ages("AGE_YRS < 30", "AGE_YRS >= 30 and AGE_YRS < 50", "AGE_YRS >= 50"), {}),
    "thresholds": (with_ages("< 30", ">= 30", ">= 50"), {}),
    "SQL lists": (with_homes("home = 'own'", "home in ('rent', 'free')"), {}),
    "R vectors": (with_homes("own", "c('rent', 'free')"), {}),
    "slashes": (with_homes("own", "rent / free"), {"split_on": "/"}),
    "other": (with_homes("own", "Other"), {"catch_all": "Other"}),
    "subtotals": (f"{HEAD}{BASE}{AGE}age,Total,5\n{HOME}home,Total,\nTotal,,601\n", {}),
    "a constant column": (with_column("c0", *[600] * 6), {"base_points": "600"}),
    "an intercept that is no points": (with_column("intercept", *[-2.1] * 6) + BASE, {}),
    "a base in a footnote": (HEAD + AGE + HOME + "Add 600 points to every score.\n", {"base_points": 600}),
    "a base in another language": ("Lähtöarvo,600\n" + HEAD + AGE + HOME, {"base_points": 600}),
    "sections": (f"{HEAD}{BASE}{AGE}Housing data,,\n{HOME}", {"ignore_row": [6]}),
    "a base for every value": (f'{HEAD}INTERCEPTO,"[-inf,inf)",600\n{AGE}{HOME}', {}),
    "Markdown": (
        ("feature,bin,points\n---,---,---\n" + BASE + AGE + HOME).replace(",", "|").replace("30|50", "30,50"),
        {},
    ),
    "a small base in another language": ("Sockel,50\n" + HEAD + AGE + HOME, {"base_points": 600}),
    "a base beside the header": ("feature,bin,points,Start,600\n" + AGE + HOME, {"base_points": 600}),
    "negative points": (HEAD + BASE + AGE.replace("-10", "(10)") + "home,own,+ 8\nhome,rent,6-\nhome,free,- 6\n", {}),
    "ages in words": (with_ages("29 or younger", "30 to 49", "50 or older"), {"gaps": "lower"}),
    "a cut-off in a footnote": (HEAD + AGE + HOME + BASE + "Cut-off score: 590\n", {}),
    "figures of an unknown kind": (with_column("Anzahl", 70, 20, 10, 55, 40, 5) + BASE, {"ignore_column": ["Anzahl"]}),
    "a column of text": (with_column("owner", *"aababb") + BASE, {"ignore_column": ["owner"]}),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_gives_the_right_card_once_its_questions_are_answered(tmp_path, name):
    text, answers = LAYOUTS[name]
    if answers:
        with pytest.raises(OpenQuestions) as caught:
            imported(tmp_path, text)
        for key, value in answers.items():
            assert (f"{key}={value!r}" if key != "base_points" else key) in str(caught.value)
    card = imported(tmp_path, text, **answers).card
    assert (card.columns, scores(card, **ROWS)) == (["age", "home"], SCORES)


# No option reads these rightly, so none is offered as an answer.
TO_MEND = {
    "unknown words": (with_ages("alle 30", "30 ja 50", "yli 50"), "is not a range"),
    "mixed units": (with_ages("< 6 months", "6 months to < 2 years", ">= 2 years"), "mix the units"),
    "millions or months": (with_ages("<1M", "1M-2M", ">2M"), "is not a range"),
    "two features in a label": (with_ages("age<30", "age>=30 & debt<50", "age>=50"), "is not a range"),
    "a range that became a date": (with_ages("<1", "2024-01-05", ">5"), "is not a range"),
    "a dash for up to": (with_ages("-29", "30-49", "50+"), "mean up to 29"),
    "edges alone": (with_ages("0", "30", "50"), "single values, or edges"),
    "WOE for labels": (HEAD + AGE + "debt,-0.52,1\ndebt,0.31,2\n", "single values, or edges"),
    "names of bins": (with_ages("Bin 1", "Bin 2", "Bin 3"), "may not be a category"),
    "points that add up": (with_ages("<= 30", "<= 40", "<= 50"), "overlap"),
    "a lost row": (HEAD + "age,<30,1\nage,>=50,2\n", "A bin may be lost"),
    "the feature's name": (with_homes("home_own", "home_rent"), "may not be a category"),
    "a negation": (with_homes("own", "not own"), "may not be a category"),
    "a base by another name": (HEAD + AGE + "Lähtöarvo,kaikki,600\n", "only one bin"),
    "a heading with its most points": (HEAD + "age,,15\n,<30,-10\n,>=30,15\n", "like a heading"),
    "weights": (with_column("Weight", *[0.6] * 3, *[0.4] * 3), "multiply the points"),
    "weights by another name": (with_column("Paino", *[3] * 3, *[7] * 3), "such as a weight"),
    "segments": (with_column("Segment", *["new"] * 3, *["old"] * 3), "several cards"),
    "weights in headings": ("feature,bin,points,w\na,,,30%\n,x,1,\n,y,2,\nb,,,70%\n,x,1,\n,y,2,\n", "such as a weight"),
    "a rule in a comment": (with_column("Comment", "also if missing", *[""] * 5), "may hold a rule"),
    "a rule in a footnote": (HEAD + BASE + AGE + "Staff get 20 points more.\n", "further points"),
    "a sum in a footnote": (HEAD + AGE + "Multiply the total by 10\n", "may hold a rule"),
    "missing values in a footnote": (HEAD + AGE + "Missing values take the lowest bin\n", "may hold a rule"),
    "none for zero": (HEAD + "arrears,None,30\narrears,1,10\narrears,>1,0\n", "may mean 0"),
    "names of ranges": (
        "feature,bin,description,points\nage,<30,,1\nage,>=30,,2\npay,Low,under 900,3\npay,High,900 or more,4\n",
        "only their names",
    ),
    "decimal commas with no quotes": (HEAD + "age,<30,5,5\nage,30-49,7,25\nage,>49,9,75\n", "a comma has split"),
    "a range of grades": (with_homes("A1-B5", "C1-G5"), "may not be a category"),
    "the scaling as a feature": (HEAD + AGE + "Model,PDO,20\nModel,Odds,50\n", "may not be a category"),
    "a base with only a dash": (HEAD + AGE + ",-,600\n", "or a base"),
    "a column of comparisons": ("feature,op,value,points\nage,<,30,1\nage,>=,31,2\n", "holds comparisons"),
    "one column of edges": ("feature,bin,upper,points\nage,1,30,1\nage,2,50,2\n", "the bins' edges"),
    "bins that are only counted": (HEAD + "a,1,5\na,2,6\na,3,7\nb,1,2\nb,2,3\n", "only count its bins"),
    "tables side by side": ("feature,bin,points,,feature,bin,points\na,x,1,,b,x,2\na,y,3,,b,y,4\n", "side by side"),
    "no column of features": ("Attribute,Points\nage,\n<30,1\n>=30,2\n", "named as the feature"),
    "a bin over the header": ("age,<18,-50\n" + HEAD + AGE, "outside the table"),
    "typed into a tool's table": (
        'variable,bin,points\nbasepoints,,1\nx,"[-inf,1)",1\nx,"[1,inf)",2\nage,<25 years,3\nage,>=25 years,4\n',
        "ranges or categories",
    ),
}


@pytest.mark.parametrize("name", TO_MEND)
def test_a_layout_that_must_be_mended_is_marked_in_the_draft(tmp_path, name):
    text, words = TO_MEND[name]
    with pytest.raises(OpenQuestions, match=words) as caught:
        imported(tmp_path, text, draft=tmp_path / "draft.csv")
    assert not all(question.answers for question in caught.value.questions)
    assert words in (tmp_path / "draft.csv").read_text(encoding="utf-8")
    with pytest.raises(OpenQuestions, match="still marked"):
        import_with_report(tmp_path / "draft.csv")


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_draft_of_a_table_that_reads_gives_its_scores(tmp_path, name):
    text, answers = LAYOUTS[name]
    imported(tmp_path, text, draft=tmp_path / "draft.csv", **answers)
    of_labels = {key: value for key, value in answers.items() if not key.endswith(("_column", "_row"))}
    assert scores(import_with_report(tmp_path / "draft.csv", **of_labels).card, **ROWS) == SCORES


def test_a_workbook_with_merged_cells_and_a_margin(tmp_path):
    book = openpyxl.Workbook()
    rows = [
        ["Application scorecard, 2024"],
        ["Base score", 600],
        [],
        ["No.", "Characteristic", "Description", "Attribute", "Points"],
        [1, "age", "Age in years", "< 30", -10],
        [None, None, None, "30 to < 50", 0],
        [None, None, None, "≥ 50", 15],
        [2, "home", "Housing", "own", 8],
        [None, None, None, "rent", -6],
        [None, None, None, "free", -6],
        ["Approved by the risk committee"],
    ]
    for row in rows:
        book.active.append([None, *row])
    for cells in ("B1:F1", "B5:B7", "C5:C7", "D5:D7", "B8:B10", "C8:C10", "D8:D10"):
        book.active.merge_cells(cells)
    book.save(tmp_path / "card.xlsx")
    report = import_with_report(tmp_path / "card.xlsx")
    assert scores(report.card, **ROWS) == SCORES
    assert "Row 11 is left out: 'Approved by the risk committee'." in report.quirks


def test_labels_and_edges_that_disagree_are_asked_about(tmp_path):
    text = "feature,bin,min,max,points\nx,<0.06,,0.0573,1\nx,>=0.06,0.0573,,2\n"
    with pytest.raises(OpenQuestions, match="other edges than its min and max"):
        imported(tmp_path, text)
    assert scores(imported(tmp_path, text, bin_column="bin").card, x=[0.058]) == [1]
    assert scores(imported(tmp_path, text, ignore_column="bin", closed="left").card, x=[0.058]) == [2]


def test_columns_with_no_name_are_advised_by_what_they_hold(tmp_path):
    text = ",,Points\nown,home,1\nrent,home,2\nold,car,10\nnew,car,20\n"
    with pytest.raises(OpenQuestions, match="feature_column='2'"):
        imported(tmp_path, text)
    assert scores(imported(tmp_path, text, feature_column=2, bin_column=1).card, home=["rent"], car=["old"]) == [12]


def test_a_feature_may_be_called_base_score(tmp_path):
    card = imported(tmp_path, HEAD + "base score,<500,1\nbase score,>=500,2\nbase score,missing,3\n").card
    assert (card.base_points, len(card.features[0].bins)) == (0, 3)


@pytest.mark.parametrize("top", ["Base score: 600\n" + HEAD, HEAD + "Base score,,600\n"])
def test_the_anchor_of_a_scaling_is_not_taken_for_base_points(tmp_path, top):
    with pytest.raises(OpenQuestions, match="base_points"):
        imported(tmp_path, top + "age,<30,580\nage,>=30,620\n")


def test_a_closure_for_one_feature_leaves_another_s_whole_numbers_alone(tmp_path):
    text = HEAD + "a,0-5,1\na,5-9,2\nb,18-24,10\nb,25-34,20\n"
    assert scores(imported(tmp_path, text, closed="right", gaps="lower").card, a=[5, 6], b=[25, 18]) == [21, 12]


def test_a_comma_in_dollars_groups_digits(tmp_path):
    card = imported(tmp_path, HEAD + 'pay,"Under $20,000",1\npay,"$20,000+",2\n').card
    assert scores(card, pay=[19_999, 20_000]) == [1, 2]
