"""A card is never the part of a workbook that happened to be read."""

import openpyxl
import pytest

from scorecardc.importers import import_with_report
from scorecardc.importers.questions import OpenQuestions
from tests.importers.helpers import scores

HEAD = ["Variable", "Bin", "Points"]
AGE = [HEAD, ["age", "<30", 5], [None, ">=30", 10]]
HOME = [HEAD, ["home", "own", 200], [None, "rent", 100]]


def workbook(folder, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(folder / "card.xlsx")
    return folder / "card.xlsx"


@pytest.mark.parametrize("first_column", [0, 1])
def test_a_sheet_for_each_feature(first_column, tmp_path):
    age, home = ([row[first_column:] for row in rows] for rows in (AGE, HOME))
    path = workbook(tmp_path, cover=[["Retail card"]], age=age, home=home)
    for options in ({}, {"sheet": "age"}):
        with pytest.raises(OpenQuestions, match=r"(?s)'home'.*other_sheets='join'"):
            import_with_report(path, **options)
        card = import_with_report(path, other_sheets="join", **options).card
        assert scores(card, age=[29, 30], home=["own", "rent"]) == [205, 110]


def test_one_card_of_several(tmp_path):
    path = workbook(tmp_path, old=AGE, new=[*AGE, *HOME[1:]], other=HOME)
    assert import_with_report(path, sheet="new").card.columns == ["age", "home"]
    assert import_with_report(path, sheet="old", other_sheets="ignore").card.columns == ["age"]
    with pytest.raises(OpenQuestions, match="overlap"):
        import_with_report(path, other_sheets="join")


def test_a_sheet_with_its_columns_in_another_order_is_not_joined(tmp_path):
    path = workbook(tmp_path, age=AGE, home=[[bin, name, points] for name, bin, points in HOME])
    with pytest.raises(OpenQuestions, match="row 4"):
        import_with_report(path, other_sheets="join")


def test_the_only_table_is_found_and_base_points_elsewhere_are_not_lost(tmp_path):
    path = workbook(tmp_path, cover=[["Retail card"]], card=AGE, scaling=[["Base points", 500]])
    for options in ({}, {"sheet": "card"}):
        with pytest.raises(OpenQuestions, match="in the sheet 'scaling'") as caught:
            import_with_report(path, **options)
        assert caught.value.questions[0].answers == ("base_points='500'", "base_points=0")
    report = import_with_report(path, base_points=500)
    assert scores(report.card, age=[29]) == [505]
    assert "The table is that of the sheet 'card'." in report.quirks


def test_a_chart_and_formulas_on_other_sheets(tmp_path):
    book = openpyxl.load_workbook(path := workbook(tmp_path, card=AGE, sums=[["Most", "=MAX(card!C:C)"]]))
    book.create_chartsheet("chart").add_chart(openpyxl.chart.BarChart())
    book.save(path)
    assert scores(import_with_report(path).card, age=[30]) == [10]
